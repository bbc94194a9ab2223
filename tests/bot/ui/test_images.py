import asyncio
import threading
import time
from contextlib import closing

from bot.ui.images import ImageRenderer
from bot.ui.messages.parts import Message, Picture
from rendering.kit.canvas import Canvas


async def test_awaited_pictures_go_before_spare_ones_and_none_is_drawn_twice():
    drawn = []

    def picture(key):
        return Picture(key, key, lambda: drawn.append(key) or Canvas(8, "#fff", width=8))

    with closing(ImageRenderer()) as images:
        await asyncio.gather(
            images.png(picture("board 1")),
            images.draw_when_idle(Message([picture("panel")])),
            *(images.png(picture(f"board {number}")) for number in (2, 3, 4)),
        )
        assert (await images.png(picture("panel"))).startswith(b"\x89PNG")
    assert sorted(drawn[:4]) == ["board 1", "board 2", "board 3", "board 4"]
    assert drawn[4:] == ["panel"]


async def test_two_pictures_are_never_drawn_at_once():
    drawing, met = threading.Lock(), []

    def draw():
        met.append(not drawing.acquire(blocking=False))
        time.sleep(0.005)
        drawing.release()
        return Canvas(8, "#fff", width=8)

    with closing(ImageRenderer()) as images:
        await asyncio.gather(*(images.png(Picture(str(number), "", draw)) for number in range(6)))
    assert met == [False] * 6


async def test_a_picture_that_was_begun_is_not_drawn_again():
    drawn = []
    picture = Picture("board", "", lambda: drawn.append("board") or Canvas(8, "#fff", width=8))
    with closing(ImageRenderer()) as images:
        await images.begin(picture)
        assert drawn == ["board"]
        first, second = await asyncio.gather(images.png(picture), images.png(picture))
    assert first == second
    assert first.startswith(b"\x89PNG")
    assert drawn == ["board"]


async def test_a_picture_that_cannot_be_drawn_holds_nobody_up(caplog):
    broken = Picture("broken", "", lambda: 1 / 0)
    with closing(ImageRenderer()) as images:
        async with asyncio.timeout(10):
            await images.begin(broken)
            assert await images.png(broken) is None
            await images.draw_when_idle(Message([broken]))
    assert "could not be drawn" in caplog.text
