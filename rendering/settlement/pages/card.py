"""A card that has been looked up."""

from rendering.kit.canvas import Canvas
from rendering.kit.geometry import Box
from rendering.settlement.art import scenery
from rendering.settlement.art.icons import ICONS
from rendering.settlement.art.palette import CREAM, PAPER
from rendering.settlement.art.pieces import artifact_card, building_card, hero_card, monster_token, tile_card
from rendering.settlement.text import symbols
from rendering.settlement.text.names import Names

_SIZES = {"hero": (560, 520), "building": (600, 460), "tile": (640, 470), "artifact": (900, 260)}
_TOKEN_SIZE = (600, 260)


def draw_card(names: Names, kind: str, index: int) -> Canvas:
    catalogue = names.catalogue
    width, height = _SIZES.get(kind, _TOKEN_SIZE)
    canvas = Canvas(height, scenery.planks(width, height), ICONS, width)
    box = canvas.box.inset(30)
    if kind == "hero":
        hero_card(canvas, names, index, catalogue.heroes[index].cost.amounts, box)
    elif kind == "building":
        building_card(canvas, names, index, catalogue.buildings[index].cost.amounts, box)
    elif kind == "artifact":
        artifact_card(canvas, names, index, box)
    elif kind == "monster":
        monster_token(canvas, index, box.cx, box.cy, box.height)
    elif kind in ("outpost", "rival"):
        canvas.disc(box.cx, box.cy, box.height, PAPER)
        canvas.icon(symbols.OUTPOST if kind == "outpost" else symbols.RIVAL, box.cx, box.cy, box.height * 0.8)
    else:
        tile_card(canvas, names, index, Box(box.x, box.y, box.width, 228))
        canvas.paragraph(names.tile_text(index), Box(box.x, box.y + 262, box.width, 156), 38, CREAM)
    return canvas
