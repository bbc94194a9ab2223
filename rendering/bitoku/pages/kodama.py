"""The five kodama tracks, as lily pads across the lake."""

from games.bitoku.components import REGIONS
from games.bitoku.kinds import EventKind, Move
from games.bitoku.scoring import kodama_ranks
from rendering.bitoku.art import pieces
from rendering.bitoku.art.palette import GOLD, INK, NIGHT, PAPER
from rendering.bitoku.notation import REGION_EMOJI
from rendering.bitoku.pages.painter import INNER, MARGIN, Painter
from rendering.kit.geometry import Box
from rendering.kit.seats import letter

# Where one to four kodamas sit on a pad.
_SEATING = (((0, 0),), ((-1, -1), (1, 1)), ((-1, -1), (1, -1), (0, 1)), ((-1, -1), (1, -1), (-1, 1), (1, 1)))


def draw_kodama(painter: Painter) -> None:
    painter.header(painter.t("page-kodama"))
    for track, box in enumerate(Box(MARGIN, 88, INNER, 1256).grid(1, len(REGIONS), 12)):
        _track(painter, track, box)


def _moved(painter: Painter, owner: int, track: int) -> bool:
    climbs = painter.lately(EventKind.CLIMBED, owner) + painter.lately(EventKind.TENGU_CLIMBED, owner)
    return any(args[0] == track for args in climbs) or any(
        a[:2] == (owner, track) for a in painter.lately(EventKind.PUSHED)
    )


def _track(painter: Painter, track: int, box: Box) -> None:
    """From the shore over the lily pads, under the treasure that the ranks share."""
    pushable = any(option.kind == Move.PUSH and option.args[1] == track for option in painter.options)
    marked = pushable or painter.offered(Move.CLIMB, track)
    if marked:
        painter.mark(letter(track), box.x + 30, box.y + 34)
    painter.heading(f"{REGION_EMOJI[track]} {painter.t.region(track)}", box.y + 34, x=box.x + 66 * marked)
    prizes = " · ".join(map(str, painter.c.lake_treasures[painter.state.treasures[track]].vp))
    plate = painter.pill(f"{prizes}⭐", box.right, box.y + 34, 34, INK, GOLD, align="right", width=290)
    painter.sprite(pieces.CHEST, Box.around(plate.x - 34, box.y + 30, 72, 72))
    ranks = kodama_ranks(painter.c, painter.state, track)
    pads = Box(box.x - 8, box.y + 76, box.width + 14, 104).grid(painter.c.board.kodama_track + 1, 1)
    for space, pad in enumerate(pads):
        pad = pad.moved(0, 8 if space % 2 else -4)
        if space:
            painter.sprite(pieces.LILY_PAD, Box.around(pad.cx, pad.cy, 90, 90))
        here = [rank.who for rank in ranks if rank.space == space]
        if space and not here:
            painter.text(str(space), pad.cx, pad.cy + 14, 30, NIGHT, bold=True, align="center")
        for owner, (across, down) in zip(here, _SEATING[len(here) - 1], strict=False):
            x, y, size = pad.cx + 22 * across, pad.cy + 23 * down, (68, 54, 48, 48)[len(here) - 1]
            painter.icon("🌱", x, y - size * 0.46, size * 0.86)
            painter.token(owner, x, y, size)
            if _moved(painter, owner, track):
                painter.spark(x + size * 0.44, y - size * 0.3, 34)
    x = box.x + 136
    for rank in (rank for rank in ranks if rank.vp and rank.who in painter.state.order):
        plate = painter.pill(f"  {rank.vp}⭐", x + 4, box.y + 212, 30, INK, PAPER, align="left")
        painter.token(rank.who, x, box.y + 212, 46)
        x = plate.right + 40
