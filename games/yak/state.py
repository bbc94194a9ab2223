"""A game of Yak as plain data."""

from enum import StrEnum

from msgspec import Struct, field
from msgspec.structs import replace

from games.core import BaseState
from games.yak.kinds import CLOUDED_SPACES, DAY_LIMIT, FOG_STONES


class Phase(StrEnum):
    """The decision that the game is waiting for. All from BUY to DONE are steps of one turn at noon."""

    MORNING = "morning"
    BUY = "buy"
    PAY = "pay"
    SPILL = "spill"
    PLACE = "place"
    RESTOCK = "restock"
    SHOP = "shop"
    LOAD = "load"
    DONE = "done"
    OVER = "over"


class Cart(Struct, gc=False):
    # The food that it refuses, or FOURTH_CART.
    kind: int
    food: list[int]
    # Sorted.
    stones: list[int]


class Player(Struct, gc=False):
    food: list[int]
    # A stone or EMPTY for each spot.
    tower: list[int]
    # Today's card: NO_CARD until it is chosen, and HIDDEN in a rival's view until it is revealed.
    card: int


class State(BaseState, kw_only=True):
    players: list[Player] = field(name="builders")
    # By stop, clockwise. Stop n is in front of seat n.
    carts: list[Cart]
    market: list[int]
    bag: list[int]
    bonus_cards: list[int]
    baby_yak: int
    # Whose turn it is at noon. In the morning, who will begin.
    active: int = field(name="actor")
    # The stones that the active seat has bought and not placed, or has drawn at the market.
    held: list[int]
    # Food handed over, while the active seat picks the part that the cart has no room for.
    payment: list[int]
    phase: Phase = Phase.MORNING
    day: int = 1
    last_day: int = DAY_LIMIT
    clockwise: bool = True
    # Fog stones on the mountain, and whether the cloud still closes two of its spaces.
    fog: int = 0
    cloud: bool = True
    first_finished: int | None = None
    stupa: int | None = None

    @property
    def mountain_spaces(self) -> int:
        return FOG_STONES - CLOUDED_SPACES if self.cloud else FOG_STONES

    @property
    def on_last_day(self) -> bool:
        return self.day == self.last_day

    def carts_still_used(self, seat: int) -> list[Cart]:
        """After the seat's turn today. On the last day, only the carts of those who play later."""
        if not self.on_last_day:
            return self.carts
        seats = len(self.players)
        return [
            self.carts[(seat + step) % seats] for step in range(1, seats - (seat - self.baby_yak) % seats)
        ]

    def cart_of_kind(self, kind: int) -> Cart:
        return next(cart for cart in self.carts if cart.kind == kind)

    def next_cart(self, stop: int) -> Cart:
        """The cart that comes to the stop this evening, unless fog turns the carts."""
        return self.carts[(stop - 1 if self.clockwise else stop + 1) % len(self.carts)]

    def has_revealed(self, seat: int) -> bool:
        """Whether the seat's turn has begun today."""
        if self.phase is Phase.MORNING:
            return False
        seats = len(self.players)
        return (seat - self.baby_yak) % seats <= (self.active - self.baby_yak) % seats

    def copy(self) -> "State":
        return replace(
            self,
            chance=self.chance.copy(),
            players=[Player(each.food[:], each.tower[:], each.card) for each in self.players],
            carts=[Cart(cart.kind, cart.food[:], cart.stones[:]) for cart in self.carts],
            market=self.market[:],
            bag=self.bag[:],
            bonus_cards=self.bonus_cards[:],
            held=self.held[:],
            payment=self.payment[:],
        )
