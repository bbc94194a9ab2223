"""A game of Settlement as plain data."""

from enum import StrEnum
from typing import NamedTuple, TypeVar

from msgspec import Struct, field

from games.core import BaseState
from games.settlement.goods import Amounts
from games.settlement.kinds import EMPTY_GRID, SETTLERS, STARTING_GOODS, ActionSite, TaskKind

T = TypeVar("T")


class Phase(StrEnum):
    """How far the active seat's turn has come."""

    FRESH = "fresh"
    ACTED = "acted"
    INVITED = "invited"
    CLOSING = "closing"
    GAME_OVER = "game_over"


class Task(Struct, frozen=True, gc=False):
    kind: TaskKind = field(name="job")
    subject: int = 0


class SettlerGroup(Struct, frozen=True, gc=False):
    """Settlers sent out this round. It is remembered until the round ends, even after its owner's pass."""

    site: ActionSite
    space: int
    # None for the solo rival.
    seat: int | None
    size: int
    # How many of them were bonus settlers.
    bonus: int = 0
    # The outpost that was activated.
    plot: int | None = None


class Earning(NamedTuple):
    """All the points that the power of one hero or artifact has scored."""

    piece: int
    of_hero: bool
    points: int


class Player(Struct, gc=False):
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
    earnings: tuple[Earning, ...] = ()

    @property
    def earned(self) -> int:
        return sum([earning.points for earning in self.earnings])


class State(BaseState, kw_only=True):
    personal_spaces: bool
    players: list[Player] = field(name="boards")
    # 0 while the first artifacts are picked.
    round: int = 0
    start_seat: int
    # The first seat to have passed in this round.
    next_start_seat: int | None = None
    active: int
    phase: Phase = field(name="stage")
    # What is still to resolve in this turn. The last is asked first.
    tasks: list[Task]
    groups: list[SettlerGroup]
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
