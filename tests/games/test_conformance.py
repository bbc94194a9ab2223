"""What every registered game must satisfy, over seeded random games."""

import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

from games.ai.players import LEVELS, ComputerPlayer
from games.ai.search import play_line
from games.core import Cancelled, Chance, Due, IllegalOption, Option
from games.core.match import final_options
from games.registry import game_class, house_game
from tests.support.playing import GAMES, fingerprint, probe, random_play, scrambled, tables

MAX_DECISIONS = 5000


def check_saving(match):
    game, saved = match.game, match.game.dump(match.state)
    loaded = game.load(saved)
    assert loaded == match.state
    assert [game.decision(loaded, seat) for seat in match.waiting] == [
        match.decision(s) for s in match.waiting
    ]
    return saved


def check_refusing(match, players, saved, stale):
    for seat in range(players):
        decision = match.decision(seat)
        offered = decision.offered if decision else ()
        assert len(set(offered)) == len(offered)
        for option in (Option("forged", (99,)), stale):
            if option not in offered:
                with pytest.raises(IllegalOption):
                    match.apply(seat, option)
        if seat not in match.waiting:
            assert not match.options(seat)
    assert match.game.dump(match.state) == saved


def check_secrecy(match, players, rng):
    game = match.game
    for seat in (None, *range(players)):
        view = match.view(seat)
        assert scrambled(match, seat, rng).view(seat) == view
        if seat is not None:
            assert game.decision(view.known, seat) == match.decision(seat)
    public = match.view(None).known
    assert list(game.waiting(public)) == list(match.waiting)
    for seat in match.waiting:
        if not match.decision(seat).secret:
            assert game.decision(public, seat) == match.decision(seat)


def check_sampling(match, seat, rng):
    view = match.view(seat)
    imagined = match.game.sample(view, Chance.seeded(rng.getrandbits(64)))
    assert match.game.view(imagined, seat) == view
    probe(match.game.name).check_invariants(match.game, imagined)


def check_move(match, seat, option, saved, rng):
    """Undo never crosses a reveal, the lock tells the truth, and a copy shares nothing."""
    game, played, twin = match.game, match.fork(), scrambled(match, seat, rng)
    step = played.apply(seat, option, hold_turn=True)
    assert game.dump(match.state) == saved
    if not step.revealed:
        other = twin.apply(seat, option, hold_turn=True)
        if not played.over:
            assert twin.view(seat) == played.view(seat), f"{option} taught something without a reveal"
            seen = [event for event in step.events if event.visible_to(seat)]
            assert [event for event in other.events if event.visible_to(seat)] == seen
    if game.simultaneous(match.state):
        assert not step.undoable
        if played.state.turn == match.state.turn:
            for rival in game.turn_order(match.state):
                assert rival == seat or played.decision(rival) == match.decision(rival)
    elif option.kind != "end_turn" and rng.random() < 0.1:
        assert (option in final_options(game, match.view(seat), seat)) == (not step.undoable)


def check_help(match, seat):
    refused = {refusal.option for refusal in match.game.refusals(match.view(seat))}
    assert not refused & set(match.decision(seat).offered)


def check_ending(match, players):
    game = match.game
    totals, places = [score.total for score in game.scores(match.state)], game.ranking(match.state)
    assert len(totals) == len(places) == players
    assert all(totals[seat] == max(totals) for seat in game.winners(match.state))
    assert players == 1 or 0 in places
    assert game.scores(match.view(None).known) == game.scores(match.state), "the end reveals all that scores"
    assert all(match.decision(seat) is None for seat in range(players))


def play_checked(name, players, settings, seed):
    game, rng = house_game(name), random.Random(seed)
    stale = Option("forged")
    for count, (match, seat, option) in enumerate(random_play(game, players, settings, seed)):
        assert count < MAX_DECISIONS
        probe(name).check_invariants(game, match.state)
        saved = check_saving(match)
        check_refusing(match, players, saved, stale)
        check_secrecy(match, players, rng)
        if option is not None:
            check_sampling(match, seat, rng)
            check_help(match, seat)
            check_move(match, seat, option, saved, rng)
            stale = option
    check_ending(match, players)


@pytest.mark.parametrize("name", GAMES)
def test_random_games_conform(name):
    for seed, (players, settings) in enumerate(tables(name)):
        play_checked(name, players, settings, seed)


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
def test_many_random_games_conform(name):
    for seed, (players, settings) in enumerate(list(tables(name)) * 5, start=100):
        play_checked(name, players, settings, seed)


@pytest.mark.parametrize("name", GAMES)
def test_the_house_set_is_playable(name):
    assert list(game_class(name).check_components(house_game(name).components)) == []


@pytest.mark.parametrize("name", GAMES)
def test_scrambling_changes_hidden_data(name):
    changed = 0
    for match, _, _ in random_play(house_game(name), 3, {}, 1):
        twin = scrambled(match, None, random.Random(changed)).state
        twin.chance = match.state.chance
        changed += twin != match.state
    assert changed > 10


@pytest.mark.parametrize("name", GAMES)
def test_a_seed_gives_the_same_game_in_another_process(name):
    script = f"from tests.support.playing import fingerprint; print(fingerprint({name!r}, 5))"
    elsewhere = subprocess.run(
        [sys.executable, "-c", script],
        env={**os.environ, "PYTHONHASHSEED": "123"},
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        check=True,
    )
    assert elsewhere.stdout.strip() == fingerprint(name, 5) != fingerprint(name, 6)


@pytest.mark.parametrize("name", GAMES)
def test_queued_moves_come_due_as_legal_options_or_are_cancelled(name):
    game, played = house_game(name), 0
    for seed in range(3):
        rng, queued = random.Random(seed), {}
        for match, _, _ in random_play(game, 3, {}, seed):
            for (seat, kind), plan in list(queued.items()):
                verdict = game.follow_plan(match.view(seat), plan)
                if isinstance(verdict, Due):
                    trial = match.fork()
                    for option in verdict.options:
                        trial.apply(seat, option, hold_turn=True)
                    played += 1
                if isinstance(verdict, Due | Cancelled):
                    del queued[seat, kind]
            seat = rng.randrange(3)
            if plans := game.plans(match.view(seat)):
                plan = rng.choice(list(plans))
                assert not isinstance(game.follow_plan(match.view(seat), plan), Cancelled)
                queued[seat, plan.kind] = plan
    assert played


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", GAMES)
def test_a_computer_chooses_legal_moves(name, level):
    game, rng = house_game(name), random.Random(3)
    positions = [(match.fork(), match.waiting[0]) for match, _, move in random_play(game, 2, {}, 3) if move]
    for match, seat in rng.sample(positions, 1 if level == "hard" else 10):
        line = ComputerPlayer(game, level, 9).choose(match.view(seat))
        assert line[0] in match.options(seat)
        play_line(match, seat, line)
        probe(name).check_invariants(game, match.state)
