"""A picture that is put together from earlier pictures' bands is the one that would be painted afresh."""

import io
import pickle
import random
import zlib

import pytest
from PIL import Image

from games.registry import house_game
from rendering.kit import png, repaint
from rendering.kit.canvas import Canvas
from rendering.kit.geometry import Box
from rendering.kit.palettes import known_palette
from rendering.presenter import Focus
from rendering.registry import presenter_for
from tests.benchmarks.floor import first_release_png
from tests.rendering.samples import NAMES, error, sample_pages
from tests.support.playing import GAMES, open_decisions, with_other_secrets


def pixels(data):
    return Image.open(io.BytesIO(data)).tobytes()


def afresh(canvas):
    return canvas.known_palette.indexed(canvas.image).tobytes()


def plain(height=300):
    canvas = Canvas(height, "#fff", width=200)
    canvas.known_palette = known_palette("yak", "road")
    return canvas


def test_anything_anywhere_comes_out_as_if_painted_afresh():
    rng, steps = random.Random(0), []
    kinds = (
        lambda c, x, y: c.text("Ågy 🐸", x, y, halo="#f00"),
        lambda c, x, y: c.panel(Box(x, y, 170, 110), "#1763ad", outline="#000", opacity=0.5, shadow=True),
        lambda c, x, y: c.seat(1, x, y),
        lambda c, x, y: c.spark(x, y),
    )
    for _ in range(150):
        steps.insert(
            rng.randint(0, len(steps)), (rng.choice(kinds), rng.randint(-9, 9), rng.randint(-150, 330))
        )
        if len(steps) > 5:
            del steps[rng.randrange(len(steps))]
        canvas = plain()
        for draw, x, y in steps:
            draw(canvas, x, y)
        canvas.trim(rng.choice((300, 290, 288)))
        assert pixels(canvas.png()) == afresh(canvas)


def test_only_the_bands_that_changed_are_painted(monkeypatch):
    def draw(y):
        canvas = plain(320)
        canvas.disc(50, y, 20, "#123457")
        canvas.png()

    draw(48)
    painted, paint = [], repaint.paint
    monkeypatch.setattr(repaint, "paint", lambda *a: painted.append((a[2], a[1].height)) or paint(*a))
    draw(50)
    draw(48)
    assert painted == [(32, 32)]


def test_the_joined_stream_passes_zlibs_own_check():
    noise = Image.frombytes("RGB", (700, 100), random.Random(0).randbytes(210_000))
    # Quiet bands and busy ones are deflated by different libraries.
    noise.paste("#fff", (0, 32, 700, 64))
    palette = known_palette("yak", "road")
    data = png.assemble(noise.size, palette, list(png.bands(noise, palette)))
    Image.open(io.BytesIO(data)).verify()
    assert len(zlib.decompress(data[data.index(b"IDAT") + 4 : -16])) == 701 * 100


@pytest.mark.parametrize("name", GAMES)
def test_no_byte_of_a_picture_depends_on_the_secrets_that_were_drawn_before(name):
    game, rng = house_game(name), random.Random(3)
    presenter = pickle.loads(pickle.dumps(presenter_for(game, "en", NAMES[:3])))
    match = rng.choice(open_decisions(game, 3, 12))

    def own(match, seat):
        view = match.view(seat)
        return presenter.draw(view, presenter.own_page(view), Focus())

    repaint._recent.clear()
    alone = own(match, 0).png()
    repaint._recent.clear()
    for other in (match, with_other_secrets(match, 0, rng)):
        for seat in (1, 2):
            canvas = own(other, seat)
            assert pixels(canvas.png()) == afresh(canvas)
    assert own(match, 0).png() == alone


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
def test_the_known_palettes_still_suit_the_art(name):
    """If not, run `python -m tests.rendering.make_palettes`."""
    for page, draws in sample_pages(house_game(name), range(4), 3).items():
        canvases = [draw() for draw in draws]
        assert canvases[0].known_palette, page
        ours = sum(error(canvas.image, canvas.png()) for canvas in canvases)
        assert ours <= sum(error(each.image, first_release_png(each.image)) for each in canvases), page
