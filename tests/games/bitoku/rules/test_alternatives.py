"""Rewards with a choice, a price or many parts, and drawn bitoku cards."""

from games.bitoku import outlook, previews
from games.bitoku.components import GLADE, Effect
from games.bitoku.kinds import DecisionKind, EventKind, Move, RefusalReason
from games.bitoku.rules.context import TurnContext
from games.core import Option
from tests.games.bitoku.positions import vp

OR = Effect("or")
FREE = (0, 0, 0, 0)


def test_a_choice_gives_one_whole_side_and_nothing_of_the_other(table):
    table.me.resources = [0] * 4
    table.grant(Effect("wood", 2), *vp(1), OR, *vp(5), OR, Effect("sake"))
    assert table.match.options(0) == [Option(Move.CHOOSE, (side, *FREE)) for side in range(3)]
    table.press(Move.CHOOSE, 0, *FREE)
    assert (table.me.resources, table.me.vp, table.state.tasks) == ([2, 0, 0, 0], 1, [])


def test_six_rewards_are_all_given(table):
    table.grant(*(Effect("vp", amount) for amount in range(1, 7)))
    assert table.scored() == [1, 2, 3, 4, 5, 6]


def test_what_stands_before_a_price_is_free_and_may_pay_it(table):
    table.me.resources = [0] * 4
    table.grant(Effect("sake"), Effect("pay_sake"), *vp(4), Effect("wood"))
    table.press(Move.CHOOSE, 0, 0, 0, 0, 1)
    assert (table.me.resources, table.me.vp) == ([1, 0, 0, 0], 4)
    assert table.logged(EventKind.PAID) == [(0, 0, 0, 1)]


def test_a_price_can_be_declined(table):
    table.me.resources = [1, 0, 0, 0]
    table.grant(Effect("pay_wood"), *vp(4))
    table.press(Move.SKIP)
    assert (table.me.resources, table.me.vp) == ([1, 0, 0, 0], 0)


def test_a_price_of_your_choice_is_paid_from_what_the_named_part_leaves(table):
    table.me.resources = [1, 2, 1, 0]
    table.grant(Effect("pay_wood"), Effect("pay_resource", 2), *vp(9))
    assert table.options(Move.CHOOSE) == [(0, 1, 2, 0, 0), (0, 1, 1, 1, 0)]


def test_a_price_that_cannot_be_met_is_refused_and_ends_at_the_or(table):
    table.me.resources = [1, 0, 0, 0]
    table.grant(Effect("pay_wood"), Effect("pay_resource"), *vp(9), OR, *vp(1))
    assert table.options(Move.CHOOSE) == [(1, *FREE)]
    assert table.refused(Move.CHOOSE) == {(0, 1, 0, 0, 0): RefusalReason.CANNOT_PAY}


def test_a_second_price_is_asked_once_the_first_is_paid(table):
    table.me.resources = [1, 1, 0, 0]
    table.grant(Effect("pay_wood"), *vp(2), Effect("pay_stone"), *vp(3))
    table.press(Move.CHOOSE, 0, 1, 0, 0, 0)
    assert (table.me.vp, table.options(Move.CHOOSE)) == (2, [(0, 0, 1, 0, 0)])


def test_a_yellow_crystal_pays_for_the_side_of_a_card_that_is_taken(table):
    table.me.crystals[6] = table.edit("crystals", 0, colour="yellow", deed="amulet", reward=vp(3))
    table.play(*vp(1), OR, Effect("amulet"))
    table.press(Move.CHOOSE, 1, *FREE)
    assert table.me.vp == 3


def test_a_lower_forest_action_is_offered_when_the_higher_has_it_only_at_a_price_or_as_a_choice():
    both = (Effect("wood"), *vp(1))
    assert previews.forest_choices((both, (both[0], OR, both[1])), 2) == (2, 1)
    assert previews.forest_choices((vp(1), (Effect("pay_wood"), *vp(5))), 2) == (2, 1)


def test_a_building_whose_price_cannot_be_paid_is_known_to_be_wasted(table):
    table.forest(GLADE)
    using = Option(Move.USE, (GLADE, table.erect(GLADE, 0, 0, die=1, action=(Effect("pay_sake"), *vp(4)))))
    table.place(3, GLADE)
    turn = TurnContext(table.c, table.state, 0, [])
    assert outlook.lost(turn, using) == (outlook.UNTRADED,)
    table.me.resources[3] = 1
    assert outlook.lost(turn, using) == ()


def test_a_drawn_bitoku_card_extends_the_path_and_cannot_be_undone(table):
    top = table.state.bitoku_deck[-1]
    table.grant(Effect("bitoku"))
    assert table.asked() == DecisionKind.BITOKU
    assert table.press(Move.DRAW_BITOKU).revealed
    assert table.me.bitoku == [top]
    assert top not in table.state.bitoku_deck


def test_an_empty_bitoku_deck_gives_nothing(table):
    table.state.bitoku_deck = []
    table.grant(Effect("bitoku"))
    assert table.match.options(0) == [Option(Move.SKIP)]
