"""Crossing the river, and taking one of the hill's favours."""

from itertools import combinations

from games.bitoku import board
from games.bitoku.components import HOME, Effect
from games.bitoku.kinds import GIFTS, NOTHING, DecisionKind, EventKind, Move, RefusalReason
from games.bitoku.rules.context import TurnContext
from games.bitoku.state import Die, Task
from games.core import Offers, Option, Refusal

LEAST_TO_CROSS = 2

_ROCK, _PILGRIM = GIFTS.index("rock"), GIFTS.index("rock_pilgrim")


def offer_crossing(turn: TurnContext, index: int, die: Die) -> Option | Refusal:
    option = Option(Move.CROSS, (index,))
    if die.status == "crossed":
        return Refusal(option, RefusalReason.ALREADY_CROSSED)
    if die.region == HOME:
        return Refusal(option, RefusalReason.DIE_AT_HOME)
    if die.value < LEAST_TO_CROSS:
        return Refusal(option, RefusalReason.DIE_TOO_LOW, (LEAST_TO_CROSS,))
    left = board.has_favour(turn.state.areas[die.region])
    return option if left else Refusal(option, RefusalReason.HILL_EMPTY)


def cross(turn: TurnContext, task: Task, index: int) -> None:
    die = turn.player.dice[index]
    value = board.after_crossing(die.value)
    turn.player.dice[index] = Die(value, "crossed", die.region)
    turn.log(EventKind.CROSSED, index, die.region, die.value, value)
    turn.push_task(DecisionKind.FAVOUR, die.region)


def offer_favours(turn: TurnContext, task: Task) -> Offers:
    area = turn.state.areas[task.args[0]]
    for kind, card in ((Move.TAKE_BITOKU, area.bitoku), (Move.TAKE_YOKAI, area.yokai)):
        option = Option(kind, (NOTHING if card is None else card,))
        yield Refusal(option, RefusalReason.FAVOUR_TAKEN) if card is None else option
    if not area.gifts:
        yield Refusal(Option(Move.TAKE_GIFTS), RefusalReason.FAVOUR_TAKEN)
        return
    for gifts in combinations(range(len(GIFTS)), 2):
        option, reason = Option(Move.TAKE_GIFTS, gifts), _why_not_gifts(turn, gifts)
        yield Refusal(option, reason) if reason else option


def _why_not_gifts(turn: TurnContext, gifts: tuple[int, int]) -> str | None:
    if _ROCK in gifts and not board.can_take_rock(turn.c, turn.state, turn.player):
        return RefusalReason.NO_ROCK
    if _PILGRIM in gifts:
        if not turn.player.awake:
            return RefusalReason.NO_PILGRIM
        if not board.free_pilgrim_spaces(turn.player, further_rocks=int(_ROCK in gifts)):
            return RefusalReason.NO_PILGRIM_SPACE
    return None


def take_bitoku(turn: TurnContext, task: Task, card: int) -> None:
    turn.state.areas[task.args[0]].bitoku = None
    turn.player.bitoku.append(card)
    turn.log(EventKind.TOOK_BITOKU, card, *task.args)


def take_yokai(turn: TurnContext, task: Task, card: int) -> None:
    player = turn.player
    turn.state.areas[task.args[0]].yokai = None
    player.yokai = sorted([*player.yokai, card])
    player.hand = sorted([*player.hand, card])
    turn.log(EventKind.TOOK_YOKAI, card, *task.args)


def take_gifts(turn: TurnContext, task: Task, *gifts: int) -> None:
    turn.state.areas[task.args[0]].gifts = False
    turn.log(EventKind.TOOK_GIFTS, *gifts, *task.args)
    turn.grant([Effect(GIFTS[gift]) for gift in gifts])
