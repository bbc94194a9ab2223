"""The letters that tie a button to a thing in the picture. Each follows from where the thing lies."""

from games.bitoku.components import HOME
from games.bitoku.kinds import ANCIENT
from games.bitoku.state import Area, State
from rendering.kit.seats import letter


def die_space(region: int, space: int = 0) -> str:
    """A letter for each inhabited region. A space of the Home has its place in the turn order."""
    return str(space + 1) if region == HOME else letter(region)


def building(area: Area, space: int) -> str:
    """Among those that stand, the ancient one first."""
    if space == ANCIENT:
        return letter(0)
    return letter((area.ancient is not None) + sum(site is not None for site in area.sites[:space]))


def tile(state: State, kind: int, piece: int) -> str:
    """Two displays share a page, and the second carries on from the first."""
    before = len(state.displays[kind - 1]) if kind % 2 else 0
    return letter(before + state.displays[kind].index(piece))


def spot(path: int, space: int) -> str:
    return f"{letter(path)}{space + 1}"
