"""Bitoku behind the shared Game interface."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from games.bitoku import checks, drafts, opening, plans, scoring, seasons, secrecy, tasks
from games.bitoku.actor import Actor, Offers
from games.bitoku.collection import tiles_of
from games.bitoku.components import TENGU_LEVELS, TILE_KINDS, Components
from games.bitoku.state import STARTING_YOKAI, TENGU, State
from games.bitoku.summer import PLAY_YOKAI
from games.bitoku.vocabulary import Ask, Do, Key, Told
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
)

_ENDING = Decision(Ask.END, (END_TURN,))
_SECRET = (Ask.CARD, Ask.KEEP_VISION)


def _options(offers: Offers) -> list[Option]:
    return [offer for offer in offers if type(offer) is Option]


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
        return checks.problems(components)

    def setup(self, players: int, settings: Mapping[str, str], chance: Chance, events: list[Event]) -> State:
        level = TENGU_LEVELS[TENGU_LEVELS.index(settings["tengu"])]
        return opening.set_up(self.components, players, level, chance, events)

    def waiting(self, state: State) -> Sequence[int]:
        if state.phase in ("spring", "winter"):
            return [seat for seat, player in enumerate(state.players) if not player.draft.done]
        return () if state.phase == "over" else (state.active,)

    def simultaneous(self, state: State) -> bool:
        return state.phase in ("spring", "winter")

    def decision(self, state: State, seat: int) -> Decision | None:
        if self.simultaneous(state):
            actor = Actor(self.components, state, seat, [])
            options, revisions = _options(drafts.offers(actor)), drafts.revisions(actor.player)
            return Decision(drafts.question(actor), options, secret=True, revisions=revisions)
        if seat != state.active or state.phase == "over":
            return None
        if not state.tasks:
            return _ENDING
        actor = Actor(self.components, state, seat, [])
        kind, options = state.tasks[-1].kind, _options(tasks.offers(actor))
        # Otherwise a last card would be shown, and played, by the press that ended a rival's turn.
        last_card = kind == Ask.TURN and options == [PLAY_YOKAI] and len(actor.player.hand) == 1
        return Decision(kind, options, secret=kind in _SECRET, always_ask=last_card)

    def resolve(self, state: State, seat: int, option: Option, events: list[Event]) -> None:
        actor = Actor(self.components, state, seat, events)
        if self.simultaneous(state):
            drafts.record(actor.player, option)
            if actor.player.draft.done:
                actor.whisper(Told.DRAFT_IN)
            if not self.waiting(state):
                seasons.finish_drafts(self.components, state, events)
            return
        if state.tasks:
            tasks.answer(actor, option)
        if option.kind in (END_TURN.kind, Do.PASS):
            seasons.end_turn(self.components, state, events)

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
        actor = Actor(self.components, state, view.seat, [])
        if self.simultaneous(state):
            offers = drafts.offers(actor)
        else:
            offers = tasks.offers(actor) if state.tasks else iter(())
        return [offer for offer in offers if isinstance(offer, Refusal)]

    def plans(self, view: View[State]) -> Sequence[Option]:
        return () if view.seat is None else plans.on_offer(Actor(self.components, view.known, view.seat, []))

    def follow_plan(self, view: View[State], plan: Option) -> Due | Cancelled | None:
        assert view.seat is not None
        actor = Actor(self.components, view.known, view.seat, [])
        return plans.follow(actor, self.decision(view.known, view.seat), plan)

    def on_offer(self, state: State) -> Iterable[str]:
        for kind, display in zip(TILE_KINDS, state.displays, strict=True):
            yield from _keys(kind, display)
        yield from _keys(Key.YOKAI, (area.yokai for area in state.areas))
        yield from _keys(Key.BITOKU, (area.bitoku for area in state.areas))
        yield from _keys(Key.ROCK, state.garden)
        yield from _keys(Key.GATE, (gate for path in state.gates for gate in path))
        yield from _keys(Key.VISION, state.drawn_visions)

    def holdings(self, state: State, seat: int) -> Iterable[str]:
        player = state.players[seat]
        for kind, pieces in zip(TILE_KINDS, tiles_of(player), strict=True):
            yield from _keys(kind, pieces)
        yield from _keys(
            Key.YOKAI, (card for card in player.yokai + player.retired if card >= STARTING_YOKAI)
        )
        yield from _keys(Key.BITOKU, player.bitoku)
        yield from _keys(Key.ROCK, player.rocks)
        yield from _keys(Key.GATE, (state.gates[spot.path][spot.space] for spot in player.gates))
        yield from _keys(Key.VISION, player.visions)

    def report(self, state: State, seat: int) -> dict[str, object]:
        return {"tengu": scoring.tengu_score(self.components, state).total} if state.tengu else {}
