"""Unlocking a die, raising it with amulets, and placing it."""

from games.bitoku import board, previews
from games.bitoku.components import HOME
from games.bitoku.kinds import DecisionKind, EventKind, Move, RefusalReason
from games.bitoku.rules.context import SKIP, TurnContext
from games.bitoku.state import Die, Task
from games.core import Offers, Option, Refusal


def offer_dice(turn: TurnContext) -> Offers:
    player = turn.player
    waiting = [(index, die) for index, die in enumerate(player.dice) if die.status in ("locked", "ready")]
    room = bool(waiting) and any(board.free_spaces(turn.c, turn.state))
    for index, die in waiting:
        if not room or (die.status == "locked" and not player.awake):
            reason = RefusalReason.DIE_LOCKED if room else RefusalReason.NO_DIE_SPACE
            yield Refusal(Option(Move.TAKE_DIE, (index, die.value, 0, 0, 0)), reason)
        # Unlocked dice of one value are alike, so only the first is offered.
        elif die.status == "locked" or player.dice.index(die) == index:
            for raised in previews.raises(die.value, player.amulets):
                yield Option(Move.TAKE_DIE, (index, *raised))


def take_die(turn: TurnContext, task: Task, index: int, value: int, *amulets: int) -> None:
    player = turn.player
    die = player.dice[index]
    if die.status == "locked":
        player.awake -= 1
        player.departed += 1
        turn.log(EventKind.PILGRIM_LEFT, index, die.value)
    if any(amulets):
        player.amulets = [held - spent for held, spent in zip(player.amulets, amulets, strict=True)]
        turn.log(EventKind.RAISED, index, die.value, value, *amulets)
    player.dice[index] = Die(value, "ready")
    turn.push_task(DecisionKind.PLACE, index)


def offer_die_spaces(turn: TurnContext, task: Task) -> Offers:
    for region, free in enumerate(board.free_spaces(turn.c, turn.state)):
        if not free:
            yield Refusal(Option(Move.PLACE, (region, 0)), RefusalReason.NO_DIE_SPACE)
        for space in free if region == HOME else free[:1]:
            yield Option(Move.PLACE, (region, space))


def place(turn: TurnContext, task: Task, region: int, space: int) -> None:
    (index,) = task.args
    value = turn.player.dice[index].value
    turn.player.dice[index] = Die(value, "placed", region, space)
    turn.log(EventKind.PLACED, index, value, region, space)
    if region == HOME:
        turn.grant(turn.c.home[space].reward, source=f"home-{space}")
    else:
        turn.push_task(DecisionKind.VISIT, region, value, 1, 1)


def offer_unlocks(turn: TurnContext, task: Task) -> Offers:
    if turn.state.phase != "ascension":
        for index, die in enumerate(turn.player.dice):
            if die.status == "locked":
                yield Option(Move.UNLOCK, (index,))
    yield SKIP


def unlock(turn: TurnContext, task: Task, index: int) -> None:
    die = turn.player.dice[index]
    if die.status == "locked":
        turn.player.dice[index] = Die(die.value, "ready")
        turn.log(EventKind.UNLOCKED, index, die.value)
