"""The types of a component set."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from games.core import Name
from games.yak.kinds import BONUS_CARDS_IN_PLAY, MAX_COLOURS, STONES_PER_COLOUR
from games.yak.tower import ROW_WIDTHS, SPOT_COUNT, spot_at

Paint = Literal["red", "orange", "yellow", "green", "blue", "purple", "brown", "black"]
BonusKind = Literal[
    "most",
    "missing",
    "placed",
    "exactly",
    "rows",
    "alone",
    "surrounded",
    "beside",
    "mirrored",
    "stacked",
    "touching",
]
Points = Annotated[int, Meta(ge=0, le=99)]
Award = Annotated[int, Meta(ge=0, le=20)]


class Colour(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    paint: Paint


class Bag(Struct, frozen=True, forbid_unknown_fields=True):
    colours: Annotated[int, Meta(ge=3, le=MAX_COLOURS)]
    crystals: Annotated[int, Meta(ge=0, le=8)]


class Bags(Struct, frozen=True, forbid_unknown_fields=True):
    two_players: Bag
    three_players: Bag
    four_players: Bag

    def for_players(self, players: int) -> Bag:
        return (self.two_players, self.three_players, self.four_players)[players - 2]


class Scoring(Struct, frozen=True, forbid_unknown_fields=True):
    # For groups of 2, 3, 4, 5, 6, and 7 or more stones.
    groups: Annotated[tuple[Points, ...], Meta(min_length=6, max_length=6)]
    food_per_point: Annotated[int, Meta(ge=1, le=8)]
    stupa: Award


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    """Counted from 1: rows from the base, and places from the left."""

    row: Annotated[int, Meta(ge=1, le=len(ROW_WIDTHS))]
    place: Annotated[int, Meta(ge=1, le=ROW_WIDTHS[0])]

    @property
    def spot(self) -> int:
        return spot_at(self.row - 1, self.place - 1)


class BonusCard(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    kind: BonusKind
    colour: Paint
    points: Annotated[int, Meta(ge=1, le=20)]
    second: Award = 0
    positions: Annotated[tuple[Position, ...], Meta(max_length=SPOT_COUNT)] = ()
    other: Paint | None = None
    count: Annotated[int, Meta(ge=0, le=STONES_PER_COLOUR)] = 0


class Components(Struct, frozen=True, forbid_unknown_fields=True):
    scoring: Scoring
    bag: Bags
    colours: Annotated[tuple[Colour, ...], Meta(min_length=3, max_length=MAX_COLOURS)]
    bonus_cards: Annotated[tuple[BonusCard, ...], Meta(min_length=BONUS_CARDS_IN_PLAY, max_length=24)]

    def stone_of(self, paint: Paint) -> int:
        return [colour.paint for colour in self.colours].index(paint)

    def playable_bonus_cards(self, players: int) -> list[int]:
        """The cards whose colours are in the bag at this player count."""
        paints = {colour.paint for colour in self.colours[: self.bag.for_players(players).colours]}
        cards = enumerate(self.bonus_cards)
        return [index for index, card in cards if {card.colour, card.other or card.colour} <= paints]
