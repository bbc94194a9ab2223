"""A page being drawn: the canvas, the position that it shows, and the things that many pages draw."""

import re
from collections.abc import Sequence

from games.bitoku.state import NEUTRAL, TENGU, State
from games.core import View
from rendering.bitoku import notation
from rendering.bitoku.art import icons, pieces, scenery
from rendering.bitoku.art.palette import GOLD, INK, MIST, NIGHT, OWNER_COLORS, OWNER_TINTS, PAPER
from rendering.bitoku.text.names import Names
from rendering.kit import type as typeset
from rendering.kit.canvas import MAX_HEIGHT, OPTION_COLOR, WIDTH, Align, Canvas
from rendering.kit.geometry import Box
from rendering.presenter import Focus

MARGIN = 16
INNER = WIDTH - 2 * MARGIN


def fits(text: str, box: Box, bold: bool = False) -> bool:
    return typeset.fit_block(text, typeset.MIN_SIZE, bold, round(box.width), round(box.height))[2]


class BitokuCanvas(Canvas):
    """A canvas with the game's icons and ways of fitting text."""

    def __init__(self, t: Names, backdrop: str, height: int = MAX_HEIGHT, width: int = WIDTH) -> None:
        super().__init__(height, backdrop, icons.ICONS, width)
        self.t = t
        self.c = t.c

    def trim(self, height: float) -> None:
        """Cut off what is not used, so that pages of any height can share one cached backdrop."""
        self.box = Box(0, 0, self.box.width, min(round(height), self.box.height))
        self.image = self.image.crop((0, 0, self.image.width, round(self.box.height)))

    def signs(self, text: str, box: Box, size: int = 40, color: str = INK, align: Align = "center") -> None:
        """A row of icons. One too long for its place loses its numbers, and then its end."""
        if not fits(text, box, True):
            bare = [piece for emoji, piece in typeset.runs(text) if emoji and piece not in typeset.ARROWS]
            shorter = ("".join(bare[:count]) + "…" for count in range(len(bare), -1, -1))
            text = next(s for s in shorter if s == "…" or fits(s, box, True))
        size = max(typeset.MIN_SIZE, min(size, int(box.height / 1.2)))
        self.paragraph(text, box, size, color, bold=True, align=align)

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

    def heading(self, text: str, y: float, aside: str = "") -> None:
        taken = self.text(text, MARGIN + 6, y, 34, GOLD, bold=True, width=600 if aside else INNER)
        if aside:
            self.text(aside, WIDTH - MARGIN - 6, y, 30, MIST, align="right", width=WIDTH - 50 - taken.right)

    def hollow(self, box: Box, radius: float = 16) -> None:
        """A place where nothing lies."""
        self.panel(box, NIGHT, opacity=0.5, radius=radius, outline="#5d8478", line=2)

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

    def offer(self, box: Box, mark: str = "", radius: float = 16) -> None:
        """A yellow ring around something that can be chosen."""
        self.panel(box.inset(-5), outline=OPTION_COLOR, line=6, radius=radius + 5)
        if mark:
            self.mark(mark, max(box.x + 16, 18 + 13 * len(mark)), box.y + 18, 36)


class Painter(BitokuCanvas):
    def __init__(self, t: Names, view: View[State], focus: Focus, backdrop: str | None = None) -> None:
        super().__init__(t, backdrop or scenery.dusk())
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

    def header(self, title: str, seat: int | None = None) -> None:
        """The page's title, and a seat's resources, amulets and awake pilgrims."""
        seat = self.shown_seat if seat is None else seat
        middle, room = scenery.HEADER / 2, float(INNER)
        if seat is not None:
            player = self.state.players[seat]
            amulets = notation.amulet_values(player.amulets)
            amulets = amulets if len(amulets) <= 16 else f"×{sum(player.amulets)}"
            purse = f"{notation.stock(player.resources, '  ')}  {player.awake}🚶" + (
                f"  🧧{amulets}" if amulets else ""
            )
            plate = self.pill(purse, WIDTH - MARGIN, middle, 38, INK, PAPER, align="right", width=610)
            self.token(seat, plate.x - 28, middle, 56)
            room = plate.x - 70 - MARGIN
        self.text(title, MARGIN + 4, middle, 44, PAPER, bold=True, width=room, may_cut=True)
