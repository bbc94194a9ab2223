"""A game in progress, as plain data. Pieces are positions in the component set's lists."""

from typing import Any, Final, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import astuple, replace

from games.bitoku.components import Deed, Effect, TenguLevelKey
from games.core import BaseState

YEARS: Final = 4
SLOTS: Final = 3
HAND_DRAWN: Final = 4
HAND_KEPT: Final = 3
STARTING_YOKAI: Final = 5
FEWEST_YOKAI_TO_RETIRE: Final = 5
BUILDING_MARKERS: Final = 6
PILGRIMS: Final = 11
TOP_PIPS: Final = 6
NEUTRAL_KODAMA_SPACE: Final = 4

# Stand where a seat would: as an owner, in the turn order, in a kodama ranking.
TENGU: Final = -2
NEUTRAL: Final = -3

# "spring" and "winter" are simultaneous. "income" is the rest of spring, and "ascension" the last income.
Phase = Literal["spring", "income", "summer", "winter", "ascension", "over"]
# A "placed" die stands in one of the five regions; a "crossed" one is on that region's hill.
DieStatus = Literal["locked", "ready", "placed", "crossed"]


class Die(Struct, frozen=True, array_like=True, gc=False):
    value: int
    status: DieStatus = "locked"
    # Both mean nothing until the die is placed. In the Home, space 0 is the highest.
    region: int = 0
    space: int = 0


class Spot(Struct, frozen=True, array_like=True, order=True, gc=False):
    """A space on a path of wisdom, or the enlightenment space or gate beside it."""

    path: int
    space: int


class OwnedBuilding(Struct, frozen=True, array_like=True, gc=False):
    building: int
    owner: int


class Pair(Struct, frozen=True, array_like=True, gc=False):
    mitama: int
    dragonfly: int


class Task(Struct, frozen=True, omit_defaults=True, gc=False):
    """Something still to resolve. `kinds.DecisionKind` gives each kind's `args`."""

    kind: str
    args: tuple[int, ...] = ()
    # The effect that the task carries out, if it comes from one.
    effect: Effect | None = None
    # Printed on the yokai just played, and so watched by yellow crystals.
    by_card: bool = False
    # The key of the piece or place whose effect this is.
    source: str = ""
    # A reward that has a choice or a price.
    effects: tuple[Effect, ...] = ()


class Earning(Struct, frozen=True, array_like=True, gc=False):
    """VP, with the key of the piece or place that gave them."""

    source: str
    vp: int


class Draft(Struct, frozen=True, omit_defaults=True, gc=False):
    """A seat's private choices in spring or winter. Rivals see only `done`."""

    discards: tuple[int, ...] = ()
    # How many of the owner bonuses still owed are taken as amulets.
    bonus_amulets: int | None = None
    # The slot whose yokai retires, or `kinds.NOTHING`.
    retirement: int | None = None
    # The dice's values from the left.
    dice: tuple[int, ...] = ()
    done: bool = False


class Player(Struct):
    # Every unretired yokai, wherever it is. Everyone knows this much.
    yokai: list[int]
    # To rivals the next three are lists of HIDDEN. The owner sees the deck sorted.
    deck: list[int]
    hand: list[int]
    # Spring's face-down discards. They are shuffled back together with `discards`.
    set_aside: list[int]
    discards: list[int]
    slots: list[int | None]
    retired: list[int]
    # Die i belongs beside slot i.
    dice: list[Die]
    # Wood, stone, jade and sake.
    resources: list[int]
    # How many +1, +2 and +3 amulets.
    amulets: list[int]
    buildings: list[int]
    # One entry for each of the board's crystal spaces. A pilgrim sleeps on each empty one.
    crystals: list[int | None]
    mitama: list[int]
    dragonflies: list[int]
    pairs: list[Pair]
    rocks: list[int]
    # One more than the rock spaces: rock i lies between pilgrim spaces i and i + 1.
    rock_pilgrims: list[bool]
    # Pilgrims on the paths, on enlightenment spaces and beside gates.
    walkers: list[Spot]
    enlightened: list[Spot]
    gates: list[Spot]
    bitoku: list[int]
    # The first is face up. To rivals the rest are HIDDEN until the game is over.
    visions: list[int]
    # The space on each region's track, 0 being the start.
    kodama: list[int]
    # Awake pilgrims at home, and those given up to unlock a die.
    awake: int
    departed: int = 0
    # How many bitoku cards the marker has reached.
    bitoku_marker: int = 0
    vp: int = 0
    retired_vp: int = 0
    # Owner bonuses whose choice has not been made yet.
    bonuses_owed: int = 0
    passed: bool = False
    draft: Draft = Draft()
    # What `vp` and `retired_vp` are made of. A game from the first release lacks its earlier ones.
    earnings: tuple[Earning, ...] = ()
    retirements: tuple[Earning, ...] = ()


class Area(Struct):
    """An inhabited region's buildings and its hill. Its dice are found with `board.dice_at`."""

    ancient: int | None
    # One entry for each of the region's building spaces.
    sites: list[OwnedBuilding | None]
    # The hill's three favours: a card is None once taken.
    bitoku: int | None = None
    yokai: int | None = None
    gifts: bool = True


class Tengu(Struct):
    level: TenguLevelKey
    deck: list[int]
    # The cards turned over this year, the latest last.
    played: list[int]
    # "ready" until placed, when its card gives it a value.
    dice: list[Die]
    kodama: list[int]
    # What it has taken: tiles in the order of TILE_KINDS, then the rest.
    tiles: list[list[int]]
    rocks: list[int]
    enlightened: list[Spot]
    bitoku: list[int]
    yokai: list[int]
    gifts: int = 0
    # From owner bonuses.
    vp: int = 0


class State(BaseState, kw_only=True):
    players: list[Player]
    tengu: Tengu | None
    # Seats, and in a solo game TENGU.
    order: list[int]
    areas: list[Area]
    # The lake treasure of each of the five tracks.
    treasures: list[int]
    # The gate beside each space of each path.
    gates: list[list[int | None]]
    # In the order of TILE_KINDS. A sold tile leaves None. Every face-down pile has its top at the end.
    displays: list[list[int | None]]
    stacks: list[list[int]]
    garden: list[int | None]
    yokai_deck: list[int]
    bitoku_deck: list[int]
    # All HIDDEN in a view, because what is missing from it is secret.
    vision_deck: list[int]
    year: int = 1
    phase: Phase = "spring"
    # Whose turn it is, outside the simultaneous phases.
    active: int = 0
    # What the active seat has still to resolve, the next task last. With none, the turn can only end.
    tasks: list[Task]
    # The visions that the active seat is choosing between: HIDDEN to rivals.
    drawn_visions: list[int]
    # Built this turn, and so not usable yet.
    new_buildings: list[int]
    # The deeds for which yellow crystals have paid this turn.
    rewarded_deeds: list[Deed]

    def copy(self) -> "State":
        return replace(
            self,
            chance=self.chance.copy(),
            players=[_copy(player) for player in self.players],
            tengu=self.tengu and replace(_copy(self.tengu), tiles=[tiles[:] for tiles in self.tengu.tiles]),
            order=self.order[:],
            areas=[replace(area, sites=area.sites[:]) for area in self.areas],
            displays=[display[:] for display in self.displays],
            stacks=[stack[:] for stack in self.stacks],
            gates=[path[:] for path in self.gates],
            treasures=self.treasures[:],
            garden=self.garden[:],
            yokai_deck=self.yokai_deck[:],
            bitoku_deck=self.bitoku_deck[:],
            vision_deck=self.vision_deck[:],
            tasks=self.tasks[:],
            drawn_visions=self.drawn_visions[:],
            new_buildings=self.new_buildings[:],
            rewarded_deeds=self.rewarded_deeds[:],
        )


_Holder = TypeVar("_Holder", Player, Tengu)


def _copy(holder: _Holder) -> _Holder:
    """With lists of its own."""
    fields: list[Any] = [field.copy() if type(field) is list else field for field in astuple(holder)]
    return type(holder)(*fields)
