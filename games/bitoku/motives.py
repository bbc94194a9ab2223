"""Naming what a line of play is for, from what it would bring about."""

from collections.abc import Sequence

from games.bitoku.components import BUILDING, CRYSTAL
from games.bitoku.vocabulary import NOTHING, Do, Motive, Told
from games.core import Event, Option

# These options are for one thing, whatever else the turn goes on to do.
_BY_OPTION: dict[str, str] = {
    Do.SKIP: Motive.NOTHING_BETTER,
    Do.PASS: Motive.NOTHING_BETTER,
    Do.DISCARD: Motive.KEEP_BEST,
    Do.TAKE_RESOURCES: Motive.RESOURCES,
    Do.BUILD: Motive.BUILD,
    Do.SOCKET: Motive.CRYSTAL,
    Do.JOIN: Motive.SPIRITS,
    Do.WALK: Motive.PILGRIMS,
    Do.TAKE_BITOKU: Motive.VIRTUES,
    Do.FOLLOW_BITOKU: Motive.VIRTUES,
    Do.TAKE_YOKAI: Motive.YOKAI,
    Do.DRAW_YOKAI: Motive.YOKAI,
    Do.CLIMB: Motive.KODAMA,
    Do.PUSH: Motive.KODAMA,
    Do.TAKE_ROCK: Motive.ROCKS,
    Do.SEAT_PILGRIM: Motive.ROCKS,
    Do.DRAW_VISIONS: Motive.VISION,
    Do.KEEP_VISION: Motive.VISION,
    Do.UNLOCK: Motive.DICE,
}
# Any other line is named by the first of these that happens in it.
_BY_EVENT = (
    (Told.BUILT, Motive.BUILD),
    (Told.SOCKETED, Motive.CRYSTAL),
    (Told.JOINED, Motive.SPIRITS),
    (Told.TOOK_BITOKU, Motive.VIRTUES),
    (Told.TOOK_YOKAI, Motive.YOKAI),
    (Told.WALKED, Motive.PILGRIMS),
    (Told.BITOKU_STEP, Motive.VIRTUES),
    (Told.SEATED_PILGRIM, Motive.ROCKS),
    (Told.TOOK_ROCK, Motive.ROCKS),
    (Told.TOOK_VISION, Motive.VISION),
    (Told.GAINED, Motive.RESOURCES),
    (Told.AMULET, Motive.DICE),
    (Told.CLIMBED, Motive.KODAMA),
    (Told.PUSHED, Motive.KODAMA),
    (Told.SCORED, Motive.POINTS),
    (Told.DREW, Motive.YOKAI),
    (Told.RAISED, Motive.DICE),
    (Told.UNLOCKED, Motive.DICE),
    (Told.PLACED, Motive.DICE),
)


def motive(first: Option, events: Sequence[Event]) -> str:
    if first.kind in _BY_OPTION:
        return _BY_OPTION[first.kind]
    if first.kind == Do.RETIRE:
        return Motive.KEEP_BEST if first.args == (NOTHING,) else Motive.RETIRE
    if first.kind in (Do.ARRANGE, Do.TAKE_BONUS):
        return Motive.DICE if first.args[0] else Motive.POINTS
    for event in events:
        if event.kind == Told.BOUGHT:
            return {BUILDING: Motive.BUILD, CRYSTAL: Motive.CRYSTAL}.get(event.args[0], Motive.SPIRITS)
    happened = {event.kind for event in events}
    return next((reason for kind, reason in _BY_EVENT if kind in happened), Motive.NOTHING_BETTER)
