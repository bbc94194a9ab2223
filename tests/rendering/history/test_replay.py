import io
import random
from types import SimpleNamespace

import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat

from games.ai.selfplay import SelfPlay
from games.core import Event, View
from games.registry import house_game
from rendering.history import replay as replays
from rendering.history.gif import animation
from rendering.history.replay import FRAME_MS, LAST_FRAME_MS, replay
from rendering.kit.audit import auditing
from rendering.kit.canvas import Canvas
from rendering.registry import presenter_for
from rendering.words import Words
from tests.support.playing import GAMES


def painter(draw):
    return SimpleNamespace(accent=0x336699, words=Words("en"), table_page=lambda *_: "", draw=draw)


def frames_of(gif):
    with Image.open(io.BytesIO(gif)) as image:
        return [(frame.convert("RGB"), frame.info["duration"]) for frame in ImageSequence.Iterator(image)]


def middle(image):
    return image.getpixel((image.width // 2, image.height * 2 // 3))


def test_frames_come_out_as_they_went_in():
    plain = Image.new("RGB", (30, 20), "#204060")
    dotted = plain.copy()
    dotted.paste("#ff0000", (5, 5, 8, 8))
    dotted.putpixel((25, 15), (0, 255, 0))
    frames = [(plain, 100), (dotted, 200), (dotted, 300), (plain, 400)]
    decoded = frames_of(animation(frames))
    assert [(i.tobytes(), ms) for i, ms in decoded] == [(i.tobytes(), ms) for i, ms in frames]


def test_pages_of_any_height_are_shown_in_order_and_the_last_is_held():
    pages = [(240, "#ff0000"), (300, "#00ff00"), (210, "#0000ff")]
    gif = replay(painter(lambda view, *_: Canvas(*view.known)), [(View(None, page), ()) for page in pages])
    frames = frames_of(gif)
    assert [middle(image) for image, _ in frames] == [(255, 0, 0), (0, 255, 0), (0, 0, 255)]
    assert [duration for _, duration in frames] == [FRAME_MS, FRAME_MS, LAST_FRAME_MS]
    assert (0, 255, 0) not in [color for _, color in frames[-1][0].getcolors(9999)]
    bars = [sum(ImageStat.Stat(image.crop((200, 0, 580, 48))).mean) for image, _ in frames]
    assert bars[0] < bars[1] < bars[2]


def test_a_long_game_is_thinned_before_it_is_drawn_and_secret_events_are_left_out(monkeypatch):
    monkeypatch.setattr(replays, "MAX_FRAMES", 5)
    drawn, events = [], [Event("open"), Event("secret", audience=1)]

    def draw(view, _, focus):
        drawn.append(view.known)
        assert focus.recent == events[:1]
        return Canvas(30, "#fff")

    replay(painter(draw), [(View(None, turn), events) for turn in range(401)])
    assert drawn == [0, 100, 200, 300, 400]


def test_pictures_that_do_not_compress_still_fit_the_limit(monkeypatch):
    monkeypatch.setattr(replays, "MAX_BYTES", 150_000)

    def draw(view, *_):
        canvas = Canvas(60, "#fff")
        canvas.image.frombytes(random.Random(view.known).randbytes(1080 * 60 * 3))
        return canvas

    gif = replay(painter(draw), [(View(None, turn), ()) for turn in range(20)])
    durations = [duration for _, duration in frames_of(gif)]
    assert len(gif) <= 150_000
    assert 2 < len(durations) < 20
    assert durations[-1] == LAST_FRAME_MS


@pytest.mark.parametrize("name", [GAMES[0], *(pytest.param(n, marks=pytest.mark.long) for n in GAMES[1:])])
def test_every_game_can_be_replayed(name):
    game = house_game(name)
    play = SelfPlay(game, ["random"] * 2, {}, 1)
    frames = [(play.match.view(None), play.opening), (play.finish().view(None), ())]
    with auditing() as faults:
        (first, _), (last, _) = frames_of(replay(presenter_for(game, "es", ("Ada", "Bo")), frames))
    assert faults == []
    assert ImageChops.difference(first, last).getbbox()[3] > first.height / 2
