import pytest
from PIL import ImageColor

from games.registry import house_game
from rendering.history.chart import standings_chart
from rendering.kit.audit import auditing, collecting_signs
from rendering.kit.canvas import MAX_HEIGHT
from rendering.kit.seats import SEAT_COLORS
from rendering.registry import presenter_for
from rendering.words import LANGUAGES
from tests.support.playing import GAMES

NAMES = ("Ada", "W" * 32, "山田太郎", "@everyone **x**")
HISTORIES = {
    "one turn": [[7]],
    "all zero": [[0, 0, 0, 0]] * 9,
    "all at the top": [[0] * 4, [50] * 4],
    "negative": [[-turn, -3 * turn] for turn in range(40)],
    "long": [[turn // 2, turn % 17 - 20, 3 * turn] for turn in range(400)],
}


def chart(totals, name=GAMES[0], language="en"):
    return standings_chart(presenter_for(house_game(name), language, NAMES), totals)


def heights(canvas, seat, x):
    color = ImageColor.getrgb(SEAT_COLORS[seat])
    return [y for y in range(200, 900) if canvas.image.getpixel((x, y)) == color]


@pytest.mark.parametrize("totals", HISTORIES.values(), ids=HISTORIES)
def test_any_history_can_be_read(totals):
    with auditing() as faults:
        canvas = chart(totals)
    assert faults == []
    assert canvas.image.height <= MAX_HEIGHT
    assert len(canvas.png()) < 250_000


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", GAMES)
def test_every_games_colours_and_every_language_can_be_read(name, language):
    with auditing() as faults:
        chart([[0, 0], [3, 5]], name, language)
    assert faults == []


def test_a_solo_rival_has_a_line_with_its_own_sign():
    with auditing() as faults, collecting_signs() as signs:
        standings_chart(presenter_for(house_game("bitoku"), "en", ["Ada"]), [[0, 9], [5, 30]], "👺 Tengu")
    assert faults == []
    assert "👺" in signs
    assert "🐳" not in signs


def test_the_line_that_is_ahead_is_higher():
    canvas = chart([[9, 0], [0, 9]])
    assert max(heights(canvas, 0, 200)) < min(heights(canvas, 1, 200))
    assert max(heights(canvas, 1, 780)) < min(heights(canvas, 0, 780))


def test_equal_scores_hide_no_line():
    canvas = chart(HISTORIES["all zero"])
    assert all(heights(canvas, seat, 170) for seat in range(4))
