"""The letters that tie a button to a thing in the picture. Each follows from where the thing lies."""

from games.bitoku.components import HOME
from games.bitoku.kinds import ANCIENT
from games.bitoku.state import State
from rendering.kit.seats import letter


def die_space(region: int, space: int = 0) -> str:
    """One letter for each inhabited region, and then one for each space of the Home."""
    return letter(region + space if region == HOME else region)


def building(space: int) -> str:
    return letter(0 if space == ANCIENT else space + 1)


def tile(state: State, kind: int, piece: int) -> str:
    """Two displays share a page, and the second carries on from the first."""
    before = len(state.displays[kind - 1]) if kind % 2 else 0
    return letter(before + state.displays[kind].index(piece))


def spot(path: int, space: int) -> str:
    return f"{letter(path)}{space + 1}"
