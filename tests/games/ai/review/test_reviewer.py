import random
from functools import cache

import msgspec
import pytest
from msgspec.structs import replace

from games.ai.players import ComputerPlayer
from games.ai.review.chances import turning_points
from games.ai.review.lines import main_option, press
from games.ai.review.moves import Frame, frames_of, moves_played
from games.ai.review.results import Review
from games.ai.review.retry import compare_retry, retry_state, view_of
from games.ai.review.reviewer import JudgedMove, mean_loss, review, review_in_steps
from games.ai.review.suggestions import suggest
from games.ai.selfplay import SelfPlay
from games.core import Match
from games.registry import adviser_for, house_game
from rendering.advice.hint import hint_texts
from rendering.advice.review import mistake_section, retry_section, review_summary
from rendering.registry import presenter_for
from rendering.words import LANGUAGES
from tests.support.blunders import game_with_a_blunder, turn_steps
from tests.support.playing import GAMES, forget_to_redact, open_decisions, tables, with_other_secrets

every_game = pytest.mark.parametrize("name", GAMES)
quickest_game_first = pytest.mark.parametrize(
    "name", [GAMES[0], *(pytest.param(name, marks=pytest.mark.long) for name in GAMES[1:])]
)


@pytest.fixture
def small_budget(name, monkeypatch):
    adviser = type(adviser_for(house_game(name)))
    small = replace(adviser.budget, lines=2, first_worlds=1, second_worlds=0, verdict_worlds=4, hint_worlds=4)
    monkeypatch.setattr(adviser, "budget", small)


@cache
def blunder(name):
    """The frames before and after a turn that seat 0 threw away."""
    games = (game_with_a_blunder(house_game(name), 2, seed) for seed in range(20))
    return next(frames[index : index + 2] for frames, index in games if index is not None)


@cache
def reviewed_blunder(name):
    return review(house_game(name), blunder(name), 0, 1)


def turn_from(game, state, options):
    """The frames of seat 0's turn, which begins with the options."""
    match = Match(game, game.copy(state))

    def steps():
        yield from (match.apply(0, option) for option in options)
        if match.state.turn == state.turn:
            yield from turn_steps(match, ComputerPlayer(game, "normal", 1), 0, decline=False)

    return frames_of(match, steps())


@quickest_game_first
def test_a_turn_thrown_away_is_a_mistake_that_can_be_stored_and_told(name):
    game, found = house_game(name), reviewed_blunder(name)
    assert msgspec.json.decode(msgspec.json.encode(found), type=Review) == found
    (mistake,) = found.mistakes
    assert (mistake.frame, found.judged, found.unjudged) == (0, 1, 0)
    assert mistake.contrast.points > mistake.contrast.noise
    assert any(each.helps for each in (*mistake.contrast.at_once, *mistake.contrast.later))
    for language in LANGUAGES:
        section = mistake_section(presenter_for(game, language, ["Ada", "Ben"]), mistake)
        assert str(round(mistake.contrast.points)) in section.title
        played, better, *why = (line.partition(": ")[2] for line in section.lines)
        assert played and better and played != better
        assert any("+" in line for line in why)


def first_verdict(game, frames):
    adviser = adviser_for(game)
    move = JudgedMove(adviser, 0, moves_played(adviser, 0, *frames)[0], 1)
    move.first_pass()
    steps = move.verdict(as_mistake=True)
    with pytest.raises(StopIteration) as end:
        while True:
            next(steps)
    return move.loss, end.value.value


def verdicts_with_other_secrets(name):
    """On one move that draws something, played in two states that its player cannot tell apart."""
    game, rng = house_game(name), random.Random(1)
    for match in open_decisions(game, 2, 3):
        if match.waiting[0] != 0 or game.simultaneous(match.state):
            continue
        for option in match.options(0):
            twins = [match, with_other_secrets(match, 0, rng)]
            after = [twin.fork() for twin in twins]
            steps = [each.apply(0, option, hold_turn=True) for each in after]
            if steps[0].revealed and after[0].view(0) != after[1].view(0):
                return [first_verdict(game, turn_from(game, twin.state, [option])) for twin in twins]
    raise AssertionError("no move draws anything")


@every_game
def test_other_secrets_and_other_draws_change_no_verdict(name, small_budget):
    first, second = verdicts_with_other_secrets(name)
    assert first == second


@pytest.mark.parametrize("name", ["settlement"])
def test_a_view_that_leaks_would_change_the_verdict(name, small_budget, monkeypatch):
    forget_to_redact(monkeypatch, name)
    first, second = verdicts_with_other_secrets(name)
    assert first[1].contrast != second[1].contrast


@pytest.mark.long
@every_game
def test_a_review_names_the_same_mistake_whatever_was_hidden_and_came_after(name):
    game, (mistake,) = house_game(name), reviewed_blunder(name).mistakes
    twin = with_other_secrets(Match(game, blunder(name)[0].state), 0, random.Random(1))
    frames = frames_of(twin, turn_steps(twin, ComputerPlayer(game, "normal", 1), 0, decline=True))
    assert review(game, frames, 0, 1).mistakes == [mistake]


@pytest.mark.parametrize("name", ["yak"])
def test_the_turns_of_a_stand_in_are_left_out_and_unreadable_ones_are_counted(name):
    game, (before, after) = house_game(name), blunder(name)
    presenter = presenter_for(game, "en", ["Ada", "Ben"])
    skipped = review(game, [before, after], 0, 1, skipped={0})
    assert (skipped.judged, skipped.unjudged, skipped.mistakes, skipped.best) == (0, 0, [], None)
    assert review_summary(presenter, skipped) == ["There is no turn of yours to judge."]
    unread = review(game, [before, Frame(after.state, [])], 0, 1)
    assert (unread.judged, unread.unjudged, unread.mistakes) == (0, 1, [])
    assert review(game, [before], 0, 1).judged == review(game, [], 0, 1).judged == 0


@quickest_game_first
def test_a_second_try_is_compared_with_both_turns(name):
    game, (mistake,) = house_game(name), reviewed_blunder(name).mistakes
    state, presenter = retry_state(game, mistake, 5), presenter_for(game, "en", ["Ada", "Ben"])
    assert game.view(state, 0) == view_of(game, mistake)
    same = compare_retry(game, mistake, *turn_from(game, state, mistake.played.options), 2)
    assert (same.repeats, same.over_played.points) == ("played", 0)
    assert same.over_suggested.points == -mistake.contrast.points
    assert "the same as your turn" in retry_section(presenter, mistake, same).title
    frames = turn_from(game, state, mistake.other.options)
    better = compare_retry(game, mistake, *frames, 2)
    assert (better.repeats, better.over_played) == ("suggested", mistake.contrast)
    assert "better than your turn" in retry_section(presenter, mistake, better).title
    # The suggestion, played in a game, is no mistake.
    found = review(game, frames, 0, 1)
    assert found.mistakes == []
    assert any("No clear mistake" in line for line in review_summary(presenter, found))


def test_a_swing_that_the_reply_undoes_is_no_turning_point():
    game = house_game("settlement")
    frames = [Frame(Match.start(game, 2, {}, 1)[0].state, [])] * 9
    seat = game.waiting(frames[0].state)[0]
    own = [0.5, 0.7, 0.5, 0.7, 0.5, 0.5, 0.2, 0.2, 0.2]
    chances = [[each, 1 - each] if seat == 0 else [1 - each, each] for each in own]
    assert [(point.frame, point.before, point.after) for point in turning_points(game, frames, chances)] == [
        (6, 0.5, 0.2)
    ]


@every_game
def test_a_hint_has_three_different_turns(name, small_budget):
    game = house_game(name)
    match = max(open_decisions(game, 2, 3)[:25], key=lambda each: len(each.options(each.waiting[0])))
    seat = match.waiting[0]
    hints = suggest(game, match.view(seat), 1)
    assert len({main_option(adviser_for(game), each.play.options) for each in hints}) == 3
    assert hints[0].contrast is None and 0 >= hints[1].contrast.points >= hints[2].contrast.points
    assert all(press(match.fork(), seat, each.play.options).options == each.play.options for each in hints)
    for language in LANGUAGES:
        texts = hint_texts(presenter_for(game, language, ["Ada", "Ben"]), match.view(seat), hints)
        assert len({text.title for text in texts}) == 3
        assert all(text.reason for text in texts)
        assert sum(len(part) for text in texts for part in text) < 1000


@every_game
def test_every_tally_has_words(name):
    game = house_game(name)
    tallies = adviser_for(game).tallies(Match.start(game, 2, {}, 1)[0].state, 0)
    for language in LANGUAGES:
        words = presenter_for(game, language).words
        assert all(words(f"tally-{key}", n=2).startswith("2 ") for key in tallies)
        assert "2" in words("advice-later", n=2)


@pytest.mark.long
@every_game
def test_whole_games_are_reviewed_in_rising_steps_alone_and_at_a_full_table(name, small_budget):
    game, kinds = house_game(name), list(tables(name))
    for players, settings in (kinds[0], kinds[-1]):
        play = SelfPlay(game, ["random", "easy", "easy", "easy"][:players], settings, 1)
        frames = frames_of(play.match, (step for _, _, step in play.moves()))
        steps, shares = review_in_steps(game, frames, 0, 1), []
        with pytest.raises(StopIteration) as end:
            while True:
                shares.append(next(steps))
        found = end.value.value
        assert shares == sorted(shares) and 0 <= shares[0] < shares[-1] <= 1
        assert found.judged == sum(0 in game.waiting(frame.state) for frame in frames)
        assert found.mistakes
        assert found.loss == mean_loss(game, frames, 0, 1) > 0
        assert [seat for seat, chance in enumerate(found.chances[-1]) if chance] == game.winners(
            play.match.state
        )
