from collections import Counter
from itertools import combinations, combinations_with_replacement, islice, permutations
from random import Random

import pytest

from bot.leagues import pairing
from bot.leagues.meetings import Meetings, table_sizes
from bot.leagues.scoring import Played, standings

long = pytest.mark.long


def play(system, count, size, rounds, seed=0, leaving=()):
    """Random results. `leaving` has a player for each round after which they withdraw."""
    rng, past, plan, games, field = Random(seed), Meetings(size), [], [], list(range(count))
    for number in range(rounds):
        points = {each.player: each.points for each in standings(field, games)}
        if system == "swiss":
            plan = pairing.swiss(list(points), points, past, rounds - number, plan[1:], rng)
        else:
            plan = pairing.everyone(field, past, rounds - number, plan[1:], rng)
        assert sorted(player for table in plan[0] for player in table) == field
        assert sorted(map(len, plan[0]), reverse=True) == table_sizes(len(field), size)
        past = past.after(plan[:1])
        games += [Played(table, rng.sample(range(len(table)), len(table))) for table in plan[0]]
        field = [player for player in field if player != dict(leaving).get(number)]
    return past


def times_met(past, count):
    return {past.met[one][other] for one, other in combinations(range(count), 2)}


@pytest.mark.parametrize(
    ("players", "size", "tables"),
    [
        (13, 4, [4, 3, 3, 3]),
        (5, 4, [3, 2]),
        (4, 3, [2, 2]),
        (7, 3, [3, 2, 2]),
        (5, 2, [2, 2, 1]),
        (2, 4, [2]),
    ],
)
def test_numbers_that_do_not_divide_give_smaller_tables_and_byes_only_in_pairs(players, size, tables):
    assert table_sizes(players, size) == tables


@pytest.mark.parametrize(
    ("count", "size", "rounds"),
    [
        (13, 4, 4),
        (13, 3, 4),
        (6, 2, 5),
        (7, 2, 7),
        pytest.param(199, 2, 8, marks=long),
        pytest.param(200, 4, 8, marks=long),
    ],
)
def test_swiss_repeats_no_opponent_and_no_bye(count, size, rounds):
    for seed in range(2):
        past = play("swiss", count, size, rounds, seed)
        assert max(times_met(past, count)) == 1
        assert size > 2 or max(past.short.values(), default=0) <= 1
        assert max(map(abs, past.lead.values())) <= 2.5


@pytest.mark.parametrize("size", [2, 4])
def test_swiss_seats_like_points_together(size):
    points = {player: 12 * (player < 8) for player in range(16)}
    tables = pairing.swiss(list(points), points, Meetings(size), 1, [], Random(0))[0]
    assert all(len({points[player] for player in table}) == 1 for table in tables)


def test_swiss_looks_past_a_repeat_and_gives_the_bye_to_the_lowest_without_one():
    points = {0: 12, 1: 12, 2: 6, 3: 0, 4: 0}
    tables = pairing.swiss(list(points), points, Meetings(2, [[[0, 1], [2, 3], [4]]]), 1, [], Random(0))[0]
    assert tables[-1] == [3]
    assert {0, 1} not in map(set, tables)


@pytest.mark.parametrize(("count", "size", "rounds"), [(8, 2, 7), (9, 2, 9), (9, 3, 4), (16, 4, 5)])
def test_everyone_meets_everyone_exactly_once_where_the_numbers_allow(count, size, rounds):
    assert pairing.rounds_to_meet_everyone(count, size) == rounds
    past = play("everyone", count, size, rounds)
    assert times_met(past, count) == {1}
    starts = Counter(table[0] for tables in past.rounds for table in tables if len(table) > 1)
    assert max(starts.values()) - min(starts[player] for player in range(count)) <= 1


@long
def test_otherwise_everyone_meets_everyone_once_or_twice():
    assert times_met(play("everyone", 13, 4, 6), 13) == {1, 2}


def test_a_second_lap_swaps_who_goes_first():
    played = [tuple(table) for tables in play("everyone", 4, 2, 6).rounds for table in tables]
    assert len(set(played)) == 12


@pytest.mark.parametrize("system", ["swiss", "everyone"])
def test_a_withdrawal_is_planned_around(system):
    past = play(system, 10, 2, 5, leaving={1: 3})
    assert past.repeats == 0
    assert sum(past.met[3].values()) == 2


def test_a_seed_gives_the_same_rounds():
    assert play("swiss", 13, 3, 3, 5).rounds == play("swiss", 13, 3, 3, 5).rounds


def fewest_repeats(count, size, rounds):
    """By trying every schedule."""
    seatings = set()
    for order in map(iter, permutations(range(count))):
        seatings.add(frozenset(frozenset(islice(order, seats)) for seats in table_sizes(count, size)))
    first, *_ = every = [list(map(list, tables)) for tables in seatings]
    return min(
        Meetings(size, [first, *rest]).repeats for rest in combinations_with_replacement(every, rounds - 1)
    )


@long
@pytest.mark.parametrize("size", [2, 3, 4])
def test_small_fields_get_the_fewest_repeats_that_there_can_be(size):
    for count in range(2, 8):
        found = {play(system, count, size, 3).repeats for system in ("swiss", "everyone")}
        assert found == {fewest_repeats(count, size, 3)}
