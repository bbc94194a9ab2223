from games.core import END_TURN, Option
from games.yak.game import Yak
from games.yak.kinds import CRYSTAL, MARKET, Move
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
    assert labels(match) == ["🔺 Red on 1 (+2 pts)", "🔺 Red on 4", "🔺 Red on 7 (+2 pts)"]


def test_a_loading_says_which_cart_comes_next():
    match = morning(bag=[BLUE])
    noon(match, MARKET)
    play(match, Move.SHOP, 0, 0, 0)
    assert labels(match)[:3] == [
        "💧 Blue on cart A (goes to 🐳)",
        "💧 Blue on cart B",
        "💧 Blue on cart C (your next)",
    ]


def test_a_turn_is_one_line_of_the_log():
    match = morning(stones=[RED, BLUE], food=[0, 1, 0])
    events = noon(match).events[1:] + play(match, Move.BUY, RED).events
    events += play(match, Move.PLACE, RED, 2).events + match.apply(0, END_TURN).events
    assert PRESENTER.narrate(events) == [
        "🦊 Ada · 🔨 Build: bought 🔺 Red from cart A, paid 🥛 1 milk, placed 🔺 on spot 3",
        "🐳 Ben · 🔨 Build",
    ]


def test_the_table_is_shown_who_has_chosen_but_not_what():
    match = morning()
    match.apply(0, Option(Move.CARD, (MARKET,)))
    players = PRESENTER.describe(match.view(None), "road")[2].lines
    assert [line.rpartition(": ")[2] for line in players] == ["face down", "not chosen"]


def test_a_crystals_colour_is_told():
    groups = PRESENTER.describe(morning(built="g*r*.").view(None), "tower-0")[-1].lines[1:]
    assert groups == ["Red with a crystal on 3, 4: 2 points", "Green with a crystal on 1, 2: 2 points"]


def test_the_rules_quote_the_set_in_use():
    presenter = presenter_for(Yak(EXTREME), "en")
    assert "2 stones 99" in presenter.words("rules-scoring", **presenter.rule_values())


def test_runs_of_spots_are_shortened():
    assert spot_ranges([8, 0, 1, 5, 6, 7]) == "1, 2, 6–9"
