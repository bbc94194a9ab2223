"""Bitoku behind the shared Game interface."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from games.bitoku import checks, outlook, plans, scoring
from games.bitoku.collection import tiles_of
from games.bitoku.components import TENGU_LEVELS, TILE_KINDS, Components
from games.bitoku.kinds import ComponentKey, DecisionKind, EventKind, Move
from games.bitoku.rules import drafts, rounds, secrecy, setup, tasks
from games.bitoku.rules.context import TurnContext
from games.bitoku.rules.summer import PLAY_YOKAI
from games.bitoku.state import STARTING_YOKAI, TENGU, State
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
    allowed,
    refused,
)

_ENDING = Decision(DecisionKind.END, (END_TURN,))
_SECRET = (DecisionKind.CARD, DecisionKind.KEEP_VISION)


def _keys(kind: str, pieces: Iterable[int | None]) -> Iterator[str]:
    return (f"{kind}-{piece}" for piece in pieces if piece is not None and piece >= 0)


class Bitoku(Game[State, Components]):
    name = "bitoku"
    player_counts = range(1, 5)
    table_options = (TableOption("tengu", TENGU_LEVELS),)
    state_type = State
    components_type = Components

    @classmethod
    def check_components(cls, components: Components) -> Iterable[ComponentProblem]:
        return checks.check_components(components)

    def setup(self, players: int, settings: Mapping[str, str], chance: Chance, events: list[Event]) -> State:
        level = TENGU_LEVELS[TENGU_LEVELS.index(settings["tengu"])]
        return setup.set_up(self.components, players, level, chance, events)

    def waiting(self, state: State) -> Sequence[int]:
        if state.phase in ("spring", "winter"):
            return [seat for seat, player in enumerate(state.players) if not player.draft.done]
        return () if state.phase == "over" else (state.active,)

    def simultaneous(self, state: State) -> bool:
        return state.phase in ("spring", "winter")

    def decision(self, state: State, seat: int) -> Decision | None:
        if self.simultaneous(state):
            turn = TurnContext(self.components, state, seat, [])
            options, revisions = allowed(drafts.offers(turn)), drafts.revisions(turn.player)
            return Decision(drafts.question(turn), options, secret=True, revisions=revisions)
        if seat != state.active or state.phase == "over":
            return None
        if not state.tasks:
            return _ENDING
        turn = TurnContext(self.components, state, seat, [])
        kind, options = state.tasks[-1].kind, allowed(tasks.offers(turn))
        # Otherwise a last card would be shown, and played, by the press that ended a rival's turn.
        last_card = kind == DecisionKind.TURN and options == [PLAY_YOKAI] and len(turn.player.hand) == 1
        # The table's button cannot warn of what a secret card lacks, so the card is asked for after all.
        wasted_card = kind == DecisionKind.CARD and len(options) == 1 and bool(outlook.lost(turn, options[0]))
        return Decision(kind, options, secret=kind in _SECRET, always_ask=last_card or wasted_card)

    def resolve(self, state: State, seat: int, option: Option, events: list[Event]) -> None:
        turn = TurnContext(self.components, state, seat, events)
        if self.simultaneous(state):
            drafts.record(turn, option)
            if turn.player.draft.done:
                turn.log_private(EventKind.DRAFT_IN)
            if not self.waiting(state):
                rounds.finish_drafts(self.components, state, events)
            return
        if state.tasks:
            tasks.answer(turn, option)
        if option.kind in (END_TURN.kind, Move.PASS):
            rounds.end_turn(self.components, state, events)

    def copy(self, state: State) -> State:
        return state.copy()

    def redact(self, state: State, seat: int | None) -> None:
        secrecy.redact(state, seat)

    def imagine(self, state: State, seat: int | None, chance: Chance) -> None:
        secrecy.imagine(self.components, state, seat, chance)

    def scores(self, state: State) -> list[Score]:
        return [scoring.score(self.components, state, seat) for seat in range(len(state.players))]

    def ranking(self, state: State) -> list[int]:
        return scoring.ranking(self.components, state)

    def turn_order(self, state: State) -> Sequence[int]:
        return [seat for seat in state.order if seat != TENGU]

    def refusals(self, view: View[State]) -> Sequence[Refusal]:
        state = view.known
        if view.seat is None or view.seat not in self.waiting(state):
            return ()
        turn = TurnContext(self.components, state, view.seat, [])
        if self.simultaneous(state):
            return refused(drafts.offers(turn))
        return refused(tasks.offers(turn)) if state.tasks else ()

    def plans(self, view: View[State]) -> Sequence[Option]:
        if view.seat is None:
            return ()
        return plans.on_offer(TurnContext(self.components, view.known, view.seat, []))

    def follow_plan(self, view: View[State], plan: Option) -> Due | Cancelled | None:
        assert view.seat is not None
        turn = TurnContext(self.components, view.known, view.seat, [])
        return plans.follow(turn, self.decision(view.known, view.seat), plan)

    def on_offer(self, state: State) -> Iterable[str]:
        for kind, display in zip(TILE_KINDS, state.displays, strict=True):
            yield from _keys(kind, display)
        yield from _keys(ComponentKey.YOKAI, (area.yokai for area in state.areas))
        yield from _keys(ComponentKey.BITOKU, (area.bitoku for area in state.areas))
        yield from _keys(ComponentKey.ROCK, state.garden)
        yield from _keys(ComponentKey.GATE, (gate for path in state.gates for gate in path))
        yield from _keys(ComponentKey.VISION, state.drawn_visions)

    def holdings(self, state: State, seat: int) -> Iterable[str]:
        player = state.players[seat]
        for kind, pieces in zip(TILE_KINDS, tiles_of(player), strict=True):
            yield from _keys(kind, pieces)
        yield from _keys(
            ComponentKey.YOKAI, (card for card in player.yokai + player.retired if card >= STARTING_YOKAI)
        )
        yield from _keys(ComponentKey.BITOKU, player.bitoku)
        yield from _keys(ComponentKey.ROCK, player.rocks)
        yield from _keys(ComponentKey.GATE, (state.gates[spot.path][spot.space] for spot in player.gates))
        yield from _keys(ComponentKey.VISION, player.visions)

    def report(self, state: State, seat: int) -> dict[str, object]:
        return {"tengu": scoring.tengu_score(self.components, state).total} if state.tengu else {}
