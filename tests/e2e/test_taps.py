"""How many taps a person needs, choosing as a `normal` computer player does. `-s` prints the figures."""

import statistics
from importlib import import_module

import pytest

from bot.ui.messages.decision import MENUS_A_PAGE
from games.ai.players import ComputerPlayer
from games.core import Match
from games.registry import house_game
from rendering.offering import arrange
from rendering.registry import presenter_for
from tests.support.playing import GAMES


def taps_for(presenter, match, seat, option):
    offered = match.decision(seat).offered
    menus, index = arrange(presenter.choices(match.view(seat), seat, offered)).menus, offered.index(option)
    return next((2 + place // MENUS_A_PAGE for place, menu in enumerate(menus) if index in menu.indexes), 1)


def taps_by_turn(name, players, seed):
    """Taps in a simultaneous phase count toward the seat's next turn, so a Yak turn is a whole day."""
    game = house_game(name)
    match, _ = Match.start(game, players, {}, seed)
    presenter, player = presenter_for(game, "en", "ABCD"), ComputerPlayer(game, "normal", seed)
    owed, turns, last = [0] * players, {}, None
    while not match.over:
        seat, turn, drafting = match.waiting[0], match.state.turn, game.simultaneous(match.state)
        for index, option in enumerate(player.choose(match.view(seat))):
            if index and (match.state.turn != turn or option not in match.options(seat)):
                break
            needs_panel = match.decision(seat).secret and not game.common_options(match.state)
            owed[seat] += taps_for(presenter, match, seat, option) + (needs_panel and last != (seat, turn))
            last = (seat, turn)
            match.apply(seat, option, hold_turn=True)
        if not drafting:
            turns[seat, turn] = turns.get((seat, turn), 0) + owed[seat]
            owed[seat] = 0
    return list(turns.values())


@pytest.mark.parametrize("games", [1, pytest.param(10, marks=pytest.mark.long)])
@pytest.mark.parametrize("name", GAMES)
def test_an_average_turn_is_within_the_tap_budget(name, games):
    taps = [count for seed in range(games) for count in taps_by_turn(name, 2 + seed % 3, seed)]
    mean, ninetieth = statistics.mean(taps), statistics.quantiles(taps, n=10)[-1]
    print(f"\n{name}: mean {mean:.2f}, 90th percentile {ninetieth:.0f}, over {len(taps)} turns")
    assert mean <= import_module(f"tests.games.{name}.budgets").TAPS_A_TURN
