"""What `balance` looks at: the spaces and moves that compete for use, and each piece's merits."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from games.ai.merits import Merits
from games.bitoku import board
from games.bitoku.collection import FAMILY
from games.bitoku.components import (
    DOUBLE_PURCHASES,
    HOME,
    REGIONS,
    RESOURCES,
    SHOPS,
    TILE_KINDS,
    Components,
    Cost,
    Effect,
)
from games.bitoku.effects import split
from games.bitoku.kinds import GIFTS, EventKind
from games.bitoku.state import STARTING_YOKAI, State
from games.core import Event

# The events that are a use of one fixed thing, with its group and name.
_PLAIN: dict[str, tuple[str, str]] = {
    EventKind.TOOK_BITOKU: ("favours", "bitoku card"),
    EventKind.TOOK_YOKAI: ("favours", "yokai"),
    EventKind.TOOK_GIFTS: ("favours", "gifts"),
    EventKind.PILGRIM_LEFT: ("unlocking", "with a pilgrim"),
}
_RESOURCE_GROUPS = [group for size in range(1, 5) for group in combinations(RESOURCES, size)]


def actions(c: Components, state: State) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {
        "regions": list(REGIONS),
        "home spaces": [str(space + 1) for space in range(board.space_count(c, state, HOME))],
        "gifts": list(GIFTS),
    }
    for group, name in _PLAIN.values():
        groups.setdefault(group, []).append(name)
    for gate in sorted(gate for path in state.gates for gate in path if gate is not None):
        groups.setdefault(f"{c.gates[gate].grade.upper()} gates", []).append(f"gate-{gate}")
    groups["buildings used"] = ["own", "rival's"] + ["ancient"] * any(
        a.ancient is not None for a in state.areas
    )
    if len(state.players) == 1:
        groups["owner bonuses"] = ["from the Tengu"]
    return groups


def actions_taken(c: Components, events: Sequence[Event]) -> Iterator[tuple[str, str]]:
    for event in events:
        args = event.args
        if event.kind in _PLAIN:
            yield _PLAIN[event.kind]
        match event.kind:
            case EventKind.PLACED:
                yield "regions", REGIONS[args[2]]
                if args[2] == HOME:
                    yield "home spaces", str(args[3] + 1)
            case EventKind.TOOK_GIFTS:
                yield from (("gifts", GIFTS[gift]) for gift in args[:2])
            case EventKind.GATE:
                yield f"{c.gates[args[0]].grade.upper()} gates", f"gate-{args[0]}"
            case EventKind.USED:
                yield "buildings used", "own" if args[2] == event.seat else "rival's"
            case EventKind.USED_ANCIENT:
                yield "buildings used", "ancient"
            case EventKind.TENGU_USED:
                yield "owner bonuses", "from the Tengu"


def _gains(effects: Sequence[Effect], prefix: str = "") -> dict[str, float]:
    """Counted so that a free choice has at least as much of everything as a named resource or track."""
    given, asked = split(effects)
    # A part with a choice or a price is only matched by the same part.
    found = Counter([repr(asked)] if asked else [])
    for effect in given:
        kind, amount = effect.kind, effect.amount
        if kind in SHOPS:
            found["purchases"] += 1 + (kind in DOUBLE_PURCHASES)
            found.update({TILE_KINDS[tile]: 1 + effect.discount for tile in SHOPS[kind]})
        elif kind in (*RESOURCES, "resource"):
            found.update({str(group): amount for group in _RESOURCE_GROUPS if kind in (*group, "resource")})
        else:
            found[kind] += amount
            found["amulets"] += kind == "amulet"
            if kind in ("kodama", "push"):
                found.update(
                    {f"{kind} {track}": amount for track in REGIONS if effect.track in (track, "any")}
                )
    return {prefix + key: amount for key, amount in found.items()}


def _price(cost: Cost) -> dict[str, float]:
    return {f"cost {kind}": -amount for kind, amount in zip(RESOURCES, cost.amounts, strict=True)}


def merits(c: Components) -> dict[str, Merits]:
    """A yokai is judged by its action alone, as that is what it is played for year after year."""
    tables = {
        "yokai": [Merits(p.symbol, _gains(p.action) | _price(p.cost)) for p in c.yokai],
        "building": [
            Merits(
                p.colour,
                _gains(p.action)
                | _gains(p.bonus, "bonus ")
                | _price(p.cost)
                | {"die": -p.die, "owner": ("vp", "choice", "both").index(p.owner_bonus)},
            )
            for p in c.buildings
        ],
        "crystal": [Merits((p.colour, p.deed), _gains(p.reward) | _price(p.cost)) for p in c.crystals],
        "mitama": [Merits(p.colour, _gains(p.reward) | _price(p.cost)) for p in c.mitama],
        "dragonfly": [Merits("dragonfly", _gains(p.reward) | _price(p.cost)) for p in c.dragonflies],
        "gate": [Merits(p.grade, _gains(p.reward)) for p in c.gates],
        "bitoku": [Merits(p.virtue, _gains(p.reward)) for p in c.bitoku_cards],
        "rock": [Merits("rock", dict.fromkeys(p.symbols, 1)) for p in c.rocks],
        "vision": [
            Merits("vision", _needs(p.needs) | {"vp": p.vp, "penalty": -p.penalty}) for p in c.visions
        ],
    }
    return {
        f"{table}-{index}": piece
        for table, pieces in tables.items()
        for index, piece in enumerate(pieces)
        if table != "yokai" or index >= STARTING_YOKAI
    }


def _needs(things: Sequence[str]) -> dict[str, float]:
    counts = Counter([*things, *(FAMILY[thing] for thing in things if thing in FAMILY)])
    return {thing: -count for thing, count in counts.items()}
