"""A looked-up component as a card, and the bonus cards in play."""

from games.yak.components import BonusCard
from games.yak.kinds import FOODS
from games.yak.state import State
from rendering.kit.canvas import INK, WIDTH, Canvas
from rendering.kit.geometry import Box
from rendering.yak.art import icons, palette, pieces, scenery
from rendering.yak.pages.painter import paint_cart, spot_boxes, stone_art
from rendering.yak.text.lookup import LookupEntry, bonus_entry, entries
from rendering.yak.text.names import Names

_CARD_WIDTH, _CARD_HEIGHT = 524, 760


def _cart(kind: int, canvas: Canvas, box: Box) -> None:
    side = paint_cart(
        canvas, kind, box.cx - pieces.CART_WIDTH / 2, box.bottom - 14 - pieces.CART_HEIGHT, True
    )
    canvas.panel(side, palette.PAPER, radius=12)
    for food, cell in zip(FOODS, side.grid(len(FOODS), 1), strict=True):
        canvas.icon(icons.FOOD_EMOJI[food], cell.cx - (20 if food == kind else 0), cell.cy, 48)
        if food == kind:
            canvas.icon(icons.REFUSED_EMOJI, cell.cx + 24, cell.cy, 36)


def _bonus(names: Names, bonus: BonusCard, canvas: Canvas, box: Box) -> None:
    stone = stone_art(names, names.components.stone_of(bonus.colour))
    if bonus.kind == "missing":
        canvas.sprite(stone, Box.around(box.cx - 80, box.cy, 190, 190))
        canvas.icon(icons.REFUSED_EMOJI, box.cx + 110, box.cy, 130)
        return
    spots = [position.spot for position in bonus.positions] if bonus.kind == "placed" else (1, 2, 3, 6, 7, 10)
    for spot, place in enumerate(spot_boxes(box.cx, box.bottom - 18, 84)):
        if spot in spots or bonus.kind == "placed":
            canvas.sprite(stone if spot in spots else pieces.EMPTY_SPOT, place)


def _paint_card(canvas: Canvas, names: Names, entry: LookupEntry, left: float) -> None:
    box = Box(left, 10, _CARD_WIDTH, _CARD_HEIGHT)
    canvas.panel(box, palette.MAROON, outline=palette.SAFFRON, line=5, radius=28)
    title = entry.card.name
    canvas.text(title, box.cx, box.y + 52, 50, "#fff", bold=True, align="center", width=480, may_cut=True)
    window = Box(box.x + 16, box.y + 98, _CARD_WIDTH - 32, 300)
    canvas.sprite(scenery.terrace(_CARD_WIDTH - 32, 300, 280, palette.SKY), window)
    match entry.subject:
        case str(emoji):
            canvas.icon(emoji, window.cx, window.cy, 220)
        case int(kind):
            _cart(kind, canvas, window)
        case bonus:
            _bonus(names, bonus, canvas, window)
    sheet = Box(window.x, window.bottom + 34, window.width, box.bottom - window.bottom - 50)
    canvas.panel(sheet, palette.PAPER)
    canvas.pill(entry.card.kind, box.cx, sheet.y - 4, 32, INK, palette.SAFFRON, outline=INK, width=440)
    canvas.paragraph(
        entry.card.text, Box(sheet.x + 16, sheet.y + 26, sheet.width - 32, sheet.height - 34), 40
    )


def draw_card(names: Names, key: str) -> Canvas:
    canvas = Canvas(_CARD_HEIGHT + 20, palette.DUSK, icons.ICONS, _CARD_WIDTH + 20)
    _paint_card(canvas, names, {entry.card.key: entry for entry in entries(names)}[key], 10)
    return canvas


def draw_bonus_cards(names: Names, state: State) -> Canvas:
    canvas = Canvas(_CARD_HEIGHT + 20, palette.DUSK, icons.ICONS)
    for card, left in zip(state.bonus_cards, (10, WIDTH - 10 - _CARD_WIDTH), strict=True):
        _paint_card(canvas, names, bonus_entry(names, card), left)
    return canvas
