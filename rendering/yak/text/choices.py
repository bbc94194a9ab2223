"""The labels of options and of queued moves."""

from collections.abc import Sequence

from games.core import END_TURN, Match, Option, allowed
from games.yak.kinds import BUILD, MARKET_TAKE, RESTOCK, EventKind, Move, Plan
from games.yak.rules.build import price, purchases
from games.yak.rules.food import food_room, mixes
from games.yak.scoring import tower_points
from games.yak.state import Cart, Phase, Player, State
from games.yak.tower import EMPTY
from rendering.kit.seats import SEAT_EMOJI, letter
from rendering.presenter import Choice
from rendering.yak.art.icons import CARD_EMOJI
from rendering.yak.text.names import Names


def choices(names: Names, state: State, seat: int | None, options: Sequence[Option]) -> list[Choice]:
    if seat is not None and all(option.kind == Move.PLACE for option in options):
        return _place_choices(names, state, seat, options)
    return [_choice(names, state, seat, option) for option in options]


def _choice(names: Names, state: State, seat: int | None, option: Option) -> Choice:
    words, args = names.words, option.args
    if option.kind == Move.CARD or seat is None:
        return card_choice(names, state, seat, args[0])
    player, cart = state.players[seat], state.carts[seat]
    match option.kind:
        case Move.BUY:
            # Each stone of a bundle can be bought alone too, and is named there.
            stones = names.stone(args[0]) if len(args) == 1 else "".join(map(names.stone_emoji, args))
            return Choice(words("choice-buy", stones=stones, cost=price(args)))
        case Move.PAY:
            return Choice(names.foods(args))
        case Move.SPILL:
            return Choice(words("choice-spill", food=names.foods(args)))
        case Move.RESTOCK if args:
            amount = min(cart.food[args[0]], food_room(player))
            return Choice(words("choice-take", food=names.food(args[0], amount)))
        case Move.SHOP if any(args):
            # On the last day only the amount counts, so one basket of each size is enough.
            repeat = state.on_last_day and args != mixes(sum(args), *state.market)[0]
            return Choice(names.foods(args), hidden=repeat)
        case Move.RESTOCK | Move.SHOP:
            return Choice(words("choice-take-nothing"))
        case Move.LOAD:
            return _load_choice(names, state, *args)
    assert option == END_TURN
    key = {Phase.BUY: "choice-buy-nothing", Phase.LOAD: "choice-put-back"}.get(state.phase, "end-turn")
    label = words(f"{key}-last" if state.on_last_day else key)
    return Choice(label, style="finish") if state.phase is Phase.DONE else Choice(label, pinned=True)


def card_choice(names: Names, state: State, seat: int | None, card: int) -> Choice:
    """A seat is told what the card would get it now. The table's buttons are the same for everyone."""
    words, name = names.words, names.card_name(card)
    if seat is None:
        return Choice(name, emoji=CARD_EMOJI[card], style="main")
    player, cart = state.players[seat], state.carts[seat]
    if card == BUILD:
        most = max((len(option.args) for option in allowed(purchases(player, cart))), default=0)
    else:
        stock = max(cart.food) if card == RESTOCK else min(MARKET_TAKE, sum(state.market))
        most = min(stock, food_room(player))
    label = words("choice-card-stones" if card == BUILD else "choice-card-food", card=name, n=most)
    if card != BUILD and not food_room(player):
        label = words("choice-card-food.full", card=name)
    if most:
        return Choice(label, emoji=CARD_EMOJI[card], style="main")
    return Choice(label, emoji=CARD_EMOJI[card], warning=words(f"warn-{_why_nothing(player, cart, card)}"))


def _why_nothing(player: Player, cart: Cart, card: int) -> str:
    if card == BUILD:
        return "tower-done" if EMPTY not in player.tower else "too-dear" if cart.stones else "no-stones"
    return "hands-full" if not food_room(player) else "cart-bare" if card == RESTOCK else "market-bare"


def _place_choices(names: Names, state: State, seat: int, options: Sequence[Option]) -> list[Choice]:
    """Each names any stone whose place is then the only one left. Its gain counts those, and bonus cards."""
    before, made, towers = tower_points(names.components, state, seat), [], list[list[int]]()
    for option in options:
        trial = Match(names.game, state.copy())
        events = trial.apply(seat, option, hold_turn=True).events
        placed = [event.args for event in events if event.kind == EventKind.PLACED]
        label = ", ".join(
            names.words("choice-place", stone=names.stone_emoji(stone), spot=spot + 1)
            for stone, spot in placed
        )
        if gain := tower_points(names.components, trial.state, seat) - before:
            label = names.words("choice-place.gain", choice=label, gain=f"{gain:+}")
        tower = list(trial.state.players[seat].tower)
        made.append(Choice(label, style="main" if gain > 0 else "plain", hidden=tower in towers))
        towers.append(tower)
    return made


def _load_choice(names: Names, state: State, stone: int, kind: int) -> Choice:
    label = names.words("choice-load", stone=names.stone_emoji(stone), letter=letter(kind))
    cart, seats = state.cart_of_kind(kind), range(len(state.players))
    if cart not in state.carts_still_used(state.active):
        return Choice(label, hidden=True)
    if state.on_last_day:
        return Choice(
            names.words("choice-load.today", choice=label, seat=SEAT_EMOJI[state.carts.index(cart)])
        )
    visited = next((seat for seat in seats if state.next_cart(seat) is cart), None)
    if visited is None:
        return Choice(label)
    if visited == state.active:
        return Choice(names.words("choice-load.yours", choice=label), style="main", rank=-1)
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
