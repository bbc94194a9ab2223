"""Every page of whole games stays readable."""

import pytest

from games.ai.selfplay import SelfPlay
from games.registry import house_game, newest_edition
from rendering.kit.audit import auditing
from rendering.offering import height, room_under
from rendering.presenter import Focus
from rendering.registry import presenter_for
from rendering.words import LANGUAGES, in_english
from tests.games.settlement.positions import HOUSE
from tests.games.settlement.probe import check_invariants
from tests.games.settlement.unusual import unusual_game

NAMES = ("Ada", "Bo", "Cy", "Di")


def show_a_game(game, language, seats, seed, every):
    """Word every decision of a game between computers, and draw some of its positions."""
    presenter, play = presenter_for(game, language, NAMES), SelfPlay(game, seats, {}, seed)
    for count, (_, _, step) in enumerate(play.moves()):
        match = play.match
        check_invariants(game, match.state)
        view, focus = match.view(None), Focus(recent=step.events)
        assert all(len(line) <= 400 for line in presenter.narrate(step.events))
        for seat in match.waiting:
            focus = Focus(seat, match.decision(seat), step.events)
            choices = presenter.choices(view, seat, match.options(seat))
            assert len({(choice.label, choice.detail) for choice in choices}) == len(choices)
            assert len(presenter.prompt(view, seat, focus.decision).title) <= 160
        if count % every == 0 or match.over:
            for page in presenter.pages(view):
                presenter.draw(view, page.key, focus)
                sections = presenter.describe(view, page.key)
                assert sum(len(each.title) + sum(map(len, each.lines)) for each in sections) < 2400


@pytest.mark.parametrize(("language", "players"), list(zip(LANGUAGES, (1, 2, 3), strict=True)))
def test_the_full_boards_of_a_well_played_game_are_readable(language, players):
    with auditing() as faults:
        show_a_game(HOUSE, language, ["normal", "normal:town", "normal:land"][:players], 3, 90)
    assert sorted(set(map(in_english, faults))) == []


@pytest.mark.parametrize("edition", range(1, newest_edition("settlement") + 1))
def test_the_many_options_of_a_well_played_game_fit_a_phone(edition):
    game, fits = house_game("settlement", edition), []
    presenter, play = presenter_for(game, "de", NAMES), SelfPlay(game, ["normal"], {}, 4)
    for _ in play.moves():
        for seat in play.match.waiting:
            view, decision = play.match.view(seat), play.match.decision(seat)
            choices = presenter.choices(view, seat, decision.offered)
            fits.append(
                height(presenter.prompt(view, seat, decision), choices)
                <= room_under(presenter.picture_height(view))
            )
    assert sum(fits) >= 0.95 * len(fits)


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(n, marks=pytest.mark.long) for n in range(2, 12))])
def test_a_set_at_the_edge_of_the_bounds_plays_and_stays_inside_its_frames(seed):
    with auditing() as faults:
        show_a_game(unusual_game(seed), "de", ["easy", "random"][: 1 + seed // 2 % 2], seed, 150)
    assert [fault for fault in faults if fault.key.startswith(("misfit-outside", "misfit-no-"))] == []
