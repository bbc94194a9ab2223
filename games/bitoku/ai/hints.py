"""What hints and reviews need to know of Bitoku."""

from collections.abc import Mapping, Sequence

from games.ai.review.adviser import Adviser, Budget
from games.ai.search import play_line
from games.bitoku.ai.turns import best_turns
from games.bitoku.components import BUILDING, CRYSTAL
from games.bitoku.kinds import NOTHING, DecisionKind, EventKind, Motive, Move, ScoreLine
from games.bitoku.state import State
from games.core import Event, Match, Option

# In a playout, the seat weighs a few turns and its rivals play on sight.
_OWN_LEAVES, _OWN_NOISE = 6, 1.5
_SECOND_CHOICE_EVERY = 6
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
        evaluation_worlds=6,
        least_points=1.5,
    )
    openers = frozenset({Move.PLAY_YOKAI, Move.TAKE_DIE, Move.CROSS})
    table_events = frozenset({EventKind.DEALT, EventKind.RESHUFFLED})
    leftover_lines = frozenset({ScoreLine.LEFTOVERS})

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
        """Within a year, much is only a matter of order, which no evaluation tells as well as playing on."""
        return state.year

    def play_on(self, state: State, seat: int, horizon: int) -> float:
        """Little is drawn within a year. Without some chance in the play, all playouts would be the same."""
        match, chance = Match(self.game, state), state.chance.copy()
        while (waiting := match.waiting) and (state.year <= horizon or state.phase == "ascension"):
            mover = waiting[0]
            decision = match.decision(mover)
            assert decision is not None
            if mover == seat and decision.kind == DecisionKind.TURN:
                turns = best_turns(self.strategy, match.fork(), seat, _OWN_LEAVES)
                best = max(turns, key=lambda turn: turn.value + _OWN_NOISE * chance.below(1000) / 1000)
                play_line(match, seat, best.sure)
            else:
                options = self.strategy.shortlist(state, mover, decision)
                varied = mover != seat and not chance.below(_SECOND_CHOICE_EVERY)
                match.apply(mover, options[:2][-1] if varied else options[0])
        return 0.0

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
