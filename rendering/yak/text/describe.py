"""The pictures as text, for screen readers and alt text."""

from games.yak.kinds import CARD_KEYS, CARDS, CRYSTAL, FOG, FOOD_LIMIT
from games.yak.scoring import Appraisal, appraise, bonus_points
from games.yak.state import Cart, Phase, State
from games.yak.tower import EMPTY, ROW_WIDTHS, SPOT_COUNT, built, open_spots, spot_at
from rendering.presenter import Section
from rendering.yak.text.names import Names, spot_ranges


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


def _group_lines(names: Names, stones: list[int], appraisal: Appraisal) -> list[str]:
    return [
        names.words(
            "tell-group.crystal" if any(stones[spot] == CRYSTAL for spot in group.spots) else "tell-group",
            colour=names.stone_name(group.colour),
            spots=spot_ranges(group.spots),
            points=names.points(group.points),
        )
        for group in appraisal.groups
    ]


def tower(names: Names, state: State, seat: int) -> list[Section]:
    words, stones = names.words, state.players[seat].tower
    levels = []
    for row, width in enumerate(ROW_WIDTHS):
        spots = range(spot_at(row, 0), spot_at(row, width))
        laid = [f"{spot + 1} {names.stone_name(stones[spot])}" for spot in spots if stones[spot] != EMPTY]
        text = ", ".join(laid) or words("no-stones")
        levels.append(words("tell-row", row=row + 1, spots=spot_ranges(spots), stones=text))
    if free := open_spots(built(stones)):
        levels.append(words("tell-open", spots=spot_ranges(free)))
    appraisal = appraise(names.components.scoring, stones)
    supplies = [
        food_line(names, state, seat),
        f"{words('cart-today')}: {cart_line(names, state.carts[seat])}",
    ]
    if state.day < state.last_day:
        supplies.append(f"{words('cart-tomorrow')}: {cart_line(names, state.next_cart(seat))}")
    counted = words("tell-groups", n=len(appraisal.groups), points=names.points(appraisal.points))
    return [
        Section(words("page-tower", who=names.who(seat)), levels),
        Section(
            words("tell-supplies"), supplies + (_turn_lines(names, state) if seat == state.active else [])
        ),
        Section(words("tell-grouping"), [counted, *_group_lines(names, stones, appraisal)]),
        *_goals(names, state),
    ]


def hand(names: Names, state: State, seat: int) -> Section:
    cards = [f"{names.card(card)}: {names.words(f'card-{CARD_KEYS[card]}.detail')}" for card in CARDS]
    chosen = names.words("tell-card", card=names.card_status(state.players[seat].card))
    return Section(names.words("page-hand"), [chosen, *cards, market_line(names, state)])


def scores(names: Names, state: State) -> list[Section]:
    words, results, places = names.words, names.game.scores(state), names.game.ranking(state)
    sections = []
    for seat in sorted(range(len(results)), key=places.__getitem__):
        stones = state.players[seat].tower
        lines = ", ".join(f"{words(f'score-{line}')} {n}" for line, n in results[seat].lines.items())
        groups = _group_lines(names, stones, appraise(names.components.scoring, stones))
        title = f"{places[seat] + 1}. {names.who(seat)}: {names.points(results[seat].total)}"
        sections.append(Section(title, [lines, *groups]))
    return sections


def bonus_cards(names: Names, state: State) -> list[Section]:
    towers = [player.tower for player in state.players]
    sections = []
    for index in state.bonus_cards:
        card = names.components.bonus_cards[index]
        awards = enumerate(bonus_points(names.components, card, towers))
        standing = ", ".join(f"{names.who(seat)} {points}" for seat, points in awards)
        sections.append(Section(names.words.name(card.name), [names.bonus(card), standing]))
    return sections
