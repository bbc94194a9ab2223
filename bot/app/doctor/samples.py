"""The messages that are tried in a channel."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from bot.ui.messages.parts import (
    MAX_TEXT,
    MENU_LENGTH,
    Button,
    Buttons,
    Item,
    Menu,
    Message,
    Picture,
    Text,
    Upload,
)
from rendering.history.gif import animation
from rendering.kit.canvas import WIDTH, Canvas
from rendering.kit.seats import SEAT_EMOJI
from rendering.kit.sprites import emoji_svg
from rendering.presenter import GALLERY_LENGTH

LINE = "tableside doctor is trying this channel, and will delete this message."
ACCENT = 0x3B7A57
# A menu and its row are two of a message's 40 components.
EMOJI_A_MESSAGE = 8 * MENU_LENGTH

_ROOT = Path(__file__).parents[3]
_QUOTED_SIGN = re.compile(r"""["']([0-9#*]?[^\x00-\u2000]{1,8})(?=["'])""")


def control_emoji() -> list[str]:
    """Every emoji that is a whole string in the source. A test holds the controls' emoji to be among them."""
    files = [file for package in ("bot", "cogs", "rendering") for file in (_ROOT / package).rglob("*.py")]
    signs = {sign for file in files for sign in _QUOTED_SIGN.findall(file.read_text(encoding="utf-8"))}
    return sorted(filter(emoji_svg, signs))


def _card(number: int, height: int) -> Canvas:
    canvas = Canvas(height, "#f6efe0")
    canvas.text(f"Test picture {number}", WIDTH / 2, 70, 64, align="center")
    canvas.icon(SEAT_EMOJI[number % len(SEAT_EMOJI)], WIDTH / 2, height / 2 + 60, height / 2)
    return canvas


def _picture(number: int, height: int, alt: str = "A test picture") -> Picture:
    return Picture(f"{number}-{height}", alt, partial(_card, number, height))


def with_picture(number: int) -> Message:
    return Message([Text(LINE), _picture(number, 1350), Buttons([Button("doctor", "Test")])], ACCENT)


def with_gif() -> Message:
    frames = [(_card(number, 400).image, 700) for number in range(len(SEAT_EMOJI))]
    return Message([Text(LINE), Upload("replay.gif", animation(frames), "A test animation")], ACCENT)


def with_emoji(emoji: Sequence[str]) -> Message:
    items = [Item(str(index), "Test", emoji=each) for index, each in enumerate(emoji)]
    starts = range(0, len(items), MENU_LENGTH)
    return Message(
        [Text(LINE), *(Menu(f"doctor:{at}", "Test", items[at : at + MENU_LENGTH]) for at in starts)]
    )


def _filled(start: object, length: int) -> str:
    return f"{start} ".ljust(length, "x")


def largest() -> Message:
    """At every limit at once. The frame, text, gallery and menu are 5 components, and 29 buttons are 35."""
    items = [Item(_filled(n, 100), _filled(n, 100), _filled(n, 100)) for n in range(MENU_LENGTH)]
    return Message(
        [
            Text(_filled(LINE, MAX_TEXT)),
            *(_picture(number, 300, _filled(number, 1024)) for number in range(GALLERY_LENGTH)),
            Menu("doctor", _filled("Test", 150), items),
            Buttons([Button(_filled(f"doctor:{n}", 100), _filled(n, 80)) for n in range(29)]),
        ],
        ACCENT,
    )
