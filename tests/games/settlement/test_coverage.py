import random

import pytest

from games.core import Match
from games.settlement.kinds import EventKind, Move
from games.settlement.rules.decisions import BUTTONS
from tests.games.settlement.positions import HOUSE
from tests.games.settlement.probe import check_invariants

USES = {
    EventKind.BUILT: "buildings",
    EventKind.EXPLORED: "tiles",
    EventKind.INVITED: "heroes",
    EventKind.ARTIFACT: "artifacts",
}


def random_game(players, seed):
    """Yields the match and its events. Passing and exchanging are rare, so that purses grow."""
    rng = random.Random(seed)
    match, _ = Match.start(HOUSE, players, {"spaces": rng.choice(("shared", "personal"))}, seed)
    wasteful = rng.choice((1, 0.01))
    while not match.over:
        options = match.options(seat := match.waiting[0])
        weights = [
            wasteful if o.kind == Move.PASS or (o.kind, o.args) == (Move.MENU, (6,)) else 1 for o in options
        ]
        yield match, match.apply(seat, rng.choices(options, weights)[0]).events


def test_the_choices_of_a_turn_always_fit_on_buttons():
    for seed in range(6):
        for match, _ in random_game(2, seed):
            assert match.over or match.state.tasks or len(match.options(match.waiting[0])) <= BUTTONS


@pytest.mark.long
def test_a_thousand_random_games_at_each_count_use_every_component():
    used = {news: set() for news in (*USES, EventKind.WORKED)}
    for players in HOUSE.player_counts:
        for seed in range(1000):
            for match, events in random_game(players, seed):
                for event in events:
                    if event.kind in used:
                        used[event.kind].add(event.args[0])
                if match.over:
                    check_invariants(HOUSE, match.state)
    parts = HOUSE.components
    for news, position in USES.items():
        assert used[news] == set(range(len(getattr(parts, position)))), position
    assert used[EventKind.WORKED] == {
        n for n, building in enumerate(parts.buildings) if building.effect != "none"
    }
