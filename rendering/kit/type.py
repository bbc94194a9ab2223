"""Measuring and fitting text in the bundled font. Emoji in a text are set as icons."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

import fontpkg_noto_sans
from PIL import ImageFont

MIN_SIZE = 28
ICON_SCALE = 1.2
ARROWS = "→←↑↓"

_FONT_FILE = fontpkg_noto_sans.ROOT / "files" / "NotoSans[wdth,wght].ttf"
# Narrower letters are tried before smaller ones, because height is what a phone needs.
_STRETCHES = (100, 87, 75, 63)
_USUAL_LETTERS = "".join(map(chr, range(32, 127))) + "\u00a0×·…−–ÄÖÜäöüßáéíóúñ¿"
_PICTOGRAPH = (
    "[\u2190-\u21ff\u2300-\u23ff\u25a0-\u27bf\u2900-\u297f\u2b00-\u2bff\U0001f000-\U0001faff]\ufe0f?"
)
_EMOJI = re.compile(f"([0-9#*]\ufe0f\u20e3|{_PICTOGRAPH}(?:\u200d{_PICTOGRAPH})*)")


class Style(NamedTuple):
    size: int
    bold: bool = False
    stretch: int = 100


# Each font holds a third of a megabyte, and its first letters take ten milliseconds.
@lru_cache(maxsize=40)
def font_for(style: Style) -> ImageFont.FreeTypeFont:
    # The basic engine needs no system library, so text has the same width on every machine.
    font = ImageFont.truetype(_FONT_FILE, style.size, layout_engine=ImageFont.Layout.BASIC)
    font.set_variation_by_axes([750 if style.bold else 520, style.stretch])
    return font


@lru_cache(maxsize=4096)
def has_glyph(character: str) -> bool:
    """Whether the font draws the character well. Scripts past Cyrillic need shaping, which is not done."""
    if "\u0530" <= character < "\u1e00" or unicodedata.category(character) in ("Cc", "Cf", "Mn", "Me"):
        return False
    font = font_for(Style(MIN_SIZE))
    return bytes(font.getmask(character)) != bytes(font.getmask("\U0010fffd"))


@lru_cache(maxsize=4096)
def runs(text: str) -> tuple[tuple[bool, str], ...]:
    """The text in pieces, each with whether it is an emoji."""
    return tuple((index % 2 == 1, piece) for index, piece in enumerate(_EMOJI.split(text)) if piece)


@lru_cache(maxsize=4096)
def drawable(text: str) -> tuple[str, str]:
    """The text with a dot for each character that the font lacks, and those characters."""
    shown, missing = [], ""
    for emoji, piece in runs(unicodedata.normalize("NFC", text)):
        lacking = (
            "" if emoji or piece.isascii() else "".join(c for c in piece if c != "\n" and not has_glyph(c))
        )
        shown.append("".join("·" if c in lacking else c for c in piece))
        missing += lacking
    return "".join(shown), missing


def without_emoji(text: str) -> str:
    return _EMOJI.sub("", text)


class _Advances(dict[str, float]):
    """Each letter's width. Most styles are only tried, and with this their font need not be kept."""

    def __init__(self, style: Style) -> None:
        self._style = style

    def __missing__(self, character: str) -> float:
        font = font_for(self._style)
        self.update({each: font.getlength(each) for each in character + ("" if self else _USUAL_LETTERS)})
        return self[character]


advances = lru_cache(maxsize=512)(_Advances)


@lru_cache(maxsize=16384)
def measure(text: str, style: Style) -> int:
    """The basic engine does not kern this font, so a text is as wide as its letters together."""
    advance, icon = advances(style).__getitem__, round(style.size * ICON_SCALE)
    return sum(icon if emoji else round(sum(map(advance, piece))) for emoji, piece in runs(text))


def _styles(size: int, bold: bool) -> list[Style]:
    """From the wanted style down to the tightest allowed."""
    smaller = [*range(size - 2, MIN_SIZE, -2), MIN_SIZE] if size > MIN_SIZE else []
    styles = [Style(size, bold, stretch) for stretch in _STRETCHES[:-1]]
    styles += [Style(each, bold, _STRETCHES[-2]) for each in smaller]
    return [*styles, styles[-1]._replace(stretch=_STRETCHES[-1])]


def _elide(text: str, style: Style, width: int) -> str:
    while text and measure(f"{text}…", style) > width:
        text = text[:-1].rstrip()
    return f"{text}…"


@lru_cache(maxsize=4096)
def fit_line(text: str, size: int, bold: bool, width: int) -> tuple[str, Style]:
    """The largest style in which the text fits, cut short if there is none."""
    styles = _styles(size, bold)
    for style in styles:
        if measure(text, style) <= width:
            return text, style
    return _elide(text, styles[-1], width), styles[-1]


def _wrap(text: str, style: Style, width: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if line and measure(longer, style) > width:
                lines.append(line)
                longer = word
            line = longer
        lines.append(line)
    return lines


def line_height(style: Style) -> int:
    return round(style.size * 1.2)


@lru_cache(maxsize=2048)
def fit_block(
    text: str, size: int, bold: bool, width: int, height: int
) -> tuple[tuple[str, ...], Style, bool]:
    """Wrapped lines in the largest style that fits the box, and whether all of the text is in them."""
    for style in _styles(size, bold):
        lines = _wrap(text, style, width)
        room = max(1, height // line_height(style))
        if len(lines) <= room and all(measure(line, style) <= width for line in lines):
            return tuple(lines), style, True
    lines[room - 1 :] = [" ".join(lines[room - 1 :])] if len(lines) >= room else []
    kept = (line if measure(line, style) <= width else _elide(line, style, width) for line in lines)
    return tuple(kept), style, False
