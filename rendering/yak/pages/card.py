"""A looked-up component as a card, and the bonus cards in play."""

from collections.abc import Sequence

from games.yak.components import BonusCard
from games.yak.kinds import FOODS
from games.yak.scoring import bonuses
from games.yak.state import State
from games.yak.tower import SPOT_COUNT
from rendering.kit.canvas import INK, WIDTH, Canvas
from rendering.kit.geometry import Box
from rendering.yak.art import icons, palette, pieces, scenery
from rendering.yak.pages.painter import paint_cart, spot_boxes
from rendering.yak.text.lookup import LookupEntry, bonus_entry, entries
from rendering.yak.text.names import Names

_CARD_WIDTH, _CARD_HEIGHT = 524, 760
_EXAMPLES: dict[str, Sequence[int]] = {
    "most": (1, 2, 3, 6, 7, 10),
    "rows": (1, 6, 10, 13),
    "alone": (0, 3, 9, 13),
    "surrounded": (6,),
    "beside": (5, 6, 7),
    "mirrored": (0, 4, 9, 11),
    "stacked": (2, 3, 7),
    "touching": (1, 6),
}


def _cart(kind: int, canvas: Canvas, box: Box) -> None:
    side = paint_cart(
        canvas, kind, box.cx - pieces.CART_WIDTH / 2, box.bottom - 14 - pieces.CART_HEIGHT, True
    )
    canvas.panel(side, palette.PAPER, radius=12)
    for food, cell in zip(FOODS, side.grid(len(FOODS), 1), strict=True):
        canvas.icon(icons.FOOD_EMOJI[food], cell.cx - (20 if food == kind else 0), cell.cy, 48)
        if food == kind:
            canvas.icon(icons.REFUSED_EMOJI, cell.cx + 24, cell.cy, 36)


def _example(bonus: BonusCard) -> Sequence[int]:
    """Spots on which stones of the card's colour would score."""
    if bonus.kind == "exactly":
        return (1, 8, 10, 3, 5, 13, 0, 7)[: bonus.count]
    return [position.spot for position in bonus.positions] or _EXAMPLES.get(bonus.kind, range(SPOT_COUNT))


def _bonus(names: Names, bonus: BonusCard, canvas: Canvas, box: Box) -> None:
    look = pieces.wanted if bonus.kind == "missing" else pieces.stone
    shown = dict.fromkeys(_example(bonus), look(bonus.colour))
    if bonus.other:
        shown |= dict.fromkeys((2, 7, 10), pieces.stone(bonus.other))
    if bonus.kind == "surrounded":
        paints = (colour.paint for colour in names.components.colours if colour.paint != bonus.colour)
        shown |= {spot: pieces.stone(paint) for spot, paint in zip((1, 2, 5, 7, 10), paints, strict=False)}
    for spot, place in enumerate(spot_boxes(box.cx, box.bottom - 18, 84)):
        canvas.sprite(pieces.EMPTY_SPOT, place)
        if spot in shown:
            canvas.sprite(shown[spot], place)
    award = f"−{bonus.points}" if bonus.kind == "missing" else f"+{bonus.points}"
    canvas.pill(award, box.x + 12, box.y + 46, 46, INK, palette.PAPER, outline=INK, align="left")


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
    """Under each card stands what it gives every seat now."""
    canvas = Canvas(_CARD_HEIGHT + 170, palette.DUSK, icons.ICONS)
    cards = bonuses(names.components, state).items()
    for (card, earnings), left in zip(cards, (10, WIDTH - 10 - _CARD_WIDTH), strict=False):
        _paint_card(canvas, names, bonus_entry(names, card), left)
        for seat, cell in enumerate(Box(left, _CARD_HEIGHT + 24, _CARD_WIDTH, 136).grid(len(earnings), 1)):
            canvas.seat(seat, cell.cx, cell.y + 36, 72)
            canvas.text(
                str(earnings[seat].points), cell.cx, cell.y + 106, 48, "#fff", bold=True, align="center"
            )
    return canvas
