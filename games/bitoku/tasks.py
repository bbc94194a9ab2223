"""The stack of tasks that makes up a turn: which rule asks each question, and which takes each answer."""

from games.bitoku import market, movement, rewards, summer
from games.bitoku.actor import Actor, Offers
from games.bitoku.state import Task
from games.bitoku.vocabulary import Auto, Told
from games.core import Option


def _crystal_pays(actor: Actor, task: Task) -> None:
    actor.tell(Told.CRYSTAL_PAID, *task.args)
    actor.grant(actor.c.crystals[task.args[0]].reward)


_QUESTIONS = summer.QUESTIONS | market.QUESTIONS | movement.QUESTIONS | rewards.QUESTIONS
_ANSWERS = summer.ANSWERS | market.ANSWERS | movement.ANSWERS | rewards.ANSWERS
_AUTOMATIC = {
    Auto.GAIN: rewards.gain,
    Auto.ACTION: summer.card_action,
    Auto.BITOKU_STEP: movement.bitoku_step,
    Auto.CRYSTAL: _crystal_pays,
}


def offers(actor: Actor) -> Offers:
    task = actor.state.tasks[-1]
    return _QUESTIONS[task.kind](actor, task)


def answer(actor: Actor, option: Option) -> None:
    _ANSWERS[option.kind](actor, actor.state.tasks.pop(), *option.args)
    run_to_question(actor)


def run_to_question(actor: Actor) -> None:
    tasks = actor.state.tasks
    while tasks and (step := _AUTOMATIC.get(tasks[-1].kind)):
        step(actor, tasks.pop())
