"""What a die would give, and what amulets would make of it. All of this works on a view's state too."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from msgspec import Struct

from games.bitoku import board
from games.bitoku.components import HOME, Components, Effect
from games.bitoku.effects import gives_all_of
from games.bitoku.kinds import ANCIENT
from games.bitoku.state import TOP_PIPS, State

Action = tuple[Effect, ...]


class Placement(Struct, frozen=True):
    """What placing a die of some value in an inhabited region would give."""

    free: bool
    # The highest die already there, which this one must reach to get the forest action.
    to_match: int
    # Empty if the die is too low.
    forest: Action
    # The building spaces (or ANCIENT) that it could use.
    buildings: tuple[int, ...]


def placement(c: Components, state: State, region: int, value: int) -> Placement:
    """For a die that is about to be placed."""
    assert region != HOME
    area, to_match = state.areas[region], board.highest_dice(state)[region]
    return Placement(
        free=bool(board.free_spaces(c, state)[region]),
        to_match=to_match,
        forest=c.regions[region].forest[value - 1] if value >= to_match else (),
        buildings=tuple(space for space, needed in board.standing_buildings(c, area) if needed <= value),
    )


def building_action(c: Components, state: State, region: int, space: int) -> Action:
    """The action of the building on a space, or of the ANCIENT one."""
    area = state.areas[region]
    site = None if space == ANCIENT else area.sites[space]
    return (c.buildings[site.building] if site else c.ancient_buildings[area.ancient or 0]).action


def raises(value: int, amulets: Sequence[int]) -> tuple[tuple[int, int, int, int], ...]:
    """Each (new value, +1s, +2s, +3s) for a die, unraised first. No amulet in one could be left out."""
    return _raises(value, min(amulets[0], 5), min(amulets[1], 3), min(amulets[2], 2))


@lru_cache(maxsize=512)
def _raises(value: int, ones: int, twos: int, threes: int) -> tuple[tuple[int, int, int, int], ...]:
    found = []
    for three, two, one in product(range(threes + 1), range(twos + 1), range(ones + 1)):
        total = value + one + 2 * two + 3 * three
        smallest = 1 if one else 2 if two else 3
        if total == value or total - smallest < TOP_PIPS:
            found.append((total, one, two, three))
    return tuple((min(total, TOP_PIPS), one, two, three) for total, one, two, three in sorted(found))


@lru_cache(maxsize=256)
def forest_choices(table: tuple[Action, ...], value: int) -> tuple[int, ...]:
    """The die's own value, then each lower one whose action has something that the higher ones lack."""
    values = [value]
    for lower in range(value - 1, 0, -1):
        if not any(gives_all_of(table[kept - 1], table[lower - 1]) for kept in values):
            values.append(lower)
    return tuple(values)
