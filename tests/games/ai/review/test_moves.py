import itertools
import random

import pytest

from games.ai.review.lines import press
from games.ai.review.moves import Frame, frames_of, moves_played
from games.core import Event, Match
from games.registry import adviser_for, house_game
from tests.support.playing import GAMES, random_play, tables


def played_by_hand(game, players, settings, seed):
    """The frames of a random game, and by turn and seat the drafts that were handed in."""
    moves = [(seat, option) for _, seat, option in random_play(game, players, settings, seed)][:-1]
    match, drafts = Match.start(game, players, settings, seed)[0], {}

    def steps():
        for seat, option in moves:
            if game.simultaneous(match.state):
                own = drafts.setdefault((match.state.turn, seat), [])
                own[:] = [*own, option] if option in match.options(seat) else []
                # A revision either empties the draft, or is the whole of it.
                own += [option] * (option in game.common_options(match.state) and not own)
            yield match.apply(seat, option, hold_turn=True)

    return frames_of(match, steps()), drafts


def check_every_turn_is_found(name, players, settings, seed):
    game = house_game(name)
    adviser, (frames, drafts) = adviser_for(game), played_by_hand(game, players, settings, seed)
    for before, after in itertools.pairwise(frames):
        for seat in game.waiting(before.state):
            moves = moves_played(adviser, seat, before, after)
            assert moves is not None, (seed, before.state.turn)
            if game.simultaneous(before.state):
                assert list(moves[0].options) == drafts[before.state.turn, seat]
                continue
            match = Match(game, game.copy(before.state))
            for move in moves:
                assert move.view == match.view(seat)
                assert press(match, seat, move.options).options == move.options
            if match.state.turn == before.state.turn and not match.over:
                match.apply(seat, *match.options(seat))
            assert match.state == after.state


@pytest.mark.parametrize("name", GAMES)
def test_every_turn_of_a_game_is_found_again(name):
    check_every_turn_is_found(name, 2, {}, 1)


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
def test_every_turn_is_found_at_every_kind_of_table(name):
    for seed, (players, settings) in enumerate(tables(name)):
        check_every_turn_is_found(name, players, settings, seed)


@pytest.mark.parametrize("name", GAMES)
def test_a_turn_that_the_log_does_not_bear_out_is_not_guessed(name):
    game = house_game(name)
    frames, _ = played_by_hand(game, 2, {}, 2)
    for index in random.Random(1).sample(range(len(frames) - 1), 12):
        before, after = frames[index : index + 2]
        seat = game.waiting(before.state)[0]
        if not game.simultaneous(before.state):
            other = Frame(after.state, [Event("of_another_release", seat), *after.events])
            assert moves_played(adviser_for(game), seat, before, other) is None


@pytest.mark.parametrize("name", ["yak", "bitoku"])
def test_a_draft_that_is_not_in_the_log_is_not_guessed(name):
    game = house_game(name)
    frames, _ = played_by_hand(game, 2, {}, 2)
    assert moves_played(adviser_for(game), 0, frames[0], Frame(frames[1].state, [])) is None
