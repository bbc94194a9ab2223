"""What hints and reviews need to know of Bitoku."""

from collections.abc import Mapping, Sequence

from games.ai.review.adviser import Adviser, Budget
from games.ai.strategy import Effort
from games.bitoku.components import BUILDING, CRYSTAL
from games.bitoku.kinds import NOTHING, EventKind, Motive, Move
from games.bitoku.state import State
from games.core import Event, Option

_TURNS_AHEAD = 3
# These options are for one thing, whatever else the turn goes on to do.
_BY_OPTION: dict[str, str] = {
    Move.SKIP: Motive.NOTHING_BETTER,
    Move.PASS: Motive.NOTHING_BETTER,
    Move.DISCARD: Motive.KEEP_BEST,
    Move.TAKE_RESOURCES: Motive.RESOURCES,
    Move.BUILD: Motive.BUILD,
    Move.SOCKET: Motive.CRYSTAL,
    Move.JOIN: Motive.SPIRITS,
    Move.WALK: Motive.PILGRIMS,
    Move.TAKE_BITOKU: Motive.VIRTUES,
    Move.DRAW_BITOKU: Motive.VIRTUES,
    Move.FOLLOW_BITOKU: Motive.VIRTUES,
    Move.TAKE_YOKAI: Motive.YOKAI,
    Move.DRAW_YOKAI: Motive.YOKAI,
    Move.CLIMB: Motive.KODAMA,
    Move.PUSH: Motive.KODAMA,
    Move.TAKE_ROCK: Motive.ROCKS,
    Move.SEAT_PILGRIM: Motive.ROCKS,
    Move.DRAW_VISIONS: Motive.VISION,
    Move.KEEP_VISION: Motive.VISION,
    Move.UNLOCK: Motive.DICE,
}
# Any other line is named by the first of these that happens in it.
_BY_EVENT = (
    (EventKind.BUILT, Motive.BUILD),
    (EventKind.SOCKETED, Motive.CRYSTAL),
    (EventKind.JOINED, Motive.SPIRITS),
    (EventKind.TOOK_BITOKU, Motive.VIRTUES),
    (EventKind.DREW_BITOKU, Motive.VIRTUES),
    (EventKind.TOOK_YOKAI, Motive.YOKAI),
    (EventKind.WALKED, Motive.PILGRIMS),
    (EventKind.BITOKU_STEP, Motive.VIRTUES),
    (EventKind.SEATED_PILGRIM, Motive.ROCKS),
    (EventKind.TOOK_ROCK, Motive.ROCKS),
    (EventKind.TOOK_VISION, Motive.VISION),
    (EventKind.GAINED, Motive.RESOURCES),
    (EventKind.AMULET, Motive.DICE),
    (EventKind.CLIMBED, Motive.KODAMA),
    (EventKind.PUSHED, Motive.KODAMA),
    (EventKind.SCORED, Motive.POINTS),
    (EventKind.DREW, Motive.YOKAI),
    (EventKind.RAISED, Motive.DICE),
    (EventKind.UNLOCKED, Motive.DICE),
    (EventKind.PLACED, Motive.DICE),
)


def motive(first: Option, events: Sequence[Event]) -> str:
    if first.kind in _BY_OPTION:
        return _BY_OPTION[first.kind]
    if first.kind == Move.RETIRE:
        return Motive.KEEP_BEST if first.args == (NOTHING,) else Motive.RETIRE
    if first.kind in (Move.ARRANGE, Move.TAKE_BONUS):
        return Motive.DICE if first.args[0] else Motive.POINTS
    for event in events:
        if event.kind == EventKind.BOUGHT:
            return {BUILDING: Motive.BUILD, CRYSTAL: Motive.CRYSTAL}.get(event.args[0], Motive.SPIRITS)
    kinds = {event.kind for event in events}
    return next((reason for kind, reason in _BY_EVENT if kind in kinds), Motive.NOTHING_BETTER)


class BitokuAdviser(Adviser[State]):
    budget = Budget(
        lines=3,
        first_worlds=1,
        second_worlds=4,
        verdict_worlds=24,
        hint_worlds=8,
        evaluation_worlds=4,
        least_points=1.5,
    )
    openers = frozenset({Move.PLAY_YOKAI, Move.TAKE_DIE, Move.CROSS})

    def tallies(self, state: State, seat: int) -> Mapping[str, int]:
        player = state.players[seat]
        return {
            "buildings": len(player.buildings),
            "crystals": sum(crystal is not None for crystal in player.crystals),
            "pairs": len(player.pairs),
            "mitama": len(player.mitama),
            "dragonflies": len(player.dragonflies),
            "bitoku": len(player.bitoku),
            "yokai": len(player.yokai),
            "arrived": len(player.gates) + len(player.enlightened),
            "rocks": len(player.rocks),
            "seated": sum(player.rock_pilgrims),
            "visions": len(player.visions),
            "awake": player.awake,
            "resources": sum(player.resources),
            "pips": sum(die.value for die in player.dice),
            "amulets": sum(pips * count for pips, count in enumerate(player.amulets, 1)),
            "kodama": sum(player.kodama),
            "steps": sum(spot.space + 1 for spot in player.walkers),
            "followed": player.bitoku_marker,
        }

    def horizon(self, state: State, seat: int) -> int:
        return _TURNS_AHEAD

    def play_on(self, state: State, seat: int, horizon: int) -> None:
        self.strategy.play_out(state, seat, (), Effort(leaves=1, horizon=horizon, reply_leaves=1))

    def draft_made(self, state: State, seat: int, events: Sequence[Event]) -> Sequence[Option]:
        player = state.players[seat]
        # The first of each kind, since the income that follows may repeat one.
        told = {event.kind: event.args for event in reversed(events) if event.seat == seat}
        if state.phase == "spring":
            return [Option(Move.DISCARD, (card,)) for card in told.get(EventKind.DISCARDED, ())]
        retired = told.get(EventKind.RETIRED)
        return [
            Option(Move.TAKE_BONUS, told.get(EventKind.OWNER_PAID, ())),
            Option(Move.RETIRE, (player.slots.index(retired[0]) if retired else NOTHING,)),
            Option(Move.ARRANGE, told.get(EventKind.ARRANGED, ())),
        ]
