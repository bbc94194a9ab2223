import pytest
from PIL import ImageColor

from games.registry import house_game
from rendering.history.chances import chances_chart
from rendering.kit.audit import auditing, collecting_signs
from rendering.kit.canvas import MAX_HEIGHT
from rendering.kit.seats import SEAT_TINTS
from rendering.registry import presenter_for
from rendering.words import LANGUAGES
from tests.rendering.history.test_chart import NAMES
from tests.support.playing import GAMES

# The chances, the turning points and the mistakes.
CASES = {
    "one turn": ([[0.5, 0.5]], [], []),
    "solo": ([[0.5], [0.1], [1]], [1], [0]),
    "crowded at the start": ([[0.25] * 4] * 200, [1, 2, 3], [2, 0, 1]),
    "crowded at the end": ([[0.3, 0.3, 0.4]] * 99 + [[1, 0, 1]], [97, 98, 99], [98, 97, 96]),
}


def chart(chances, points=(), mistakes=(), own=0, language="en", rival=""):
    presenter = presenter_for(house_game(GAMES[0]), language, NAMES)
    return chances_chart(presenter, chances, own, points, mistakes, rival)


@pytest.mark.parametrize(
    ("case", "language"),
    [*((case, "en") for case in CASES), *(("crowded at the end", each) for each in LANGUAGES[1:])],
)
def test_any_game_can_be_read(case, language):
    with auditing() as faults:
        canvas = chart(*CASES[case], language=language)
    assert faults == []
    assert canvas.image.height <= MAX_HEIGHT


def test_the_other_seat_has_its_share_of_the_height_above_the_readers():
    image, color = chart([[0.2, 0.8]] * 9, own=1).image, ImageColor.getrgb(SEAT_TINTS[0])
    band = [y for y in range(200, 800) if image.getpixel((175, y)) == color]
    assert min(band) < 270
    assert len(band) / 450 == pytest.approx(0.2, abs=0.02)


def test_a_solo_rival_has_the_rest_with_its_own_sign():
    with collecting_signs() as signs:
        chart([[0.5], [0.2]], rival="👺 Tengu")
    assert "👺" in signs
    assert "🐳" not in signs
