import pytest

from games.core import END_TURN, HIDDEN, Option
from games.yak.kinds import BUILD, MARKET, NO_CARD, RESTOCK, EventKind, Move
from games.yak.state import Phase
from tests.games.yak.positions import (
    GAME,
    RED,
    idle_day,
    idle_until_evening,
    morning,
    noon,
    play,
    tower,
)

NEARLY_DONE = "rrggb rggb yyp k."


def test_a_card_is_secret_and_can_be_changed_until_the_last_player_has_chosen():
    match = morning(3)
    step = match.apply(1, Option(Move.CARD, (MARKET,)))
    assert [event.audience for event in step.events] == [1]
    assert match.waiting == [0, 2]
    assert [player.card for player in match.view(0).known.players] == [NO_CARD, HIDDEN, NO_CARD]
    assert [option.args for option in match.decision(1).revisions] == [(BUILD,), (RESTOCK,)]
    match.apply(1, Option(Move.CARD, (RESTOCK,)))
    match.apply(0, Option(Move.CARD, (BUILD,)))
    match.apply(2, Option(Move.CARD, (BUILD,)))
    assert match.state.players[1].card == RESTOCK
    assert match.decision(1) is None


def test_a_card_that_takes_nothing_still_draws():
    match = morning(food=[8, 0, 0])
    noon(match, RESTOCK)
    assert len(match.state.carts[0].stones) == 4
    assert match.state.active == 1


def test_cards_are_revealed_one_by_one_clockwise_from_the_baby_yak():
    match = morning(3)
    match.state.baby_yak = match.state.active = 2
    noon(match, BUILD, MARKET, BUILD)
    assert [player.card for player in match.view(None).known.players] == [HIDDEN, HIDDEN, BUILD]
    match.apply(2, END_TURN)
    assert match.waiting == [0]
    assert [player.card for player in match.view(None).known.players] == [BUILD, HIDDEN, BUILD]


@pytest.mark.parametrize(("clockwise", "kinds"), [(True, [3, 0, 1, 2]), (False, [1, 2, 3, 0])])
def test_in_the_evening_the_carts_move_the_way_they_face_and_the_baby_yak_clockwise(clockwise, kinds):
    match = morning(4)
    match.state.clockwise = clockwise
    idle_day(match)
    assert [cart.kind for cart in match.state.carts] == kinds
    assert (match.state.day, match.state.baby_yak, match.waiting) == (2, 1, [0, 1, 2, 3])


def finish_tower(match):
    play(match, Move.BUY, RED)
    while match.state.phase is not Phase.DONE:
        match.apply(match.state.active, match.options(match.state.active)[0], hold_turn=True)
    return match.apply(match.state.active, END_TURN)


def two_nearly_done():
    match = morning(built=NEARLY_DONE)
    match.state.players[1].tower = tower(NEARLY_DONE)
    for cart in match.state.carts:
        cart.stones = [RED, RED]
    return match


def test_the_first_to_finish_takes_the_stupa_and_exactly_one_more_day_is_played():
    match = two_nearly_done()
    match.state.baby_yak = match.state.active = 1
    noon(match)
    finish_tower(match)
    assert match.state.stupa is None
    finish_tower(match)
    assert (match.state.stupa, match.state.day, match.over) == (1, 2, False)
    idle_day(match)
    assert match.over and match.state.day == 2


def test_a_tower_finished_on_the_last_day_earns_no_stupa():
    match = two_nearly_done()
    noon(match)
    finish_tower(match)
    idle_until_evening(match)
    noon(match)
    finish_tower(match)
    assert match.over
    assert [score.lines["stupa"] for score in GAME.scores(match.state)] == [3, 0]


def test_the_game_ends_after_day_sixty_even_if_a_tower_is_finished_then():
    match = two_nearly_done()
    for _ in range(59):
        idle_day(match)
    noon(match)
    finish_tower(match)
    step = match.apply(match.state.active, END_TURN)
    assert match.over and match.state.stupa is None
    assert (step.events[-1].kind, step.events[-1].args) == (EventKind.ENDED, (60,))


def test_on_the_last_day_nobody_is_asked_which_food_pays_or_overflows():
    match = morning(stones=[RED, RED], food=[0, 3, 3])
    match.state.last_day, match.state.carts[0].food = 1, [0, 4, 4]
    noon(match)
    play(match, Move.BUY, RED, RED)
    state = match.state
    assert match.decision(0).kind == "place"
    assert [sum(food) for food in (state.players[0].food, state.carts[0].food, state.market)] == [3, 9, 8]


def test_the_games_last_market_still_draws_but_asks_for_no_loading():
    match = morning()
    match.state.last_day = 1
    noon(match, BUILD, MARKET)
    match.apply(0, END_TURN)
    assert EventKind.DREW in [event.kind for event in play(match, Move.SHOP, 0, 0, 0).events]
    assert match.over
