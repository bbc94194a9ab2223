"""Counting what a player has collected. All of it is public, so this works on any view."""

from games.bitoku.components import (
    BUILDING_COLOURS,
    CRYSTAL_COLOURS,
    MITAMA_COLOURS,
    THINGS,
    VIRTUES,
    YOKAI_SYMBOLS,
    Components,
)
from games.bitoku.state import Player

SHINIGAMI = "shinigami"

# The wider kind that a particular thing also counts as.
FAMILY: dict[str, str] = {
    **dict.fromkeys(BUILDING_COLOURS, "building"),
    **dict.fromkeys(CRYSTAL_COLOURS, "crystal"),
    **dict.fromkeys(MITAMA_COLOURS, "mitama"),
    **dict.fromkeys(YOKAI_SYMBOLS, "yokai"),
    **dict.fromkeys(VIRTUES, "bitoku"),
}
_NONE: dict[str, int] = dict.fromkeys((*THINGS, SHINIGAMI), 0)


def tiles_of(player: Player) -> tuple[list[int], ...]:
    """The player's tiles, in the order of TILE_KINDS."""
    crystals = [crystal for crystal in player.crystals if crystal is not None]
    return (player.buildings, crystals, player.mitama, player.dragonflies)


def count_things(c: Components, player: Player) -> dict[str, int]:
    """How many the player has of each of THINGS, and of SHINIGAMI, which count for no colour here."""
    counts = _NONE.copy()
    for piece in player.buildings:
        counts[c.buildings[piece].colour] += 1
    for piece in player.mitama:
        counts[c.mitama[piece].colour] += 1
    for card in player.yokai:
        counts[c.yokai[card].symbol] += 1
    for card in player.bitoku:
        counts[c.bitoku_cards[card].virtue] += 1
    for crystal in player.crystals:
        if crystal is not None:
            counts[c.crystals[crystal].colour] += 1
            counts["crystal"] += 1
    counts["building"] = len(player.buildings)
    counts["mitama"] = len(player.mitama)
    counts["dragonfly"] = len(player.dragonflies)
    counts["yokai"] = len(player.yokai)
    counts["bitoku"] = len(player.bitoku)
    counts["rock"] = len(player.rocks)
    counts["gate"] = len(player.gates)
    counts["enlightenment"] = len(player.enlightened)
    return counts


def retirement_vp(c: Components, player: Player, card: int) -> int:
    """What the yokai would score if it retired now."""
    retirement = c.yokai[card].retirement
    per = retirement.per
    if per == "once":
        return retirement.vp
    if per in ("best_die", "two_dice"):
        values = sorted((die.value for die in player.dice), reverse=True)
        return retirement.vp * sum(values[: 1 if per == "best_die" else 2])
    counts = count_things(c, player)
    return retirement.vp * (counts[per] + (counts[SHINIGAMI] if per in MITAMA_COLOURS else 0))
