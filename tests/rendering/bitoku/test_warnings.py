"""Options that give less than they seem to say so, and those that cannot matter are not shown."""

import pytest
from msgspec.structs import replace

from games.bitoku.components import BUILDING, CRYSTAL, DRAGONFLY, FORGES, GLADE, Cost, Effect
from games.bitoku.kinds import NOTHING, DecisionKind, Move
from games.bitoku.state import Die
from games.core import Option
from rendering.offering import arrange
from tests.games.bitoku.positions import Table, vp
from tests.rendering.bitoku.positions import presenter


def shown(table, kind, *args):
    match = table.match
    options = match.decision(0).offered
    choices = presenter(game=table.game).choices(match.view(0), 0, options)
    return choices[options.index(Option(kind, args))]


def priced(table, cost):
    for tile in (BUILDING, CRYSTAL):
        for position in range(len(table.state.displays[tile])):
            table.on_sale(tile, position, cost=cost)


def take_die(table, value=3):
    table.me.dice[0] = Die(value, "ready")
    table.press(Move.TAKE_DIE, 0, value, 0, 0, 0)


@pytest.mark.parametrize(
    ("action", "sake", "warning"),
    [
        ("building_or_crystal", 0, "It grants a purchase, but you could afford or fit nothing"),
        ("building_or_crystal", 2, ""),
        ("building_and_crystal", 0, "It grants a purchase, but you could afford or fit nothing"),
        ("building_and_crystal", 2, "You can make only one of its two purchases"),
        ("building_and_crystal", 4, ""),
    ],
)
def test_a_region_says_when_its_purchases_cannot_be_paid(action, sake, warning):
    table = Table.in_summer()
    table.forest(FORGES, *[(Effect(action),)] * 6)
    priced(table, Cost(sake=2))
    for building in table.state.displays[BUILDING]:
        table.edit("buildings", building, bonus=vp(1))
    table.me.resources = [0, 0, 0, sake]
    take_die(table)
    assert shown(table, Move.PLACE, FORGES, 0).warning == warning


def test_a_building_that_would_pay_for_the_purchase_lifts_the_warning():
    table = Table.in_summer()
    table.forest(FORGES, *[(Effect("crystal"),)] * 6)
    priced(table, Cost(sake=2))
    table.erect(FORGES, table.state.stacks[BUILDING].pop(), 1, die=1, action=(Effect("resource", 2),))
    take_die(table)
    assert shown(table, Move.PLACE, FORGES, 0).warning == ""


def test_a_region_says_when_a_higher_die_takes_the_forest_action_away():
    table = Table.in_summer()
    table.forest(GLADE)
    table.rival.dice[0] = Die(5, "placed", GLADE)
    take_die(table)
    choice = shown(table, Move.PLACE, GLADE, 1)
    assert choice.label.endswith("Glade: no action")
    assert choice.warning == "A higher die is there, so no forest action"


@pytest.mark.parametrize("sake", [0, 1])
def test_a_last_card_is_asked_for_only_if_it_needs_a_warning(sake):
    table = Table.in_summer()
    *played, card = table.me.hand
    table.edit("yokai", card, action=vp(3), cost=Cost(sake=1))
    table.me.hand, table.me.slots, table.me.resources = [card], [*played, None], [0, 0, 0, sake]
    table.press(Move.PLAY_YOKAI)
    assert table.asked() == (DecisionKind.CARD_COST if sake else DecisionKind.CARD)
    assert sake or shown(table, Move.PLAY_CARD, card, 2).warning == "You cannot pay for its action"


def test_a_dragonfly_says_that_it_does_not_work_yet():
    table = Table.in_summer()
    piece = table.on_sale(DRAGONFLY)
    table.grant(Effect("dragonfly"))
    match = table.match
    assert "only once you get a 👻" in presenter().prompt(match.view(0), 0, match.decision(0)).help
    assert shown(table, Move.BUY, DRAGONFLY, piece).warning == ""
    table.state.year = 4
    assert "until you get a mitama" in shown(table, Move.BUY, DRAGONFLY, piece).warning
    table.me.mitama.append(0)
    assert shown(table, Move.BUY, DRAGONFLY, piece).warning == ""


def test_the_last_pass_says_that_it_ends_the_game_and_what_it_gives_up():
    table = Table.in_summer()
    table.state.year, table.me.dice[0] = 4, Die(3, "placed", GLADE)
    table.use_up(table.me)
    choice = shown(table, Move.PASS)
    assert choice.label == "Pass: your last turn of the game"
    assert "gives up a crossing" in choice.warning


def test_retiring_says_what_a_rock_would_lose():
    table = Table.in_winter()
    symbols = [table.c.yokai[card].symbol for card in table.me.slots]
    table.edit("rocks", table.me.rocks[0], symbols=(symbols[0],))
    table.edit("visions", table.me.visions[0], needs=("gate",))
    table.me.rock_pilgrims[:2] = True, True
    card = table.me.slots[0]
    table.edit("yokai", card, retirement=replace(table.c.yokai[card].retirement, vp=5, per="once"))
    assert shown(table, Move.RETIRE, 0).label.endswith(": 5 − 2 = 3⭐")
    assert shown(table, Move.RETIRE, 0).warning == ""
    table.edit("yokai", card, retirement=replace(table.c.yokai[card].retirement, vp=2))
    assert shown(table, Move.RETIRE, 0).warning == "Your rocks and visions would lose 2 VP"
    assert shown(table, Move.RETIRE, 1).warning == ""


def test_a_kodama_step_cannot_be_declined():
    table = Table.in_summer()
    table.grant(Effect("kodama"))
    assert shown(table, Move.SKIP).hidden
    assert not shown(table, Move.CLIMB, 0).hidden


def test_of_two_like_slots_only_one_is_shown():
    table = Table.in_summer()
    table.me.dice = [Die(3), Die(2), Die(2)]
    table.press(Move.PLAY_YOKAI)
    card = table.me.hand[0]
    assert [shown(table, Move.PLAY_CARD, card, slot).hidden for slot in range(3)] == [False, False, True]
    table.me.crystals[2] = 0
    assert not shown(table, Move.PLAY_CARD, card, 2).hidden


def test_half_of_a_free_reward_comes_before_none():
    table = Table.in_summer()
    table.me.bitoku = [table.edit("bitoku_cards", 0, reward=(Effect("rock_pilgrim"), *vp(3)))]
    table.me.awake = 0
    table.grant(Effect("move"))
    choices = [shown(table, Move.FOLLOW_BITOKU, 1), shown(table, Move.SKIP)]
    assert choices[0].warning == "This part would be lost: pilgrim by a rock"
    assert arrange(choices).buttons == [0, 1]


def test_a_pass_is_green_only_when_it_gives_up_nothing():
    table = Table.in_summer()
    table.me.dice[0] = Die(3, "placed", GLADE)
    table.use_up(table.me)
    assert shown(table, Move.PASS).style == "plain"
    table.me.dice[0] = Die(2, "crossed", GLADE)
    assert shown(table, Move.PASS).style == "finish"


def test_of_two_like_dice_in_a_region_only_one_is_offered_to_cross():
    table = Table.in_summer()
    table.me.dice = [Die(3, "placed", GLADE, 0), Die(3, "placed", GLADE, 1), Die(3, "placed", FORGES)]
    choices = [shown(table, Move.CROSS, index) for index in range(3)]
    assert len({choice.label for choice in choices}) == 3
    assert [choice.label for choice in choices if not choice.hidden] == [
        "Cross from Glade (3 to 2)",
        "Cross from Forges (3 to 2)",
    ]


@pytest.mark.parametrize("year", [3, 4])
def test_keeping_every_yokai_is_warned_of_in_the_last_winter(year):
    table = Table.in_winter(year=year)
    warning = shown(table, Move.RETIRE, NOTHING).warning
    assert warning == ("Retiring one would add 2 VP to your final score" if year == 4 else "")


def test_a_new_dragonfly_is_not_asked_which_mitama_it_joins():
    table = Table.in_summer()
    table.me.mitama, table.me.dragonflies = [0, 1], []
    piece = table.on_sale(DRAGONFLY)
    table.grant(Effect("dragonfly"))
    table.press(Move.BUY, DRAGONFLY, piece)
    assert [shown(table, Move.JOIN, mitama, piece).hidden for mitama in (0, 1)] == [False, True]


def test_a_region_says_when_only_a_lower_value_gets_a_purchase():
    table = Table.in_summer()
    table.forest(FORGES, *[(Effect("crystal", discount=1),)] * 2, *[(Effect("building_and_crystal"),)] * 4)
    priced(table, Cost(sake=2))
    table.state.areas[FORGES].ancient, table.me.resources = None, [0, 0, 0, 1]
    take_die(table)
    assert shown(table, Move.PLACE, FORGES, 0).warning == "You can afford only a 2's action: 💎−1"


def test_a_vision_says_when_another_needs_the_same_piece():
    table = Table.in_summer()
    held, rival, other = table.me.visions[0], *table.state.vision_deck[:2]
    table.edit("visions", held, needs=("yokai",) * 5, vp=3, penalty=1)
    table.edit("visions", rival, needs=("yokai",), vp=2, penalty=2)
    table.edit("visions", other, needs=("dragonfly",), vp=2, penalty=2)
    del table.state.vision_deck[2:]
    table.grant(Effect("vision"))
    table.press(Move.DRAW_VISIONS)
    assert shown(table, Move.KEEP_VISION, rival).warning.endswith("counts elsewhere: worth −2 VP now")
    assert shown(table, Move.KEEP_VISION, other).warning == ""
