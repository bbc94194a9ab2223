"""The overview: the ring road with its carts, the market, the mountain and every player's tower."""

from games.core import HIDDEN
from games.yak.kinds import CLOUDED_SPACES, FOG_STONES, FOODS, NO_CARD
from games.yak.state import Phase, State
from rendering.kit.canvas import INK, MAX_HEIGHT, OPTION_COLOR, WIDTH, Canvas
from rendering.kit.geometry import Box
from rendering.presenter import Focus
from rendering.yak.art import icons, palette, pieces, scenery
from rendering.yak.pages.painter import Painter
from rendering.yak.text.names import Names

_TWO_PLAYER_HEIGHT = 1080


def road_height(players: int) -> int:
    return MAX_HEIGHT if players > 2 else _TWO_PLAYER_HEIGHT


def draw_road(names: Names, state: State, focus: Focus) -> Canvas:
    players = len(state.players)
    height = road_height(players)
    painter = Painter(names, state, focus, height, scenery.ring_road(height, players))
    _header(painter)
    _market(painter)
    _mountain(painter)
    _bag(painter)
    _direction(painter)
    scores = names.game.scores(state)
    for seat, box in enumerate(scenery.terrace_boxes(players)):
        _terrace(painter, seat, box, scores[seat].total)
    for stop, (cart, x) in enumerate(zip(state.carts, scenery.STOPS[len(state.carts)], strict=True)):
        upper = stop < 2
        road = scenery.RING_TOP if upper else scenery.RING_BOTTOM
        left, top = x - pieces.CART_WIDTH / 2, road + 12 - pieces.CART_HEIGHT
        painter.cart(cart, left, top, upper == state.clockwise, stop if stop < players else None)
    return painter.canvas


def _header(painter: Painter) -> None:
    canvas, state, names = painter.canvas, painter.state, painter.names
    width = 420 if state.bonus_cards else WIDTH - 24
    canvas.pill(names.status(state), 12, 42, 42, "#fff", palette.MAROON, align="left", width=width)
    painter.bonus_notes(Box(444, 6, 624, 72).grid(2, 1, 8), 34)


def _terrace(painter: Painter, seat: int, box: Box, points: int) -> None:
    canvas, state = painter.canvas, painter.state
    if state.phase not in (Phase.MORNING, Phase.OVER) and state.active == seat:
        canvas.panel(box.inset(-8), outline=OPTION_COLOR, line=8, radius=24)
    painter.banner(seat, Box(box.x, box.y, box.width, 58), points)
    painter.tower(seat, box.x + 196, box.bottom - 12, 72)
    painter.own_food(seat, Box(box.right - 126, box.y + 72, 112, 196).grid(1, len(FOODS), 8))
    _played_card(canvas, state, seat, Box(box.x + 14, box.y + 68, 63, 84))


def _played_card(canvas: Canvas, state: State, seat: int, box: Box) -> None:
    card = state.players[seat].card
    if card == HIDDEN:
        canvas.sprite(pieces.CARD_BACK, box)
    elif card != NO_CARD:
        canvas.panel(box, palette.PAPER, outline=palette.MAROON, line=4, radius=9)
        canvas.icon(icons.CARD_EMOJI[card], box.cx, box.cy, 52)
    elif state.phase is Phase.MORNING:
        canvas.icon(icons.CHOOSING_EMOJI, box.cx, box.cy, 64)


def _market(painter: Painter) -> None:
    stall = Box(104, 626, 290, 190)
    painter.canvas.sprite(scenery.MARKET_STALL, stall)
    name = painter.words("market")
    painter.canvas.pill(name, stall.cx, stall.y + 34, 32, INK, palette.PAPER, outline=INK, width=220)
    painter.market_food(Box(stall.x + 9, stall.y + 117, stall.width - 18, 58))


def _mountain(painter: Painter) -> None:
    canvas, state = painter.canvas, painter.state
    spaces = [
        Box.around(x, y, 72, 54) for x, y in ((512, 786), (590, 786), (668, 786), (551, 726), (629, 726))
    ]
    for index, box in enumerate(spaces[: state.mountain_spaces]):
        canvas.sprite(pieces.FOG_STONE if index < state.fog else pieces.FOG_SPACE, box)
    if state.cloud:
        closed = spaces[FOG_STONES - CLOUDED_SPACES]
        canvas.sprite(pieces.CLOUD, Box.around(590, closed.cy - 8, 160, 86))
    if ("mountain", 0, 0) in painter.changed:
        latest = spaces[state.fog - 1]
        canvas.spark(latest.right - 4, latest.y + 2)


def _bag(painter: Painter) -> None:
    canvas, state = painter.canvas, painter.state
    if state.phase is Phase.LOAD:
        tray = Box(722, 660, 258, 140)
        canvas.panel(tray, OPTION_COLOR, outline=INK, shadow=True)
        canvas.text(painter.words("drawn"), tray.cx, tray.y + 32, 36, bold=True, align="center", width=236)
        painter.stones(state.held, tray.cx, tray.y + 94, 80)
        return
    canvas.sprite(pieces.BAG, Box.around(846, 752, 124, 124))
    canvas.text(str(len(state.bag)), 846, 762, 40, "#fff", bold=True, align="center")


def _direction(painter: Painter) -> None:
    turn = 0 if painter.state.clockwise else 180
    arrows = [(scenery.RING_LEFT, y, 270) for y in (730, 795)]
    arrows += [(scenery.RING_RIGHT, y, 90) for y in (730, 795)]
    arrows.append((WIDTH // 2, scenery.RING_TOP, 0))
    if len(painter.state.carts) == 4:
        arrows.append((WIDTH // 2, scenery.RING_BOTTOM, 180))
    else:
        arrows += [(x, scenery.RING_BOTTOM, 180) for x in (240, 840)]
    for x, y, angle in arrows:
        painter.canvas.sprite(pieces.arrow((angle + turn) % 360), Box.around(x, y, 60, 60))
