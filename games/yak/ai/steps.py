"""Turns a planned turn into options."""

from games.core import END_TURN, Option
from games.yak.ai.food import Food, best_spill
from games.yak.kinds import CARDS, FOODS, MARKET, RESTOCK, Move
from games.yak.rules import steps
from games.yak.rules.build import excess
from games.yak.rules.rounds import FIRST_STEP
from games.yak.state import Phase, State

# Stones and their spots, in the order of placing.
Placing = tuple[tuple[int, int], ...]

# The cards that a seat can still play, in the phases where it has done nothing yet.
CARDS_BY_PHASE = {Phase.MORNING: CARDS, **{phase: (card,) for card, phase in FIRST_STEP.items()}}


def steps_of(state: State, seat: int, card: int, mix: Food, placing: Placing) -> tuple[Option, ...]:
    """What is left to do at noon, up to the turn's end or its draw, with forced steps too."""
    cart = state.carts[seat]
    if card == MARKET:
        return (Option(Move.SHOP.value, mix),)
    if card == RESTOCK:
        return (Option(Move.RESTOCK.value, tuple(food for food in FOODS if mix[food])),)
    found = []
    if placing and not state.held:
        found.append(Option(Move.BUY.value, tuple(sorted(stone for stone, _ in placing))))
    # On the last day, a purchase pays for itself.
    if state.held or not state.on_last_day:
        if any(mix):
            found.append(Option(Move.PAY.value, mix))
        payment = tuple(state.payment) if state.phase is Phase.SPILL else mix
        if excess(cart, sum(payment)):
            found.append(Option(Move.SPILL.value, best_spill(tuple(cart.food), payment)))
    return (*found, *(Option(Move.PLACE.value, placed) for placed in placing), END_TURN)


def asked(state: State, seat: int, line: tuple[Option, ...]) -> tuple[Option, ...]:
    """Leaves out the steps that resolve themselves, the closing END_TURN among them."""
    if state.phase is Phase.MORNING or len(line) == 1:
        return line[:1]
    state, found = state.copy(), []
    for index, step in enumerate(line[:-1]):
        decision = steps.decision(state, seat) if index else None
        if decision is None or len(decision.options) > 1:
            found.append(step)
        steps.EFFECTS[step.kind](state, step.args, seat, [])
    return tuple(found)
