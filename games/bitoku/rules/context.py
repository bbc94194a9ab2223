"""What every rule is handed: the seat that acts, and the few things that all rules do."""

from collections.abc import Sequence
from functools import cache

from games.bitoku.board import crystals_of
from games.bitoku.components import EFFECT_KINDS, Components, Deed, Effect
from games.bitoku.effects import split
from games.bitoku.kinds import SOURCES, AutoTask, DecisionKind, EventKind, Move
from games.bitoku.state import Earning, State, Task
from games.core import Event, Option

SKIP = Option(Move.SKIP)


@cache
def _source_args(source: str) -> tuple[int, ...]:
    """Empty for a reward that the first release left unresolved, since it recorded no source."""
    kind, *indexes = source.split("-")
    return (SOURCES.index(kind), *map(int, indexes)) if kind in SOURCES else ()


class TurnContext:
    __slots__ = ("c", "events", "player", "seat", "state")

    def __init__(self, c: Components, state: State, seat: int, events: list[Event]) -> None:
        self.c = c
        self.state = state
        self.seat = seat
        self.player = state.players[seat]
        self.events = events

    def log(self, kind: str, *args: int) -> None:
        self.events.append(Event(kind, self.seat, args))

    def log_private(self, kind: str, *args: int) -> None:
        self.events.append(Event(kind, self.seat, args, self.seat))

    def push_task(self, kind: str, *args: int) -> None:
        """Put a task ahead of everything that is waiting."""
        self.state.tasks.append(Task(kind, args))

    def grant(self, effects: Sequence[Effect], by_card: bool = False, source: str = "") -> None:
        """Resolve the effects next, in their printed order."""
        effects, asked = split(effects)
        if asked:
            self.state.tasks.append(Task(DecisionKind.CHOOSE, (), None, by_card, source, asked))
        self.state.tasks += [Task(AutoTask.GAIN, (), effect, by_card, source) for effect in reversed(effects)]

    def earn(self, vp: int, source: str) -> None:
        self.player.vp += vp
        self.player.earnings += (Earning(source, vp),)

    def score(self, vp: int, source: str) -> None:
        self.earn(vp, source)
        self.log(EventKind.SCORED, vp, *_source_args(source))

    def pay(self, goods: Sequence[int]) -> None:
        for resource, amount in enumerate(goods):
            self.player.resources[resource] -= amount

    def pay_yellow_crystals(self, deed: Deed, task: Task) -> None:
        """Pay the yellow crystals that show the deed, once for the card just played."""
        if not task.by_card or deed in self.state.rewarded_deeds:
            return
        self.state.rewarded_deeds.append(deed)
        for piece in crystals_of(self.c, self.player, "yellow"):
            crystal = self.c.crystals[piece]
            if crystal.deed == deed:
                self.log(EventKind.CRYSTAL_PAID, piece)
                self.score(crystal.reward[0].amount, f"crystal-{piece}")

    def draw_yokai(self) -> int:
        player = self.player
        if not player.deck:
            player.deck = sorted(player.discards + player.set_aside)
            player.discards, player.set_aside = [], []
            self.state.chance.shuffle(player.deck)
            self.log(EventKind.RESHUFFLED)
        card = self.state.chance.draw(player.deck)
        player.hand = sorted([*player.hand, card])
        return card


def effect_of(task: Task) -> Effect:
    assert task.effect is not None
    return task.effect


def skip(turn: TurnContext, task: Task) -> None:
    if task.effect:
        turn.log(EventKind.FORWENT, EFFECT_KINDS.index(task.effect.kind))
