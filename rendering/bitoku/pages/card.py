"""One looked-up piece, drawn large."""

from rendering.bitoku import notation
from rendering.bitoku.art import scenery
from rendering.bitoku.art.palette import BANDS, INK, NIGHT, PAPER, SOFT_INK
from rendering.bitoku.art.portraits import portrait
from rendering.bitoku.faces import face
from rendering.bitoku.pages.painter import BitokuCanvas
from rendering.bitoku.text.lookup import pieces_by_key
from rendering.bitoku.text.names import Names
from rendering.kit.geometry import Box


def draw_card(t: Names, key: str) -> BitokuCanvas:
    kind, index = pieces_by_key(t.c)[key]
    shown, canvas = face(t, kind, index), BitokuCanvas(t, NIGHT, 940, 700)
    canvas.panel(canvas.box.inset(14), BANDS[shown.band], radius=34)
    canvas.title(shown.name, Box(40, 24, 620, 80), 54, "#fff")
    canvas.panel(Box(28, 110, 644, 802), PAPER, radius=22)
    picture = Box(44, 126, 612, 320)
    if kind == "yokai":
        canvas.sprite(portrait(t.c.yokai[index].symbol, index, 612, 320), picture)
    else:
        canvas.scenery(scenery.moonrise(), picture)
        canvas.sprite(shown.art, Box.around(picture.cx, picture.cy, 210, 210))
    if any(shown.cost):
        canvas.pill(
            notation.goods(shown.cost), 56, 170, 42, INK, PAPER, align="left", outline=BANDS[shown.band]
        )
    if shown.die:
        canvas.pips(shown.die, 602, 180, 80)
    canvas.text(shown.kind, 350, 478, 32, SOFT_INK, align="center", width=600)
    if kind == "region":
        _forest_actions(canvas, t, index)
    else:
        canvas.signs(shown.signs, Box(44, 506, 612, 84), 64)
        canvas.note([shown.text.replace(". ", ".\n"), shown.text, shown.does], Box(52, 596, 596, 304), 36)
    return canvas


def _forest_actions(canvas: BitokuCanvas, t: Names, index: int) -> None:
    region, cells = t.c.regions[index], Box(44, 510, 612, 300).grid(2, 3, 6)
    for value, (action, cell) in enumerate(zip(region.forest, cells, strict=True), 1):
        canvas.pips(value, cell.x + 30, cell.cy, 56)
        room = Box(cell.x + 64, cell.cy - 30, cell.width - 64, 60)
        canvas.signs(notation.effects(action, index), room, 40, INK, "left")
    plots = notation.things(region.building_spaces) or t("nothing")
    canvas.note([t("piece-region.plots", plots=plots), plots], Box(52, 820, 596, 80), 36)
