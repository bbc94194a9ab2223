"""The score sheet: each seat's town, heroes and points."""

from games.settlement.scoring import rank_thresholds, ranking, score, solo_rank
from games.settlement.state import Phase
from rendering.kit.canvas import WIDTH, Canvas
from rendering.kit.geometry import Box
from rendering.kit.seats import SEAT_COLORS
from rendering.settlement.art import buildings, portraits, scenery
from rendering.settlement.art.palette import GOLD, PAPER, SAND, TIMBER
from rendering.settlement.art.pieces import star
from rendering.settlement.pages.painter import MARGIN, Painter
from rendering.settlement.text import symbols

_TOP = 104
_ROW = 306
# The house that stands for each solo rank, and how many of it.
_RANK_HOUSES = ((7,), (0, 2), (4, 6, 3), (9, 11, 10))


def draw_scores(painter: Painter) -> Canvas:
    state = painter.state
    solo, over = len(state.players) == 1, state.phase is Phase.GAME_OVER
    height = _TOP + _ROW * (len(state.players) + solo) + 4
    canvas = painter.canvas(height, scenery.prairie(height))
    painter.title(canvas, painter.words("title-final" if over else "page-scores"))
    places = ranking(painter.catalogue, state)
    for row, seat in enumerate(sorted(range(len(places)), key=places.__getitem__)):
        box = Box(MARGIN, _TOP + row * _ROW, WIDTH - 2 * MARGIN, _ROW - 14)
        _sheet(canvas, painter, seat, box, crowned=over and places[seat] == 0)
    if solo:
        _ranks(canvas, painter, Box(MARGIN, _TOP + _ROW, WIDTH - 2 * MARGIN, _ROW - 14))
    return canvas


def _sheet(canvas: Canvas, painter: Painter, seat: int, box: Box, *, crowned: bool) -> None:
    player = painter.state.players[seat]
    result = score(painter.catalogue, player)
    canvas.panel(
        box, PAPER, outline=GOLD if crowned else SEAT_COLORS[seat], line=10 if crowned else 4, shadow=True
    )
    canvas.seat(seat, box.x + 54, box.y + 50, 72)
    name = canvas.text(
        painter.seat_names[seat], box.x + 102, box.y + 50, 46, bold=True, width=330, may_cut=True
    )
    if crowned:
        canvas.icon(symbols.WINNER, name.right + 42, box.y + 44, 72)
    for row, (line, points) in enumerate(result.lines.items()):
        y = box.y + 116 + row * 46
        canvas.text(painter.words(f"score-{line}"), box.x + 28, y, 34, width=290)
        canvas.text(str(points), box.x + 400, y, 38, bold=True, align="right", width=76)
    star(canvas, result.total, box.right - 78, box.y + 76, 132)
    town = [building for building in player.town if building is not None]
    for order, building in enumerate(town):
        x = box.x + 560 + order * min(84, 300 / max(1, len(town) - 1))
        canvas.sprite(buildings.house(building), Box.around(x, box.y + 92, 110, 100))
    for order, hero in enumerate(player.heroes):
        face = Box(box.x + 436 + order * min(100, 504 / max(1, len(player.heroes) - 1)), box.y + 166, 96, 104)
        canvas.panel(face, portraits.backing(hero), outline=TIMBER, radius=10)
        canvas.sprite(portraits.portrait(hero), face.moved(0, 3).inset(2))


def _ranks(canvas: Canvas, painter: Painter, area: Box) -> None:
    earned, needed = (
        solo_rank(painter.catalogue, painter.state),
        rank_thresholds(painter.catalogue, painter.state),
    )
    for rank, box in enumerate(area.grid(4, 1, 10)):
        canvas.panel(box, GOLD if rank == earned else SAND, outline=TIMBER, line=4, shadow=True)
        houses = _RANK_HOUSES[rank]
        for order, house in enumerate(houses):
            x, size = box.cx + (order - (len(houses) - 1) / 2) * 66, 84 + 9 * rank
            canvas.sprite(buildings.house(house), Box.around(x, box.y + 136 - size / 2, size, size))
        name = painter.words.name(painter.catalogue.components.solo.ranks[rank].name)
        canvas.paragraph(name, Box(box.x + 8, box.y + 140, box.width - 16, 80), 38, bold=True)
        canvas.text(
            painter.names.points(needed[rank]), box.cx, box.bottom - 42, 42, bold=True, align="center"
        )
