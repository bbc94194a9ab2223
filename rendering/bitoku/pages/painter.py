"""A page being drawn: the canvas, the position that it shows, and the things that many pages draw."""

import re
from collections.abc import Sequence

from games.bitoku.state import NEUTRAL, TENGU, State
from games.core import View
from rendering.bitoku import notation
from rendering.bitoku.art import icons, pieces, scenery
from rendering.bitoku.art.palette import BANDS, BARK, INK, NIGHT, OWNER_COLORS, OWNER_TINTS, PAPER, TIMBER
from rendering.bitoku.text.names import Names
from rendering.kit import type as typeset
from rendering.kit.canvas import MAX_HEIGHT, OPTION_COLOR, WIDTH, Align, Canvas
from rendering.kit.geometry import Box
from rendering.presenter import Focus

MARGIN = 16
INNER = WIDTH - 2 * MARGIN
# The height of a signboard's title.
PLANK = 46


def fits(text: str, box: Box, bold: bool = False) -> bool:
    return typeset.fit_block(text, typeset.MIN_SIZE, bold, round(box.width), round(box.height))[2]


def _shortened(signs: str, box: Box) -> str:
    """Signs too long for their place lose their end, but never half of an amount."""
    parts = signs.split(" ")
    shorter = (" ".join(parts[:count]) + "…" for count in range(len(parts) - 1, 0, -1))
    return signs if fits(signs, box, True) else next((s for s in shorter if fits(s, box, True)), "…")


def spread(area: Box, count: int, widest: float, gap: float = 12) -> list[Box]:
    """A row of equal boxes in the middle of the area."""
    width = min(area.width, count * (widest + gap) - gap)
    return Box.around(area.cx, area.cy, width, area.height).grid(count, 1, gap) if count else []


def rows_of(count: int, most: int, area: Box, height: float, widest: float, gap: float = 16) -> list[Box]:
    """Rows of up to `most` boxes, as even as can be, from the top of the area and no taller than it."""
    rows = max(1, -(-count // most))
    each, height = -(-count // rows), min(height, (area.height + gap) // rows - gap)
    widest = min(widest, (area.width + gap) // max(1, each) - gap)
    lines = (Box(area.x, area.y + row * (height + gap), area.width, height) for row in range(rows))
    return [
        box
        for row, line in enumerate(lines)
        for box in spread(line, min(each, count - row * each), widest, gap)
    ]


class BitokuCanvas(Canvas):
    """A canvas with the game's icons and ways of fitting text."""

    def __init__(self, t: Names, backdrop: str, height: int = MAX_HEIGHT, width: int = WIDTH) -> None:
        super().__init__(height, backdrop, icons.ICONS, width)
        self.t = t
        self.c = t.c

    def signs(self, text: str, box: Box, size: int = 40, color: str = INK, align: Align = "center") -> None:
        """A row of icons, which wraps and shrinks to fit."""
        size = max(typeset.MIN_SIZE, min(size, int(box.height / 1.2)))
        self.paragraph(_shortened(text, box), box, size, color, bold=True, align=align)

    def tag(self, text: str, room: Box, size: int = 36, fill: str = PAPER, outline: str = BARK) -> Box:
        """Icons on a label no larger than they need, in the middle of the room. Returns the label."""
        inside = Box(room.x + 5, room.y + 2, room.width - 10, room.height - 4)
        text, size = _shortened(text, inside), max(typeset.MIN_SIZE, min(size, int(inside.height / 1.2)))
        lines, style, _ = typeset.fit_block(text, size, True, round(inside.width), round(inside.height))
        width = min(room.width, max(typeset.measure(line, style) for line in lines) + 22)
        label = Box.around(
            room.cx, room.cy, width, min(room.height, len(lines) * typeset.line_height(style) + 10)
        )
        self.panel(label, fill, outline=outline, line=2, radius=12)
        self.paragraph(text, inside, size, bold=True)
        return label

    def title(self, name: str, box: Box, size: int = 34, color: str = INK, align: Align = "center") -> None:
        """A piece's name, which an own set may make longer than its place."""
        if fits(name, box, True):
            self.paragraph(name, box, size, color, bold=True, align=align)
        else:
            self.text(name, box.x, box.cy, typeset.MIN_SIZE, color, bold=True, width=box.width, may_cut=True)

    def note(
        self, wordings: Sequence[str], box: Box, size: int = 30, color: str = INK, align: Align = "center"
    ) -> None:
        """The first wording that fits. It only repeats what icons say, so it may be left out."""
        # A number stays on the line of the word that it counts.
        bound = (re.sub(r"(?<=\d) (?=\w)", "\u00a0", text) for text in wordings)
        if shown := next((text for text in bound if fits(text, box)), None):
            self.paragraph(shown, box, size, color, align=align)

    def heading(self, text: str, y: float, aside: str = "", x: float = MARGIN) -> Box:
        """A name on a dark plank, and perhaps a remark at the right edge."""
        plank = self.pill(text, x, y, 30, PAPER, BARK, align="left", width=620, may_cut=True)
        if aside:
            room = WIDTH - 2 * MARGIN - plank.right
            self.text(aside, WIDTH - MARGIN - 4, y, 30, PAPER, align="right", width=room, halo=NIGHT)
        return plank

    def scroll(self, box: Box, paper: str = PAPER) -> None:
        self.panel(box.inset(7), paper, outline=INK, radius=2)
        for y in (box.y, box.bottom - 16):
            self.panel(Box(box.x, y, box.width, 16), TIMBER, outline=INK, radius=7)

    def house(self, box: Box, colour: str, eaves: int) -> None:
        """A building whose wall, from `eaves` down, has room for signs."""
        self.panel(
            Box(box.x + 6, box.y + eaves - 8, box.width - 12, box.height - eaves + 8),
            PAPER,
            outline=INK,
            radius=3,
        )
        self.sprite(pieces.roof(BANDS[colour], round(box.width), eaves + 4), box._replace(height=eaves + 4))

    def signboard(self, box: Box, title: str, size: int = 30) -> Box:
        """A notice board on two posts. Returns its paper."""
        for x in (box.x + 28, box.right - 44):
            self.panel(Box(x, box.bottom - 30, 16, 30), TIMBER, outline=INK, radius=2)
        self.panel(Box(box.x + 6, box.y + 30, box.width - 12, box.height - 42), PAPER, outline=INK, radius=6)
        self.panel(box._replace(height=PLANK), BARK, outline=INK, radius=8)
        self.title(title, Box(box.x + 12, box.y + 3, box.width - 24, PLANK - 6), size, PAPER)
        return Box(box.x + 14, box.y + PLANK + 2, box.width - 28, box.height - PLANK - 18)

    def token(self, owner: int, x: float, y: float, size: float = 48) -> None:
        if owner >= 0:
            self.seat(owner, x, y, size)
        else:
            self.disc(x, y, size, OWNER_TINTS[owner], outline=OWNER_COLORS[owner])
            self.icon("🌱" if owner == NEUTRAL else "👺", x, y, size * 0.76)

    def pips(self, value: int, x: float, y: float, size: float, owner: int | None = None) -> None:
        face = pieces.die(value) if owner is None else pieces.die(value, OWNER_COLORS[owner], "#fff")
        self.sprite(face, Box.around(x, y, size, size))

    def die(self, owner: int, value: int, x: float, y: float, size: float = 72) -> None:
        """A die on the board, with its owner's token at the corner."""
        self.pips(value, x, y, size, owner)
        self.token(owner, x + size * 0.52, y + size * 0.34, max(34, size * 0.46))

    def pilgrim(self, owner: int, x: float, y: float, size: float, *, seated: bool = False) -> None:
        self.sprite(pieces.figure(OWNER_COLORS[owner], seated=seated), Box.around(x, y, size, size))

    def offer(self, box: Box, mark: str = "", radius: float = 16) -> None:
        """A yellow ring around something that can be chosen."""
        self.panel(box.inset(-7), outline=INK, line=10, radius=radius + 7)
        self.panel(box.inset(-5), outline=OPTION_COLOR, line=6, radius=radius + 5)
        if mark:
            self.mark(mark, max(box.x + 16, 18 + 13 * len(mark)), box.y + 18, 36)


class Painter(BitokuCanvas):
    def __init__(self, t: Names, view: View[State], focus: Focus, backdrop: str) -> None:
        super().__init__(t, backdrop)
        self.state = view.known
        self.viewer = view.seat
        decision = focus.decision
        if decision and decision.secret and view.seat != focus.seat:
            decision = None
        self.asked = decision.kind if decision else None
        self.options = decision.options if decision else ()
        # Whose goods the page shows: the seat that decides, or else the one that looks.
        self.shown_seat = focus.seat if decision else view.seat
        self.recent = focus.recent

    def offered(self, kind: str, *start: int) -> bool:
        """Whether there is an option of this kind whose arguments begin so."""
        return any(o.kind == kind and o.args[: len(start)] == start for o in self.options)

    def lately(self, kind: str, owner: int | None = None) -> list[tuple[int, ...]]:
        """The arguments of the recent events of a kind, by anybody or by one owner."""
        seat = None if owner == TENGU else owner
        return [e.args for e in self.recent if e.kind == kind and (owner is None or e.seat == seat)]

    def mine(self, seat: int, kind: str, *start: int) -> bool:
        """Whether the option is offered to this seat."""
        return self.shown_seat == seat and self.offered(kind, *start)

    def header(self, title: str, seat: int | None = None) -> None:
        """The page's title, and a seat's resources, amulets and awake pilgrims."""
        seat = self.shown_seat if seat is None else seat
        middle, room = scenery.HEADER / 2 - 2, float(INNER)
        if seat is not None:
            player = self.state.players[seat]
            amulets = notation.amulet_values(player.amulets)
            amulets = amulets if len(amulets) <= 16 else f"×{sum(player.amulets)}"
            purse = f"{notation.stock(player.resources, '  ')}  {player.awake}🚶" + (
                f"  🧧{amulets}" if amulets else ""
            )
            plate = self.pill(purse, WIDTH - MARGIN, middle, 36, INK, PAPER, align="right", width=610)
            self.token(seat, plate.x - 28, middle, 52)
            room = plate.x - 70 - MARGIN
        self.text(title, MARGIN + 4, middle, 42, PAPER, bold=True, width=room, may_cut=True)
