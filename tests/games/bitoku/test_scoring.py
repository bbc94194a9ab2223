"""The Ascension: rules 34 to 41."""

import random
from itertools import product

import pytest

from games.bitoku import scoring
from games.bitoku.assignment import best_assignment, vision_progress
from games.bitoku.components import MITAMA_COLOURS, VIRTUES
from games.bitoku.state import Die
from games.core import HIDDEN
from tests.games.bitoku.positions import HOUSE, Table


@pytest.fixture
def table():
    table = Table.in_summer(3)
    for player in table.state.players:
        player.visions = []
    return table


def own(table, buildings=(), mitama=()):
    table.me.buildings = [table.edit("buildings", i, colour=colour) for i, colour in enumerate(buildings)]
    table.me.mitama = [table.edit("mitama", i, colour=colour) for i, colour in enumerate(mitama)]


def dream(table, *visions):
    table.me.visions = [
        table.edit("visions", index, needs=tuple(needs.split()), vp=points, penalty=penalty)
        for index, (needs, points, penalty) in enumerate(visions)
    ]


def garden(table, pilgrims, *rocks):
    table.me.rocks = [
        table.edit("rocks", i, symbols=tuple(symbols.split())) for i, symbols in enumerate(rocks)
    ]
    table.me.rock_pilgrims = [space in pilgrims for space in range(5)]


def test_the_first_player_scores_three(table):
    table.state.order = [1, 0, 2]
    assert [table.lines(seat)["first"] for seat in range(3)] == [0, 3, 0]


@pytest.mark.parametrize(("count", "points"), list(enumerate([0, 1, 2, 4, 7, 11, 16, 22])))
def test_one_set_of_different_virtues_scores_wherever_the_marker_is(table, count, points):
    virtues = VIRTUES[:count] * 2
    table.me.bitoku = [table.edit("bitoku_cards", i, virtue=virtue) for i, virtue in enumerate(virtues)]
    assert table.lines()["virtues"] == points


def test_a_rock_scores_its_matches_times_its_pilgrims_and_one_between_serves_both(table):
    own(table, buildings=["farm", "farm", "onsen"], mitama=["ara"])
    garden(table, {0, 1}, "farm ara", "farm", "onsen")
    assert best_assignment(table.c, table.me).rocks == (6, 2, 0)
    assert table.lines()["rocks"] == 8


def test_rocks_count_bitoku_cards_and_unretired_yokai(table):
    table.me.bitoku = [table.edit("bitoku_cards", 0, virtue="gi")]
    garden(table, {0}, "gi kappa nezumi")
    assert table.lines()["rocks"] == 3
    table.me.retired.append(table.me.yokai.pop(0))
    assert table.lines()["rocks"] == 2


@pytest.mark.parametrize(("points", "colour", "lines"), [(5, "nigi", (0, 5)), (0, "ara", (2, -1))])
def test_a_shinigami_takes_the_one_colour_that_is_best_for_rocks_and_visions(table, points, colour, lines):
    own(table, mitama=["shinigami"])
    garden(table, {0, 1}, "ara saki")
    dream(table, ("nigi", points, 1))
    assert best_assignment(table.c, table.me).shinigami == (colour,)
    assert (table.lines()["rocks"], table.lines()["visions"]) == lines


@pytest.mark.parametrize(
    ("spaces", "points"),
    [
        ([5, 3, 1], [9, 4, 2]),
        ([2, 2, 1], [6, 6, 2]),
        ([1, 0, 0], [9, 0, 0]),
        ([3, 0], [4, 0]),
        ([4, 4], [5, 5]),
    ],
)
def test_kodama_tracks_pay_by_rank_with_ties_shared_and_the_neutral_one_ranked(spaces, points):
    table = Table.in_summer(len(spaces))
    table.edit("lake_treasures", table.state.treasures[2], vp=(9, 4, 2))
    for player, space in zip(table.state.players, spaces, strict=True):
        player.kodama[2] = space
    assert [table.lines(seat)["kodama"] for seat in range(len(spaces))] == points


def test_pips_and_resources_together_score_a_quarter(table):
    table.me.dice, table.me.resources, table.me.amulets = [Die(6), Die(3), Die(1)], [2, 0, 3, 0], [9, 9, 9]
    assert table.lines()["leftovers"] == 3


def test_a_thing_counts_toward_one_vision_and_the_best_choice_is_not_the_greedy_one(table):
    own(table, buildings=["temple", "farm"])
    dream(table, ("building building", 6, 1), ("temple", 3, 2), ("farm", 3, 2))
    found = best_assignment(table.c, table.me)
    assert (found.fulfilled, found.failed, table.lines()["visions"]) == ((1, 2), (0,), 5)


def test_hidden_visions_count_for_nothing_in_a_rivals_view(table):
    dream(table, ("kappa", 2, 1), ("nezumi", 9, 1))
    known = table.match.view(1).known
    assert known.players[0].visions == [0, HIDDEN]
    assert (table.game.scores(known)[0].lines["visions"], table.lines()["visions"]) == (2, 11)


def test_progress_toward_a_vision_uses_each_thing_once(table):
    own(table, buildings=["temple"], mitama=["shinigami"])
    dream(table, ("building temple ara nigi", 5, 1))
    assert vision_progress(table.c, table.me, 0) == (False, True, True, False)


def can_match(needs, things):
    """Hand out actual things one at a time, in every possible way."""
    if not needs:
        return True
    return any(
        needs[0] in thing and can_match(needs[1:], things[:index] + things[index + 1 :])
        for index, thing in enumerate(things)
    )


def brute_force(c, player):
    results = []
    colours = [c.mitama[piece].colour for piece in player.mitama]
    for colouring in product(*(MITAMA_COLOURS if colour == "shinigami" else [colour] for colour in colours)):
        things = [("mitama", colour) for colour in colouring]
        things += [("building", c.buildings[piece].colour) for piece in player.buildings]
        rocks = sum(
            sum(player.rock_pilgrims[space : space + 2]) * sum(t[1] in c.rocks[rock].symbols for t in things)
            for space, rock in enumerate(player.rocks)
        )
        visions = [c.visions[vision] for vision in player.visions]
        for chosen in product((False, True), repeat=len(visions)):
            fates = list(zip(visions, chosen, strict=True))
            if can_match([need for vision, met in fates if met for need in vision.needs], things):
                results.append((rocks + sum(v.vp if met else -v.penalty for v, met in fates), sum(chosen)))
    return max(results)


def test_the_assignment_agrees_with_brute_force(table):
    rng, contested = random.Random(4), 0
    words = ["building", "building", "mitama", "mitama", "temple", "farm", "ara", "nigi"]
    for _ in range(150):
        own(
            table,
            rng.choices(["temple", "farm"], k=rng.randint(1, 3)),
            rng.choices(["ara", "nigi", "saki", "shinigami"], k=rng.randint(1, 3)),
        )
        garden(table, set(rng.sample(range(3), 2)), *(" ".join(rng.sample(words[4:], 2)) for _ in range(2)))
        needs = [" ".join(rng.choices(words, k=rng.randint(1, 3))) for _ in range(rng.randint(1, 5))]
        dream(table, *((need, rng.randint(0, 6), rng.randint(0, 3)) for need in needs))
        found = best_assignment(table.c, table.me)
        assert (sum(found.rocks) + found.vision_vp, len(found.fulfilled)) == brute_force(table.c, table.me)
        contested += any(all(vision_progress(table.c, table.me, vision)) for vision in found.failed)
    assert contested > 30


def test_buildings_and_crystals_uncover_vp(table):
    table.edit_board(marker_vp=(1, 2, 4, 8, 9, 9))
    table.me.buildings = [0, 1, 2]
    table.me.crystals[0], table.me.crystals[6] = 12, 24
    spaces = HOUSE.board.crystal_spaces
    assert (table.lines()["buildings"], table.lines()["crystals"]) == (7, spaces[0].vp + spaces[6].vp)


def test_ties_go_to_more_fulfilled_visions_and_then_to_turn_order(table):
    table.state.order = [2, 1, 0]
    table.me.vp = table.state.players[1].vp = scoring.FIRST_PLAYER_VP
    assert table.game.ranking(table.state) == [2, 1, 0]
    dream(table, ("kappa", 0, 0))
    assert table.game.ranking(table.state) == [0, 2, 1]
    table.state.players[1].vp += 1
    assert table.game.winners(table.state) == [1]
