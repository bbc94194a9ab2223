"""The computer player's judgement, on positions with one clear answer."""

import pytest

from games.ai.players import LEVELS, ComputerPlayer
from games.ai.search import play_line
from games.ai.selfplay import SelfPlay
from games.bitoku.ai.player import BitokuStrategy
from games.bitoku.components import BUILDING, GLADE, MITAMA, Cost, Effect, Retirement
from games.bitoku.kinds import Motive, Move
from games.bitoku.state import Die
from games.core import Option
from games.registry import house_game
from tests.games.bitoku.positions import Table, vp


def choose(table, level="normal"):
    return ComputerPlayer(table.game, level, 1).choose(table.match.view(0))


@pytest.mark.parametrize("level", LEVELS)
def test_it_buys_the_bargain(level):
    table = Table.in_summer()
    mitama = table.on_sale(MITAMA, 2, reward=vp(20))
    table.me.resources = [3] * 4
    table.grant(Effect("mitama_or_dragonfly"))
    assert choose(table, level)[0] == Option(Move.BUY, (MITAMA, mitama))


def test_it_spends_an_amulet_to_reach_a_great_building():
    table = Table.in_summer()
    table.use_up(table.me)
    table.me.dice[0] = Die(3, "ready")
    table.erect(GLADE, 0, 1, die=4, action=vp(20))
    while table.state.active == 0:
        play_line(table.match, 0, choose(table))
    assert table.me.vp >= 20


def test_it_discards_its_weakest_card():
    table = Table()
    for card in table.me.hand:
        table.edit("yokai", card, action=vp(1 if card == table.me.hand[2] else 6), retirement=Retirement(2))
    assert choose(table)[0] == Option(Move.DISCARD, (table.me.hand[2],))


def test_in_the_last_winter_it_retires_the_most_valuable_card():
    table = Table.in_winter(year=4)
    table.edit("yokai", table.me.slots[1], retirement=Retirement(15))
    assert choose(table)[0] == Option(Move.RETIRE, (1,))


def test_a_hint_names_what_its_line_brings_about():
    table = Table.in_summer()
    building = table.on_sale(BUILDING)
    table.grant(Effect("building"))
    brain, view = BitokuStrategy(table.game), table.match.view(0)
    assert brain.motive(view, [Option(Move.BUY, (BUILDING, building))]) == Motive.BUILD
    assert brain.motive(view, [Option(Move.SKIP)]) == Motive.NOTHING_BETTER


def test_a_hint_to_pick_up_a_die_names_what_the_die_will_do():
    table = Table.in_summer()
    table.me.dice[0], table.me.resources = Die(3, "ready"), [3] * 4
    table.on_sale(BUILDING, bonus=vp(20))
    taking = [Option(Move.TAKE_DIE, (0, 3, 0, 0, 0))]
    assert BitokuStrategy(table.game).motive(table.match.view(0), taking) == Motive.BUILD


def test_a_hint_to_climb_is_not_explained_by_the_purchase_that_follows():
    table = Table.in_summer()
    table.me.resources = [3] * 4
    table.on_sale(BUILDING, bonus=vp(20))
    table.grant(Effect("kodama"), Effect("building"))
    climbing = [Option(Move.CLIMB, (0,))]
    assert climbing[0] in table.match.options(0)
    assert BitokuStrategy(table.game).motive(table.match.view(0), climbing) == Motive.KODAMA


def test_normal_beats_random_and_has_a_motive_for_every_move():
    game = house_game("bitoku")
    play, motives = SelfPlay(game, ["normal", "random"], {}, 5), set()
    for _ in play.moves():
        if 0 in play.match.waiting:
            view = play.match.view(0)
            motives.add(BitokuStrategy(game).motive(view, ComputerPlayer(game, "easy", 1).choose(view)))
    assert game.winners(play.match.state) == [0]
    assert len(motives) > 6
    assert motives <= set(Motive)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_gives_up_a_pilgrim_to_be_first_at_a_great_space(level):
    table = Table.in_summer()
    table.edit("home", 0, reward=vp(20))
    assert all(die.status == "locked" for die in table.me.dice)
    assert choose(table, level)[0].kind == Move.TAKE_DIE


def test_it_keeps_its_pilgrims_when_no_space_is_worth_one():
    table = Table.in_summer()
    table.me.resources = [0] * 4
    assert choose(table)[0].kind == Move.PLAY_YOKAI


@pytest.mark.parametrize(("gain", "expected"), [(1, Move.SKIP), (12, Move.CHOOSE)])
def test_it_pays_a_price_only_for_a_good_trade(gain, expected):
    table = Table.in_summer()
    table.me.resources = [2, 0, 0, 0]
    table.grant(Effect("pay_wood", 2), *vp(gain))
    assert choose(table)[0].kind == expected


def test_it_declines_a_cards_cost_that_buys_too_little():
    table = Table.in_summer()
    table.me.resources = [2, 0, 0, 0]
    table.play(*vp(1), cost=Cost(wood=2))
    assert choose(table)[0].kind == Move.SKIP


def test_it_takes_the_better_side_of_a_choice():
    table = Table.in_summer()
    table.grant(*vp(2), Effect("or"), *vp(7), Effect("or"), Effect("wood"))
    assert choose(table)[0] == Option(Move.CHOOSE, (1, 0, 0, 0, 0))


def test_a_player_who_refuses_buildings_passes_up_the_best_of_them():
    table = Table.in_summer()
    table.on_sale(BUILDING, bonus=vp(20))
    table.grant(Effect("building"))
    assert choose(table, "normal:no-buildings")[0].kind == Move.SKIP
