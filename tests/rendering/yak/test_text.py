import pytest

from games.core import END_TURN, Option
from games.yak.game import Yak
from games.yak.kinds import BUILD, CRYSTAL, MARKET, Move
from games.yak.state import Phase
from rendering.registry import presenter_for
from rendering.yak.text.names import spot_ranges
from tests.games.yak.positions import BLUE, GAME, RED, morning, noon, play
from tests.games.yak.sets import EXTREME

PRESENTER = presenter_for(GAME, "en", ["Ada", "Ben"])


def labels(match):
    return [choice.label for choice in PRESENTER.choices(match.view(None), 0, match.options(0))]


def test_a_purchase_says_what_it_costs_and_why_not_names_the_refused_food():
    match = morning(stones=[RED, CRYSTAL], food=[2, 2, 0])
    noon(match)
    assert labels(match) == ["🔺 Red: 1 food", "💎 Crystal: 2 food", "Buy nothing, end turn"]
    view = match.view(0)
    assert [PRESENTER.explain_refusal(view, refusal) for refusal in GAME.refusals(view)] == [
        "Buy 🔺 Red + 💎 Crystal: costs 4 food, and this cart takes no meat, so you can pay only 2."
    ]


def test_a_placing_says_what_it_scores():
    match = morning(stones=[RED], food=[0, 1, 0], built=".rg..")
    noon(match)
    play(match, Move.BUY, RED)
    assert labels(match) == ["🔺 on 1 (+2 pts)", "🔺 on 4", "🔺 on 7 (+2 pts)"]


def test_a_loading_says_which_cart_comes_next():
    match = morning(bag=[BLUE])
    noon(match, MARKET)
    play(match, Move.SHOP, 0, 0, 0)
    assert labels(match)[:3] == [
        "💧 on A (to 🐳)",
        "💧 on B",
        "💧 on C (your next)",
    ]


def test_a_turn_is_one_line_of_the_log_and_the_next_card_waits_for_its_own():
    match = morning(stones=[RED, BLUE], food=[0, 1, 0])
    events = noon(match).events[1:] + play(match, Move.BUY, RED).events
    events += play(match, Move.PLACE, RED, 2).events + match.apply(0, END_TURN).events
    assert PRESENTER.narrate(events) == [
        "🦊 Ada · 🔨 Build: bought 🔺 Red from cart A, paid 🥛 1 milk, placed 🔺 on spot 3",
    ]
    assert PRESENTER.narrate(match.apply(1, END_TURN).events)[0] == "🐳 Ben · 🔨 Build: bought nothing"


def test_the_table_is_shown_who_has_chosen_but_not_what():
    match = morning()
    match.apply(0, Option(Move.CARD, (MARKET,)))
    players = PRESENTER.describe(match.view(None), "road")[2].lines
    assert [line.rpartition(": ")[2] for line in players] == ["face down", "not chosen"]


def test_a_crystals_colour_is_told():
    groups = PRESENTER.describe(morning(built="g*r*.").view(None), "tower-0")[-1].lines[1:]
    assert groups == [
        "🔺 Red: 2 points (2 stones on 3, 4, one a crystal)",
        "🍀 Green: 2 points (2 stones on 1, 2, one a crystal)",
    ]


def test_text_mode_tells_what_each_open_spot_touches():
    assert PRESENTER.describe(morning(built=".rg..").view(None), "tower-0")[1].lines == [
        "1 touches 2 Red, empty 6",
        "4 touches 3 Green, empty 5, 8, 9",
        "7 touches 2 Red, 3 Green, empty 6, 8, 10, 11",
    ]


def test_a_placing_counts_the_bonus_cards():
    match = morning(stones=[RED], food=[0, 1, 0], built=".rg..")
    match.state.bonus_cards = [9]
    noon(match)
    play(match, Move.BUY, RED)
    assert labels(match)[:2] == ["🔺 on 1 (+2 pts)", "🔺 on 4 (+8 pts)"]


def test_a_bonus_cards_points_name_their_stones():
    match = morning(built="rrgrr")
    match.state.bonus_cards = [3, 9]
    assert [
        (item.what, item.points, item.why) for item in PRESENTER.score_items(match.view(0), 0)["bonus"]
    ] == [
        ("Rain Cistern", -7, "No 💧 on 10–12: −7. There is none"),
        ("Twin Lanterns", 16, "Each mirrored pair of 🔺: +8. 2 × 8, from 1, 2, 4, 5"),
    ]


def test_a_card_that_gets_nothing_is_warned_of_even_after_the_tables_button():
    match = morning(food=[3, 0, 0])
    match.apply(0, Option(Move.CARD, (BUILD,)))
    assert "You cannot pay this cart" in PRESENTER.prompt(match.view(0), 0, match.decision(0)).help


def test_the_last_market_shows_one_basket_of_each_size_and_only_carts_that_are_still_used():
    def shown():
        return [
            each.label for each in PRESENTER.choices(match.view(0), 0, match.options(0)) if not each.hidden
        ]

    match = morning(bag=[BLUE])
    match.state.last_day = 1
    noon(match, MARKET)
    assert shown() == ["🍖 2 meat", "🍖 1 meat", "Take nothing"]
    play(match, Move.SHOP, 0, 0, 0)
    assert shown() == ["💧 on B (at 🐳)", "Put all back, end your game"]


def test_a_tie_tells_the_food_that_parted_it():
    match = morning(food=[2, 0, 0])
    match.state.phase = Phase.OVER
    assert (
        PRESENTER.tie_break(match.view(None))
        == "Level on 1 point, so leftover food decides: 🐳 Ben (3), 🦊 Ada (2)."
    )


def test_the_rules_quote_the_set_in_use():
    presenter = presenter_for(Yak(EXTREME), "en")
    assert "2 stones 99" in presenter.words("rules-scoring", **presenter.rule_values())


def test_runs_of_spots_are_shortened():
    assert spot_ranges([8, 0, 1, 5, 6, 7]) == "1, 2, 6–9"


@pytest.mark.parametrize(("milk", "told"), [(1, False), (3, True)])
def test_a_buyer_who_can_finish_the_tower_is_told_that_it_ends_the_game(milk, told):
    match = morning(stones=[RED, BLUE], food=[0, milk, 0], built="rrggb rggb yyp")
    noon(match)
    assert ("tomorrow is the last day" in PRESENTER.prompt(match.view(0), 0, match.decision(0)).help) == told


def test_a_placing_names_the_stone_that_must_follow_and_each_outcome_is_shown_once():
    match = morning(stones=[RED, BLUE], food=[0, 3, 0], built=".ggb.")
    match.state.players[0].tower[5:] = [BLUE] * 9
    noon(match)
    play(match, Move.BUY, RED, BLUE)
    shown = PRESENTER.choices(match.view(None), 0, match.options(0))
    assert all(choice.label.count(" on ") == 2 for choice in shown)
    assert (len(shown), sum(not choice.hidden for choice in shown)) == (4, 2)


def test_full_hands_are_not_told_as_an_empty_market():
    match = morning(food=[3, 3, 2])
    assert labels(match)[1:] == ["Restock: no room", "Market: no room"]


def test_a_score_without_groups_says_what_a_group_is():
    assert PRESENTER.score_note(morning().view(0)).startswith("Touching stones of one colour are a group.")
    assert PRESENTER.score_note(morning(built="rr...").view(0)) == ""
