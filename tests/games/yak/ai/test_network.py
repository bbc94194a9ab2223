import random

import pytest

from games.ai.selfplay import SelfPlay
from games.yak.ai.candidates import candidates, line_of, play_steps, turn_ends
from games.yak.ai.evaluation import Position
from games.yak.ai.network import PRECISION, UNITS, output, pack
from games.yak.ai.player import YakStrategy
from games.yak.ai.schedule import schedules
from games.yak.ai.towers import PER_GROUP
from games.yak.kinds import BUILD, CRYSTAL
from games.yak.scoring import appraise
from games.yak.state import Phase
from games.yak.tower import SPOT_COUNT, stone_masks
from tests.games.yak.positions import GAME, idle_day, morning

EVALUATOR = YakStrategy(GAME).evaluator


def test_packed_weights_give_what_plain_arithmetic_gives():
    rng = random.Random(1)
    for _ in range(30):
        rows = [[rng.randint(-600, 600) for _ in range(UNITS)] for _ in range(60)]
        units = [max(0, sum(column)) for column in zip(*rows, strict=True)]
        expected = sum(units[: UNITS // 2]) - sum(units[UNITS // 2 :])
        assert output(sum(map(pack, rows))) == expected / PRECISION


def test_a_studied_tower_has_the_points_that_the_rules_give_it():
    rng, compared = random.Random(2), 0
    for _ in range(200):
        stones = [rng.choice((0, 1, 2, 3, CRYSTAL)) for _ in range(SPOT_COUNT)]
        exact = appraise(GAME.components.scoring, stones)
        if len(exact.groups) > 2:
            compared += 1
            assert EVALUATOR.study.tower(tuple(stone_masks(stones))).points - 2 * PER_GROUP == exact.points
    assert compared > 100


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("clockwise", [True, False])
def test_the_carts_arrive_as_the_schedule_says(players, clockwise):
    match = morning(players)
    match.state.clockwise = clockwise
    expected = [
        match.state.carts[each.stop].kind for each in schedules(players, 0, 0, clockwise, 3)[1].arrivals
    ]
    for kind in expected:
        assert match.state.carts[1].kind == kind
        idle_day(match)
    assert len(expected) == 3


def test_a_planned_purchase_leaves_the_position_that_the_rules_leave():
    play, compared = SelfPlay(GAME, ["easy"] * 3, {}, 4), 0
    state = play.match.state
    for _ in play.moves():
        if state.phase is Phase.BUY and not state.on_last_day:
            seat, ends = state.active, turn_ends(state, state.active)
            for turn in candidates(Position.of(EVALUATOR, state, *ends), state, seat, Phase.BUY, 1, 2):
                trial = state.copy()
                play_steps(trial, seat, line_of(turn, state, seat, Phase.BUY)[:-1])
                real, planned = Position.of(EVALUATOR, trial, *ends), turn.after
                assert turn.card == BUILD
                assert [cart[:3] for cart in planned.carts] == [cart[:3] for cart in real.carts]
                for field in ("towers", "foods", "market", "schedules", "stupa"):
                    assert getattr(planned, field) == getattr(real, field)
                compared += 1
    assert compared > 50
