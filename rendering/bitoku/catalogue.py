"""Every piece to look up, and the legend of the icons."""

from collections.abc import Sized

from games.bitoku.components import Components
from rendering.bitoku import icons
from rendering.bitoku.faces import PieceKind, face
from rendering.bitoku.palette import BANDS, FADED, GOLD, INK, NIGHT, PAPER, SOFT_INK
from rendering.bitoku.portraits import portrait
from rendering.bitoku.sheet import INNER, MARGIN, Easel
from rendering.bitoku.terms import Terms
from rendering.kit.geometry import Box
from rendering.presenter import Card


def _pieces(c: Components) -> dict[str, tuple[PieceKind, int]]:
    tables: dict[PieceKind, Sized] = {
        "yokai": c.yokai,
        "building": c.buildings,
        "ancient": c.ancient_buildings,
        "crystal": c.crystals,
        "mitama": c.mitama,
        "dragonfly": c.dragonflies,
        "bitoku": c.bitoku_cards,
        "vision": c.visions,
        "rock": c.rocks,
        "gate": c.gates,
        "treasure": c.lake_treasures,
        "tengu": c.tengu.cards,
    }
    return {f"{kind}-{index}": (kind, index) for kind, table in tables.items() for index in range(len(table))}


def entries(t: Terms) -> list[Card]:
    faces = {key: face(t, *piece) for key, piece in _pieces(t.c).items()}
    return [Card(key, shown.name, shown.kind, shown.text) for key, shown in faces.items()]


def draw_card(t: Terms, key: str) -> Easel:
    kind, index = _pieces(t.c)[key]
    shown, easel = face(t, kind, index), Easel(t, NIGHT, 940, 700)
    easel.panel(easel.box.inset(14), BANDS[shown.band], radius=34)
    easel.title(shown.name, Box(40, 24, 620, 80), 54, "#fff")
    easel.panel(Box(28, 110, 644, 802), PAPER, radius=22)
    picture = Box(44, 126, 612, 320)
    if kind == "yokai":
        easel.sprite(portrait(t.c.yokai[index].symbol, index, 612, 320), picture)
    else:
        easel.panel(picture, FADED, radius=14)
        easel.disc(picture.cx, picture.cy, 300, PAPER)
        easel.sprite(shown.art, Box.around(picture.cx, picture.cy, 230, 230))
    if any(shown.cost):
        easel.pill(icons.goods(shown.cost), 56, 170, 42, INK, PAPER, align="left", outline=BANDS[shown.band])
    if shown.die:
        easel.pips(shown.die, 602, 180, 80)
    easel.text(shown.kind, 350, 478, 32, SOFT_INK, align="center", width=600)
    easel.signs(shown.signs, Box(44, 506, 612, 84), 64)
    easel.note([shown.text.replace(". ", ".\n"), shown.text, shown.does], Box(52, 596, 596, 304), 36)
    return easel


def legend(t: Terms) -> list[tuple[str, str]]:
    things = [(emoji, t.thing(thing)) for thing, emoji in icons.EMOJI.items()]
    regions = [*map(t.name, t.c.regions), t("draw-home")]
    return [*things, *zip(icons.REGION_EMOJI, regions, strict=True)]


def draw_legend(t: Terms) -> Easel:
    """The kit's sheet has room for too few icons, and none for how they are put together."""
    easel, shown = Easel(t, NIGHT), legend(t)
    easel.text(t("legend-title"), 540, 40, 46, GOLD, bold=True, align="center")
    rows = -(-len(shown) // 3)
    for start, column in enumerate(Box(MARGIN, 78, INNER, 1090).grid(3, 1, 8)):
        easel.panel(column, PAPER)
        for (emoji, meaning), cell in zip(shown[start * rows :], column.inset(6).grid(1, rows), strict=False):
            easel.icon(emoji, cell.x + 28, cell.cy, 50)
            easel.title(meaning, Box(cell.x + 60, cell.y, cell.width - 60, cell.height), 30, align="left")
    easel.paragraph(t("legend-notation"), Box(MARGIN, 1176, INNER, 166), 32, PAPER)
    return easel
