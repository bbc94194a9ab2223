"""Every power that a set may give has words, and options and the log tell what it brings."""

from itertools import product
from typing import get_args

import pytest
from msgspec.structs import replace

from games.core import Name
from games.settlement.components import Artifact, Cost, Goods, Hero, Occasion, Power, PowerEffect
from games.settlement.game import Settlement
from games.settlement.kinds import ROUNDS, Move
from rendering.presenter import ScoreItem
from rendering.registry import presenter_for
from rendering.words import LANGUAGES
from tests.games.settlement.positions import HEROES, MILL, TILES, Position, goods, grid, small_set
from tests.games.settlement.test_powers import PATRON, with_power
from tests.rendering.settlement.test_text import choice, label, shown


@pytest.fixture(scope="module")
def powers():
    def accepted(power):
        hero = Hero(Name("Patron"), Cost(), power=power)
        return not list(Settlement.check_components(small_set(heroes=(*HEROES, hero), artifacts=artifacts)))

    artifacts = tuple(Artifact(Name(f"A{n}"), "calm") for n in range(7))
    values = product(get_args(PowerEffect), (None, *get_args(Occasion)), (Goods(), Goods(gold=2)), (0, 2))
    return [power for each in values if accepted(power := Power(*each))]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_power_has_words_of_its_own_on_a_hero_and_on_an_artifact(powers, language):
    assert {power.effect for power in powers} == set(get_args(PowerEffect))
    heroes = tuple(Hero(Name("H"), Cost(), power=power) for power in powers)
    artifacts = tuple(Artifact(Name("A"), p.effect, p.when, p.goods, p.amount) for p in powers)
    cards = presenter_for(Settlement(small_set(heroes=heroes, artifacts=artifacts)), language).cards()
    assert len({card.text for card in cards if card.name in ("H", "A")}) == 2 * len(powers)


def test_an_option_and_the_log_tell_the_points_that_a_hero_brings():
    position = with_power(Power("score", "street", amount=3), town=grid({0: MILL}))
    assert label(position, Move.STREET, 0).endswith("1👷 → 2🪵 3⭐")
    assert "3⭐ from Patron" in shown(position)[0].narrate(position.play(Move.STREET, 0).events)[0]


def test_points_from_a_power_are_traced_to_their_hero():
    position = with_power(Power("score", "street", amount=3), town=grid({0: MILL, 3: MILL}))
    presenter, view = shown(position.play(Move.STREET, 0).act_again().play(Move.STREET, 1))
    assert presenter.score_items(view, 0)["collected"] == [ScoreItem("Patron", 6, "♾️ +3⭐ per street used")]


def test_an_invitation_marks_the_power_and_the_page_tells_it():
    position = with_power(Power("reward", "round", Goods(wood=2)), heroes=(), goods=goods(gold=1))
    position.state.hero_row[3] = PATRON
    assert label(position, Move.INVITE, 3).endswith("♾️")
    presenter, view = shown(position)
    assert "points and from now on: +2 wood each round" in str(presenter.describe(view, "turn"))
    assert not choice(position, Move.INVITE, 3).warning
    position.state.round = ROUNDS
    assert choice(position, Move.INVITE, 3).warning == "Its power comes too late to matter."


@pytest.mark.parametrize(
    ("when", "per", "monsters", "told"),
    [("build_outpost", "outposts", (), "1👷 → 1🪵"), ("fight", "trophies", (0,), "1👷 → 1🪵 1💎")],
)
def test_a_harvest_counts_the_outpost_or_trophy_that_brings_it(when, per, monsters, told):
    parts = small_set(
        tiles=(replace(TILES[0], per=per), *TILES[1:]), artifacts=(Artifact(Name("A"), "harvest", when),) * 7
    )
    position = Position(parts=parts, land=grid({0: 0}), monsters=monsters, goods=goods())
    assert label(position, Move(when), 0).endswith(told)
    assert position.play(Move(when), 0).player.goods[0] == 1


def test_a_tile_tells_what_it_counts():
    den = replace(TILES[0], gain=Goods(diamond=1), per="trophies", every=2)
    cards = shown(Position(parts=small_set(tiles=(den, *TILES[1:]))))[0].cards()
    assert "1💎 per 2 monsters defeated" in next(card.text for card in cards if card.key == "tile-0")
