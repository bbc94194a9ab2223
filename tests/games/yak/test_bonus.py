import hashlib

import msgspec
import pytest

from games.ai.players import ComputerPlayer
from games.ai.search import play_line
from games.core import Match
from games.yak.bonus import earnings
from games.yak.game import Yak
from tests.games.yak.positions import GAME, morning, noon, tower
from tests.games.yak.sets import FIRST_EDITION, FIRST_EDITION_FILE

NUMBERS = {card.name.en: index for index, card in enumerate(GAME.components.bonus_cards)}


def test_the_first_edition_is_as_it_was_released():
    assert (
        hashlib.sha256(FIRST_EDITION_FILE.read_bytes().replace(b"\r\n", b"\n")).hexdigest()[:16]
        == "f6fe63ab535072d0"
    )
    assert not list(Yak.check_components(FIRST_EDITION))


def test_the_second_edition_has_twelve_cards_that_ask_for_different_things():
    cards = GAME.components.bonus_cards
    assert len({(card.kind, card.positions) for card in cards}) == len(cards) == 12
    assert msgspec.structs.replace(GAME.components, bonus_cards=FIRST_EDITION.bonus_cards) == FIRST_EDITION


def test_two_cards_are_dealt_only_with_the_option_and_name_colours_in_the_game():
    assert Match.start(GAME, 2, {}, 1)[0].state.bonus_cards == []
    dealt = set()
    for seed in range(40):
        state = Match.start(GAME, 2, {"bonus_cards": "on"}, seed)[0].state
        assert len(set(state.bonus_cards)) == 2
        assert "bonus" in GAME.scores(state)[0].lines
        dealt.update(GAME.components.bonus_cards[card].colour for card in state.bonus_cards)
    assert dealt == {"red", "yellow", "green", "blue", "purple", "black"}


def test_a_card_is_not_dealt_without_its_second_colour():
    card = msgspec.structs.replace(GAME.components.bonus_cards[NUMBERS["Watered Terraces"]], other="brown")
    components = msgspec.structs.replace(GAME.components, bonus_cards=(card,))
    assert [components.playable_bonus_cards(players) for players in (2, 3, 4)] == [[], [], [0]]


@pytest.mark.parametrize(
    ("name", "towers", "points"),
    [
        ("Monastery Walls", ["rrr", "rgr", "r**"], [5, 2, 0]),
        ("Monastery Walls", ["rr", "rr", "r"], [3, 3, 0]),
        ("Monastery Walls", ["rr", "r", "r", "r"], [5, 0, 0, 0]),
        ("Monastery Walls", ["r", "*"], [5, 0]),
        ("Dry Well", ["b", "*", ""], [0, -4, -4]),
        ("Cornerstones", ["kgggk", "kkkk*", "gkkkg"], [6, 3, 0]),
    ],
)
def test_the_first_editions_cards_score_and_crystals_have_no_colour_for_them(name, towers, points):
    card = next(card for card in FIRST_EDITION.bonus_cards if card.name.en == name)
    assert [each.points for each in earnings(FIRST_EDITION, card, list(map(tower, towers)))] == points


@pytest.mark.parametrize(
    ("name", "towers", "awards"),
    [
        ("Three Jewels", ["pgpgp", "pp*", "pppp"], [1, 0, 0]),
        ("Prayer Wheel", ["rog.. by..", "roo*. rg..", "rogo. b...", "rg"], [4, 2, 3, 0]),
        ("Rain Cistern", ["rrrrr rrrr ..b", "bbbbb bbbb *rr bb"], [0, -1]),
        ("Mani Wall", ["nnn.. nn..", "rrrrn n...", "n*n", "nr... n..."], [3, 0, 0, 0]),
        ("Climbing Vine", ["ggrrr rgrr rrg *g", "ggggg", "*"], [4, 1, 0]),
        ("Hermits' Cells", ["y*yry", "yyry.", "yr... y..."], [3, 1, 0]),
        ("Twin Lanterns", ["rrgrr grrg", "g.r..", "rgggg gggr", "rggg*"], [3, 0, 0, 0]),
        ("Cairn on the Pass", ["kkk.. kk.. k..", "kk... *...", "kg... k..."], [3, 0, 0]),
        ("Watered Terraces", ["gbg.. gb..", "b*g", "bb... g..."], [5, 0, 2]),
    ],
)
def test_each_new_kind_of_card_scores(name, towers, awards):
    card = GAME.components.bonus_cards[NUMBERS[name]]
    found = earnings(GAME.components, card, list(map(tower, towers)))
    assert [each.points for each in found] == [times * card.points for times in awards]


@pytest.mark.parametrize(
    ("name", "built", "cart"),
    [
        ("Monastery Walls", ".gg..", "rg"),
        ("Three Jewels", "pbrgp k..y", "pb"),
        ("Prayer Wheel", ".or..", "y"),
        ("Rain Cistern", "ggrkp ogyr", "bg"),
        ("Mani Wall", ".gn..", "gn"),
        ("Golden Roof", "gbrkp ogbr kpo", "yn"),
        ("Cornerstones", ".grg.", "kr"),
        ("Climbing Vine", "gbrrb k", "gr"),
        ("Hermits' Cells", "yrg..", "yb"),
        ("Twin Lanterns", ".rg..", "r"),
        ("Cairn on the Pass", ".kkg.", "kg"),
        ("Watered Terraces", ".ggr.", "bg"),
    ],
)
def test_the_computer_plays_for_each_card(name, built, cart):
    def bonus(player):
        match = morning(4, stones=tower(cart)[: len(cart)], food=[0, 1, 0], built=built)
        match.state.bonus_cards = [NUMBERS[name]]
        noon(match)
        play_line(match, 0, ComputerPlayer(GAME, player, 1).choose(match.view(0)))
        return GAME.scores(match.state)[0].lines["bonus"]

    assert bonus("normal") > bonus("normal:no-bonus")


def test_a_hint_names_the_bonus_card_and_a_player_who_ignores_the_cards_builds_otherwise():
    match = morning(stones=[0], food=[0, 1, 0], built=".rg..")
    match.state.bonus_cards, match.state.last_day = [NUMBERS["Twin Lanterns"]], 1
    noon(match)
    view, player = match.view(0), ComputerPlayer(GAME, "normal", 1)
    assert player.strategy.motive(view, player.choose(view)) == "bonus"
    assert (
        player.strategy.motive(view, ComputerPlayer(GAME, "normal:no-bonus", 1).choose(view)) == "new-group"
    )
