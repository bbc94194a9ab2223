"""The buildings and heroes on offer."""

from games.settlement.kinds import EventKind, Move
from rendering.kit.canvas import MAX_HEIGHT, WIDTH, Canvas
from rendering.kit.geometry import Box
from rendering.settlement.art import scenery
from rendering.settlement.art.palette import TIMBER
from rendering.settlement.art.pieces import building_card, hero_card
from rendering.settlement.pages.painter import MARGIN, Painter
from rendering.settlement.text import symbols
from rendering.settlement.text.outlook import choosing_a_building

_HERO_ROW = Box(MARGIN, scenery.STALL_HEIGHT, WIDTH - 2 * MARGIN, 278)


def hero_row(canvas: Canvas, painter: Painter, seat: int, area: Box) -> None:
    """The four heroes at the prices that the seat would pay, the one next to the deck first."""
    player, arrived = painter.state.players[seat], painter.mentioned(EventKind.NEW_HERO)
    for place, (hero, box) in enumerate(zip(painter.state.hero_row, area.grid(4, 1, 10), strict=True)):
        if hero is None:
            canvas.panel(box, outline=TIMBER, line=4)
            continue
        mark = symbols.hero_mark(place) if painter.offers(Move.INVITE, place) else ""
        hero_card(canvas, painter.names, hero, painter.catalogue.hero_cost(player, hero, place), box, mark)
        if hero in arrived:
            canvas.spark(box.x + 4, box.y + 2)


def draw_market(painter: Painter) -> Canvas:
    canvas = painter.canvas(MAX_HEIGHT, scenery.stall(MAX_HEIGHT))
    seat, refilled = painter.shopper, painter.mentioned(EventKind.NEW_BUILDING, 1)
    painter.title(canvas, painter.words("page-market"))
    canvas.seat(seat, 700, 40, 62)
    painter.purse(canvas, seat, 78)
    for slot, box in enumerate(Box(MARGIN, 158, WIDTH - 2 * MARGIN, 888).grid(3, 3, 12)):
        building = painter.state.market[slot]
        if building is None:
            canvas.panel(box, outline=TIMBER, line=4)
            continue
        cost = painter.catalogue.building_cost(painter.state.players[seat], building)
        building_card(canvas, painter.names, building, cost, box)
        if slot in refilled:
            canvas.changed(box, 16)
        if painter.offers(Move.BUILD, slot):
            canvas.mark(symbols.mark(slot), box.x + 48, box.y + 104, 44)
    if choosing_a_building(painter.state):
        canvas.trim(_HERO_ROW.y)
    else:
        hero_row(canvas, painter, seat, _HERO_ROW)
    return canvas
