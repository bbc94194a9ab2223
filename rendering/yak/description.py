"""The pictures as text, for screen readers and alt text."""

from games.yak.kinds import CARD_KEYS, CARDS, CRYSTAL, FOG, FOOD_LIMIT
from games.yak.scoring import Appraisal, appraise, bonus_points
from games.yak.state import Cart, Phase, State
from games.yak.tower import EMPTY, ROW_WIDTHS, SPOT_COUNT, built, open_spots, spot_at
from rendering.presenter import Section
from rendering.yak.terms import Terms, spot_ranges


def cart_line(terms: Terms, cart: Cart) -> str:
    return terms.words(
        "tell-cart",
        cart=terms.cart(cart.kind),
        rule=terms.cart_rule(cart.kind),
        stones=_names(terms, cart.stones),
        food=terms.foods(cart.food),
    )


def food_line(terms: Terms, state: State, seat: int) -> str:
    food = state.players[seat].food
    points = terms.points(sum(food) // terms.components.scoring.food_per_point)
    return terms.words("tell-food", food=terms.foods(food), n=sum(food), limit=FOOD_LIMIT, points=points)


def market_line(terms: Terms, state: State) -> str:
    return terms.words("tell-market", food=terms.foods(state.market))


def _names(terms: Terms, stones: list[int]) -> str:
    return ", ".join(map(terms.stone_name, stones)) or terms.words("no-stones")


def road(terms: Terms, state: State) -> list[Section]:
    words, players = terms.words, len(state.players)
    today = [words("tell-baby-yak", who=terms.who(state.baby_yak)), *_turn_lines(terms, state)]
    if state.first_finished is not None:
        key = "tell-finished" if state.stupa is None else "tell-stupa"
        today.append(words(key, who=terms.who(state.first_finished), day=state.last_day))
    carts = [
        f"{terms.who(stop) if stop < players else words('empty-stop')}: {cart_line(terms, cart)}"
        for stop, cart in enumerate(state.carts)
    ]
    players = [
        words(
            "tell-builder",
            who=terms.who(seat),
            points=terms.points(score.total),
            n=SPOT_COUNT - player.tower.count(EMPTY),
            food=terms.foods(player.food),
            card=terms.card_status(player.card),
        )
        for seat, (player, score) in enumerate(zip(state.players, terms.game.scores(state), strict=True))
    ]
    valley = [
        market_line(terms, state),
        words("tell-mountain", n=state.fog, spaces=state.mountain_spaces),
        words("tell-bag", n=len(state.bag), fog=state.bag.count(FOG)),
    ]
    return [
        Section(terms.status(state), today),
        Section(words("tell-carts", direction=terms.direction(state.clockwise)), carts),
        Section(words("tell-players"), players),
        Section(words("tell-valley"), valley),
        *_goals(terms, state),
    ]


def _goals(terms: Terms, state: State) -> list[Section]:
    cards = [terms.bonus(terms.components.bonus_cards[index]) for index in state.bonus_cards]
    return [Section(terms.words("score-bonus"), cards)] if cards else []


def _turn_lines(terms: Terms, state: State) -> list[str]:
    if state.phase in (Phase.MORNING, Phase.OVER):
        return []
    lines = [terms.words("tell-actor", who=terms.who(state.active))]
    if state.held:
        title = terms.words("drawn" if state.phase is Phase.LOAD else "to-place")
        lines.append(f"{title}: {_names(terms, state.held)}")
    if any(state.payment):
        lines.append(terms.words("tell-payment", food=terms.foods(state.payment)))
    return lines


def _group_lines(terms: Terms, stones: list[int], appraisal: Appraisal) -> list[str]:
    return [
        terms.words(
            "tell-group.crystal" if any(stones[spot] == CRYSTAL for spot in group.spots) else "tell-group",
            colour=terms.stone_name(group.colour),
            spots=spot_ranges(group.spots),
            points=terms.points(group.points),
        )
        for group in appraisal.groups
    ]


def tower(terms: Terms, state: State, seat: int) -> list[Section]:
    words, stones = terms.words, state.players[seat].tower
    levels = []
    for row, width in enumerate(ROW_WIDTHS):
        spots = range(spot_at(row, 0), spot_at(row, width))
        laid = [f"{spot + 1} {terms.stone_name(stones[spot])}" for spot in spots if stones[spot] != EMPTY]
        text = ", ".join(laid) or words("no-stones")
        levels.append(words("tell-row", row=row + 1, spots=spot_ranges(spots), stones=text))
    if free := open_spots(built(stones)):
        levels.append(words("tell-open", spots=spot_ranges(free)))
    appraisal = appraise(terms.components.scoring, stones)
    supplies = [
        food_line(terms, state, seat),
        f"{words('cart-today')}: {cart_line(terms, state.carts[seat])}",
    ]
    if state.day < state.last_day:
        supplies.append(f"{words('cart-tomorrow')}: {cart_line(terms, state.next_cart(seat))}")
    counted = words("tell-groups", n=len(appraisal.groups), points=terms.points(appraisal.points))
    return [
        Section(words("page-tower", who=terms.who(seat)), levels),
        Section(
            words("tell-supplies"), supplies + (_turn_lines(terms, state) if seat == state.active else [])
        ),
        Section(words("tell-grouping"), [counted, *_group_lines(terms, stones, appraisal)]),
        *_goals(terms, state),
    ]


def hand(terms: Terms, state: State, seat: int) -> Section:
    cards = [f"{terms.card(card)}: {terms.words(f'card-{CARD_KEYS[card]}.detail')}" for card in CARDS]
    chosen = terms.words("tell-card", card=terms.card_status(state.players[seat].card))
    return Section(terms.words("page-hand"), [chosen, *cards, market_line(terms, state)])


def scores(terms: Terms, state: State) -> list[Section]:
    words, results, places = terms.words, terms.game.scores(state), terms.game.ranking(state)
    sections = []
    for seat in sorted(range(len(results)), key=places.__getitem__):
        stones = state.players[seat].tower
        lines = ", ".join(f"{words(f'score-{line}')} {n}" for line, n in results[seat].lines.items())
        groups = _group_lines(terms, stones, appraise(terms.components.scoring, stones))
        title = f"{places[seat] + 1}. {terms.who(seat)}: {terms.points(results[seat].total)}"
        sections.append(Section(title, [lines, *groups]))
    return sections


def bonus_cards(terms: Terms, state: State) -> list[Section]:
    towers = [player.tower for player in state.players]
    sections = []
    for index in state.bonus_cards:
        card = terms.components.bonus_cards[index]
        awards = enumerate(bonus_points(terms.components, card, towers))
        standing = ", ".join(f"{terms.who(seat)} {points}" for seat, points in awards)
        sections.append(Section(terms.words.name(card.name), [terms.bonus(card), standing]))
    return sections
