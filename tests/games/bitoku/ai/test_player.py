"""The computer player's judgement, on positions with one clear answer."""

import pytest

from games.ai.players import LEVELS, ComputerPlayer
from games.ai.search import play_line
from games.ai.selfplay import SelfPlay
from games.bitoku.ai.player import BitokuStrategy
from games.bitoku.components import BUILDING, GLADE, MITAMA, Effect, Retirement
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
