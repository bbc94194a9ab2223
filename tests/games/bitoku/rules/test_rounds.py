"""Spring, autumn and winter: rules 8, 9 and 29 to 33."""

import pytest

from games.bitoku.components import HOME, MITAMA, Effect, Retirement
from games.bitoku.kinds import NOTHING, DecisionKind, EventKind, Move, RefusalReason
from games.bitoku.state import Die
from games.core import HIDDEN
from tests.games.bitoku.positions import Table, vp

PURPLE_SPACE = 3


def give_purple(table, player, crystal, reward):
    player.crystals[PURPLE_SPACE] = table.edit("crystals", crystal, colour="purple", reward=reward)


def keep_in_hand(player, *cards):
    player.hand += cards
    player.yokai += cards


def test_everyone_draws_four_and_discards_one_at_the_same_time():
    table = Table()
    hand = table.me.hand[:]
    assert (len(hand), list(table.match.waiting)) == (4, [0, 1])
    table.press(Move.DISCARD, hand[1])
    assert (table.me.hand, list(table.match.waiting)) == (hand, [1])
    table.finish_drafts()
    assert (table.me.hand, table.me.set_aside) == ([hand[0], *hand[2:]], [hand[1]])


def test_a_finished_draft_can_be_started_again_and_rivals_see_only_that_it_is_in():
    table = Table()
    first, second = table.me.hand[:2]
    table.press(Move.DISCARD, first)
    seen = table.match.view(1).known.players[0]
    assert (seen.draft.done, seen.draft.discards, seen.hand) == (True, (), [HIDDEN] * 4)
    table.press(Move.REDRAFT)
    table.press(Move.DISCARD, second)
    table.finish_drafts()
    assert table.me.set_aside == [second]
    assert table.match.view(1).known.players[0].set_aside == [HIDDEN]
    assert all(event.audience == event.seat for event in table.events if event.kind == EventKind.DISCARDED)


def test_cards_still_in_hand_count_toward_the_four_and_an_empty_deck_is_rebuilt():
    table = Table.in_winter()
    keep_in_hand(table.me, 10)
    (last,) = table.me.deck
    table.finish_drafts()
    assert len(table.me.hand) == 4
    assert {10, last} < set(table.me.hand)
    assert (len(table.me.deck), table.me.discards, table.me.set_aside) == (2, [], [])


def test_a_hand_of_more_than_four_is_discarded_down_to_three():
    table = Table.in_winter()
    keep_in_hand(table.me, 10, 11, 12, 13, 14)
    table.finish_drafts()
    assert table.me.hand == [10, 11, 12, 13, 14]
    table.finish_drafts()
    assert table.me.hand == [12, 13, 14]


def test_purple_crystals_pay_in_turn_order_after_the_discard():
    table = Table()
    table.state.order = [1, 0]
    give_purple(table, table.me, 0, vp(2))
    give_purple(table, table.rival, 1, (Effect("resource"),))
    table.finish_drafts()
    assert (table.asked(1), table.me.vp) == (DecisionKind.RESOURCES, 0)
    table.press(Move.TAKE_RESOURCES, 0, 0, 0, 1, seat=1)
    table.end_turn(1)
    assert (table.me.vp, table.rival.resources[3], table.state.phase) == (2, 1, "summer")


def test_autumn_orders_by_each_players_highest_home_space_and_the_rest_keep_their_order():
    table = Table.in_summer(4)
    table.state.players[2].dice[0] = Die(6, "placed", HOME, 2)
    table.state.players[3].dice[:2] = [Die(1, "placed", HOME, 1), Die(5, "placed", HOME, 4)]
    table.end_summer()
    assert table.state.order == [3, 2, 0, 1]


def test_an_empty_home_leaves_the_order_alone():
    table = Table.in_summer(3)
    table.state.order = [2, 0, 1]
    table.end_summer()
    assert table.state.order == [2, 0, 1]


@pytest.mark.parametrize(
    ("retirement", "points"),
    [
        (Retirement(3), 3),
        (Retirement(2, "crystal"), 4),
        (Retirement(1, "two_dice"), 5),
        (Retirement(2, "best_die"), 6),
        (Retirement(1, "yokai"), 5),
        (Retirement(4, "ara"), 4),
    ],
)
def test_a_retired_yokai_leaves_the_game_and_scores_what_it_shows(retirement, points):
    table = Table.in_winter()
    card = table.edit("yokai", table.me.slots[1], retirement=retirement)
    table.me.crystals[:2] = [12, 13]
    table.me.mitama = [table.edit("mitama", 0, colour="shinigami")]
    table.press(Move.RETIRE, 1)
    table.finish_drafts()
    assert (table.me.retired, table.lines()["retired"]) == ([card], points)
    assert card not in table.me.yokai + table.me.hand + table.me.deck


def test_with_four_yokai_nobody_retires():
    table = Table.in_winter()
    table.me.yokai.remove(table.me.deck.pop())
    assert table.options(Move.RETIRE) == [(NOTHING,)]
    assert set(table.refused(Move.RETIRE).values()) == {RefusalReason.TOO_FEW_YOKAI}


def test_played_cards_are_discarded_and_dice_come_back_locked_in_any_arrangement():
    table = Table.in_winter()
    played, table.me.crystals[0] = table.me.slots[:], 0
    table.me.deck += table.state.yokai_deck[:4]
    table.press(Move.RETIRE, NOTHING)
    assert len(table.options(Move.ARRANGE)) == 6
    table.press(Move.ARRANGE, 1, 3, 2)
    table.finish_drafts()
    assert table.me.dice == [Die(1), Die(3), Die(2)]
    assert (table.me.discards, table.me.slots) == (played, [None] * 3)


@pytest.mark.parametrize(("year", "crystal"), [(1, None), (4, 0)])
def test_dice_are_not_arranged_when_the_slots_are_alike_or_no_summer_follows(year, crystal):
    table = Table.in_winter(year=year)
    table.me.crystals[0] = crystal
    table.press(Move.RETIRE, NOTHING)
    assert table.asked() == DecisionKind.DRAFTED


def test_winter_refills_the_gaps_replaces_the_hills_cards_and_leaves_the_garden():
    table = Table.in_winter()
    state = table.state
    state.displays[MITAMA][1] = state.garden[0] = state.areas[0].bitoku = None
    state.areas[0].gifts = False
    unsold, top = state.displays[MITAMA][:], state.stacks[MITAMA][-1]
    old_yokai = [area.yokai for area in state.areas]
    table.finish_drafts()
    assert state.displays[MITAMA] == [unsold[0], top, *unsold[2:]]
    assert state.garden[0] is None
    assert state.yokai_deck[:4] == old_yokai
    assert all(area.yokai not in old_yokai and area.bitoku is not None and area.gifts for area in state.areas)


def test_an_empty_stack_leaves_its_gap():
    table = Table.in_winter()
    table.state.stacks[MITAMA].clear()
    table.state.displays[MITAMA][0] = None
    table.finish_drafts()
    assert table.state.displays[MITAMA][0] is None


def test_purple_crystals_pay_once_more_after_the_fourth_winter():
    table = Table.in_winter(year=4)
    give_purple(table, table.me, 0, vp(2))
    table.finish_drafts()
    assert (table.match.over, table.me.vp) == (True, 2)
