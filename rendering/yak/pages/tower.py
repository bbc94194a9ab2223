"""One player's tower from close by, with today's cart and tomorrow's, and for its owner the hand."""

from games.yak.kinds import CARD_KEYS, CARDS, FOOD_LIMIT, FOODS, MARKET, NO_CARD
from games.yak.state import Phase, State
from rendering.kit.canvas import INK, MAX_HEIGHT, OPTION_COLOR, WIDTH, Canvas
from rendering.kit.geometry import Box
from rendering.presenter import Focus
from rendering.yak.art import icons, palette, scenery
from rendering.yak.pages.painter import Painter
from rendering.yak.text.names import Names

_HEIGHT = 1080


def draw_tower(names: Names, state: State, seat: int, focus: Focus, *, with_hand: bool = False) -> Canvas:
    height = MAX_HEIGHT if with_hand else _HEIGHT
    painter = Painter(names, state, focus, height, scenery.building_site(height))
    canvas, words = painter.canvas, names.words
    painter.banner(seat, Box(12, 12, WIDTH - 24, 80), names.game.scores(state)[seat].total)
    painter.bonus_notes((Box(12, 102, 496, 80), Box(572, 102, 496, 80)), 42)
    appraisal = painter.tower(seat, WIDTH / 2, 644, 148, scored=True)
    if appraisal.count_points:
        bonus = words("groups-note", n=len(appraisal.groups), points=appraisal.count_points)
        note = Box(808, 300, 260, 104)
        canvas.panel(note, palette.PAPER, outline=INK, line=2, shadow=True)
        canvas.paragraph(bonus, note.inset(8), 36, bold=True)
    _in_hand(painter, seat)
    carried = words("carried", n=sum(state.players[seat].food), limit=FOOD_LIMIT)
    canvas.text(carried, 290, 724, 40, bold=True, align="right", width=270)
    painter.own_food(seat, Box(306, 688, 468, 72).grid(len(FOODS), 1, 10))
    _carts(painter, seat)
    if with_hand:
        _hand(painter, seat)
    return canvas


def _in_hand(painter: Painter, seat: int) -> None:
    canvas, state = painter.canvas, painter.state
    if state.active != seat or not state.held:
        return
    tray = Box(12, 262, 290, 142)
    canvas.panel(tray, OPTION_COLOR, outline=INK, shadow=True)
    title = painter.words("drawn" if state.phase is Phase.LOAD else "to-place")
    canvas.text(title, tray.cx, tray.y + 30, 38, bold=True, align="center", width=tray.width - 20)
    painter.stones(state.held, tray.cx, tray.y + 95, 92)


def _carts(painter: Painter, seat: int) -> None:
    """They drive to the left, so tomorrow's cart follows today's."""
    state = painter.state
    shown = [("cart-today", state.carts[seat], 30)]
    if state.day < state.last_day:
        shown.append(("cart-tomorrow", state.next_cart(seat), 570))
    for (caption, cart, left), fill in zip(shown, (palette.MAROON, "#4d5a45"), strict=False):
        painter.cart(cart, left, 838, False, seat if cart is state.carts[seat] else None)
        painter.canvas.pill(painter.words(caption), left + 324, 808, 36, "#fff", fill, width=330)


def _hand(painter: Painter, seat: int) -> None:
    canvas, names = painter.canvas, painter.names
    chosen = painter.state.players[seat].card
    for card, box in zip(CARDS, Box(18, 1086, WIDTH - 36, 250).grid(len(CARDS), 1, 20), strict=True):
        if card == chosen:
            canvas.panel(box.inset(-10), OPTION_COLOR, outline=INK, radius=28)
        fill = palette.MAROON if chosen in (card, NO_CARD) else "#6c6563"
        canvas.panel(box, fill, outline=INK, shadow=card != chosen)
        canvas.panel(Box(box.x + 10, box.y + 78, box.width - 20, box.height - 88), palette.PAPER, radius=12)
        canvas.disc(box.x + 46, box.y + 41, 64, palette.PAPER)
        canvas.icon(icons.CARD_EMOJI[card], box.x + 46, box.y + 41, 48)
        canvas.text(
            names.card_name(card), box.x + 88, box.y + 41, 44, "#fff", bold=True, width=box.width - 100
        )
        text = Box(box.x + 18, box.y + 82, box.width - 36, box.height - 96)
        if card == MARKET:
            painter.market_food(Box(text.x + 4, text.bottom - 60, text.width - 8, 56))
            text = text._replace(height=text.height - 62)
        canvas.paragraph(names.words(f"card-{CARD_KEYS[card]}.brief"), text, 36)
