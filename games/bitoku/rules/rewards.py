"""Effects: those that simply happen, and which question each of the others asks."""

from functools import cache
from itertools import combinations_with_replacement

from games.bitoku.components import REGIONS, RESOURCES, SHOPS
from games.bitoku.kinds import AutoTask, DecisionKind, EventKind, Move
from games.bitoku.rules.context import TurnContext, effect_of, skip
from games.bitoku.rules.dice import offer_unlocks, unlock
from games.bitoku.rules.kodama import climb
from games.bitoku.state import YEARS, Task
from games.core import Offers, Option, allowed

_QUESTION_FOR = {
    "resource": DecisionKind.RESOURCES,
    "move": DecisionKind.MOVE,
    "kodama": DecisionKind.KODAMA,
    "push": DecisionKind.PUSH,
    "rock": DecisionKind.ROCK,
    "rock_pilgrim": DecisionKind.ROCK_PILGRIM,
    "vision": DecisionKind.VISION,
    "unlock": DecisionKind.UNLOCK,
    "draw": DecisionKind.DRAW,
    "bitoku": DecisionKind.BITOKU,
    **dict.fromkeys(SHOPS, DecisionKind.BUY),
}
_PLAIN_GAINS = (*RESOURCES, "resource", "vp", "amulet", "kodama", "push", "unlock", "draw")


def gain(turn: TurnContext, task: Task) -> None:
    """Give what cannot hurt at once, and turn anything else into its question."""
    effect = effect_of(task)
    kind = effect.kind
    if kind == "vp":
        turn.score(effect.amount, task.source)
    elif kind == "amulet":
        turn.player.amulets[effect.amount - 1] += 1
        turn.log(EventKind.AMULET, effect.amount)
        turn.pay_yellow_crystals("amulet", task)
    elif kind in RESOURCES:
        take_resources(turn, task, *(effect.amount if kind == resource else 0 for resource in RESOURCES))
    elif kind == "kodama" and effect.track != "any":
        climb(turn, task, REGIONS.index(effect.track))
    elif kind == "resource" and _nothing_left_to_buy(turn):
        take_resources(turn, task, effect.amount, 0, 0, 0)
    elif kind == "draw" and turn.state.year == YEARS and None not in turn.player.slots:
        skip(turn, task)
    elif kind == "unlock" and len(choices := allowed(offer_unlocks(turn, task))) == 2:
        # The one locked die would be unlocked before the summer's end in any case.
        unlock(turn, task, *choices[0].args)
    else:
        turn.state.tasks.append(Task(_QUESTION_FOR[kind], (), effect, task.by_card))


def _nothing_left_to_buy(turn: TurnContext) -> bool:
    """In the Ascension, with only plain gains to come, one resource scores like another."""
    if turn.state.phase != "ascension":
        return False
    for task in turn.state.tasks:
        effects = turn.c.crystals[task.args[0]].reward if task.kind == AutoTask.CRYSTAL else (task.effect,)
        if not all(effect and effect.kind in _PLAIN_GAINS for effect in effects):
            return False
    return True


@cache
def _resource_options(amount: int) -> tuple[Option, ...]:
    kinds = range(len(RESOURCES))
    return tuple(
        Option(Move.TAKE_RESOURCES, tuple(picked.count(kind) for kind in kinds))
        for picked in combinations_with_replacement(kinds, amount)
    )


def offer_resources(turn: TurnContext, task: Task) -> Offers:
    return iter(_resource_options(effect_of(task).amount))


def take_resources(turn: TurnContext, task: Task, *goods: int) -> None:
    for resource, amount in enumerate(goods):
        turn.player.resources[resource] += amount
    turn.log(EventKind.GAINED, *goods)
    turn.pay_yellow_crystals("resource", task)
