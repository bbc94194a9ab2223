"""Playing a yokai into a slot and paying for its action, and drawing one."""

from games.bitoku.kinds import NOTHING, AutoTask, DecisionKind, EventKind, Move, RefusalReason
from games.bitoku.rules.context import SKIP, TurnContext
from games.bitoku.rules.dice import unlock
from games.bitoku.rules.market import shortfall
from games.bitoku.state import Task
from games.core import Offers, Option, Refusal


def open_hand(turn: TurnContext, task: Task) -> None:
    turn.push_task(DecisionKind.CARD)


def offer_cards(turn: TurnContext, task: Task) -> Offers:
    slots = turn.player.slots
    for card in turn.player.hand:
        yield from (Option(Move.PLAY_CARD, (card, slot)) for slot, held in enumerate(slots) if held is None)
    for slot, held in enumerate(slots):
        if held is not None:
            yield Refusal(Option(Move.PLAY_CARD, (NOTHING, slot)), RefusalReason.SLOT_TAKEN)


def play_card(turn: TurnContext, task: Task, card: int, slot: int) -> None:
    player = turn.player
    player.hand.remove(card)
    player.slots[slot] = card
    turn.log(EventKind.PLAYED, card, slot)
    unlock(turn, task, slot)
    turn.push_task(AutoTask.ACTION, card)
    if (crystal := player.crystals[slot]) is not None:
        turn.push_task(AutoTask.CRYSTAL, crystal)


def card_action(turn: TurnContext, task: Task) -> None:
    yokai = turn.c.yokai[task.args[0]]
    if any(yokai.cost.amounts):
        turn.push_task(DecisionKind.CARD_COST, *task.args)
    else:
        turn.grant(yokai.action, by_card=True, source=f"yokai-{task.args[0]}")


def offer_card_cost(turn: TurnContext, task: Task) -> Offers:
    option = Option(Move.PAY_CARD, task.args)
    short = shortfall(turn.c.yokai[task.args[0]].cost, turn.player.resources)
    yield Refusal(option, RefusalReason.CANNOT_PAY, (short,)) if short else option
    yield SKIP


def pay_card(turn: TurnContext, task: Task, card: int) -> None:
    yokai = turn.c.yokai[card]
    turn.pay(yokai.cost.amounts)
    turn.log(EventKind.PAID, *yokai.cost.amounts)
    turn.grant(yokai.action, by_card=True, source=f"yokai-{card}")


def offer_draw(turn: TurnContext, task: Task) -> Offers:
    player = turn.player
    if turn.state.phase != "ascension" and (player.deck or player.discards or player.set_aside):
        yield Option(Move.DRAW_YOKAI)
    yield SKIP


def draw(turn: TurnContext, task: Task) -> None:
    card = turn.draw_yokai()
    turn.log(EventKind.DREW)
    turn.log_private(EventKind.DREW_CARD, card)
