"""The five kodama tracks, as lily pads across the lake."""

from games.bitoku.components import REGIONS
from games.bitoku.kinds import EventKind, Move
from games.bitoku.scoring import kodama_ranks
from rendering.bitoku.art.palette import GOLD, INK, MIST, PAPER
from rendering.bitoku.faces import face
from rendering.bitoku.notation import REGION_EMOJI
from rendering.bitoku.pages.painter import INNER, MARGIN, Painter
from rendering.kit.geometry import Box
from rendering.kit.seats import letter
from rendering.kit.svg import path, svg

_PAD = svg(
    100,
    100,
    path("M50 50L66 5A48 48 0 1 1 42 3Z", "#3f8f62") + path("M50 50L63 16A36 36 0 1 1 44 14Z", "#4fa572"),
)
_SHORE = svg(100, 100, path("M8 30Q20 2 56 4Q98 12 97 54Q92 98 46 97Q-6 88 8 30Z", "#8d8468"))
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
    t = painter.t
    painter.panel(box, "#0c3140", opacity=0.5, radius=24)
    pushable = any(option.kind == Move.PUSH and option.args[1] == track for option in painter.options)
    indent = 16
    if pushable or painter.offered(Move.CLIMB, track):
        painter.mark(letter(track), box.x + 40, box.y + 38)
        indent = 80
    name = f"{REGION_EMOJI[track]} {t.region(track)}"
    painter.text(name, box.x + indent, box.y + 38, 38, PAPER, bold=True, width=560, may_cut=True)
    treasure = face(t, "treasure", painter.state.treasures[track])
    painter.pill(treasure.signs, box.right - 14, box.y + 38, 36, INK, GOLD, align="right", width=370)
    ranks = kodama_ranks(painter.c, painter.state, track)
    pads = Box(box.x + 8, box.y + 76, box.width - 16, 104).grid(painter.c.board.kodama_track + 1, 1)
    for space, pad in enumerate(pads):
        painter.sprite(_PAD if space else _SHORE, Box.around(pad.cx, pad.cy, 90, 90))
        here = [rank.who for rank in ranks if rank.space == space]
        if not here:
            painter.text(str(space), pad.cx, pad.cy + 6, 30, "#08201a", bold=True, align="center")
            continue
        for owner, (across, down) in zip(here, _SEATING[len(here) - 1], strict=True):
            x, y, size = pad.cx + 22 * across, pad.cy + 23 * down, (72, 56, 48, 48)[len(here) - 1]
            painter.token(owner, x, y, size)
            if _moved(painter, owner, track):
                painter.spark(x + size * 0.36, y - size * 0.36, 34)
    x = box.x + 36
    for rank in (rank for rank in ranks if rank.vp and rank.who in painter.state.order):
        painter.token(rank.who, x, box.y + 208, 42)
        x = painter.text(f"{rank.vp}⭐", x + 28, box.y + 208, 34, PAPER, bold=True).right + 44
    painter.text(treasure.name, box.right - 20, box.y + 208, 28, MIST, align="right", width=400, may_cut=True)
