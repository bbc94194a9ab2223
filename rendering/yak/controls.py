"""The words of a decision: its prompt, its choices, why something is not on offer, and queued moves."""

from games.core import END_TURN, Option, Refusal, allowed
from games.yak.kinds import BUILD, MARKET_TAKE, NO_CARD, RESTOCK, Move, Plan
from games.yak.rules.build import excess, price, purchases, spendable
from games.yak.rules.food import food_room
from games.yak.scoring import appraise
from games.yak.state import Phase, State
from rendering.kit.seats import SEAT_EMOJI, letter
from rendering.presenter import Choice, Prompt
from rendering.yak.art import CARD_EMOJI
from rendering.yak.terms import Terms


def prompt(terms: Terms, state: State, seat: int) -> Prompt:
    player, cart = state.players[seat], state.carts[seat]
    key = f"ask-{state.phase}"
    if state.phase is Phase.MORNING and player.card != NO_CARD:
        return Prompt(terms.words("ask-change", card=terms.card(player.card)), terms.words("ask-change.help"))
    facts: dict[str, int | str] = {
        "cart": terms.cart(cart.kind),
        "rule": terms.cart_rule(cart.kind),
        "budget": spendable(player.food, cart.kind),
        "room": food_room(player),
        "stones": terms.stones(state.held),
        "cost": price(state.held),
        "excess": excess(cart, sum(state.payment)),
        "payment": terms.foods(state.payment),
    }
    return Prompt(terms.words(key, **facts), terms.words(f"{key}.help", **facts))


def choice(terms: Terms, state: State, seat: int | None, option: Option) -> Choice:
    words, args = terms.words, option.args
    if option.kind == Move.CARD or seat is None:
        return _card_choice(terms, state, seat, args[0])
    player, cart = state.players[seat], state.carts[seat]
    match option.kind:
        case Move.BUY:
            return Choice(words("choice-buy", stones=terms.stones(args), cost=price(args)))
        case Move.PAY:
            return Choice(terms.foods(args))
        case Move.SPILL:
            return Choice(words("choice-spill", food=terms.foods(args)))
        case Move.PLACE:
            return _place_choice(terms, player.tower, *args)
        case Move.RESTOCK if args:
            amount = min(cart.food[args[0]], food_room(player))
            return Choice(words("choice-take", food=terms.food(args[0], amount)))
        case Move.SHOP if any(args):
            return Choice(terms.foods(args))
        case Move.RESTOCK | Move.SHOP:
            return Choice(words("choice-take-nothing"))
        case Move.LOAD:
            return _load_choice(terms, state, *args)
    assert option == END_TURN
    if state.phase is Phase.DONE:
        return Choice(words("end-turn"), style="finish")
    return Choice(words("choice-buy-nothing" if state.phase is Phase.BUY else "choice-put-back"), pinned=True)


def _card_choice(terms: Terms, state: State, seat: int | None, card: int) -> Choice:
    """A seat is told what the card would get it now. The table's buttons are the same for everyone."""
    words, label = terms.words, terms.card_name(card)
    if seat is not None:
        player, cart = state.players[seat], state.carts[seat]
        if card == BUILD:
            most = max((len(option.args) for option in allowed(purchases(player, cart))), default=0)
            label = words("choice-card-stones", card=label, n=most)
        else:
            stock = max(cart.food) if card == RESTOCK else min(MARKET_TAKE, sum(state.market))
            label = words("choice-card-food", card=label, n=min(stock, food_room(player)))
    return Choice(label, emoji=CARD_EMOJI[card], style="main")


def _place_choice(terms: Terms, tower: list[int], stone: int, spot: int) -> Choice:
    scoring = terms.components.scoring
    after = [stone if index == spot else old for index, old in enumerate(tower)]
    gain = appraise(scoring, after).points - appraise(scoring, tower).points
    label = terms.words("choice-place", stone=terms.stone(stone), spot=spot + 1)
    if gain:
        label = terms.words("choice-place.gain", choice=label, gain=f"{gain:+}")
    return Choice(label, style="main" if gain > 0 else "plain")


def _load_choice(terms: Terms, state: State, stone: int, kind: int) -> Choice:
    label = terms.words("choice-load", stone=terms.stone(stone), letter=letter(kind))
    seats = range(len(state.players))
    visited = next((seat for seat in seats if state.next_cart(seat).kind == kind), None)
    if visited is None or state.day == state.last_day:
        return Choice(label)
    if visited == state.active:
        return Choice(terms.words("choice-load.yours", choice=label), style="main")
    return Choice(terms.words("choice-load.rival", choice=label, seat=SEAT_EMOJI[visited]))


def refusal(terms: Terms, refused: Refusal) -> str:
    words, args, facts = terms.words, refused.option.args, refused.args
    match refused.option.kind:
        case Move.BUY:
            subject = words("what-buy", stones=terms.stones(args))
        case Move.PAY:
            subject = words("what-pay", food=terms.foods(args))
        case Move.PLACE:
            subject = words("what-place", spot=args[1] + 1)
        case Move.RESTOCK:
            subject = words("choice-take", food=terms.food_name(args[0]))
        case Move.SHOP:
            subject = words("choice-take", food=terms.foods(args))
        case _:
            subject = words("what-load", letter=letter(args[1]))
    named: dict[str, int | str] = dict(zip(_FACTS.get(refused.reason, ()), facts, strict=True))
    if isinstance(food := named.get("food"), int):
        named["food"] = terms.food_name(food)
    return f"{subject}: {words(f'why-{refused.reason}', **named)}"


# What a refusal's arguments are called in its message.
_FACTS = {
    "tower-full": ("n",),
    "too-dear": ("cost", "n"),
    "too-dear-in-two-kinds": ("cost", "n"),
    "too-dear-without": ("cost", "n", "food"),
    "food-refused": ("food",),
    "not-carried": ("food",),
    "none-on-cart": ("food",),
    "hands-full": ("n",),
    "sold-out": ("food", "n"),
}


def plan_choice(terms: Terms, plan: Option) -> Choice:
    words, (day, *args) = terms.words, plan.args
    if plan.kind == Plan.CARD:
        card, cart = args
        label = words("plan-card", day=day, card=terms.card_name(card))
        return Choice(label, words("plan-card.detail", letter=letter(cart)), CARD_EMOJI[card])
    if plan.kind == Plan.RESTOCK:
        label = words("plan-restock", food=terms.food_name(args[0]))
        return Choice(label, words("plan-restock.detail"), CARD_EMOJI[RESTOCK])
    key = "plan-shop-and-end" if args[0] else "plan-shop"
    return Choice(words(key, food=terms.foods(args[1:])), words(f"{key}.detail"))
