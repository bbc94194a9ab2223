"""Rules 1 to 7, and the house set's counts."""

from collections import Counter

import pytest

from games.bitoku import board, scoring
from games.bitoku.components import GLADE, HOME, VIRTUES, YOMI
from games.bitoku.state import NEUTRAL, Die
from games.core import Match
from tests.games.bitoku.positions import HOUSE, Table


@pytest.mark.parametrize(("players", "spaces", "home"), [(1, 2, 3), (2, 2, 3), (3, 3, 4), (4, 3, 5)])
def test_die_spaces_grow_with_the_player_count_and_the_home_has_no_hill(players, spaces, home):
    table = Table(players)
    assert [len(free) for free in board.free_spaces(table.c, table.state)] == [spaces] * 4 + [home]
    assert len(table.state.areas) == HOME


@pytest.mark.parametrize(
    ("players", "regions"), [(1, [0, 1, 2, 3]), (2, [0, 1, 2, 3]), (3, [YOMI, GLADE]), (4, [])]
)
def test_ancient_buildings_stand_in_fewer_regions_with_more_players(players, regions):
    ancient = {
        index: a.ancient for index, a in enumerate(Table(players).state.areas) if a.ancient is not None
    }
    assert list(ancient) == regions
    assert len(set(ancient.values())) == len(regions)


@pytest.mark.parametrize(("players", "neutral"), [(1, [4]), (2, [4]), (3, []), (4, [])])
def test_each_track_has_a_treasure_and_small_games_a_neutral_kodama(players, neutral):
    table = Table(players)
    assert sorted(table.state.treasures) == [0, 1, 2, 3, 4]
    assert all(player.kodama == [0] * 5 for player in table.state.players)
    for track in range(5):
        ranks = scoring.kodama_ranks(table.c, table.state, track)
        assert [rank.space for rank in ranks if rank.who == NEUTRAL] == neutral


def test_random_gates_go_on_the_spaces_of_their_grade():
    gates = Table().state.gates
    for path, placed in zip(HOUSE.paths, gates, strict=True):
        grades = ["none" if gate is None else HOUSE.gates[gate].grade for gate in placed]
        assert grades == [space.gate for space in path.spaces]
    assert gates != Table(seed=2).state.gates


@pytest.mark.parametrize(("players", "size"), [(1, 4), (2, 4), (3, 5), (4, 6)])
def test_displays_garden_and_hills_start_full(players, size):
    state = Table(players).state
    assert [len(set(display) - {None}) for display in state.displays] == [size] * 4
    assert len(set(state.garden) - {None}) == 9
    assert all(None not in (area.bitoku, area.yokai) and area.gifts for area in state.areas)


def test_each_player_starts_with_the_same_kit():
    for player in Table(4).state.players:
        assert sorted(player.hand + player.deck) == [0, 1, 2, 3, 4]
        assert player.dice == [Die(3, "locked"), Die(2, "locked"), Die(1, "locked")]
        assert (player.awake, player.crystals) == (3, [None] * 8)
        assert (player.resources, player.amulets) == ([1, 0, 1, 0], [1, 0, 0])
        assert len(player.dragonflies) == len(player.rocks) == len(player.visions) == 1


def test_turn_order_is_random():
    game = Table().game
    assert {Match.start(game, 4, {}, seed)[0].state.order[0] for seed in range(20)} == {0, 1, 2, 3}


def test_the_house_set_has_the_full_counts():
    c = HOUSE
    piles = (c.yokai, c.ancient_buildings, c.crystals, c.dragonflies, c.rocks, c.visions, c.tengu.cards)
    assert [len(pile) for pile in piles] == [5 + 29, 6, 32, 32, 13, 28, 10]
    sixes = dict.fromkeys(("temple", "onsen", "farm", "ryokan"), 6)
    assert Counter(building.colour for building in c.buildings) == sixes
    assert Counter(colour for region in c.regions for colour in region.building_spaces) == sixes
    assert Counter(m.colour for m in c.mitama) == {"ara": 5, "nigi": 5, "saki": 5, "kushi": 5, "shinigami": 4}
    assert Counter(gate.grade for gate in c.gates) == {"a": 8, "b": 8}
    virtues = Counter(card.virtue for card in c.bitoku_cards)
    assert (virtues.total(), set(virtues), virtues["meiyo"]) == (24, set(VIRTUES), 1)


def test_no_two_house_pieces_of_a_kind_are_alike():
    c = HOUSE
    tables = (c.yokai, c.buildings, c.ancient_buildings, c.crystals, c.mitama, c.dragonflies, c.gates)
    for pieces in (*tables, c.rocks, c.lake_treasures, c.bitoku_cards, c.visions, c.tengu.cards):
        values = {tuple(getattr(piece, field) for field in piece.__struct_fields__[1:]) for piece in pieces}
        assert len(values) == len(pieces)
