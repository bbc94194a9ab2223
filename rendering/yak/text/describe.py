"""The pictures as text, for screen readers and alt text."""

from games.yak.kinds import CARD_KEYS, CARDS, FOG, FOOD_LIMIT
from games.yak.scoring import appraise, bonuses
from games.yak.state import Cart, Phase, State
from games.yak.tower import EMPTY, ROW_WIDTHS, SPOT_COUNT, TOUCHING, built, open_spots, spot_at, spots_in
from rendering.kit.seats import letter
from rendering.presenter import ScoreItem, Section
from rendering.yak.text.names import Names, spot_ranges
from rendering.yak.text.points import score_items


def cart_line(names: Names, cart: Cart) -> str:
    return names.words(
        "tell-cart",
        cart=names.cart(cart.kind),
        rule=names.cart_rule(cart.kind),
        stones=_stone_list(names, cart.stones),
        food=names.foods(cart.food),
    )


def food_line(names: Names, state: State, seat: int) -> str:
    food = state.players[seat].food
    points = names.points(sum(food) // names.components.scoring.food_per_point)
    return names.words("tell-food", food=names.foods(food), n=sum(food), limit=FOOD_LIMIT, points=points)


def market_line(names: Names, state: State) -> str:
    return names.words("tell-market", food=names.foods(state.market))


def _stone_list(names: Names, stones: list[int]) -> str:
    return ", ".join(map(names.stone_name, stones)) or names.words("no-stones")


def road(names: Names, state: State) -> list[Section]:
    words, players = names.words, len(state.players)
    today = [words("tell-baby-yak", who=names.who(state.baby_yak)), *_turn_lines(names, state)]
    if state.first_finished is not None:
        key = "tell-finished" if state.stupa is None else "tell-stupa"
        today.append(words(key, who=names.who(state.first_finished), day=state.last_day))
    carts = [
        f"{names.who(stop) if stop < players else words('empty-stop')}: {cart_line(names, cart)}"
        for stop, cart in enumerate(state.carts)
    ]
    if not state.on_last_day:
        coming = (f"{names.who(seat)} {letter(state.next_cart(seat).kind)}" for seat in range(players))
        carts.append(f"{words('cart-tomorrow')}: {', '.join(coming)}")
    standings = [
        words(
            "tell-builder",
            who=names.who(seat),
            points=names.points(score.total),
            n=SPOT_COUNT - player.tower.count(EMPTY),
            food=names.foods(player.food),
            card=names.card_status(player.card),
        )
        for seat, (player, score) in enumerate(zip(state.players, names.game.scores(state), strict=True))
    ]
    valley = [
        market_line(names, state),
        words("tell-mountain", n=state.fog, spaces=state.mountain_spaces),
        words("tell-bag", n=len(state.bag), fog=state.bag.count(FOG)),
    ]
    return [
        Section(names.status(state), today),
        Section(words("tell-carts", direction=names.direction(state.clockwise)), carts),
        Section(words("tell-players"), standings),
        Section(words("tell-valley"), valley),
        *_goals(names, state),
    ]


def _goals(names: Names, state: State) -> list[Section]:
    cards = [names.bonus(names.components.bonus_cards[index]) for index in state.bonus_cards]
    return [Section(names.words("score-bonus"), cards)] if cards else []


def _turn_lines(names: Names, state: State) -> list[str]:
    if state.phase in (Phase.MORNING, Phase.OVER):
        return []
    lines = [names.words("tell-actor", who=names.who(state.active))]
    if state.held:
        title = names.words("drawn" if state.phase is Phase.LOAD else "to-place")
        lines.append(f"{title}: {_stone_list(names, state.held)}")
    if any(state.payment):
        lines.append(names.words("tell-payment", food=names.foods(state.payment)))
    return lines


def _item_line(names: Names, item: ScoreItem) -> str:
    return f"{item.what}: {names.points(item.points)} ({item.why})"


def _open_spot(names: Names, stones: list[int], spot: int) -> str:
    touching = spots_in(TOUCHING[spot])
    laid = [f"{at + 1} {names.stone_name(stones[at])}" for at in touching if stones[at] != EMPTY]
    empty = spot_ranges([at for at in touching if stones[at] == EMPTY])
    neighbours = [*laid, names.words("tell-open.empty", spots=empty)] if empty else laid
    return names.words("tell-open.spot", spot=spot + 1, neighbours=", ".join(neighbours))


def tower(names: Names, state: State, seat: int) -> list[Section]:
    words, stones = names.words, state.players[seat].tower
    levels = []
    for row, width in enumerate(ROW_WIDTHS):
        spots = range(spot_at(row, 0), spot_at(row, width))
        laid = [f"{spot + 1} {names.stone_name(stones[spot])}" for spot in spots if stones[spot] != EMPTY]
        text = ", ".join(laid) or words("no-stones")
        levels.append(words("tell-row", row=row + 1, spots=spot_ranges(spots), stones=text))
    free = [_open_spot(names, stones, spot) for spot in open_spots(built(stones))]
    appraisal = appraise(names.components.scoring, stones)
    supplies = [
        food_line(names, state, seat),
        f"{words('cart-today')}: {cart_line(names, state.carts[seat])}",
    ]
    if state.day < state.last_day:
        supplies.append(f"{words('cart-tomorrow')}: {cart_line(names, state.next_cart(seat))}")
    groups = [_item_line(names, item) for item in score_items(names, state, seat)["groups"]]
    counted = words("tell-groups", n=len(appraisal.groups), points=names.points(appraisal.points))
    return [
        Section(words("page-tower", who=names.who(seat)), levels),
        *([Section(words("tell-open"), free)] if free else []),
        Section(
            words("tell-supplies"), supplies + (_turn_lines(names, state) if seat == state.active else [])
        ),
        Section(words("tell-grouping"), [counted, *groups]),
        *_goals(names, state),
    ]


def hand(names: Names, state: State, seat: int) -> Section:
    cards = [f"{names.card(card)}: {names.words(f'card-{CARD_KEYS[card]}.detail')}" for card in CARDS]
    chosen = names.words("tell-card", card=names.card_status(state.players[seat].card))
    return Section(names.words("page-hand"), [chosen, *cards, market_line(names, state)])


def scores(names: Names, state: State) -> list[Section]:
    results, places = names.game.scores(state), names.game.ranking(state)
    return [
        Section(
            f"{places[seat] + 1}. {names.who(seat)}: {names.points(results[seat].total)}",
            [_item_line(names, item) for line in score_items(names, state, seat).values() for item in line],
        )
        for seat in sorted(range(len(results)), key=places.__getitem__)
    ]


def bonus_cards(names: Names, state: State) -> list[Section]:
    sections = []
    for index, earnings in bonuses(names.components, state).items():
        card = names.components.bonus_cards[index]
        standing = ", ".join(f"{names.who(seat)}: {each.points}" for seat, each in enumerate(earnings))
        sections.append(Section(names.words.name(card.name), [names.bonus(card), standing]))
    return sections
