"""Each kind of building, artifact and tally."""

from typing import get_args

import pytest

from games.core import Name
from games.settlement.components import Artifact, Goods, Occasion, Tally
from games.settlement.goods import GOLD, NOTHING
from games.settlement.kinds import ActionSite, Move
from games.settlement.state import SettlerGroup
from tests.games.settlement.positions import (
    FOREST,
    GNOLL_HERO,
    HALL,
    INN,
    MILL,
    POST,
    STEPPE,
    VAULT,
    Position,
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
    "farthest_tiles": 1,
    "outposts": 2,
    "trophies": 5,
    "trophy_kinds": 2,
    "trophy_strength": 11,
    "heroes": 3,
}
OCCASIONS = {
    "round": lambda position: position.end_round(),
    "build": lambda position: position.build(0, 8),
    "explore": lambda position: position.explore(12, 3),
    "fight": lambda position: position.play(Move.FIGHT, 1),
    "build_outpost": lambda position: position.play(Move.BUILD_OUTPOST, 2),
    "region": lambda position: position.play(Move.REGION, 0),
    "street": lambda position: position.play(Move.STREET, 0),
    "outpost": lambda position: position.play(Move.OUTPOST, 0),
    "invite": lambda position: position.play(Move.INVITE, 3),
}


def artifact(effect, when=None, amount=0, **given):
    return Artifact(Name("Relic"), effect, when, Goods(**given), amount)


@pytest.mark.parametrize("tally", get_args(Tally))
def test_each_tally_counts_its_own_thing(tally):
    position = Position(
        land=(0, 4, 1, 12, 13, 14, 24, None, None),
        town=grid({0: MILL, 1: MILL, 2: INN, 4: HALL}),
        outposts=(0, 1),
        trophies=(3, 0, 0, 2),
        heroes=(0, 1, 2),
    )
    assert position.game.catalogue.tally(position.player, tally) == TALLIES[tally]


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
    assert Position(goods=NOTHING, town=grid(town)).play(Move.STREET, 1).player.goods == gain


def test_a_collector_takes_payments_up_to_its_limit_and_scores_them():
    position = Position(goods=goods(gold=5), town=grid({0: VAULT})).play(Move.STREET, 0)
    assert not position.offers(Move.WORK, 3)
    position.play(Move.WORK, 2)
    assert position.player.goods == goods(gold=3)
    assert position.game.scores(position.state)[0].lines["collected"] == 10


@pytest.mark.parametrize("when", get_args(Occasion))
def test_a_reward_comes_on_its_own_occasion_only(when):
    def gold_after(occasion, relic):
        position = Position(
            artifact=relic,
            goods=goods(stone=1, gold=1),
            land=grid({0: 0, 1: 4, 2: 8}),
            outposts=(0,),
            monsters=(1,),
            town=grid({0: MILL}),
        )
        OCCASIONS[occasion](position)
        return position.player.goods[GOLD]

    relic = artifact("reward", when, gold=3)
    extra = {occasion: gold_after(occasion, relic) - gold_after(occasion, None) for occasion in OCCASIONS}
    assert extra == {occasion: 3 * (occasion == when) for occasion in OCCASIONS}


def test_an_artifact_taken_on_passing_works_from_the_next_round():
    position = Position(artifact=artifact("reward", "round", gold=1), goods=NOTHING)
    position.player.artifact, position.state.artifacts[0] = 4, 0
    assert position.leave_round().player.goods == NOTHING
    assert position.leave_round().player.goods == goods(gold=1)


def test_a_discount_lowers_a_price_but_never_pays_out():
    builder = Position(artifact=artifact("discount", "build", stone=2, wood=1), goods=goods(clay=2)).build()
    host = Position(artifact=artifact("discount", "invite", diamond=1), goods=goods(diamond=1, gold=1))
    assert (builder.player.goods, host.play(Move.INVITE, 0).player.goods) == (goods(clay=2), NOTHING)


@pytest.mark.parametrize(("tile", "sent"), [(FOREST, 1), (STEPPE, 1), (3, 3)])
def test_fewer_settlers_fight_but_at_least_one(tile, sent):
    position = Position(artifact=artifact("fewer_settlers", "fight", 1), land=grid({0: tile}), monsters=(0,))
    assert position.play(Move.FIGHT, 0).player.settlers == 6 - sent


@pytest.mark.parametrize(("occupied", "sent"), [(0, 1), (2, 3)])
def test_fewer_settlers_explore_but_must_still_outnumber_a_group(occupied, sent):
    position = Position(artifact=artifact("fewer_settlers", "explore", 1), land=grid({0: FOREST}))
    position.state.groups = [SettlerGroup(ActionSite.EXPLORE_2, space, 1, 2) for space in range(occupied)]
    assert position.explore(12, 3).player.settlers == 6 - sent


def test_storage_keeps_basics_without_an_outpost():
    position = Position(artifact=artifact("storage", amount=2), goods=goods(wood=3))
    assert position.leave_round().player.goods == goods(wood=2)


def test_calm_keeps_monsters_away():
    position = Position(artifact=artifact("calm"))
    position.state.hero_row[0] = GNOLL_HERO
    assert position.explore(FOREST, 0).player.monsters == ()


def test_no_surcharge_makes_every_place_cost_the_same():
    position = Position(artifact=artifact("no_surcharge"), goods=goods(gold=1))
    assert position.play(Move.INVITE, 0).player.heroes == (0,)
