import asyncio
from contextlib import closing

from bot.ui.easel import Easel
from bot.ui.messages.parts import Message, Picture
from rendering.kit.canvas import Canvas


async def test_awaited_pictures_go_before_spare_ones_and_none_is_drawn_twice():
    drawn = []

    def picture(key):
        return Picture(key, key, lambda: drawn.append(key) or Canvas(8, "#fff", width=8))

    with closing(Easel()) as easel:
        await asyncio.gather(
            easel.png(picture("board 1")),
            easel.draw_when_idle(Message([picture("panel")])),
            *(easel.png(picture(f"board {number}")) for number in (2, 3, 4)),
        )
        assert (await easel.png(picture("panel"))).startswith(b"\x89PNG")
    assert drawn == ["board 1", "board 2", "board 3", "board 4", "panel"]
