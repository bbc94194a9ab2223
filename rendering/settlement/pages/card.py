"""A card that has been looked up."""

from rendering.kit.canvas import Canvas
from rendering.kit.geometry import Box
from rendering.settlement.art import scenery
from rendering.settlement.art.icons import ICONS
from rendering.settlement.art.palette import CREAM
from rendering.settlement.art.pieces import artifact_card, building_card, hero_card, tile_card
from rendering.settlement.text.names import Names

_SIZES = {"hero": (560, 520), "building": (600, 460), "tile": (640, 470), "artifact": (900, 260)}


def draw_card(names: Names, kind: str, index: int) -> Canvas:
    catalogue = names.catalogue
    width, height = _SIZES[kind]
    canvas = Canvas(height, scenery.planks(width, height), ICONS, width)
    box = canvas.box.inset(30)
    if kind == "hero":
        hero_card(canvas, names, index, catalogue.heroes[index].cost.amounts, box)
    elif kind == "building":
        building_card(canvas, names, index, catalogue.buildings[index].cost.amounts, box)
    elif kind == "artifact":
        artifact_card(canvas, names, index, box)
    else:
        tile_card(canvas, names, index, Box(box.x, box.y, box.width, 252))
        canvas.paragraph(names.tile_text(index), Box(box.x, box.y + 262, box.width, 156), 38, CREAM)
    return canvas
