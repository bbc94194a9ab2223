"""What can be asked about on each page."""

from collections.abc import Iterable, Sequence

from games.yak.game import bonus_key, stone_key
from games.yak.kinds import CARD_KEYS, FOOD_KEYS
from games.yak.state import Cart, State
from games.yak.tower import EMPTY
from rendering.presenter import Piece
from rendering.yak.text.names import Names


def _stones(names: Names, stones: Iterable[int], where: str = "") -> list[Piece]:
    return [Piece(stone_key(names.components, stone), where) for stone in sorted(set(stones) - {EMPTY})]


def _carts(names: Names, carts: Sequence[Cart]) -> list[Piece]:
    loads = [piece for cart in carts for piece in _stones(names, cart.stones, names.cart(cart.kind))]
    return [*(Piece(f"cart-{cart.kind}") for cart in carts), *loads]


def _of_seat(names: Names, state: State, seat: int) -> list[Piece]:
    who = names.who(seat)
    markers = [
        Piece(key, who)
        for key, holder in (("baby-yak", state.baby_yak), ("stupa", state.stupa))
        if holder == seat
    ]
    return [*_stones(names, state.players[seat].tower, who), *markers]


def bonus_cards(state: State) -> list[Piece]:
    return [Piece(bonus_key(index)) for index in state.bonus_cards]


def scores(names: Names, state: State) -> list[Piece]:
    held = [piece for seat in range(len(state.players)) for piece in _of_seat(names, state, seat)]
    return [*bonus_cards(state), *held, *map(Piece, FOOD_KEYS)]


def hand() -> list[Piece]:
    return [Piece(f"card-{key}") for key in CARD_KEYS]


def road(names: Names, state: State) -> list[Piece]:
    valley = [*map(Piece, ("fog", "mountain", "bag")), *_stones(names, state.held)]
    return [*bonus_cards(state), *hand(), *_carts(names, state.carts), *valley, *scores(names, state)]


def tower(names: Names, state: State, seat: int) -> list[Piece]:
    carts = [state.carts[seat]] if state.on_last_day else [state.carts[seat], state.next_cart(seat)]
    held = _stones(names, state.held if state.active == seat else ())
    return [
        *bonus_cards(state),
        *_carts(names, carts),
        *held,
        *_of_seat(names, state, seat),
        *map(Piece, FOOD_KEYS),
    ]
