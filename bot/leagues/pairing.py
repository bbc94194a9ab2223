"""Who plays whom. Pure: the same field, past and seed give the same rounds.

Both systems return a plan whose first round is the one to play. In a small field the later rounds are planned
too, because a careless round can make repeats unavoidable later on.
"""

from collections.abc import Mapping, Sequence
from itertools import islice
from math import ceil, log2
from random import Random

from bot.leagues.grouping import improve
from bot.leagues.matching import match_pairs
from bot.leagues.meetings import Meetings, Round, table_sizes
from bot.leagues.turn_order import in_turn_order

# Up to this many players, rounds are planned ahead.
SMALL_FIELD = 32
_TRIES = 3


def rounds_to_meet_everyone(players: int, size: int) -> int:
    pairs_a_round = sum(seats * (seats - 1) for seats in table_sizes(players, size))
    return ceil(players * (players - 1) / pairs_a_round)


def rounds_for_swiss(players: int, size: int) -> int:
    """Enough to halve the leaders down to one, and at least three unless everyone has met by then."""
    return min(max(3, ceil(log2(players))), rounds_to_meet_everyone(players, size))


def _dealt(order: Sequence[int], size: int) -> Round:
    players = iter(order)
    return [list(islice(players, seats)) for seats in table_sizes(len(order), size)]


def _circle(order: Sequence[int], rounds: int) -> list[Round]:
    """Berger's tables: all move round one who stays. In an odd field, that one is the bye."""
    moving, fixed = (order, []) if len(order) % 2 else (order[:-1], [order[-1]])
    plan, count = [], len(moving)
    for number in range(rounds):
        lap, middle = divmod(number, count)
        tables = [[moving[middle], *fixed][:: 1 if middle % 2 else -1]]
        for step in range(1, count // 2 + 1):
            pair = [moving[(middle + step) % count], moving[(middle - step) % count]]
            tables.append(pair[:: 1 if step % 2 else -1])
        plan.append([table[:: -1 if lap % 2 else 1] for table in tables])
    return plan


def _still_fits(plan: Sequence[Round], players: Sequence[int], rounds: int) -> bool:
    return len(plan) == rounds and sorted(p for table in plan[0] for p in table) == sorted(players)


def _next_round(order: Sequence[int], points: Mapping[int, int], past: Meetings, rng: Random) -> Round:
    if past.size == 2:
        return match_pairs(order, points, past)
    return improve([_dealt(order, past.size)], points, past, rng)[0]


def _spread_out(players: Sequence[int], past: Meetings, rounds: int, rng: Random) -> list[Round]:
    """Rounds with as few repeats as can be found, whatever the points."""
    plan = [_dealt(rng.sample(players, len(players)), past.size) for _ in range(rounds)]
    return improve(plan, dict.fromkeys(players, 0), past, rng) if plan else []


def swiss(
    order: Sequence[int],
    points: Mapping[int, int],
    past: Meetings,
    rounds: int,
    earlier_plan: Sequence[Round],
    rng: Random,
) -> list[Round]:
    """`order` is best first, and `earlier_plan` is what was planned for the `rounds` still to play."""
    plan = [_next_round(order, points, past, rng)]
    if len(order) <= SMALL_FIELD:
        plan += _spread_out(order, past.after(plan), rounds - 1, rng)
        if past.after(plan).repeats > past.repeats:
            others = [improve(plan, points, past, rng)]
            if _still_fits(earlier_plan, order, rounds):
                others.append(improve(earlier_plan, points, past, rng))
            plan = min(plan, *others, key=lambda each: past.after(each).repeats)
    plan[0].sort(key=lambda table: (len(table) == 1, min(map(order.index, table))))
    return [*in_turn_order(plan[:1], past), *plan[1:]]


def everyone(
    players: Sequence[int], past: Meetings, rounds: int, earlier_plan: Sequence[Round], rng: Random
) -> list[Round]:
    """Everyone meets everyone, as evenly as the numbers allow. The plan stands until the field changes."""
    if _still_fits(earlier_plan, players, rounds):
        return list(earlier_plan)
    order = rng.sample(players, len(players))
    if past.size == 2 and not past.rounds:
        plan = _circle(order, rounds)
    elif len(players) > SMALL_FIELD:
        plan = in_turn_order([_next_round(order, dict.fromkeys(order, 0), past, rng)], past)
    else:
        tries = (_spread_out(order, past, rounds, rng) for _ in range(_TRIES))
        plan = in_turn_order(min(tries, key=lambda each: past.after(each).repeats), past)
    return [sorted(tables, key=lambda table: len(table) == 1) for tables in plan]
