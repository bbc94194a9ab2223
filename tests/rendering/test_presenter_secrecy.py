"""Two positions that differ only in what a viewer cannot see look and read the same to them."""

import random
import zlib

import pytest

from bot.app.tools.pictures import draw_pages
from games.registry import house_game
from rendering.kit.canvas import Canvas
from rendering.registry import presenter_class, presenter_for
from tests.rendering.test_presenters import NAMES, spoken
from tests.support.playing import GAMES, forget_to_redact, open_decisions, with_other_secrets


def pictures(presenter, match, seat):
    return [canvas.image for _, canvas in draw_pages(presenter, (match, ()), seat)]


def differences(name, shown, positions):
    game, rng = house_game(name), random.Random(2)
    presenter = presenter_for(game, "en", NAMES)
    return sum(
        shown(presenter, match, seat) != shown(presenter, with_other_secrets(match, seat, rng), seat)
        for match in rng.sample(open_decisions(game, 3, 12), positions)
        for seat in (None, match.waiting[0])
    )


@pytest.mark.parametrize(("shown", "positions"), [(spoken, 20), (pictures, 1)])
@pytest.mark.parametrize("name", GAMES)
def test_secrets_change_neither_words_nor_pictures(name, shown, positions):
    assert differences(name, shown, positions) == 0


@pytest.mark.parametrize("shown", [spoken, pictures])
@pytest.mark.parametrize("name", GAMES)
def test_a_presenter_that_shows_all_it_is_given_is_caught_once_the_view_leaks(name, shown, monkeypatch):
    def status(self, view):
        return str(zlib.crc32(self.game.dump(view.known)))

    def draw(self, view, page, focus):
        canvas = Canvas(60, "#fff", width=300)
        canvas.text(status(self, view), 0, 30)
        return canvas

    monkeypatch.setattr(presenter_class(name), "status", status)
    monkeypatch.setattr(presenter_class(name), "draw", draw)
    assert differences(name, shown, 2) == 0
    forget_to_redact(monkeypatch, name)
    assert differences(name, shown, 2) == 4
