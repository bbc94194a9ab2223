"""The paths of wisdom, winding up the mountain."""

from collections import Counter
from functools import cache

from games.bitoku import board
from games.bitoku.kinds import AT_ENLIGHTENMENT, AT_GATE, ON_PATH, EventKind, Move
from games.bitoku.state import TENGU, Spot
from rendering.bitoku import marks, notation
from rendering.bitoku.art import pieces, scenery
from rendering.bitoku.art.palette import BARK, PAPER, SOFT_INK, VERMILION
from rendering.bitoku.art.shapes import plain
from rendering.bitoku.pages.board import bitoku_trail
from rendering.bitoku.pages.painter import Painter
from rendering.kit.geometry import Box
from rendering.kit.seats import letter
from rendering.kit.svg import line, svg

_TOP, _BOTTOM = 200, 1112
_SWAY = (0, 16, -14, 16, -16, 14, -16, 10)
_TRAIL = "#dcbf86"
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
    return svg(120, _BOTTOM - _TOP, plain(line(course, "#7a6238", 40) + line(course, _TRAIL, 34)))


def draw_paths(painter: Painter) -> None:
    painter.header(painter.t("page-paths"))
    paths = painter.c.paths
    for path, column in enumerate(painter.box.grid(len(paths), 1)):
        length = len(paths[path].spaces)
        painter.pill(
            f"{letter(path)} · {painter.t.name(paths[path])}",
            column.cx,
            106,
            30,
            PAPER,
            BARK,
            width=380,
            may_cut=True,
        )
        painter.sprite(_trail(length), Box(column.cx - 60, _TOP, 120, _BOTTOM - _TOP))
        for space in range(length):
            _space(painter, Spot(path, space), column.cx, _height(space, length))
    if painter.shown_seat is None:
        painter.trim(_BOTTOM + 60)
    else:
        bitoku_trail(painter, painter.shown_seat, scenery.TRAIL._replace(y=_BOTTOM + 56))


def _reachable(painter: Painter, spot: Spot, end: int) -> bool:
    walks = (option.args for option in painter.options if option.kind == Move.WALK)
    return any((path, space, stop) == (spot.path, spot.space, end) for path, _, space, stop, _ in walks)


def _flag(painter: Painter, spot: Spot, end: int, box: Box, radius: float = 16) -> None:
    """Ring a place that a pilgrim can reach, or has just reached."""
    arrivals: list[tuple[int, ...]] = [
        (path, space, stop) for path, _, space, stop, _ in painter.lately(EventKind.WALKED)
    ]
    arrivals += [(*args, AT_ENLIGHTENMENT) for args in painter.lately(EventKind.TENGU_ENLIGHTENED, TENGU)]
    if end != ON_PATH and _reachable(painter, spot, end):
        painter.offer(box, radius=radius)
    if (spot.path, spot.space, end) in arrivals:
        painter.spark(box.right - 6, box.y + 6)


def _space(painter: Painter, spot: Spot, middle: float, y: float) -> None:
    x = middle + _SWAY[spot.space]
    reward = painter.c.paths[spot.path].spaces[spot.space].enlightenment
    gate = painter.state.gates[spot.path][spot.space]
    if reward:
        painter.panel(Box(middle - 90, y - 8, 90, 16), _TRAIL, radius=0)
        _pond(painter, spot, notation.effects(reward), Box(middle - 260, y - 60, 190, 120))
    if gate is not None:
        painter.panel(Box(middle, y - 8, 100, 16), _TRAIL, radius=0)
        _gate(painter, spot, gate, Box(middle + 72, y - 64, 190, 126))
    stone = Box.around(x, y, _STONE, _STONE)
    painter.sprite(pieces.STEPPING_STONE, stone.inset(-4))
    _flag(painter, spot, ON_PATH, stone)
    _walkers(painter, spot, stone)


def _pond(painter: Painter, spot: Spot, reward: str, box: Box) -> None:
    """An enlightenment space: a lotus over its reward, until a pilgrim sits down there."""
    painter.sprite(pieces.LOTUS_POND, box)
    holder = board.enlightened(painter.state).get(spot)
    if holder is None:
        painter.icon("🪷", box.cx, box.y + 26, 62)
        painter.tag(reward, Box(box.x, box.y + 46, box.width, 72), 36)
    else:
        painter.icon("🪷", box.cx - 18, box.y + 62, 116)
        painter.pilgrim(holder, box.cx - 18, box.y + 44, 80, seated=True)
        painter.token(holder, box.cx + 56, box.y + 70, 50)
    _flag(painter, spot, AT_ENLIGHTENMENT, box.inset(4), 40)


def _gate(painter: Painter, spot: Spot, gate: int, box: Box) -> None:
    painter.sprite(pieces.torii(round(box.width), round(box.height)), box)
    holders = [seat for seat, player in enumerate(painter.state.players) if spot in player.gates]
    for place, seat in enumerate(holders):
        painter.token(seat, box.cx + 44 * (place - (len(holders) - 1) / 2), box.y + 18, 44)
    reward = notation.effects(painter.c.gates[gate].reward)
    painter.tag(reward, Box(box.x, box.y + 48, box.width, 74), 36, outline=VERMILION)
    _flag(painter, spot, AT_GATE, box, 12)


def _walkers(painter: Painter, spot: Spot, stone: Box) -> None:
    here = Counter(seat for seat, p in enumerate(painter.state.players) for at in p.walkers if at == spot)
    for place, (seat, count) in enumerate(here.items()):
        x = stone.cx + (place - (len(here) - 1) / 2) * (52 if len(here) < 4 else 40)
        if len(here) <= 2:
            painter.pilgrim(seat, x - 8, stone.cy - 26, 84)
        painter.token(seat, x + 16 * (len(here) <= 2), stone.cy - 10, 42)
        if count > 1:
            painter.text(f"×{count}", x, stone.y - 14, 28, bold=True, align="center", halo="#fff")
    name, y = marks.spot(spot.path, spot.space), stone.cy + (34 if here else -3)
    if any(_reachable(painter, spot, end) for end in (ON_PATH, AT_ENLIGHTENMENT, AT_GATE)):
        painter.mark(name, stone.cx, y, 30 if here else 36)
    else:
        painter.text(name, stone.cx, y, 30, SOFT_INK, bold=True, align="center", halo=PAPER if here else None)
