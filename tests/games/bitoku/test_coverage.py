"""Random games use every component."""

import random
from collections import defaultdict

import pytest

from games.ai.selfplay import SelfPlay
from games.bitoku import assignment, scoring
from games.bitoku.components import HOME
from games.bitoku.kinds import AT_ENLIGHTENMENT, EventKind
from games.core import Match
from games.registry import house_game
from tests.games.bitoku.probe import check_invariants

GAME = house_game("bitoku")
# For each event that shows a piece at work: its table, and where the event names it.
AT_WORK = {
    EventKind.PLAYED: ("yokai", 0),
    EventKind.RETIRED: ("yokai", 0),
    EventKind.BUILT: ("buildings", 0),
    EventKind.USED: ("buildings", 1),
    EventKind.USED_ANCIENT: ("ancient_buildings", 1),
    EventKind.CRYSTAL_PAID: ("crystals", 0),
    EventKind.JOINED: ("dragonflies", 1),
    EventKind.GATE: ("gates", 0),
    EventKind.BITOKU_STEP: ("bitoku_cards", 0),
}


def play(players, seed, seen):
    rng = random.Random(seed)
    match, _ = Match.start(GAME, players, {"tengu": rng.choice(GAME.table_options[0].values)}, seed)
    while waiting := match.waiting:
        for event in match.apply(waiting[0], rng.choice(match.options(waiting[0]))).events:
            seen[event.kind].add(event.args)
    check_invariants(GAME, match.state)
    return match.state


def note_scoring(state, scored):
    c = GAME.components
    for player in state.players:
        found = assignment.best_assignment(c, player)
        scored["visions"].update(found.fulfilled)
        scored["rocks"].update(rock for rock, vp in zip(player.rocks, found.rocks, strict=True) if vp)
        scored["mitama"].update(player.mitama)
    for track, treasure in enumerate(state.treasures):
        if any(rank.vp for rank in scoring.kodama_ranks(c, state, track) if rank.who >= 0):
            scored["lake_treasures"].add(treasure)


@pytest.mark.long
def test_a_thousand_random_games_at_each_count_use_every_component():
    c, seen, scored = GAME.components, defaultdict(set), defaultdict(set)
    for players in GAME.player_counts:
        for seed in range(1000):
            note_scoring(play(players, seed, seen), scored)
    # Random play all but never fulfils a gamble.
    for seed in range(1000):
        if len(scored["visions"]) < len(c.visions):
            note_scoring(SelfPlay(GAME, ["normal"] * 2, {}, seed).finish().state, scored)
    for kind, (table, position) in AT_WORK.items():
        assert {args[position] for args in seen[kind]} == set(range(len(getattr(c, table)))), kind
    for table in ("visions", "rocks", "mitama", "lake_treasures"):
        assert scored[table] == set(range(len(getattr(c, table)))), table
    assert len(seen[EventKind.TENGU_CARD]) == len(c.tengu.cards)
    assert len(seen[EventKind.FOREST]) == HOME * 6
    assert {args[3] for args in seen[EventKind.PLACED] if args[2] == HOME} == set(range(len(c.home)))
    reached = {(args[0], args[2]) for args in seen[EventKind.WALKED] if args[3] == AT_ENLIGHTENMENT}
    assert len(reached) == sum(bool(space.enlightenment) for path in c.paths for space in path.spaces)
