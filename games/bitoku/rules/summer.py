"""A summer turn: the choice between a yokai, a die and the river, or passing."""

from games.bitoku import board
from games.bitoku.kinds import EventKind, Move, RefusalReason
from games.bitoku.rules.context import TurnContext
from games.bitoku.rules.dice import offer_dice
from games.bitoku.rules.river import offer_crossing
from games.bitoku.state import Task
from games.core import Offers, Option, Refusal

PLAY_YOKAI = Option(Move.PLAY_YOKAI)
PASS = Option(Move.PASS)


def offer_turn(turn: TurnContext, task: Task) -> Offers:
    player = turn.player
    yield PLAY_YOKAI if None in player.slots else Refusal(PLAY_YOKAI, RefusalReason.SLOTS_FULL)
    yield from offer_dice(turn)
    for index, die in enumerate(player.dice):
        if die.status in ("placed", "crossed"):
            yield offer_crossing(turn, index, die)
    reason = why_not_pass(turn)
    yield Refusal(PASS, reason) if reason else PASS


def why_not_pass(turn: TurnContext) -> str | None:
    if None in turn.player.slots:
        return RefusalReason.CARDS_TO_PLAY
    unplaced = any(die.status == "ready" for die in turn.player.dice)
    return RefusalReason.DICE_TO_PLACE if unplaced and any(board.free_spaces(turn.c, turn.state)) else None


def pass_year(turn: TurnContext, task: Task) -> None:
    turn.player.passed = True
    turn.log(EventKind.PASSED)
