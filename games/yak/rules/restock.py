"""Restock: take one kind of food from the cart, which then gets a stone."""

from games.core import Event, Offers, Option, Refusal
from games.yak.kinds import CART_STONE_LIMIT, FOODS, RESTOCK, EventKind, Move
from games.yak.rules.bag import refill
from games.yak.rules.food import food_room
from games.yak.state import Cart, Phase, Player, State


def restocks(player: Player, cart: Cart) -> Offers:
    for food in FOODS:
        option = Option(Move.RESTOCK.value, (food,))
        if food == cart.kind:
            yield Refusal(option, "not-carried", (food,))
        elif not cart.food[food]:
            yield Refusal(option, "none-on-cart", (food,))
        elif not food_room(player):
            yield Refusal(option, "hands-full", (0,))
        else:
            yield option


def restock(state: State, args: tuple[int, ...], seat: int, events: list[Event]) -> None:
    player, cart = state.players[seat], state.carts[seat]
    if args:
        (food,) = args
        amount = min(cart.food[food], food_room(player))
        cart.food[food] -= amount
        player.food[food] += amount
        events.append(Event(EventKind.RESTOCKED.value, seat, (cart.kind, food, amount)))
    else:
        events.append(Event(EventKind.DECLINED.value, seat, (RESTOCK,)))
    if len(cart.stones) < CART_STONE_LIMIT:
        refill(state, cart, 1, events)
    state.phase = Phase.DONE
