"""Moving one's own kodama up a track, or a rival's back."""

from games.bitoku import board
from games.bitoku.components import REGIONS, Effect
from games.bitoku.kinds import EventKind, Move, RefusalReason
from games.bitoku.rules.context import SKIP, TurnContext, effect_of, skip
from games.bitoku.state import Task
from games.core import Offers, Option, Refusal


def _tracks(effect: Effect) -> range | tuple[int]:
    return range(len(REGIONS)) if effect.track == "any" else (REGIONS.index(effect.track),)


def offer_climbs(turn: TurnContext, task: Task) -> Offers:
    for track in _tracks(effect_of(task)):
        option = Option(Move.CLIMB, (track,))
        at_end = turn.player.kodama[track] == turn.c.board.kodama_track
        yield Refusal(option, RefusalReason.TRACK_END) if at_end else option
    yield SKIP


def climb(turn: TurnContext, task: Task, track: int) -> None:
    old = turn.player.kodama[track]
    new = turn.player.kodama[track] = min(old + effect_of(task).amount, turn.c.board.kodama_track)
    if new == old:
        skip(turn, task)
    else:
        turn.log(EventKind.CLIMBED, track, old, new)
        turn.pay_yellow_crystals("kodama", task)


def offer_pushes(turn: TurnContext, task: Task) -> Offers:
    for rival in sorted(turn.state.order):
        if rival != turn.seat:
            for track in _tracks(effect_of(task)):
                option = Option(Move.PUSH, (rival, track))
                at_start = not board.kodama_of(turn.state, rival)[track]
                yield Refusal(option, RefusalReason.TRACK_END) if at_start else option
    yield SKIP


def push(turn: TurnContext, task: Task, rival: int, track: int) -> None:
    kodama = board.kodama_of(turn.state, rival)
    old = kodama[track]
    kodama[track] = max(0, old - effect_of(task).amount)
    turn.log(EventKind.PUSHED, rival, track, old, kodama[track])
