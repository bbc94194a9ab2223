"""Each kind of building, artifact and tally."""

from typing import get_args

import pytest

from games.core import Name
from games.settlement.components import Artifact, Goods, Occasion, Tally
from games.settlement.goods import GOLD, NOTHING
from games.settlement.moves import Move
from games.settlement.state import Group, Site
from tests.games.settlement.positions import (
    FOREST,
    GNOLL_HERO,
    HALL,
    INN,
    MILL,
    POST,
    STEPPE,
    VAULT,
    Table,
    goods,
    grid,
)

TALLIES = {
    "buildings": 4,
    "building_kinds": 3,
    "full_streets": 1,
    "tiles": 7,
    "forests": 4,
    "steppes": 2,
    "waters": 1,
    "caves": 0,
    "terrain_kinds": 3,
    "full_regions": 2,
    "far_tiles": 4,
    "outposts": 2,
    "trophies": 5,
    "trophy_kinds": 2,
    "trophy_strength": 11,
    "heroes": 3,
}
OCCASIONS = {
    "round": lambda table: table.end_round(),
    "build": lambda table: table.build(0, 8),
    "explore": lambda table: table.explore(12, 3),
    "fight": lambda table: table.play(Move.FIGHT, 1),
    "build_outpost": lambda table: table.play(Move.BUILD_OUTPOST, 2),
    "region": lambda table: table.play(Move.REGION, 0),
    "street": lambda table: table.play(Move.STREET, 0),
    "outpost": lambda table: table.play(Move.OUTPOST, 0),
    "invite": lambda table: table.play(Move.INVITE, 3),
}


def artifact(effect, when=None, amount=0, **given):
    return Artifact(Name("Relic"), effect, when, Goods(**given), amount)


@pytest.mark.parametrize("tally", get_args(Tally))
def test_each_tally_counts_its_own_thing(tally):
    table = Table(
        land=(0, 4, 1, 12, 13, 14, 24, None, None),
        town=grid({0: MILL, 1: MILL, 2: INN, 4: HALL}),
        outposts=(0, 1),
        trophies=(3, 0, 0, 2),
        heroes=(0, 1, 2),
    )
    assert table.game.catalogue.tally(table.board, tally) == TALLIES[tally]


@pytest.mark.parametrize(
    ("town", "gain"),
    [
        ({3: MILL}, goods(wood=2)),
        ({3: INN}, goods(settler=1)),
        ({3: HALL}, NOTHING),
        ({0: HALL, 3: POST, 4: HALL}, NOTHING),
        ({3: HALL, 4: POST, 5: POST}, goods(diamond=3)),
    ],
)
def test_buildings_produce(town, gain):
    assert Table(goods=NOTHING, town=grid(town)).play(Move.STREET, 1).board.goods == gain


def test_a_collector_takes_payments_up_to_its_limit_and_scores_them():
    table = Table(goods=goods(gold=5), town=grid({0: VAULT})).play(Move.STREET, 0)
    assert not table.offers(Move.WORK, 3)
    table.play(Move.WORK, 2)
    assert table.board.goods == goods(gold=3)
    assert table.game.scores(table.state)[0].lines["collected"] == 10


@pytest.mark.parametrize("when", get_args(Occasion))
def test_a_reward_comes_on_its_own_occasion_only(when):
    def gold_after(occasion, relic):
        table = Table(
            artifact=relic,
            goods=goods(stone=1, gold=1),
            land=grid({0: 0, 1: 4, 2: 8}),
            outposts=(0,),
            monsters=(1,),
            town=grid({0: MILL}),
        )
        OCCASIONS[occasion](table)
        return table.board.goods[GOLD]

    relic = artifact("reward", when, gold=3)
    extra = {occasion: gold_after(occasion, relic) - gold_after(occasion, None) for occasion in OCCASIONS}
    assert extra == {occasion: 3 * (occasion == when) for occasion in OCCASIONS}


def test_an_artifact_taken_on_passing_works_from_the_next_round():
    table = Table(artifact=artifact("reward", "round", gold=1), goods=NOTHING)
    table.board.artifact, table.state.artifacts[0] = 4, 0
    assert table.leave_round().board.goods == NOTHING
    assert table.leave_round().board.goods == goods(gold=1)


def test_a_discount_lowers_a_price_but_never_pays_out():
    builder = Table(artifact=artifact("discount", "build", stone=2, wood=1), goods=goods(clay=2)).build()
    host = Table(artifact=artifact("discount", "invite", diamond=1), goods=goods(diamond=1, gold=1))
    assert (builder.board.goods, host.play(Move.INVITE, 0).board.goods) == (goods(clay=2), NOTHING)


@pytest.mark.parametrize(("tile", "sent"), [(FOREST, 1), (STEPPE, 1), (3, 3)])
def test_fewer_settlers_fight_but_at_least_one(tile, sent):
    table = Table(artifact=artifact("fewer_settlers", "fight", 1), land=grid({0: tile}), monsters=(0,))
    assert table.play(Move.FIGHT, 0).board.settlers == 6 - sent


@pytest.mark.parametrize(("occupied", "sent"), [(0, 1), (2, 3)])
def test_fewer_settlers_explore_but_must_still_outnumber_a_group(occupied, sent):
    table = Table(artifact=artifact("fewer_settlers", "explore", 1), land=grid({0: FOREST}))
    table.state.groups = [Group(Site.EXPLORE_2, space, 1, 2) for space in range(occupied)]
    assert table.explore(12, 3).board.settlers == 6 - sent


def test_storage_keeps_basics_without_an_outpost():
    table = Table(artifact=artifact("storage", amount=2), goods=goods(wood=3))
    assert table.leave_round().board.goods == goods(wood=2)


def test_calm_keeps_monsters_away():
    table = Table(artifact=artifact("calm"))
    table.state.hero_row[0] = GNOLL_HERO
    assert table.explore(FOREST, 0).board.monsters == ()


def test_no_surcharge_makes_every_place_cost_the_same():
    table = Table(artifact=artifact("no_surcharge"), goods=goods(gold=1))
    assert table.play(Move.INVITE, 0).board.heroes == (0,)
