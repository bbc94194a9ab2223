"""Yak behind the interface that all games share."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from games.core import (
    END_TURN,
    HIDDEN,
    Cancelled,
    Chance,
    ComponentProblem,
    Decision,
    Due,
    Event,
    Game,
    Option,
    Refusal,
    Score,
    TableOption,
    View,
)
from games.yak import actions, day, offers, plans, scoring
from games.yak.components import Components, problems
from games.yak.pieces import CARDS, CRYSTAL, NO_CARD, Move
from games.yak.state import Phase, YakState
from games.yak.tower import EMPTY, rows

_RESOLVERS: dict[str, Callable[[YakState, tuple[int, ...], int, list[Event]], None]] = {
    Move.CARD: day.choose_card,
    Move.BUY: actions.buy,
    Move.PAY: actions.pay,
    Move.SPILL: actions.spill,
    Move.PLACE: actions.place,
    Move.RESTOCK: actions.restock,
    Move.SHOP: actions.shop,
    Move.LOAD: actions.load,
    END_TURN.kind: day.end_turn,
}


def stone_key(components: Components, stone: int) -> str:
    return "crystal" if stone == CRYSTAL else f"stone-{components.colours[stone].paint}"


class Yak(Game[YakState, Components]):
    name = "yak"
    player_counts = range(2, 5)
    table_options = (TableOption("bonus_cards", ("off", "on")),)
    state_type = YakState
    components_type = Components

    @classmethod
    def check_components(cls, components: Components) -> Iterable[ComponentProblem]:
        return problems(components)

    def setup(
        self, players: int, settings: Mapping[str, str], chance: Chance, events: list[Event]
    ) -> YakState:
        return day.set_up(self.components, players, settings["bonus_cards"] == "on", chance, events)

    def waiting(self, state: YakState) -> Sequence[int]:
        if state.phase is Phase.MORNING:
            return [seat for seat, builder in enumerate(state.builders) if builder.card == NO_CARD]
        return [] if state.phase is Phase.OVER else [state.actor]

    def simultaneous(self, state: YakState) -> bool:
        return state.phase is Phase.MORNING

    def decision(self, state: YakState, seat: int) -> Decision | None:
        return offers.decision(state, seat)

    def resolve(self, state: YakState, seat: int, option: Option, events: list[Event]) -> None:
        _RESOLVERS[option.kind](state, option.args, seat, events)

    def copy(self, state: YakState) -> YakState:
        return state.copy()

    def redact(self, state: YakState, seat: int | None) -> None:
        state.bag.sort()
        for other, builder in enumerate(state.builders):
            if other != seat and builder.card != NO_CARD and not state.has_revealed(other):
                builder.card = HIDDEN

    def imagine(self, state: YakState, seat: int | None, chance: Chance) -> None:
        # The bag needs no shuffle: every draw takes a stone at random.
        for builder in state.builders:
            if builder.card == HIDDEN:
                builder.card = chance.pick(CARDS)

    def scores(self, state: YakState) -> list[Score]:
        return scoring.scores(self.components, state)

    def ranking(self, state: YakState) -> list[int]:
        results = [
            (score.total, sum(builder.food))
            for score, builder in zip(self.scores(state), state.builders, strict=True)
        ]
        return [sum(other > result for other in results) for result in results]

    def turn_order(self, state: YakState) -> Sequence[int]:
        players = len(state.builders)
        return [(state.baby_yak + step) % players for step in range(players)]

    def refusals(self, view: View[YakState]) -> Sequence[Refusal]:
        return offers.refusals(view.known, view.seat)

    def plans(self, view: View[YakState]) -> Sequence[Option]:
        return [] if view.seat is None else plans.plans(view.known, view.seat)

    def follow_plan(self, view: View[YakState], plan: Option) -> Due | Cancelled | None:
        assert view.seat is not None
        return plans.follow(view.known, view.seat, plan)

    def on_offer(self, state: YakState) -> Iterable[str]:
        stones = {stone for cart in state.carts for stone in cart.stones}
        return [stone_key(self.components, stone) for stone in sorted(stones)]

    def holdings(self, state: YakState, seat: int) -> Iterable[str]:
        return [
            stone_key(self.components, stone) for stone in sorted(set(state.builders[seat].tower) - {EMPTY})
        ]

    def common_options(self, state: YakState) -> Sequence[Option]:
        return offers.CARD_OPTIONS if state.phase is Phase.MORNING else ()

    def report(self, state: YakState, seat: int) -> dict[str, object]:
        names: dict[int, str | None] = {EMPTY: None, CRYSTAL: "crystal"}
        names |= {stone: colour.name.en.lower() for stone, colour in enumerate(self.components.colours)}
        builder = state.builders[seat]
        tower = [[names[stone] for stone in row] for row in rows(builder.tower)]
        return {"food": sum(builder.food), "tower": tower}
