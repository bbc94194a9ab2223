import asyncio
import io
import os
import signal
from contextlib import closing
from functools import partial
from multiprocessing import active_children

import pytest
from PIL import Image

from bot.ui.images import ImageRenderer
from bot.ui.messages.parts import Message, Picture
from rendering.kit.canvas import Canvas


@pytest.fixture
def drawn(monkeypatch):
    """The colours of the pictures that have been encoded in this process."""
    colors, png = [], Canvas.png
    monkeypatch.setattr(
        Canvas, "png", lambda self: colors.append(self.image.getpixel((0, 0))[0]) or png(self)
    )
    return colors


def picture(red):
    return Picture(str(red), "", partial(Canvas, 8, f"#{red:02x}0000", width=8))


def red_of(png):
    return Image.open(io.BytesIO(png)).convert("RGB").getpixel((0, 0))[0]


async def test_awaited_pictures_go_before_spare_ones_and_none_is_drawn_twice(drawn):
    with closing(ImageRenderer()) as images:
        await asyncio.gather(
            images.png(picture(1)),
            images.draw_when_idle(Message([picture(99)]), lambda: True),
            *(images.png(picture(red)) for red in (2, 3, 4)),
        )
        assert red_of(await images.png(picture(99))) == 99
    assert drawn == [1, 2, 3, 4, 99]


async def test_a_spare_picture_that_is_overtaken_while_it_waits_is_not_drawn(drawn):
    with closing(ImageRenderer()) as images:
        images.begin(picture(1))
        assert not await images.draw_when_idle(Message([picture(99)]), lambda: not drawn)
    assert drawn == [1]


async def test_a_picture_that_was_begun_is_not_drawn_again(drawn):
    with closing(ImageRenderer()) as images:
        images.begin(picture(7))
        both = await asyncio.gather(images.png(picture(7)), images.png(picture(7)))
    assert list(map(red_of, both)) == [7, 7]
    assert drawn == [7]


@pytest.mark.parametrize("draw", [partial(divmod, 1, 0), lambda: Canvas(8, "#fff")])
async def test_a_picture_that_cannot_be_drawn_or_is_not_plain_data_holds_nobody_up(draw, caplog):
    broken = Picture("broken", "", draw)
    with closing(ImageRenderer()) as images:
        async with asyncio.timeout(10):
            images.begin(broken)
            assert await images.png(broken) is None
            await images.draw_when_idle(Message([broken]), lambda: True)
    assert "could not be drawn" in caplog.text


async def test_a_painter_that_dies_costs_one_retry(drawn, caplog):
    others = set(active_children())
    with closing(ImageRenderer(1)) as images:
        await images.start()
        (painter,) = set(active_children()) - others
        os.kill(painter.pid, signal.SIGKILL)
        assert [red_of(await images.png(picture(red))) for red in (5, 6)] == [5, 6]
    assert caplog.text.count("is drawn again") == 1
    assert drawn == []
