"""What can be looked up: the cards, the legend, and the values that the rules quote."""

from collections.abc import Sequence

from games.settlement.components import MONSTERS, TERRAINS, Exchange
from games.settlement.kinds import BOUNTIES, STRENGTHS
from rendering.presenter import Card
from rendering.settlement.text import symbols
from rendering.settlement.text.names import GOOD_KEYS, Names
from rendering.words import Words

_LEGEND = {
    symbols.SETTLER: "settler",
    symbols.POINTS: "points",
    symbols.ARROW: "arrow",
    symbols.PER: "per",
    symbols.AT_END: "at-end",
    symbols.LASTING: "lasting",
    symbols.BUILD: "build",
    symbols.EXPLORE: "explore",
    symbols.FIGHT: "fight",
    symbols.HARVEST: "region",
    symbols.STREET: "street",
    symbols.SUPPLY: "supply",
    symbols.BUILDING: "building",
    symbols.OUTPOST: "outpost",
    symbols.HERO: "hero",
    symbols.ARTIFACT: "artifact",
    symbols.EXCHANGE: "exchange",
    symbols.CLOSED: "closed",
    symbols.DONE: "done",
    symbols.TROPHY: "trophy",
    symbols.PASS: "passed",
    symbols.START: "start",
    symbols.RIVAL: "rival",
    symbols.WINNER: "winner",
}


def cards(names: Names) -> Sequence[Card]:
    catalogue, words = names.catalogue, names.words
    spoken = Names(catalogue, words, spoken=True)

    def card(kind: str, index: int, name: str, text: str, emoji: str) -> Card:
        return Card(f"{kind}-{index}", name, words(f"kind-{kind}"), text, emoji)

    def explained(text: str, signs: str) -> str:
        """Whoever asks about a piece may not know its signs either."""
        told = [sign for sign in (symbols.AT_END, symbols.LASTING) if sign in signs]
        return "\n".join([text, *(f"{sign} {words(f'legend-{_LEGEND[sign]}')}" for sign in told)])

    found = []
    for index, building in enumerate(catalogue.buildings):
        text = explained(names.building_text(index), symbols.AT_END * bool(building.end))
        found.append(card("building", index, names.building(index), text, symbols.BUILDING))
    for index, colour in enumerate(catalogue.tile_colours):
        found.append(card("tile", index, names.tile(index), names.tile_text(index), symbols.TERRAINS[colour]))
    for index, hero in enumerate(catalogue.heroes):
        text = explained(names.hero_text(index), symbols.hero_signs(hero))
        found.append(card("hero", index, names.hero(index), text, symbols.HERO))
    for index, artifact in enumerate(catalogue.artifacts):
        text = f"{names.artifact_effect(artifact)} {words('card-artifact')}"
        found.append(card("artifact", index, names.artifact(index), text, symbols.ARTIFACT))
    for colour, sign in enumerate(symbols.MONSTERS):
        text = words(
            "card-monster",
            terrain=f"{symbols.TERRAINS[colour]} {words(f'terrain-{TERRAINS[colour]}')}",
            fight=f"{STRENGTHS[colour]}{symbols.SETTLER} → {names.goods(BOUNTIES[colour])}",
        )
        found.append(card("monster", colour, spoken.monster(colour).capitalize(), text, sign))
    found.append(card("outpost", 0, words("outpost"), words("card-outpost"), symbols.OUTPOST))
    found.append(card("rival", 0, words("rival"), words("card-rival"), symbols.RIVAL))
    return found


def legend(words: Words) -> Sequence[tuple[str, str]]:
    return [
        *((icon, words(f"legend-{key}")) for icon, key in zip(symbols.GOODS, GOOD_KEYS, strict=True)),
        *((icon, words(f"legend-{key}")) for icon, key in _LEGEND.items()),
        *((icon, words(f"legend-{key}")) for icon, key in zip(symbols.MONSTERS, MONSTERS, strict=True)),
        *((icon, words(f"terrain-{key}")) for icon, key in zip(symbols.TERRAINS, TERRAINS, strict=True)),
    ]


def rule_values(names: Names) -> dict[str, int | str]:
    parts, words = names.catalogue.components, names.words
    spaces = parts.spaces
    counts = {
        "build": spaces.build,
        "first": spaces.explore_near or spaces.explore,
        "explore": spaces.explore,
        "fortify": spaces.build_outpost,
        "region": spaces.region,
        "street": spaces.street,
        "outpost": spaces.outpost,
    }
    ranks = [f"{words.name(rank.name)} {rank.shared} ({rank.personal})" for rank in parts.solo.ranks]
    return {
        **{action: "/".join(map(str, by_players)) for action, by_players in counts.items()},
        "exchanges": "; ".join(_exchange_rate(words, rule) for rule in parts.exchanges) or words("none"),
        "orders": parts.solo.orders_per_round,
        "ranks": ", ".join(ranks),
    }


def _exchange_rate(words: Words, rule: Exchange) -> str:
    give = words(f"goods-{rule.give}", n=rule.give_count)
    return f"{give} → {words(f'goods-{rule.get}', n=rule.get_count)}"
