"""The paths of wisdom, winding up the mountain."""

from collections import Counter
from functools import cache

from games.bitoku import board
from games.bitoku.kinds import AT_ENLIGHTENMENT, AT_GATE, ON_PATH, EventKind, Move
from games.bitoku.state import TENGU, Spot
from rendering.bitoku import marks, notation
from rendering.bitoku.art.palette import FADED, INK, PAPER, SOFT_INK, VERMILION
from rendering.bitoku.pages.board import bitoku_path
from rendering.bitoku.pages.painter import Painter
from rendering.kit.geometry import Box
from rendering.kit.seats import letter
from rendering.kit.svg import line, svg

_TOP, _BOTTOM = 204, 1116
_SWAY = (0, 16, -14, 16, -16, 14, -16, 10)
_TRAIL = "#c9a86e"
_STONE = 100


def _height(space: int, length: int) -> float:
    return _BOTTOM - (_BOTTOM - _TOP) * space / (length - 1)


@cache
def _trail(length: int) -> str:
    course = f"M60 {_BOTTOM - _TOP}"
    for space in range(1, length):
        y, before = _height(space, length) - _TOP, _height(space - 1, length) - _TOP
        bend = 46 if space % 2 else -46
        course += f"Q{60 + bend} {(y + before) / 2} {60 + _SWAY[space]} {y}"
    return svg(120, _BOTTOM - _TOP, line(course, "#7a6238", 42) + line(course, _TRAIL, 32))


def draw_paths(painter: Painter) -> None:
    painter.header(painter.t("page-paths"))
    paths = painter.c.paths
    for path, column in enumerate(painter.box.grid(len(paths), 1)):
        length = len(paths[path].spaces)
        painter.pill(
            f"{letter(path)} · {painter.t.name(paths[path])}",
            column.cx,
            112,
            34,
            INK,
            PAPER,
            width=380,
            may_cut=True,
        )
        painter.sprite(_trail(length), Box(column.cx - 60, _TOP, 120, _BOTTOM - _TOP))
        for space in range(length):
            _space(painter, Spot(path, space), column.cx, _height(space, length))
    if painter.shown_seat is None:
        painter.trim(_BOTTOM + 76)
    else:
        bitoku_path(painter, painter.shown_seat, _BOTTOM + 82)


def _reachable(painter: Painter, spot: Spot, end: int) -> bool:
    walks = (option.args for option in painter.options if option.kind == Move.WALK)
    return any((path, space, stop) == (spot.path, spot.space, end) for path, _, space, stop, _ in walks)


def _flag(painter: Painter, spot: Spot, end: int, box: Box, radius: float = 16) -> None:
    """Ring a place that a pilgrim can reach, or has just reached."""
    arrivals: list[tuple[int, ...]] = [
        (path, space, stop) for path, _, space, stop, _ in painter.lately(EventKind.WALKED)
    ]
    arrivals += [(*args, AT_ENLIGHTENMENT) for args in painter.lately(EventKind.TENGU_ENLIGHTENED, TENGU)]
    if _reachable(painter, spot, end):
        painter.offer(box, radius=radius)
    if (spot.path, spot.space, end) in arrivals:
        painter.spark(box.right - 6, box.y + 6)


def _space(painter: Painter, spot: Spot, middle: float, y: float) -> None:
    x = middle + _SWAY[spot.space]
    reward = painter.c.paths[spot.path].spaces[spot.space].enlightenment
    gate = painter.state.gates[spot.path][spot.space]
    if reward:
        painter.panel(Box(middle - 90, y - 8, 90, 16), _TRAIL, radius=0)
        box = Box(middle - 260, y - 52, 184, 104)
        holder = board.enlightened(painter.state).get(spot)
        painter.panel(box, "#fde8ef" if holder is None else FADED, radius=36, outline="#c9628c")
        if holder is None:
            painter.icon("🪷", box.cx, box.y + 28, 52)
        else:
            painter.token(holder, box.cx, box.y + 29, 50)
        painter.signs(notation.effects(reward), Box(box.x + 8, box.y + 54, box.width - 16, 44), 36)
        _flag(painter, spot, AT_ENLIGHTENMENT, box, 36)
    if gate is not None:
        painter.panel(Box(middle, y - 8, 90, 16), _TRAIL, radius=0)
        _gate(painter, spot, gate, Box(middle + 76, y - 56, 184, 112))
    stone = Box.around(x, y, _STONE, _STONE)
    painter.disc(x, y, _STONE, "#e6dcc3", outline="#7a6238", line=4)
    _flag(painter, spot, ON_PATH, stone, _STONE / 2)
    _walkers(painter, spot, stone)


def _gate(painter: Painter, spot: Spot, gate: int, box: Box) -> None:
    painter.panel(box, PAPER, radius=12, outline=VERMILION, line=4)
    holders = [seat for seat, player in enumerate(painter.state.players) if spot in player.gates]
    left = box.cx - 15 * len(holders) - (4 if holders else 0)
    painter.icon("⛩️", left, box.y + 34, 56)
    for place, seat in enumerate(holders):
        painter.token(seat, left + 46 + 30 * place, box.y + 34, 40)
    painter.signs(
        notation.effects(painter.c.gates[gate].reward), Box(box.x + 6, box.y + 62, box.width - 12, 44), 36
    )
    _flag(painter, spot, AT_GATE, box, 12)


def _walkers(painter: Painter, spot: Spot, stone: Box) -> None:
    here = Counter(seat for seat, p in enumerate(painter.state.players) for at in p.walkers if at == spot)
    name = marks.spot(spot.path, spot.space)
    label = stone.y + 6 if here else stone.cy
    for place, (seat, count) in enumerate(here.items()):
        x = stone.cx + (place - (len(here) - 1) / 2) * (44 if len(here) < 4 else 36)
        painter.token(seat, x, stone.cy + 10, 60 if len(here) == 1 else 46)
        if count > 1:
            painter.text(str(count), x, stone.bottom - 6, 28, INK, bold=True, align="center", halo="#fff")
    if any(_reachable(painter, spot, end) for end in (ON_PATH, AT_ENLIGHTENMENT, AT_GATE)):
        painter.mark(name, stone.cx, label, 32 if here else 36)
    else:
        painter.text(
            name,
            stone.cx,
            label + (8 if here else 0),
            30,
            SOFT_INK,
            bold=True,
            align="center",
            halo="#e6dcc3",
        )
