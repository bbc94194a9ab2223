"""The stack of tasks that makes up a turn: which rule asks each question, and which takes each answer."""

from collections.abc import Callable

from games.bitoku.kinds import AutoTask, DecisionKind, EventKind, Move
from games.bitoku.rules import (
    alternatives,
    dice,
    kodama,
    market,
    movement,
    owner_bonus,
    rewards,
    river,
    rocks,
    summer,
    visions,
    visit,
    yokai,
)
from games.bitoku.rules.context import TurnContext, skip
from games.bitoku.state import Task
from games.core import Offers, Option


def _crystal_pays(turn: TurnContext, task: Task) -> None:
    turn.log(EventKind.CRYSTAL_PAID, *task.args)
    turn.grant(turn.c.crystals[task.args[0]].reward, source=f"crystal-{task.args[0]}")


_QUESTIONS: dict[str, Callable[[TurnContext, Task], Offers]] = {
    DecisionKind.PLACE: dice.offer_die_spaces,
    DecisionKind.UNLOCK: dice.offer_unlocks,
    DecisionKind.KODAMA: kodama.offer_climbs,
    DecisionKind.PUSH: kodama.offer_pushes,
    DecisionKind.BUY: market.offer_tiles,
    DecisionKind.PAY: market.offer_payments,
    DecisionKind.SITE: market.offer_sites,
    DecisionKind.SOCKET: market.offer_sockets,
    DecisionKind.JOIN: market.offer_partners,
    DecisionKind.MOVE: movement.offer_moves,
    DecisionKind.OWNER_BONUS: owner_bonus.offer_owner_bonuses,
    DecisionKind.RESOURCES: rewards.offer_resources,
    DecisionKind.FAVOUR: river.offer_favours,
    DecisionKind.ROCK: rocks.offer_rocks,
    DecisionKind.ROCK_PILGRIM: rocks.offer_pilgrim_spaces,
    DecisionKind.TURN: summer.offer_turn,
    DecisionKind.VISION: visions.offer_vision,
    DecisionKind.KEEP_VISION: visions.offer_drawn_visions,
    DecisionKind.VISIT: visit.offer_visit,
    DecisionKind.CARD: yokai.offer_cards,
    DecisionKind.CARD_COST: yokai.offer_card_cost,
    DecisionKind.DRAW: yokai.offer_draw,
    DecisionKind.BITOKU: movement.offer_bitoku_card,
    DecisionKind.CHOOSE: alternatives.offer_ways,
}
# Called with the context, the task that was answered, and the option's args.
_ANSWERS: dict[str, Callable[..., None]] = {
    Move.SKIP: skip,
    Move.TAKE_DIE: dice.take_die,
    Move.PLACE: dice.place,
    Move.UNLOCK: dice.unlock,
    Move.CLIMB: kodama.climb,
    Move.PUSH: kodama.push,
    Move.BUY: market.buy,
    Move.PAY: market.pay,
    Move.BUILD: market.build,
    Move.SOCKET: market.socket,
    Move.JOIN: market.join,
    Move.WALK: movement.walk,
    Move.FOLLOW_BITOKU: movement.follow_bitoku,
    Move.TAKE_BONUS: owner_bonus.take_bonus,
    Move.TAKE_RESOURCES: rewards.take_resources,
    Move.CROSS: river.cross,
    Move.TAKE_BITOKU: river.take_bitoku,
    Move.TAKE_YOKAI: river.take_yokai,
    Move.TAKE_GIFTS: river.take_gifts,
    Move.TAKE_ROCK: rocks.take_rock,
    Move.SEAT_PILGRIM: rocks.seat_pilgrim,
    Move.PASS: summer.pass_year,
    Move.DRAW_VISIONS: visions.draw_visions,
    Move.KEEP_VISION: visions.keep_vision,
    Move.FOREST: visit.take_forest_action,
    Move.USE: visit.use_building,
    Move.PLAY_YOKAI: yokai.open_hand,
    Move.PLAY_CARD: yokai.play_card,
    Move.PAY_CARD: yokai.pay_card,
    Move.DRAW_YOKAI: yokai.draw,
    Move.DRAW_BITOKU: movement.draw_bitoku_card,
    Move.CHOOSE: alternatives.choose,
}
_AUTOMATIC: dict[str, Callable[[TurnContext, Task], None]] = {
    AutoTask.GAIN: rewards.gain,
    AutoTask.ACTION: yokai.card_action,
    AutoTask.BITOKU_STEP: movement.bitoku_step,
    AutoTask.CRYSTAL: _crystal_pays,
}


def offers(turn: TurnContext) -> Offers:
    task = turn.state.tasks[-1]
    return _QUESTIONS[task.kind](turn, task)


def answer(turn: TurnContext, option: Option) -> None:
    _ANSWERS[option.kind](turn, turn.state.tasks.pop(), *option.args)
    run_to_question(turn)


def run_to_question(turn: TurnContext) -> None:
    tasks = turn.state.tasks
    while tasks and (step := _AUTOMATIC.get(tasks[-1].kind)):
        step(turn, tasks.pop())
