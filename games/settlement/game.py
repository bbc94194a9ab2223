"""Settlement behind the interface that every game shares."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from games.core import (
    END_TURN,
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
    refused,
)
from games.settlement import checks, plans, scoring
from games.settlement.catalogue import Catalogue
from games.settlement.components import Components, Tally
from games.settlement.kinds import ROUNDS
from games.settlement.rules import rounds
from games.settlement.rules.decisions import carry_out, current_decision, current_offers
from games.settlement.rules.setup import set_up
from games.settlement.rules.turn import TurnContext
from games.settlement.state import Phase, State


def _keys(kind: str, pieces: Iterable[int | None]) -> list[str]:
    return [f"{kind}-{piece}" for piece in pieces if piece is not None]


def _stacks(state: State) -> list[list[int]]:
    """Their order is the game's only secret."""
    return [state.building_stack, state.hero_deck, *state.tile_stacks]


class Settlement(Game[State, Components]):
    name = "settlement"
    player_counts = range(1, 5)
    table_options = (TableOption("spaces", ("shared", "personal")),)
    state_type = State
    components_type = Components

    def __init__(self, components: Components) -> None:
        super().__init__(components)
        self.catalogue = Catalogue(components)

    @classmethod
    def check_components(cls, components: Components) -> Iterable[ComponentProblem]:
        return checks.check_components(components)

    def setup(self, players: int, settings: Mapping[str, str], chance: Chance, events: list[Event]) -> State:
        return set_up(self.catalogue, players, settings["spaces"] == "personal", chance)

    def waiting(self, state: State) -> Sequence[int]:
        return () if state.phase is Phase.GAME_OVER else (state.active,)

    def simultaneous(self, state: State) -> bool:
        return False

    def decision(self, state: State, seat: int) -> Decision | None:
        return current_decision(TurnContext(self.catalogue, state)) if seat in self.waiting(state) else None

    def resolve(self, state: State, seat: int, option: Option, events: list[Event]) -> None:
        if option == END_TURN:
            rounds.end_turn(self.catalogue, state, events)
        else:
            carry_out(TurnContext(self.catalogue, state, events), option)

    def copy(self, state: State) -> State:
        return replace(
            state,
            chance=state.chance.copy(),
            players=[replace(player) for player in state.players],
            tasks=state.tasks[:],
            groups=state.groups[:],
            market=state.market[:],
            building_stack=state.building_stack[:],
            tile_stacks=[stack[:] for stack in state.tile_stacks],
            hero_row=state.hero_row[:],
            hero_deck=state.hero_deck[:],
            hero_discards=state.hero_discards[:],
            artifacts=state.artifacts[:],
            rival_orders=state.rival_orders[:],
        )

    def redact(self, state: State, seat: int | None) -> None:
        for stack in _stacks(state):
            stack.sort()

    def imagine(self, state: State, seat: int | None, chance: Chance) -> None:
        for stack in _stacks(state):
            chance.shuffle(stack)

    def scores(self, state: State) -> list[Score]:
        return [scoring.score(self.catalogue, player) for player in state.players]

    def ranking(self, state: State) -> list[int]:
        return scoring.ranking(self.catalogue, state)

    def turn_order(self, state: State) -> Sequence[int]:
        players = len(state.players)
        return [(state.start_seat + step) % players for step in range(players)]

    def refusals(self, view: View[State]) -> Sequence[Refusal]:
        if view.seat not in self.waiting(view.known):
            return []
        return refused(current_offers(TurnContext(self.catalogue, view.known)))

    def plans(self, view: View[State]) -> Sequence[Option]:
        return [] if view.seat is None else plans.pass_plans(self.catalogue, view.known, view.seat)

    def follow_plan(self, view: View[State], plan: Option) -> Due | Cancelled | None:
        assert view.seat is not None
        return plans.follow_pass(self.catalogue, view.known, view.seat, plan)

    def on_offer(self, state: State) -> Iterable[str]:
        artifacts = state.artifacts if state.round < ROUNDS else []
        return [
            *_keys("building", state.market),
            *_keys("hero", state.hero_row),
            *_keys("artifact", artifacts),
        ]

    def holdings(self, state: State, seat: int) -> Iterable[str]:
        player = state.players[seat]
        return [
            *_keys("building", player.town),
            *_keys("tile", player.land),
            *_keys("hero", player.heroes),
            *_keys("artifact", [player.artifact]),
        ]

    def report(self, state: State, seat: int) -> dict[str, object]:
        player = state.players[seat]
        tallies: tuple[Tally, ...] = ("tiles", "buildings", "outposts", "trophies", "heroes")
        report: dict[str, object] = {tally: self.catalogue.tally(player, tally) for tally in tallies}
        if len(state.players) == 1:
            report["rank"] = scoring.solo_rank(self.catalogue, state) + 1
        return report
