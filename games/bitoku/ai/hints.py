"""Naming what a line of play is for, from what it would bring about."""

from collections.abc import Sequence

from games.bitoku.components import BUILDING, CRYSTAL
from games.bitoku.kinds import NOTHING, EventKind, Motive, Move
from games.core import Event, Option

# These options are for one thing, whatever else the turn goes on to do.
_BY_OPTION: dict[str, str] = {
    Move.SKIP: Motive.NOTHING_BETTER,
    Move.PASS: Motive.NOTHING_BETTER,
    Move.DISCARD: Motive.KEEP_BEST,
    Move.TAKE_RESOURCES: Motive.RESOURCES,
    Move.BUILD: Motive.BUILD,
    Move.SOCKET: Motive.CRYSTAL,
    Move.JOIN: Motive.SPIRITS,
    Move.WALK: Motive.PILGRIMS,
    Move.TAKE_BITOKU: Motive.VIRTUES,
    Move.DRAW_BITOKU: Motive.VIRTUES,
    Move.FOLLOW_BITOKU: Motive.VIRTUES,
    Move.TAKE_YOKAI: Motive.YOKAI,
    Move.DRAW_YOKAI: Motive.YOKAI,
    Move.CLIMB: Motive.KODAMA,
    Move.PUSH: Motive.KODAMA,
    Move.TAKE_ROCK: Motive.ROCKS,
    Move.SEAT_PILGRIM: Motive.ROCKS,
    Move.DRAW_VISIONS: Motive.VISION,
    Move.KEEP_VISION: Motive.VISION,
    Move.UNLOCK: Motive.DICE,
}
# Any other line is named by the first of these that happens in it.
_BY_EVENT = (
    (EventKind.BUILT, Motive.BUILD),
    (EventKind.SOCKETED, Motive.CRYSTAL),
    (EventKind.JOINED, Motive.SPIRITS),
    (EventKind.TOOK_BITOKU, Motive.VIRTUES),
    (EventKind.DREW_BITOKU, Motive.VIRTUES),
    (EventKind.TOOK_YOKAI, Motive.YOKAI),
    (EventKind.WALKED, Motive.PILGRIMS),
    (EventKind.BITOKU_STEP, Motive.VIRTUES),
    (EventKind.SEATED_PILGRIM, Motive.ROCKS),
    (EventKind.TOOK_ROCK, Motive.ROCKS),
    (EventKind.TOOK_VISION, Motive.VISION),
    (EventKind.GAINED, Motive.RESOURCES),
    (EventKind.AMULET, Motive.DICE),
    (EventKind.CLIMBED, Motive.KODAMA),
    (EventKind.PUSHED, Motive.KODAMA),
    (EventKind.SCORED, Motive.POINTS),
    (EventKind.DREW, Motive.YOKAI),
    (EventKind.RAISED, Motive.DICE),
    (EventKind.UNLOCKED, Motive.DICE),
    (EventKind.PLACED, Motive.DICE),
)


def motive(first: Option, events: Sequence[Event]) -> str:
    if first.kind in _BY_OPTION:
        return _BY_OPTION[first.kind]
    if first.kind == Move.RETIRE:
        return Motive.KEEP_BEST if first.args == (NOTHING,) else Motive.RETIRE
    if first.kind in (Move.ARRANGE, Move.TAKE_BONUS):
        return Motive.DICE if first.args[0] else Motive.POINTS
    for event in events:
        if event.kind == EventKind.BOUGHT:
            return {BUILDING: Motive.BUILD, CRYSTAL: Motive.CRYSTAL}.get(event.args[0], Motive.SPIRITS)
    kinds = {event.kind for event in events}
    return next((reason for kind, reason in _BY_EVENT if kind in kinds), Motive.NOTHING_BETTER)
