"""Naming what a line of play is for, from what it would bring about."""

from collections.abc import Sequence

from games.bitoku.components import BUILDING, CRYSTAL
from games.bitoku.vocabulary import NOTHING, Do, Motive, Told
from games.core import Event, Option

# The first of these to happen in a line names it.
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
    if first.kind in (Do.SKIP, Do.PASS):
        return Motive.NOTHING_BETTER
    if first.kind == Do.DISCARD or first == Option(Do.RETIRE, (NOTHING,)):
        return Motive.KEEP_BEST
    if first.kind == Do.RETIRE:
        return Motive.RETIRE
    if first.kind in (Do.ARRANGE, Do.TAKE_BONUS):
        return Motive.DICE if first.args[0] else Motive.POINTS
    for event in events:
        if event.kind == Told.BOUGHT:
            return {BUILDING: Motive.BUILD, CRYSTAL: Motive.CRYSTAL}.get(event.args[0], Motive.SPIRITS)
    happened = {event.kind for event in events}
    return next((reason for kind, reason in _BY_EVENT if kind in happened), Motive.NOTHING_BETTER)
