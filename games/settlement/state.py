"""A game of Settlement as plain data, and the numbers that the published rules fix."""

from enum import IntEnum, StrEnum
from typing import TypeVar

from msgspec import Struct

from games.core import BaseState
from games.settlement.goods import Amounts

T = TypeVar("T")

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


class Site(IntEnum):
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


EXPLORE_SITES = (Site.EXPLORE_1, Site.EXPLORE_2, Site.EXPLORE_3)
REGION_SITES = (Site.REGION_1, Site.REGION_2, Site.REGION_3)
STREET_SITES = (Site.STREET_1, Site.STREET_2, Site.STREET_3)


class Menu(IntEnum):
    """A group of options that is folded into one when they do not all fit on buttons."""

    ACTIVATE = 0
    EXPLORE = 1
    BUILD = 2
    FIGHT = 3
    BUILD_OUTPOST = 4
    INVITE = 5
    EXCHANGE = 6


class Stage(StrEnum):
    """How far the active seat's turn has come."""

    FRESH = "fresh"
    ACTED = "acted"
    INVITED = "invited"
    CLOSING = "closing"
    GAME_OVER = "game_over"


class Job(StrEnum):
    """What a task asks for, and in brackets what its subject is."""

    MENU = "menu"  # (the Menu)
    PLACE_BUILDING = "place_building"  # (the market slot)
    PLACE_TILE = "place_tile"  # (the tile)
    WORK = "work"  # (the lot)
    KEEP = "keep"
    PICK_ARTIFACT = "pick_artifact"


class Task(Struct, frozen=True, gc=False):
    job: Job
    subject: int = 0


class Group(Struct, frozen=True, gc=False):
    """Settlers sent out this round. It is remembered until the round ends, even after its owner's pass."""

    site: Site
    space: int
    # None for the solo rival.
    seat: int | None
    size: int
    # How many of them were bonus settlers.
    bonus: int = 0
    # The outpost that was activated.
    plot: int | None = None


class Board(Struct, gc=False):
    """One seat's belongings. Every field is immutable, so a shallow copy is a whole one."""

    goods: Amounts = STARTING_GOODS
    settlers: int = SETTLERS
    land: tuple[int | None, ...] = EMPTY_GRID
    # Plots, in rising order.
    monsters: tuple[int, ...] = ()
    outposts: tuple[int, ...] = ()
    town: tuple[int | None, ...] = EMPTY_GRID
    # By lot, how many payments its building has collected.
    collected: tuple[int, ...] = (0,) * 9
    # By colour, how many monsters were defeated.
    trophies: tuple[int, ...] = (0, 0, 0, 0)
    heroes: tuple[int, ...] = ()
    artifact: int | None = None
    passed: bool = False


class State(BaseState, kw_only=True):
    personal_spaces: bool
    boards: list[Board]
    # 0 while the first artifacts are picked.
    round: int = 0
    start_seat: int
    # The first seat to have passed in this round.
    next_start_seat: int | None = None
    active: int
    stage: Stage
    # What is still to resolve in this turn. The last is asked first.
    tasks: list[Task]
    groups: list[Group]
    market: list[int | None]
    building_stack: list[int]
    tile_stacks: list[list[int]]
    hero_row: list[int | None]
    hero_deck: list[int]
    hero_discards: list[int]
    artifacts: list[int]
    # The solo rival's face-up orders, the next one first.
    rival_orders: list[int]


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
