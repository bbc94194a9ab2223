"""Yak behind the interface that all games share."""

from collections.abc import Iterable, Mapping, Sequence

from games.core import (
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
from games.yak import checks, plans, scoring
from games.yak.components import Components
from games.yak.kinds import CARDS, CRYSTAL, NO_CARD
from games.yak.rules import steps
from games.yak.rules.rounds import CARD_OPTIONS
from games.yak.rules.setup import set_up
from games.yak.state import Phase, State
from games.yak.tower import EMPTY, rows


def stone_key(components: Components, stone: int) -> str:
    return "crystal" if stone == CRYSTAL else f"stone-{components.colours[stone].paint}"


def bonus_key(index: int) -> str:
    return f"bonus-{index}"


class Yak(Game[State, Components]):
    name = "yak"
    player_counts = range(2, 5)
    table_options = (TableOption("bonus_cards", ("off", "on")),)
    state_type = State
    components_type = Components

    @classmethod
    def check_components(cls, components: Components) -> Iterable[ComponentProblem]:
        return checks.check_components(components)

    def setup(self, players: int, settings: Mapping[str, str], chance: Chance, events: list[Event]) -> State:
        return set_up(self.components, players, settings["bonus_cards"] == "on", chance, events)

    def waiting(self, state: State) -> Sequence[int]:
        if state.phase is Phase.MORNING:
            return [seat for seat, player in enumerate(state.players) if player.card == NO_CARD]
        return [] if state.phase is Phase.OVER else [state.active]

    def simultaneous(self, state: State) -> bool:
        return state.phase is Phase.MORNING

    def decision(self, state: State, seat: int) -> Decision | None:
        return steps.decision(state, seat)

    def resolve(self, state: State, seat: int, option: Option, events: list[Event]) -> None:
        steps.EFFECTS[option.kind](state, option.args, seat, events)

    def copy(self, state: State) -> State:
        return state.copy()

    def redact(self, state: State, seat: int | None) -> None:
        state.bag.sort()
        for other, player in enumerate(state.players):
            if other != seat and player.card != NO_CARD and not state.has_revealed(other):
                player.card = HIDDEN

    def imagine(self, state: State, seat: int | None, chance: Chance) -> None:
        # The bag needs no shuffle: every draw takes a stone at random.
        for player in state.players:
            if player.card == HIDDEN:
                player.card = chance.pick(CARDS)

    def scores(self, state: State) -> list[Score]:
        return scoring.scores(self.components, state)

    def ranking(self, state: State) -> list[int]:
        results = [
            (score.total, sum(player.food))
            for score, player in zip(self.scores(state), state.players, strict=True)
        ]
        return [sum(other > result for other in results) for result in results]

    def turn_order(self, state: State) -> Sequence[int]:
        players = len(state.players)
        return [(state.baby_yak + step) % players for step in range(players)]

    def refusals(self, view: View[State]) -> Sequence[Refusal]:
        return steps.refusals(view.known, view.seat)

    def plans(self, view: View[State]) -> Sequence[Option]:
        return [] if view.seat is None else plans.plans(view.known, view.seat)

    def follow_plan(self, view: View[State], plan: Option) -> Due | Cancelled | None:
        assert view.seat is not None
        return plans.follow(view.known, view.seat, plan)

    def on_offer(self, state: State) -> Iterable[str]:
        stones = {stone for cart in state.carts for stone in cart.stones}
        return [
            *(stone_key(self.components, stone) for stone in sorted(stones)),
            *map(bonus_key, state.bonus_cards),
        ]

    def holdings(self, state: State, seat: int) -> Iterable[str]:
        """A seat holds a bonus card while it gains by it, or escapes its penalty."""
        for stone in sorted(set(state.players[seat].tower) - {EMPTY}):
            yield stone_key(self.components, stone)
        for card, earnings in scoring.bonuses(self.components, state).items():
            if earnings[seat].points > 0 or (
                self.components.bonus_cards[card].kind == "missing" and earnings[seat].times
            ):
                yield bonus_key(card)

    def common_options(self, state: State) -> Sequence[Option]:
        return CARD_OPTIONS if state.phase is Phase.MORNING else ()

    def report(self, state: State, seat: int) -> dict[str, object]:
        names: dict[int, str | None] = {EMPTY: None, CRYSTAL: "crystal"}
        names |= {stone: colour.name.en.lower() for stone, colour in enumerate(self.components.colours)}
        player = state.players[seat]
        tower = [[names[stone] for stone in row] for row in rows(player.tower)]
        return {"food": sum(player.food), "tower": tower}
