import random
from itertools import combinations, product

import pytest

from games.yak.kinds import CRYSTAL
from games.yak.scoring import appraise
from tests.games.yak.positions import GAME, GREEN, RED, morning, tower

SCORING = GAME.components.scoring


def sizes(rows):
    return sorted(len(group.spots) for group in appraise(SCORING, tower(rows)).groups)


@pytest.mark.parametrize(("size", "points"), [*enumerate([0, 2, 5, 8, 12, 17, 23, 23], 1), (14, 23)])
def test_a_group_scores_by_size(size, points):
    assert appraise(SCORING, tower("r" * size)).group_points == points


def test_a_stone_touches_six_others_and_rows_do_not_wrap_round():
    assert sizes("yrrgy rrrb rrp ko") == [7]
    assert sizes("ygbpr r...") == []


@pytest.mark.parametrize(
    ("rows", "points"),
    [
        ("rrgg.", 0),
        ("rrgg. bb..", 4),
        ("rrggy bbpp", 8),
        ("rrggy bbpy kk.", 12),
        ("rrggy bbpy kkp", 16),
        ("rrggy bbpy kkp oo", 20),
    ],
)
def test_the_number_of_groups_scores(rows, points):
    assert appraise(SCORING, tower(rows)).count_points == points


def test_separate_groups_of_one_colour_each_count():
    assert sizes("rrgrr") == [2, 2]


def test_a_colour_has_only_one_crystal():
    assert sizes("*r*..") == [2]
    assert sizes("**...") == []


def test_crystals_get_the_colours_that_score_most():
    assert {(group.colour, group.spots) for group in appraise(SCORING, tower("g*r*.")).groups} == {
        (GREEN, (0, 1)),
        (RED, (2, 3)),
    }


def test_a_crystal_may_be_left_without_a_colour():
    flat = type(SCORING)(groups=(2, 2, 2, 2, 2, 2), food_per_point=2, stupa=3)
    assert [len(group.spots) for group in appraise(flat, tower("rr*rr")).groups] == [2, 2]


def plain_score(stones):
    """From the stones' places on the table, sharing no code with the engine."""
    places = [(row, row + 2 * place) for row in range(4) for place in range(5 - row)]
    groups = [{spot} for spot in range(14)]
    for first, second in combinations(range(14), 2):
        apart = (places[second][0] - places[first][0], abs(places[second][1] - places[first][1]))
        if stones[first] is not None and stones[first] == stones[second] and apart in ((0, 2), (1, 1)):
            joined = groups[first] | groups[second]
            groups = [joined if spot in joined else group for spot, group in enumerate(groups)]
    lengths = [len(group) for group in set(map(frozenset, groups)) if len(group) > 1]
    return sum([2, 5, 8, 12, 17, 23][min(n, 7) - 2] for n in lengths) + 4 * max(0, len(lengths) - 2)


def test_the_best_assignment_matches_brute_force():
    rng = random.Random(1)
    for _ in range(60):
        stones = [rng.randrange(4) for _ in range(14)]
        crystals = rng.sample(range(14), rng.randrange(5))
        best = 0
        for colours in product([None, 0, 1, 2, 3], repeat=len(crystals)):
            if all(colours.count(colour) < 2 for colour in range(4)):
                chosen = dict(zip(crystals, colours, strict=True))
                best = max(best, plain_score([chosen.get(spot, stone) for spot, stone in enumerate(stones)]))
        real = [CRYSTAL if spot in crystals else stone for spot, stone in enumerate(stones)]
        assert appraise(SCORING, real).points == best


def test_leftover_food_and_the_stupa_score():
    state = morning(food=[3, 2, 2], built="rrg*.").state
    state.stupa = 0
    assert GAME.scores(state)[0].lines == {"groups": 4, "group_count": 0, "food": 3, "stupa": 3}


def test_most_points_win_then_most_food_then_the_win_is_shared():
    state = morning(4, food=[0, 0, 0], built="rr...").state
    for player, food in zip(state.players[1:], (2, 3, 3), strict=True):
        player.food = [food, 0, 0]
    assert GAME.ranking(state) == [0, 3, 1, 1]
    state.players[0].tower = tower("")
    assert GAME.winners(state) == [2, 3]


def test_the_report_gives_the_food_left_and_the_tower_from_the_base_up():
    assert GAME.report(morning(food=[1, 0, 4], built="rg*.. b...").state, 0) == {
        "food": 5,
        "tower": [
            ["red", "green", "crystal", None, None],
            ["blue", None, None, None],
            [None] * 3,
            [None] * 2,
        ],
    }
