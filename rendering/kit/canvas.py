"""The surface that every picture is drawn on. It notes what goes where, and paints only when asked."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal

from PIL import Image

from games.core import Wording
from rendering.kit import audit, png, sprites, stamps, svg
from rendering.kit import type as typeset
from rendering.kit.geometry import Box
from rendering.kit.palettes import Palette, own_palette
from rendering.kit.repaint import encode_layers
from rendering.kit.seats import SEAT_COLORS, SEAT_EMOJI, SEAT_TINTS
from rendering.kit.type import Style

WIDTH = 1080
MAX_HEIGHT = 1350
INK = "#221c1a"
# The same in every game: yellow for what can be chosen, and pink for what has just changed.
OPTION_COLOR = "#ffd43b"
CHANGE_COLOR = "#ff3d8b"

Align = Literal["left", "center", "right"]
_SHIFT = {"left": 0.0, "center": 0.5, "right": 1.0}
_STAR = "M20 2Q23 17 38 20Q23 23 20 38Q17 23 2 20Q17 17 20 2Z"
_SPARK = svg.svg(40, 40, svg.path(_STAR, CHANGE_COLOR, stroke="#fff", stroke_width=2.5))


@lru_cache(maxsize=64)
def _arrow(character: str, color: str) -> str:
    angle = (0, 180, 270, 90)[typeset.ARROWS.index(character)]
    return svg.svg(40, 40, svg.rotated(angle, 20, 20, svg.line("M7 20H32M22 10L32 20L22 30", color, 4)))


class Canvas:
    """`background` is a colour or a whole SVG document. `icons` replaces emoji with a game's own SVG art.

    SVG art holds no text, and large art should not vary with the position: each distinct string is cached.
    """

    def __init__(
        self, height: int, background: str, icons: Mapping[str, str] | None = None, width: int = WIDTH
    ) -> None:
        self.box = Box(0, 0, width, height)
        self.icons = icons or {}
        # With one, bands that were painted for an earlier picture are used again.
        self.known_palette: Palette | None = None
        # Those that are not yet on `_image`.
        self._layers: list[stamps.Layer] = [(stamps.ground(background, width, height), 0, 0)]
        self._image: Image.Image | None = None
        self._written: list[tuple[str, Box]] = []

    @property
    def image(self) -> Image.Image:
        """All that has been drawn so far. It may be drawn on directly."""
        if self._image is None:
            self._image = Image.new("RGB", self._size)
        stamps.paint(self._layers, self._image)
        self._layers = []
        return self._image

    @property
    def _size(self) -> tuple[int, int]:
        return round(self.box.width), round(self.box.height)

    def trim(self, height: float) -> None:
        """Cut off what is not used, so that pages of any height can share one cached backdrop."""
        self.box = Box(0, 0, self.box.width, min(round(height), self.box.height))
        if self._image:
            self._image = self._image.crop((0, 0, *self._size))

    def scenery(self, markup: str, box: Box) -> None:
        """A large drawing with no gaps in it. Kept as a sprite, it would take four times the memory."""
        stamp = stamps.ground(markup, round(box.width), round(box.height))
        self._layers.append((stamp, round(box.x), round(box.y)))

    def sprite(self, markup: str, box: Box) -> None:
        """SVG art, as large as fits the box and centred in it."""
        self._sprite(markup, box.cx, box.cy, box.width, box.height)

    def icon(self, emoji: str, x: float, y: float, size: float) -> None:
        """An emoji's icon, centred at x, y."""
        audit.note_sign(emoji)
        markup = self.icons.get(emoji) or self.icons.get(emoji.rstrip("\ufe0f")) or sprites.emoji_svg(emoji)
        if markup is None:
            audit.note(Wording("misfit-no-icon", emoji=repr(emoji)))
        else:
            self._sprite(markup, x, y, size, size)

    def panel(
        self,
        box: Box,
        fill: str = "none",
        *,
        outline: str | None = None,
        line: float = 3,
        radius: float = 18,
        opacity: float = 1.0,
        shadow: bool = False,
    ) -> None:
        width, height = round(box.width), round(box.height)
        left, top = round(box.cx - width / 2), round(box.cy - height / 2)
        if shadow:
            # Under a solid panel, only the lower end of its shadow shows.
            solid = opacity == 1 and fill != "none"
            hidden = max(0, height - 2 * round(radius + line) - 12) if solid else 0
            shade = stamps.rounded_box(width, height - hidden, radius, "#000", None, 0, 0.25)
            self._layers.append((shade, left, top + 6 + hidden))
        stamp = stamps.rounded_box(width, height, radius, fill, outline, line, opacity)
        self._layers.append((stamp, left, top))

    def disc(
        self, x: float, y: float, size: float, fill: str, *, outline: str | None = None, line: float = 3
    ) -> None:
        self.panel(Box.around(x, y, size, size), fill, outline=outline, line=line, radius=size / 2)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: int = 32,
        color: str = INK,
        *,
        bold: bool = False,
        align: Align = "left",
        width: float | None = None,
        halo: str | None = None,
        may_cut: bool = False,
    ) -> Box:
        """One line whose middle is at y, narrowed and then shrunk to fit `width`. Returns where it went.

        Cutting it short is a fault unless `may_cut`, which is for players' names.
        """
        text = self._drawable(text)
        fitted, style = typeset.fit_line(text, size, bold, round(width or self.box.width))
        if fitted != text and not may_cut:
            audit.note(Wording("misfit-cut-short", text=repr(text)))
        return self._line(fitted, x, y, style, color, align, halo)

    def paragraph(
        self,
        text: str,
        box: Box,
        size: int = 30,
        color: str = INK,
        *,
        bold: bool = False,
        align: Align = "center",
        top: bool = False,
        halo: str | None = None,
    ) -> None:
        """Text wrapped at spaces and newlines to fit the box, in its middle or from its top."""
        lines, style, whole = typeset.fit_block(
            self._drawable(text), size, bold, round(box.width), round(box.height)
        )
        if not whole:
            audit.note(Wording("misfit-cut-short", text=repr(text)))
        step = typeset.line_height(style)
        first = (box.y if top else box.cy - step * len(lines) / 2) + step / 2
        for index, line in enumerate(lines):
            self._line(
                line, box.x + box.width * _SHIFT[align], first + index * step, style, color, align, halo
            )

    def pill(
        self,
        text: str,
        x: float,
        y: float,
        size: int = 32,
        color: str = "#fff",
        fill: str = INK,
        *,
        align: Align = "center",
        width: float | None = None,
        outline: str | None = None,
        may_cut: bool = False,
    ) -> Box:
        """A bold line on a rounded box that fits it. Returns the box."""
        height, padding = round(size * 1.45), round(size * 0.8)
        room = round(width or self.box.width) - padding
        length = typeset.measure(*typeset.fit_line(self._drawable(text), size, True, room))
        box_width = max(height, length + padding)
        box = Box(x - box_width * _SHIFT[align], y - height / 2, box_width, height)
        self.panel(box, fill, outline=outline, radius=height / 2)
        self.text(text, box.cx, y, size, color, bold=True, align="center", width=room, may_cut=may_cut)
        return box

    def seat(self, seat: int, x: float, y: float, size: float = 56, sign: str = "") -> None:
        """A seat's token, or with a `sign`, another's in that seat's colour."""
        self.disc(x, y, size, SEAT_TINTS[seat], outline=SEAT_COLORS[seat], line=max(3, size // 14))
        self.icon(sign or SEAT_EMOJI[seat], x, y, size * 0.9)

    def mark(self, label: str, x: float, y: float, size: int = 40) -> None:
        """The letter or number by which a button names this thing."""
        self.pill(label, x, y, size, INK, OPTION_COLOR, outline=INK)

    def changed(self, box: Box, radius: float = 18) -> None:
        """A ring with a spark, around something that has just changed."""
        self.panel(box.inset(-5), outline=CHANGE_COLOR, line=6, radius=radius + 5)
        self.spark(box.right, box.y)

    def spark(self, x: float, y: float, size: float = 40) -> None:
        self.sprite(_SPARK, Box.around(x, y, size, size))

    def png(self) -> bytes:
        if self.known_palette and not self._image:
            return encode_layers(self._layers, *self._size, self.known_palette)
        return png.encode(self.image, self.known_palette or own_palette(self.image))

    def _sprite(self, markup: str, x: float, y: float, width: float, height: float) -> None:
        stamp, width, height = stamps.sprite(markup, round(width), round(height))
        self._layers.append((stamp, round(x - width / 2), round(y - height / 2)))

    def _drawable(self, text: str) -> str:
        shown, missing = typeset.drawable(text)
        if missing:
            audit.note(Wording("misfit-no-glyph", letter=repr(missing[0]), text=repr(text)))
        return shown

    def _line(
        self, text: str, x: float, y: float, style: Style, color: str, align: Align, halo: str | None
    ) -> Box:
        length = typeset.measure(text, style)
        box = Box(x - length * _SHIFT[align], y - style.size * 0.4, length, style.size * 0.8)
        if audit.faults.get() is not None and text.strip():
            self._audit(text, box, style, color, halo)
        left = box.x
        for emoji, piece in typeset.runs(text):
            advance = typeset.measure(piece, style)
            if not emoji:
                self._layers.append((stamps.letters(piece, style, color, halo), round(left), round(y)))
            elif piece in typeset.ARROWS:
                audit.note_sign(piece)
                self.sprite(_arrow(piece, color), Box.around(left + advance / 2, y, advance, advance))
            else:
                self.icon(piece, left + advance / 2, y, advance)
            left += advance
        return box

    def _audit(self, text: str, box: Box, style: Style, color: str, halo: str | None) -> None:
        if style.size < typeset.MIN_SIZE:
            audit.note(Wording("misfit-too-small", text=repr(text), size=style.size))
        if box.x < 0 or box.y < 0 or box.right > self.box.width or box.bottom > self.box.height:
            audit.note(Wording("misfit-outside", text=repr(text)))
        elif typeset.without_emoji(text).strip() and not (
            audit.contrast(color, halo) >= audit.MIN_CONTRAST
            if halo
            else audit.stands_out(self.image, box, color)
        ):
            audit.note(Wording("misfit-contrast", text=repr(text), colour=color))
        for other, other_box in self._written:
            if box.inset(1).overlaps(other_box.inset(1)):
                audit.note(Wording("misfit-overlap", text=repr(text), other=repr(other)))
        self._written.append((text, box))
