"""The search through one turn, and the plans that are made of turns."""

import pytest
from msgspec.structs import replace

from games.ai.players import ComputerPlayer
from games.ai.search import play_line
from games.bitoku.ai.player import BitokuStrategy
from games.bitoku.ai.turns import best_turns
from games.bitoku.ai.typical import stack_decks
from games.bitoku.components import MITAMA, Cost, Effect
from games.bitoku.kinds import Move
from games.bitoku.state import Die
from games.core import Chance
from tests.games.bitoku.positions import Table, vp


class Counting(BitokuStrategy):
    evaluations = 0

    def evaluate(self, state, seat):
        self.evaluations += 1
        return super().evaluate(state, seat)


def rich_table():
    table = Table.in_summer()
    table.me.resources, table.me.amulets = [9] * 4, [5, 3, 2]
    table.me.dice = [Die(value, "ready") for value in (5, 3, 1)]
    for card in table.me.hand:
        shopping = (Effect("building_and_crystal"), Effect("mitama_and_dragonfly"), Effect("move", 20))
        table.edit("yokai", card, action=shopping * 2)
    return table


@pytest.mark.parametrize("leaves", [1, 12])
def test_no_more_turns_are_weighed_than_allowed_however_many_there_are(leaves):
    table = rich_table()
    strategy = Counting(table.game)
    best_turns(strategy, table.match, 0, leaves)
    assert strategy.evaluations == leaves


def test_a_plan_stops_at_its_horizon():
    table = rich_table()
    strategy = Counting(table.game)
    effort = replace(strategy.efforts["hard"], leaves=10, candidates=2, horizon=2)
    strategy.think(table.match.view(0), 0, effort, Chance())
    # For each plan and turn: the replies, the seat's own turns, and a few looks at the rival.
    assert 10 < strategy.evaluations <= 10 + 2 + 2 * 2 * (effort.reply_leaves + 16 + 4)


def test_each_turn_found_can_be_played_and_comes_to_its_value():
    table = Table.in_summer()
    table.me.dice[0] = Die(3, "ready")
    strategy = BitokuStrategy(table.game)
    turns = best_turns(strategy, table.match.fork(), 0, 40)
    assert len({turn.main for turn in turns}) == len(turns) > 6
    assert [turn.value for turn in turns] == sorted((turn.value for turn in turns), reverse=True)
    for turn in turns:
        match = table.match.fork()
        steps = [match.apply(0, option, hold_turn=True) for option in turn.sure]
        assert not any(step.revealed for step in steps[:-1])
        assert steps[-1].revealed or strategy.evaluate(match.state, 0) == turn.value


def test_hard_gathers_twice_before_it_buys():
    table = Table.in_summer()
    table.state.year, table.me.resources = 4, [0] * 4
    table.me.dice = [Die(1, "crossed")] * 3
    table.use_up(table.rival)
    table.rival.passed = True
    prize = table.on_sale(MITAMA, cost=Cost(sake=4), reward=vp(20))
    first, second, buying = table.me.hand
    table.edit("yokai", first, action=(Effect("sake", 2),))
    table.edit("yokai", second, action=(Effect("sake", 2),))
    table.edit("yokai", buying, action=(*vp(9), Effect("mitama")))
    player = ComputerPlayer(table.game, "hard", 1)
    while table.state.phase == "summer":
        play_line(table.match, 0, player.choose(table.match.view(0)))
    assert prize in table.me.mitama


@pytest.mark.parametrize(("level", "most_take_points"), [("easy", True), ("normal", False)])
def test_easy_takes_points_in_hand_over_what_pays_more_later(level, most_take_points):
    table = Table.in_summer()
    table.grant(*vp(5), Effect("or"), Effect("amulet", 3))
    choices = [ComputerPlayer(table.game, level, seed).choose(table.match.view(0))[0] for seed in range(21)]
    assert {choice.kind for choice in choices} == {Move.CHOOSE}
    assert (sum(choice.args[0] == 0 for choice in choices) > 10) == most_take_points


def test_easy_always_has_a_move_whatever_it_overlooks():
    table = Table.in_summer()
    table.me.dice = [Die(5, "ready"), Die(1), Die(1)]
    table.me.amulets = [0, 0, 0]
    for seed in range(40):
        assert ComputerPlayer(table.game, "easy", seed).choose(table.match.view(0))[0] in table.match.options(
            0
        )


def test_a_plan_draws_an_ordinary_bitoku_card_and_neither_the_best_nor_the_worst():
    table = Table.in_summer()
    state = table.state
    poor, ordinary, rich = state.bitoku_deck = state.bitoku_deck[:3]
    for card, points in ((poor, 1), (ordinary, 10), (rich, 20)):
        table.edit("bitoku_cards", card, virtue="gi", reward=vp(points))
    stack_decks(BitokuStrategy(table.game), state, 0)
    assert table.me.bitoku == []
    assert state.chance.draw(state.bitoku_deck) == ordinary
    assert set(state.bitoku_deck) == {poor, rich}
