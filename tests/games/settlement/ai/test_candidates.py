"""The player works its moves out by itself, so they are held to the rules."""

import random

import pytest
from msgspec.structs import replace

from games.core import Match
from games.registry import house_game
from games.settlement.ai.boards import dot
from games.settlement.ai.candidates import CandidateFinder, presses_for
from games.settlement.ai.player import SettlementStrategy
from games.settlement.kinds import Move, Submenu, TaskKind
from games.settlement.rules.decisions import ACTION_MENUS, menu_options
from games.settlement.rules.turn import TurnContext
from games.settlement.state import Phase
from tests.games.settlement.positions import HOUSE
from tests.games.settlement.unusual import unusual_game

SETS = {
    "second": lambda: HOUSE,
    "first": lambda: house_game("settlement", 1),
    "unusual": lambda: unusual_game(1),
}


def positions(game, players, seed):
    """Mostly good moves, so that boards fill up, and some of any kind."""
    rng, boards = random.Random(seed), SettlementStrategy(game).boards
    match, _ = Match.start(game, players, {"spaces": "personal" if seed % 3 == 2 else "shared"}, seed)
    while not match.over:
        finder, seat = CandidateFinder(boards, match.state), match.state.active
        ranked, decision = finder.ranked(), match.decision(seat)
        yield finder, ranked, decision
        best = presses_for(ranked[0].options, ranked[0].menu, decision)[0]
        match.apply(seat, rng.choice(decision.options) if rng.random() < 0.2 else best)


def by_the_rules(game, finder, candidate, outcome):
    """Where the move leaves the seat, with the choices that the outcome assumes."""
    state = game.copy(finder.state)
    seat, first = state.active, candidate.options[0]
    if first.kind == Move.EXPLORE:
        plot = next(plot for plot in range(9) if outcome.player.land[plot] != finder.player.land[plot])
        state.tile_stacks[first.args[0]].append(outcome.player.land[plot])
    for chosen in candidate.options:
        game.resolve(state, seat, chosen, [])
    while state.tasks and state.turn == finder.state.turn:
        options, task = game.decision(state, seat).options, state.tasks[-1]
        if task.kind is TaskKind.WORK:
            player = state.players[seat]
            wanted = (finder.best_uses(player.goods, game.components.buildings[player.town[task.subject]]),)
        else:
            wanted = {
                TaskKind.PICK_ARTIFACT: (outcome.player.artifact,),
                TaskKind.KEEP: outcome.player.goods[:3],
            }.get(task.kind) or (plot,)
        game.resolve(state, seat, next(each for each in options if each.args[: len(wanted)] == wanted), [])
    return state.players[seat], game.scores(state)[seat].total


def check(game, players, seed):
    seen = set()
    for finder, ranked, decision in positions(game, players, seed):
        state = finder.state
        if state.phase is Phase.FRESH and not state.tasks:
            turn = TurnContext(game.catalogue, state)
            legal = {each for menu in (*ACTION_MENUS, Submenu.INVITE) for each in menu_options(turn, menu)}
            assert {each.options[0] for each in ranked if each.menu is not None} == legal
        for candidate in ranked:
            assert presses_for(candidate.options, candidate.menu, decision)[0] in decision.options
            kind, outcome = candidate.options[0].kind, candidate.outcomes[-1]
            seen.add(kind)
            if kind not in ("end_turn", Move.EXCHANGE):
                player, points = by_the_rules(game, finder, candidate, outcome)
                assert outcome.player == replace(
                    player, collected=finder.player.collected, earnings=finder.player.earnings
                )
                assert finder.evaluation.points(outcome) == points
    return seen


@pytest.mark.parametrize(("name", "players"), [("second", 2), ("first", 1), ("unusual", 1)])
def test_the_moves_and_their_outcomes_are_those_of_the_rules(name, players):
    assert check(SETS[name](), players, 1) >= {
        Move.BUILD,
        Move.EXPLORE,
        Move.INVITE,
        Move.STREET,
        Move.REGION,
    }


@pytest.mark.long
@pytest.mark.parametrize("seed", range(12))
def test_they_are_in_many_games(seed):
    for game in (HOUSE, unusual_game(seed)):
        assert Move.EXPLORE in check(game, 1 + seed % 4, seed)


def test_a_value_is_the_points_and_the_weighted_features_that_are_fitted():
    for finder, ranked, _ in positions(HOUSE, 1, 4):
        evaluation, outcome = finder.evaluation, ranked[0].outcomes[0]
        parts = [dot(evaluation.weights[group], each) for group, each in evaluation.features(outcome).items()]
        assert evaluation.value(outcome) == pytest.approx(evaluation.points(outcome) + sum(parts))
