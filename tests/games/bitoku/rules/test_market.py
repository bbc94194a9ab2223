"""Buying tiles: rules 20, 22, 23 and 28."""

import pytest

from games.bitoku.components import BUILDING, CRYSTAL, DRAGONFLY, GLADE, MITAMA, SHOPS, Cost, Effect
from games.bitoku.kinds import NEW_PILGRIM, ON_PATH, DecisionKind, EventKind, Move, RefusalReason
from games.bitoku.rules import market
from games.bitoku.state import OwnedBuilding, Pair
from tests.games.bitoku.positions import vp

YELLOW_SPACE = 6


def test_a_building_is_paid_for_placed_on_its_colour_marked_and_gives_its_bonus(table):
    building = table.on_sale(BUILDING, colour="farm", cost=Cost(wood=1), bonus=vp(4))
    table.grant(Effect("building"))
    table.press(Move.BUY, BUILDING, building)
    sites = dict(table.options(Move.BUILD))
    assert {table.c.regions[region].building_spaces[space] for region, space in sites.items()} == {"farm"}
    table.press(Move.BUILD, GLADE, sites[GLADE])
    assert table.state.areas[GLADE].sites[sites[GLADE]] == OwnedBuilding(building, 0)
    assert (table.me.resources, table.me.vp, table.me.buildings) == ([0, 0, 1, 0], 4, [building])
    assert table.state.displays[BUILDING][0] is None


def test_a_building_needs_a_marker_and_a_site(table):
    building = table.on_sale(BUILDING)
    table.me.buildings = table.state.stacks[BUILDING][:6]
    table.grant(Effect("building"))
    assert table.refused(Move.BUY)[BUILDING, building] == RefusalReason.NO_MARKER
    table.me.buildings = []
    for area in table.state.areas:
        area.sites = [OwnedBuilding(0, 1)] * len(area.sites)
    assert table.refused(Move.BUY)[BUILDING, building] == RefusalReason.NO_SITE


def test_a_crystal_wakes_a_pilgrim_and_needs_a_free_space_of_its_colour(table):
    crystals = [table.on_sale(CRYSTAL, position, colour="yellow") for position in range(3)]
    table.grant(*[Effect("crystal")] * 2)
    table.press(Move.BUY, CRYSTAL, crystals[0])
    table.press(Move.BUY, CRYSTAL, crystals[1])
    assert (table.me.crystals[YELLOW_SPACE:], table.me.awake) == (crystals[:2], 5)
    table.grant(Effect("crystal"))
    assert table.refused(Move.BUY)[CRYSTAL, crystals[2]] == RefusalReason.NO_CRYSTAL_SPACE


def test_a_pink_crystal_goes_to_a_chosen_slot_and_not_in_time_for_the_card_that_bought_it(table):
    crystal = table.on_sale(CRYSTAL, colour="pink", reward=vp(2))
    table.play(Effect("crystal"), slot=2)
    table.press(Move.BUY, CRYSTAL, crystal)
    table.press(Move.SOCKET, 2)
    assert (table.me.crystals[2], table.me.vp) == (crystal, 0)


def give_yellow(table, deed):
    crystal = table.state.stacks[CRYSTAL].pop()
    table.me.crystals[YELLOW_SPACE] = table.edit(
        "crystals", crystal, colour="yellow", deed=deed, reward=vp(3)
    )


@pytest.mark.parametrize(
    ("deed", "action"),
    [
        ("resource", (Effect("wood"), Effect("stone"))),
        ("amulet", (Effect("amulet"),)),
        ("kodama", (Effect("kodama", track="home"),)),
    ],
)
def test_a_yellow_crystal_pays_once_for_a_card_and_never_for_anything_else(table, deed, action):
    give_yellow(table, deed)
    table.grant(*action)
    assert table.me.vp == 0
    table.play(*action)
    assert table.me.vp == 3


@pytest.mark.parametrize(("deed", "tile"), [("building", 0), ("crystal", 1), ("mitama", 2), ("dragonfly", 3)])
def test_a_yellow_crystal_pays_for_a_purchase_only_when_it_is_made(table, deed, tile):
    give_yellow(table, deed)
    piece = table.on_sale(tile, **({"colour": "purple"} if tile == CRYSTAL else {}))
    table.play(Effect(deed))
    table.press(Move.SKIP)
    assert table.me.vp == 0
    table.play(Effect(deed), slot=1)
    table.press(Move.BUY, tile, piece)
    assert table.scored()[0] == 3
    assert table.logged(EventKind.CRYSTAL_PAID) == [(table.me.crystals[YELLOW_SPACE],)]


def test_a_yellow_crystal_pays_once_for_split_movement(table):
    give_yellow(table, "move")
    table.play(Effect("move", 2))
    for path in range(2):
        table.press(Move.WALK, path, NEW_PILGRIM, 0, ON_PATH, 1)
    assert table.me.vp == 3


def test_a_yellow_crystal_ignores_the_rewards_that_follow_from_a_card(table):
    give_yellow(table, "amulet")
    mitama = table.on_sale(MITAMA, reward=(Effect("amulet"),))
    table.play(Effect("mitama"))
    table.press(Move.BUY, MITAMA, mitama)
    assert (table.me.amulets[0], table.me.vp) == (2, 0)


def test_a_mitama_pays_at_once_and_its_dragonfly_on_joining(table):
    dragonfly = table.edit("dragonflies", table.me.dragonflies[0], reward=vp(7))
    mitama = table.on_sale(MITAMA, reward=vp(2))
    table.grant(Effect("mitama"))
    table.press(Move.BUY, MITAMA, mitama)
    assert table.me.vp == 2
    table.press(Move.JOIN, mitama, dragonfly)
    assert (table.me.vp, table.me.pairs) == (9, [Pair(mitama, dragonfly)])


def test_a_dragonfly_alone_gives_nothing_and_a_pair_is_for_good(table):
    table.me.mitama, table.me.pairs = [23], [Pair(23, table.me.dragonflies[0])]
    dragonfly = table.on_sale(DRAGONFLY, reward=vp(7))
    table.grant(Effect("dragonfly"))
    table.press(Move.BUY, DRAGONFLY, dragonfly)
    assert (table.me.vp, table.asked()) == (0, DecisionKind.END)


def test_only_the_tile_just_gained_can_be_joined(table):
    table.me.mitama = [23]
    dragonfly = table.on_sale(DRAGONFLY)
    table.grant(Effect("dragonfly"))
    table.press(Move.BUY, DRAGONFLY, dragonfly)
    assert table.options(Move.JOIN) == [(23, dragonfly)]


@pytest.mark.parametrize("kind", SHOPS)
def test_a_purchase_offers_its_own_displays(table, kind):
    table.me.resources = [5] * 4
    table.grant(Effect(kind))
    names = ("building", "crystal", "mitama", "dragonfly")
    assert {names[tile] for tile, _ in table.options(Move.BUY)} == set(kind.split("_")) - {"or", "and"}


@pytest.mark.parametrize(
    ("kind", "second"), [("mitama_and_dragonfly", {MITAMA}), ("mitama_or_dragonfly", set())]
)
def test_a_double_purchase_allows_one_of_each_in_either_order_with_the_same_discount(table, kind, second):
    table.me.resources = [0] * 4
    table.on_sale(MITAMA, cost=Cost(sake=1))
    dragonfly = table.on_sale(DRAGONFLY, cost=Cost(sake=1))
    table.grant(Effect(kind, discount=1))
    table.press(Move.BUY, DRAGONFLY, dragonfly)
    assert {tile for tile, _ in table.options(Move.BUY)} == second


def test_the_buyer_chooses_what_a_discount_takes_off(table):
    dragonfly = table.on_sale(DRAGONFLY, cost=Cost(wood=1, jade=1))
    table.grant(Effect("dragonfly", discount=1))
    table.press(Move.BUY, DRAGONFLY, dragonfly)
    assert table.options(Move.PAY) == [(1, 0, 0, 0), (0, 0, 1, 0)]
    table.press(Move.PAY, 0, 0, 1, 0)
    assert table.me.resources == [1, 0, 0, 0]


def test_a_discount_never_takes_a_cost_below_nothing():
    assert market.payments(Cost(wood=1), [3, 0, 0, 0], 3) == ((0, 0, 0, 0),)


def test_a_refusal_says_how_many_resources_are_short(table):
    dragonfly = table.on_sale(DRAGONFLY, cost=Cost(wood=2, sake=2))
    table.grant(Effect("dragonfly", discount=1))
    (refusal,) = (r for r in table.game.refusals(table.match.view(0)) if r.option.args[1] == dragonfly)
    assert (refusal.reason, refusal.args) == (RefusalReason.CANNOT_PAY, (2,))


def test_a_chain_of_rewards_finishes_innermost_first_and_survives_saving(table):
    first = table.on_sale(MITAMA, 0, reward=(Effect("mitama"), *vp(2)))
    second = table.on_sale(MITAMA, 1, reward=(Effect("building"), *vp(3)))
    building = table.on_sale(BUILDING, colour="farm", bonus=vp(4))
    table.me.dragonflies = []
    table.grant(Effect("mitama"), *vp(1))
    for tile, piece in ((MITAMA, first), (MITAMA, second), (BUILDING, building)):
        assert table.press(Move.BUY, tile, piece).undoable
        table.state = table.game.load(table.game.dump(table.state))
    table.press(Move.BUILD, *table.options(Move.BUILD)[0])
    assert table.scored() == [4, 3, 2, 1]


def test_a_pink_crystal_finds_its_own_slot_once_all_are_used(table):
    table.use_up(table.me)
    crystal = table.on_sale(CRYSTAL, colour="pink", deed="none")
    table.grant(Effect("crystal"))
    table.press(Move.BUY, CRYSTAL, crystal)
    assert (table.asked(), table.me.crystals[0]) == (DecisionKind.END, crystal)
