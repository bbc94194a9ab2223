from itertools import islice, pairwise

import pytest

from games.ai.review.moves import frames_of
from games.ai.review.results import Contrast, Difference, Play, Suggestion, TurningPoint
from games.core import Chance, Match
from games.registry import house_game
from rendering.advice.differences import reasons
from rendering.advice.hint import hint_texts
from rendering.advice.review import turning_point_line
from rendering.registry import presenter_for
from rendering.words import LANGUAGES
from tests.support.playing import GAMES


def random_steps(match):
    chance = Chance.seeded(1)
    while not match.over:
        seat = match.waiting[0]
        yield match.apply(seat, chance.pick(match.options(seat)))


@pytest.mark.parametrize("name", GAMES)
def test_a_turning_point_tells_what_its_mover_did(name):
    game = house_game(name)
    match, _ = Match.start(game, 2, {}, 1)
    turns = pairwise(frames_of(match, islice(random_steps(match), 40)))
    alone = [(before, after) for before, after in turns if not game.simultaneous(before.state)]
    told = 0
    for language in LANGUAGES:
        presenter = presenter_for(game, language, ["Ada", "Ben"])
        for before, after in alone:
            mover = game.waiting(before.state)[0]
            public = [event for event in after.events if event.visible_to(None)]
            views = [Match(game, frame.state).view(None) for frame in (before, after)]
            line = turning_point_line(presenter, *views, TurningPoint(1, mover, mover, 0.3, 0.6), public)
            own = [brief.text for brief in presenter.briefs(views[1], public, None) if brief.seat == mover]
            assert presenter.status(views[0]) in line
            assert all(text in line for text in own)
            told += bool(own)
    assert told > 5 * len(LANGUAGES)


def test_a_hint_that_gains_now_and_is_worse_says_what_it_loses_later():
    game = house_game("yak")
    match, _ = Match.start(game, 2, {}, 1)
    now, later = Difference("tally", "food", 2, True), Difference("tally", "groups", -1, False)
    worse = Suggestion(Play(match.options(0)[:1], ()), "", (), Contrast(-3, 1, True, (now,), (later,), 4))
    (text,) = hint_texts(presenter_for(game, "en", ["Ada", "Ben"]), match.view(0), [worse])
    assert text.reason == (
        "About 3 points worse in the end. Right now, against the first: +2 food. "
        "By day 4, on average if all play on well: −1 group."
    )


@pytest.mark.parametrize(("scored", "horizon", "is_told"), [(1, 4, True), (10, 4, False), (1, None, False)])
def test_a_cost_that_the_score_does_not_yet_show_is_called_an_estimate(scored, horizon, is_told):
    later = (Difference("score", "groups", scored, True), Difference("tally", "food", 2, True))
    presenter = presenter_for(house_game("yak"), "en", ["Ada", "Ben"])
    assert ("an estimate" in reasons(presenter, Contrast(14, 1, True, (), later, horizon))[-1]) == is_told
