import pytest

from games.ai.selfplay import SelfPlay
from games.yak.game import Yak
from rendering.kit.audit import auditing
from rendering.presenter import Focus
from rendering.registry import presenter_for
from rendering.words import LANGUAGES, in_english
from tests.games.yak.positions import GAME, morning
from tests.games.yak.sets import EXTREME
from tests.rendering.test_presenters import NAMES, check_description, check_limits, spoken


@pytest.mark.parametrize(("language", "players"), [pytest.param("de", 4, marks=pytest.mark.long), ("es", 3)])
def test_a_set_at_its_bounds_fits_the_controls_and_the_pictures(language, players):
    game = Yak(EXTREME)
    presenter = presenter_for(game, language, NAMES)
    played = SelfPlay(game, ["easy"] * players, {"bonus_cards": "on"}, players)
    match = played.match
    for _, _, step in played.moves():
        check_limits(spoken(presenter, match, (match.waiting or [0])[0]))
        assert all(len(line) <= 400 for line in presenter.narrate(step.events))
    match.state.bonus_cards = [0, 5]
    view = match.view(0)
    with auditing() as faults:
        for page in presenter.pages(view):
            presenter.draw(view, page.key, Focus())
            check_description(presenter.describe(view, page.key))
        for card in ("stone-red", *(f"bonus-{index}" for index in range(12))):
            presenter.draw_card(card)
        presenter.draw_legend()
    assert sorted(set(map(in_english, faults))) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_bonus_card_fits_its_note(language):
    presenter, match = presenter_for(GAME, language, NAMES), morning()
    with auditing() as faults:
        for first in range(0, len(GAME.components.bonus_cards), 2):
            match.state.bonus_cards = [first, first + 1]
            for page in ("road", "bonus"):
                presenter.draw(match.view(None), page, Focus())
    assert faults == []
