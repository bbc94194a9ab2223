"""Rewards that offer one thing or another, or that have a price."""

from itertools import product

from games.bitoku.effects import Way, ways
from games.bitoku.kinds import EventKind, Move, RefusalReason
from games.bitoku.rules.context import SKIP, TurnContext
from games.bitoku.rules.market import shortfall
from games.bitoku.state import Task
from games.core import Offers, Option, Refusal


def missing(way: Way, resources: list[int]) -> int:
    """How many resources a player lacks for a way's price."""
    return max(shortfall(way.cost, resources), way.total - sum(resources)) if way.price else 0


def offer_ways(turn: TurnContext, task: Task) -> Offers:
    resources, offered = turn.player.resources, ways(task.effects)
    for index, way in enumerate(offered):
        if short := missing(way, resources):
            yield Refusal(Option(Move.CHOOSE, (index, *way.cost.amounts)), RefusalReason.CANNOT_PAY, (short,))
            continue
        bounds = zip(way.cost.amounts, resources, strict=True)
        for goods in product(*(range(min(held, way.total), least - 1, -1) for least, held in bounds)):
            if sum(goods) == way.total:
                yield Option(Move.CHOOSE, (index, *goods))
    # Whatever could hurt in a free way can be skipped inside it.
    if all(way.price for way in offered):
        yield SKIP


def choose(turn: TurnContext, task: Task, index: int, *goods: int) -> None:
    if any(goods):
        turn.pay(goods)
        turn.log(EventKind.PAID, *goods)
    turn.grant(ways(task.effects)[index].gains, task.by_card, task.source)
