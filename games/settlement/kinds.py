"""The numbers that the published rules fix, and the kinds of thing, whose stored values never change."""

from enum import IntEnum, StrEnum

from games.core import Option
from games.settlement.goods import Amounts

ROUNDS = 6
SETTLERS = 6
STARTING_GOODS: Amounts = (1, 1, 1, 0, 0, 0)
MARKET_SIZE = 9
SPARE_ARTIFACTS = 3
# In diamonds, for each place of the hero row. The first place is next to the deck.
SURCHARGES = (2, 1, 0, 0)
# By colour: gnoll, manticore, hydra and dragon.
STRENGTHS = (1, 2, 3, 4)
BOUNTIES: tuple[Amounts, ...] = (
    (0, 0, 0, 1, 0, 0),
    (0, 0, 0, 0, 1, 0),
    (0, 0, 0, 0, 2, 0),
    (0, 0, 0, 1, 2, 0),
)
# Land and town are both 3 by 3, numbered row by row: a plot of land, or a lot in town.
ROWS = (range(3), range(3, 6), range(6, 9))
NEIGHBOURS = tuple(
    tuple(other for other in range(9) if abs(other // 3 - plot // 3) + abs(other % 3 - plot % 3) == 1)
    for plot in range(9)
)
EMPTY_GRID: tuple[int | None, ...] = (None,) * 9


class ActionSite(IntEnum):
    """Where settlers are sent. The order is that of `SITE_NAMES`, with fighting last."""

    BUILD = 0
    EXPLORE_1 = 1
    EXPLORE_2 = 2
    EXPLORE_3 = 3
    BUILD_OUTPOST = 4
    REGION_1 = 5
    REGION_2 = 6
    REGION_3 = 7
    STREET_1 = 8
    STREET_2 = 9
    STREET_3 = 10
    OUTPOST = 11
    FIGHT = 12


EXPLORE_SITES = (ActionSite.EXPLORE_1, ActionSite.EXPLORE_2, ActionSite.EXPLORE_3)
REGION_SITES = (ActionSite.REGION_1, ActionSite.REGION_2, ActionSite.REGION_3)
STREET_SITES = (ActionSite.STREET_1, ActionSite.STREET_2, ActionSite.STREET_3)


class Submenu(IntEnum):
    """A group of options that is folded into one when they do not all fit on buttons."""

    ACTIVATE = 0
    EXPLORE = 1
    BUILD = 2
    FIGHT = 3
    BUILD_OUTPOST = 4
    INVITE = 5
    EXCHANGE = 6


class TaskKind(StrEnum):
    """What a task asks for, and in brackets what its subject is."""

    MENU = "menu"  # (the Submenu)
    PLACE_BUILDING = "place_building"  # (the market slot)
    PLACE_TILE = "place_tile"  # (the tile)
    WORK = "work"  # (the lot)
    KEEP = "keep"
    PICK_ARTIFACT = "pick_artifact"


class Move(StrEnum):
    """An option's kind, and in brackets its arguments."""

    MENU = "menu"  # (Submenu)
    BUILD = "build"  # (market slot)
    PLACE_BUILDING = "place_building"  # (lot)
    EXPLORE = "explore"  # (region)
    PLACE_TILE = "place_tile"  # (plot)
    FIGHT = "fight"  # (plot)
    BUILD_OUTPOST = "build_outpost"  # (plot)
    REGION = "region"  # (region)
    STREET = "street"  # (street)
    OUTPOST = "outpost"  # (plot)
    WORK = "work"  # (how often to use the building, which may be 0)
    INVITE = "invite"  # (place in the row)
    EXCHANGE = "exchange"  # (the change in goods)
    SAVE_AND_PASS = "save_and_pass"
    PASS = "pass"
    KEEP = "keep"  # (the basics to store)
    ARTIFACT = "artifact"  # (artifact)


class EventKind(StrEnum):
    """An event's kind, and in brackets its arguments. A star marks amounts of goods."""

    ROUND = "round"  # (round); the seat is the start player
    SENT = "sent"  # (site, settlers)
    BUILT = "built"  # (building, lot, *change)
    EXPLORED = "explored"  # (tile, plot)
    MONSTER = "monster"  # (colour, plot)
    FOUGHT = "fought"  # (colour, plot)
    FORTIFIED = "fortified"  # (tile, plot)
    REGION = "region"  # (region, *gain)
    STREET = "street"  # (street)
    WORKED = "worked"  # (building, lot, points collected, *change)
    OUTPOST = "outpost"  # (tile, plot, *gain)
    INVITED = "invited"  # (hero, *change by paying)
    EXCHANGED = "exchanged"  # (*change)
    PASSED = "passed"  # (1 if that earns the next start)
    DISCARDED = "discarded"  # (*loss)
    ARTIFACT = "artifact"  # (artifact)
    REWARDED = "rewarded"  # (artifact, *gain)
    HERO_REWARDED = "hero_rewarded"  # (hero, *gain)
    SCORED = "scored"  # (artifact, points)
    HERO_SCORED = "hero_scored"  # (hero, points)
    NEW_BUILDING = "new_building"  # (building, slot)
    NEW_HERO = "new_hero"  # (hero)
    HERO_LEFT = "hero_left"  # (hero)
    RIVAL_SENT = "rival_sent"  # (site, settlers)
    RIVAL_HERO = "rival_hero"  # (hero)


def option(move: Move, *args: int) -> Option:
    return Option(move.value, args)


def numbered(move: Move) -> tuple[Option, ...]:
    """The options for each of nine places, made once because searches ask for them so often."""
    return tuple(option(move, index) for index in range(9))


MENU_OPTIONS = tuple(option(Move.MENU, menu.value) for menu in Submenu)
PASS = option(Move.PASS)
SAVE_AND_PASS = option(Move.SAVE_AND_PASS)
