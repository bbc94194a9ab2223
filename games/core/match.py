"""The one door through which people, computer players and tests move a game on."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic

from msgspec import Struct

from games.core.chance import Chance
from games.core.decisions import END_TURN, Decision, IllegalOption, Option
from games.core.events import Event
from games.core.game import Game, S, View


class Step(Struct, frozen=True):
    """One press with its automatic steps."""

    events: list[Event]
    revealed: bool
    undoable: bool


class Match(Generic[S]):
    """A game in progress. Change `state` only through `apply`, which keeps the cached decisions true."""

    __slots__ = ("_decisions", "game", "state")

    def __init__(self, game: Game[S, Any], state: S) -> None:
        self.game = game
        self.state = state
        self._decisions: dict[int, Decision | None] = {}

    @classmethod
    def start(
        cls, game: Game[S, Any], players: int, settings: Mapping[str, str], seed: int
    ) -> tuple["Match[S]", list[Event]]:
        events: list[Event] = []
        chosen = {option.name: settings.get(option.name, option.values[0]) for option in game.table_options}
        match = cls(game, game.setup(players, chosen, Chance.seeded(seed), events))
        match._settle(events, None)
        return match, events

    @property
    def waiting(self) -> Sequence[int]:
        return self.game.waiting(self.state)

    @property
    def over(self) -> bool:
        return not self.game.waiting(self.state)

    def decision(self, seat: int) -> Decision | None:
        if seat not in self._decisions:
            self._decisions[seat] = self.game.decision(self.state, seat)
        return self._decisions[seat]

    def options(self, seat: int) -> Sequence[Option]:
        decision = self.decision(seat)
        return decision.options if decision else ()

    def view(self, seat: int | None) -> View[S]:
        return self.game.view(self.state, seat)

    def fork(self) -> "Match[S]":
        fork = Match(self.game, self.game.copy(self.state))
        fork._decisions = dict(self._decisions)
        return fork

    def apply(self, seat: int, option: Option, *, hold_turn: bool = False) -> Step:
        """Check the option, carry it out, and resolve every decision that has only one answer.

        With `hold_turn`, a turn that could still be undone waits for END_TURN.
        """
        decision = self.decision(seat)
        if decision is None or not (option in decision.options or option in decision.revisions):
            raise IllegalOption(f"seat {seat} was not offered {option}")
        state = self.state
        before = (state.turn, state.chance.reveals)
        drafting = self.game.simultaneous(state)
        events: list[Event] = []
        self._resolve(seat, option, events)
        self._settle(events, before if hold_turn and not drafting else None)
        undoable = not drafting and before == (state.turn, state.chance.reveals) and not self.over
        return Step(events, state.chance.reveals != before[1], undoable)

    def _resolve(self, seat: int, option: Option, events: list[Event]) -> None:
        self._decisions = {}
        self.game.resolve(self.state, seat, option, events)

    def _settle(self, events: list[Event], hold_at: tuple[int, int] | None) -> None:
        state = self.state
        while True:
            for seat in self.game.waiting(state):
                decision = self.decision(seat)
                if decision is None or len(decision.options) != 1 or decision.always_ask:
                    continue
                option = decision.options[0]
                if option == END_TURN and hold_at == (state.turn, state.chance.reveals):
                    continue
                self._resolve(seat, option, events)
                break
            else:
                return


def final_options(game: Game[S, Any], view: View[S], seat: int) -> frozenset[Option]:
    """The seat's options that cannot be undone, found by trying each on a state imagined from the view."""
    trial = Match(game, game.sample(view, Chance()))
    if game.simultaneous(trial.state):
        return frozenset()
    return frozenset(
        option
        for option in trial.options(seat)
        if option != END_TURN and not trial.fork().apply(seat, option, hold_turn=True).undoable
    )
