"""Taking a rock from the garden, and seating a pilgrim beside one."""

from games.bitoku import board
from games.bitoku.kinds import EventKind, Move, RefusalReason
from games.bitoku.rules.context import SKIP, TurnContext
from games.bitoku.state import Task
from games.core import Offers, Option, Refusal


def offer_rocks(turn: TurnContext, task: Task) -> Offers:
    if board.can_take_rock(turn.c, turn.state, turn.player):
        yield from (Option(Move.TAKE_ROCK, (rock,)) for rock in turn.state.garden if rock is not None)
    yield SKIP


def take_rock(turn: TurnContext, task: Task, rock: int) -> None:
    garden = turn.state.garden
    garden[garden.index(rock)] = None
    turn.player.rocks.append(rock)
    turn.log(EventKind.TOOK_ROCK, rock)


def offer_pilgrim_spaces(turn: TurnContext, task: Task) -> Offers:
    if turn.player.awake:
        free = board.free_pilgrim_spaces(turn.player)
        for space in range(len(turn.player.rock_pilgrims)):
            option = Option(Move.SEAT_PILGRIM, (space,))
            yield option if space in free else Refusal(option, RefusalReason.NO_PILGRIM_SPACE)
    yield SKIP


def seat_pilgrim(turn: TurnContext, task: Task, space: int) -> None:
    turn.player.awake -= 1
    turn.player.rock_pilgrims[space] = True
    turn.log(EventKind.SEATED_PILGRIM, space)
