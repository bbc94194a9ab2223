"""The labels of options and of queued moves."""

from games.core import END_TURN, Option, allowed
from games.yak.kinds import BUILD, MARKET_TAKE, RESTOCK, Move, Plan
from games.yak.rules.build import price, purchases
from games.yak.rules.food import food_room
from games.yak.scoring import appraise
from games.yak.state import Phase, State
from rendering.kit.seats import SEAT_EMOJI, letter
from rendering.presenter import Choice
from rendering.yak.art.icons import CARD_EMOJI
from rendering.yak.text.names import Names


def choice(names: Names, state: State, seat: int | None, option: Option) -> Choice:
    words, args = names.words, option.args
    if option.kind == Move.CARD or seat is None:
        return _card_choice(names, state, seat, args[0])
    player, cart = state.players[seat], state.carts[seat]
    match option.kind:
        case Move.BUY:
            return Choice(words("choice-buy", stones=names.stones(args), cost=price(args)))
        case Move.PAY:
            return Choice(names.foods(args))
        case Move.SPILL:
            return Choice(words("choice-spill", food=names.foods(args)))
        case Move.PLACE:
            return _place_choice(names, player.tower, *args)
        case Move.RESTOCK if args:
            amount = min(cart.food[args[0]], food_room(player))
            return Choice(words("choice-take", food=names.food(args[0], amount)))
        case Move.SHOP if any(args):
            return Choice(names.foods(args))
        case Move.RESTOCK | Move.SHOP:
            return Choice(words("choice-take-nothing"))
        case Move.LOAD:
            return _load_choice(names, state, *args)
    assert option == END_TURN
    if state.phase is Phase.DONE:
        return Choice(words("end-turn"), style="finish")
    return Choice(words("choice-buy-nothing" if state.phase is Phase.BUY else "choice-put-back"), pinned=True)


def _card_choice(names: Names, state: State, seat: int | None, card: int) -> Choice:
    """A seat is told what the card would get it now. The table's buttons are the same for everyone."""
    words, label = names.words, names.card_name(card)
    if seat is not None:
        player, cart = state.players[seat], state.carts[seat]
        if card == BUILD:
            most = max((len(option.args) for option in allowed(purchases(player, cart))), default=0)
            label = words("choice-card-stones", card=label, n=most)
        else:
            stock = max(cart.food) if card == RESTOCK else min(MARKET_TAKE, sum(state.market))
            label = words("choice-card-food", card=label, n=min(stock, food_room(player)))
    return Choice(label, emoji=CARD_EMOJI[card], style="main")


def _place_choice(names: Names, tower: list[int], stone: int, spot: int) -> Choice:
    scoring = names.components.scoring
    after = [stone if index == spot else old for index, old in enumerate(tower)]
    gain = appraise(scoring, after).points - appraise(scoring, tower).points
    label = names.words("choice-place", stone=names.stone(stone), spot=spot + 1)
    if gain:
        label = names.words("choice-place.gain", choice=label, gain=f"{gain:+}")
    return Choice(label, style="main" if gain > 0 else "plain")


def _load_choice(names: Names, state: State, stone: int, kind: int) -> Choice:
    label = names.words("choice-load", stone=names.stone(stone), letter=letter(kind))
    seats = range(len(state.players))
    visited = next((seat for seat in seats if state.next_cart(seat).kind == kind), None)
    if visited is None or state.day == state.last_day:
        return Choice(label)
    if visited == state.active:
        return Choice(names.words("choice-load.yours", choice=label), style="main")
    return Choice(names.words("choice-load.rival", choice=label, seat=SEAT_EMOJI[visited]))


def plan_choice(names: Names, plan: Option) -> Choice:
    words, (day, *args) = names.words, plan.args
    if plan.kind == Plan.CARD:
        card, cart = args
        label = words("plan-card", day=day, card=names.card_name(card))
        return Choice(label, words("plan-card.detail", letter=letter(cart)), CARD_EMOJI[card])
    if plan.kind == Plan.RESTOCK:
        label = words("plan-restock", food=names.food_name(args[0]))
        return Choice(label, words("plan-restock.detail"), CARD_EMOJI[RESTOCK])
    key = "plan-shop-and-end" if args[0] else "plan-shop"
    return Choice(words(key, food=names.foods(args[1:])), words(f"{key}.detail"))
