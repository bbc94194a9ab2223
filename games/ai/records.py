"""What is noted about one game of self-play."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from games.ai.selfplay import SelfPlay
from games.core import Score


class SeatOutcome(Struct, frozen=True):
    player: str
    score: Score
    report: dict[str, object]


class SelfPlayResult(Struct, frozen=True):
    seed: int
    decisions: int
    winners: list[int]
    seats: list[SeatOutcome]

    def credit(self, seat: int) -> float:
        """The seat's part of the win."""
        return 1 / len(self.winners) if seat in self.winners else 0.0


class GameRecord(Struct, frozen=True):
    """An outcome, and how it came about."""

    outcome: SelfPlayResult
    turns: int
    # The seats at the start of the game, start player first.
    order: list[int]
    offered: set[str]
    # For each seat, what it held at any time, apart from what it was dealt at the start.
    taken: list[set[str]]
    # For each seat, its progress on the route under study, if there is one.
    progress: list[float]
    # By group and name, how often each space or action was used.
    actions: dict[tuple[str, str], int] = {}


def outcome_of(play: SelfPlay, players: Sequence[str], seed: int) -> SelfPlayResult:
    game, state = play.match.game, play.match.state
    seats = [
        SeatOutcome(player, score, game.report(state, seat))
        for seat, (player, score) in enumerate(zip(players, game.scores(state), strict=True))
    ]
    return SelfPlayResult(seed, play.decisions, game.winners(state), seats)


def play_and_record(
    play: SelfPlay, players: Sequence[str], seed: int, route: str | None = None
) -> GameRecord:
    """Play the game to its end. Every move is looked at, because a piece can come and go within a turn."""
    game, state, seats = play.match.game, play.match.state, range(len(players))
    first_turn, order = state.turn, list(game.turn_order(state))
    offered = set(game.on_offer(state))
    dealt = [set(game.holdings(state, seat)) for seat in seats]
    held: list[set[str]] = [set() for _ in seats]
    strategy = play.players[0].strategy
    uses = Counter({(group, name): 0 for group, names in strategy.actions(state).items() for name in names})
    for _, _, step in play.moves():
        uses.update(strategy.actions_taken(state, step.events))
        if not play.match.over:
            offered.update(game.on_offer(state))
        for seat in seats:
            held[seat].update(game.holdings(state, seat))
    return GameRecord(
        outcome_of(play, players, seed),
        state.turn - first_turn,
        order,
        offered,
        [held[seat] - dealt[seat] for seat in seats],
        [strategy.route_progress(state, seat, route) for seat in seats] if route else [],
        dict(uses),
    )
