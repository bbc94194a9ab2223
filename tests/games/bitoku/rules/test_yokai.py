"""Playing and drawing yokai."""

from games.bitoku.components import GLADE, Cost, Effect
from games.bitoku.kinds import DecisionKind, Move
from games.bitoku.state import Die
from tests.games.bitoku.positions import vp


def test_drawing_a_yokai_is_private_and_cannot_be_undone(table):
    top = table.me.deck[-1]
    table.grant(Effect("draw"))
    step = table.press(Move.DRAW_YOKAI)
    assert (top in table.me.hand, step.undoable) == (True, False)
    assert [event.audience for event in step.events if event.args == (top,)] == [0]


def test_a_card_stays_in_its_slot_unlocks_that_die_and_acts(table):
    card = table.play(*vp(4), slot=1)
    assert (table.me.slots, table.me.vp) == ([None, card, None], 4)
    assert [die.status for die in table.me.dice] == ["locked", "ready", "locked"]
    table.new_turn()
    table.press(Move.PLAY_YOKAI)
    assert table.match.decision(0).secret
    assert {slot for _, slot in table.options(Move.PLAY_CARD)} == {0, 2}


def test_a_slot_whose_die_has_gone_still_takes_a_card(table):
    gone = table.me.dice[0] = Die(3, "placed", GLADE)
    card = table.play(*vp(1))
    assert (table.me.slots[0], table.me.dice[0]) == (card, gone)


def test_a_pink_crystal_pays_before_the_action_and_only_in_its_slot(table):
    table.me.crystals[1] = table.edit("crystals", 0, colour="pink", reward=(Effect("sake"),))
    table.play(*vp(1), slot=0)
    assert table.me.resources[3] == 0
    table.play(*vp(5), slot=1, cost=Cost(sake=1))
    table.press(Move.PAY_CARD, table.me.slots[1])
    assert (table.me.resources[3], table.me.vp) == (0, 6)


def test_an_action_that_cannot_be_paid_for_is_lost_but_the_card_is_played(table):
    card = table.play(*vp(5), cost=Cost(sake=1))
    assert (table.me.slots[0], table.me.vp, table.asked()) == (card, 0, DecisionKind.END)


def test_a_last_card_is_not_played_by_the_press_that_ends_a_rivals_turn(table):
    table.use_up(table.rival)
    table.rival.hand, table.rival.slots[0] = [table.rival.slots[0]], None
    table.play(*vp(1))
    table.end_turn()
    assert (table.asked(1), table.rival.slots[0]) == (DecisionKind.TURN, None)
