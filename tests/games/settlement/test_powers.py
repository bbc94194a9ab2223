"""Heroes' lasting powers, the powers that they share with artifacts, and tiles that count something."""

from typing import get_args

import pytest
from msgspec.structs import replace

from games.core import Name
from games.settlement.components import Artifact, Cost, Goods, Hero, Occasion, Power
from games.settlement.goods import NOTHING
from games.settlement.kinds import ActionSite, EventKind, Move
from games.settlement.state import SettlerGroup
from tests.games.settlement.positions import (
    HEROES,
    IDLE,
    MILL,
    TILES,
    Position,
    goods,
    grid,
    price,
    small_set,
)
from tests.games.settlement.test_catalogue import OCCASIONS

PATRON = len(HEROES)


def with_power(power, artifact=IDLE[0], heroes=(PATRON,), **own):
    patron = Hero(Name("Patron"), Cost(gold=1), power=power)
    parts = small_set(heroes=(*HEROES, patron), artifacts=(artifact, *IDLE[1:]))
    return Position(parts=parts, heroes=heroes, **own)


def ready_for_anything(power):
    land, town = grid({0: 0, 1: 4, 2: 8}), grid({0: MILL})
    return with_power(power, goods=goods(stone=1, gold=1), land=land, town=town, outposts=(0,), monsters=(1,))


@pytest.mark.parametrize("when", get_args(Occasion))
def test_a_power_scores_on_its_own_occasion_only(when):
    for occasion, play in OCCASIONS.items():
        position = play(ready_for_anything(Power("score", when, amount=3)))
        assert position.game.scores(position.state)[0].lines["collected"] == 3 * (occasion == when)


@pytest.mark.parametrize(("when", "wood"), [("explore", 2), ("fight", 1), ("build_outpost", 1)])
def test_a_harvest_gives_the_yield_of_the_tile_concerned(when, wood):
    for occasion in ("explore", "fight", "build_outpost"):
        position = OCCASIONS[occasion](ready_for_anything(Power("harvest", when)))
        assert position.player.goods[0] == wood * (occasion == when)


def test_a_hero_adds_to_the_artifact_and_each_is_named_in_the_log():
    relic = Artifact(Name("Relic"), "reward", "round", Goods(clay=1))
    position = with_power(Power("reward", "round", Goods(gold=2)), relic, goods=NOTHING).end_round()
    assert position.player.goods == goods(clay=1, gold=2)
    gifts = [(event.kind, event.args[0]) for event in position.events if event.kind.endswith("rewarded")]
    assert gifts == [(EventKind.REWARDED, 0), (EventKind.HERO_REWARDED, PATRON)]


def test_discounts_add_up_but_never_pay_out():
    relic = Artifact(Name("Relic"), "discount", "build", Goods(clay=3))
    position = with_power(Power("discount", "build", Goods(clay=2)), relic, goods=NOTHING).build(2)
    assert (position.player.town[0], position.player.goods) == (2, NOTHING)


def test_a_power_begins_after_its_hero_has_arrived():
    position = with_power(Power("score", "invite", amount=2), heroes=(), goods=goods(gold=2))
    position.state.hero_row[3] = PATRON
    assert position.play(Move.INVITE, 3).player.earned == 0
    position.act_again().state.phase = position.state.phase.ACTED
    assert position.play(Move.INVITE, 3).player.earned == 2


def test_no_crowding_spares_only_its_owner_and_opens_no_closed_space():
    position = with_power(Power("no_crowding"))
    position.state.groups = [
        SettlerGroup(site, space, 1, size)
        for site, size in ((ActionSite.BUILD, 3), (ActionSite.STREET_1, 1))
        for space in range(2)
    ]
    assert price(position, ActionSite.STREET_1) is None
    assert position.build().player.settlers == 5
    position.player.heroes = ()
    assert price(position, ActionSite.BUILD) == 4


@pytest.mark.parametrize(("trophies", "diamonds"), [(1, 0), (2, 1), (5, 2)])
def test_a_tile_yields_for_every_so_many(trophies, diamonds):
    den = replace(TILES[0], gain=Goods(diamond=1), per="trophies", every=2)
    for move in (Move.REGION, Move.OUTPOST):
        own = {"goods": NOTHING, "land": grid({0: 0}), "outposts": (0,), "trophies": (trophies, 0, 0, 0)}
        position = Position(parts=small_set(tiles=(den, *TILES[1:])), **own)
        assert position.play(move, 0).player.goods == goods(diamond=diamonds)
