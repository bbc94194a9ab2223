"""Inviting heroes."""

import pytest

from games.settlement.kinds import Move
from tests.games.settlement.positions import (
    GIVER,
    Position,
    goods,
)


@pytest.mark.parametrize(("place", "surcharge"), list(enumerate([2, 1, 0, 0])))
def test_a_hero_costs_its_surcharge_and_the_row_slides_away_from_the_deck(place, surcharge):
    position = Position(goods=goods(diamond=2, gold=1)).play(Move.INVITE, place)
    assert (position.player.goods, position.player.heroes) == (goods(diamond=2 - surcharge), (place,))
    assert position.state.hero_row == [15, *(hero for hero in range(4) if hero != place)]


def test_discarded_heroes_become_the_new_deck():
    position = Position(goods=goods(gold=1))
    position.state.hero_deck, position.state.hero_discards = [], [8, 9]
    state = position.play(Move.INVITE, 3).state
    assert (sorted([state.hero_row[0], *state.hero_deck]), state.hero_discards) == ([8, 9], [])


def test_a_heros_bonus_comes_at_once():
    position = Position(goods=goods(gold=1))
    position.state.hero_row[3] = GIVER
    assert position.play(Move.INVITE, 3).player.goods == goods(clay=2, settler=1)
