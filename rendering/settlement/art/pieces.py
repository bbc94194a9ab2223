"""The pieces, each drawn into a box: tiles, buildings, heroes and artifacts."""

from games.settlement.goods import Amounts
from rendering.kit.canvas import Canvas
from rendering.kit.geometry import Box
from rendering.kit.sprites import emoji_svg
from rendering.settlement.art import buildings, portraits, scenery, terrain
from rendering.settlement.art.icons import STAR
from rendering.settlement.art.palette import (
    CREAM,
    GOLD,
    INK,
    MONSTER_COLOURS,
    MONSTER_TINTS,
    PAPER,
    RUST,
    SAND,
    TIMBER,
    TIMBER_DARK,
)
from rendering.settlement.text import symbols
from rendering.settlement.text.names import Names

# Illustrations, like the houses and portraits. None is a sign of the legend.
ARTIFACT_ART = ("📯", "🏴", "🍀", "⚒️", "🗺️", "🥾", "🗡️", "🏹", "🌙", "🔔", "🗝️", "📜", "🧿", "🍷")
# A longer name may be cut short on a board. Looking the card up shows all of it.
SHORT_NAME = 16


def write_name(
    canvas: Canvas, name: str, x: float, y: float, width: float, size: int, colour: str = INK
) -> None:
    canvas.text(name, x, y, size, colour, bold=True, width=width, may_cut=len(name) > SHORT_NAME)


def monster_token(canvas: Canvas, colour: int, x: float, y: float, size: float) -> None:
    canvas.disc(x, y, size, MONSTER_TINTS[colour], outline=MONSTER_COLOURS[colour], line=max(3, size // 12))
    canvas.icon(symbols.MONSTERS[colour], x, y, size * 0.88)


def star(canvas: Canvas, points: int, x: float, y: float, size: int) -> None:
    canvas.sprite(STAR, Box.around(x, y, size, size))
    canvas.text(
        str(points),
        x,
        y + size * 0.05,
        max(28, size * 44 // 100),
        INK,
        bold=True,
        align="center",
        width=max(41, size * 0.56),
    )


def tile_card(canvas: Canvas, names: Names, tile: int, box: Box, *, overrun: bool = False) -> None:
    catalogue = names.catalogue
    canvas.sprite(terrain.landscape(catalogue.tile_colours[tile], tile % 3), box)
    if overrun:
        canvas.panel(box, "#5a0f0f", outline="#b3261e", line=6, radius=14, opacity=0.45)
    name, yields = names.tile(tile), symbols.yield_icons(catalogue.tiles[tile])
    width, cut = box.width - 70, len(name) > SHORT_NAME
    canvas.text(name, box.x + 14, box.y + 24, 28, CREAM, bold=True, width=width, halo=INK, may_cut=cut)
    plate = "#c9a99b" if overrun else CREAM
    canvas.pill(yields, box.x + 10, box.bottom - 39, 40, INK, plate, align="left", outline=TIMBER, width=180)


def building_card(canvas: Canvas, names: Names, index: int, cost: Amounts, box: Box) -> None:
    building = names.catalogue.buildings[index]
    canvas.panel(box, PAPER, outline=TIMBER_DARK, line=4, radius=16, shadow=True)
    picture = Box(box.x + 8, box.y + 54, box.width - 16, 104)
    canvas.sprite(scenery.meadow(round(picture.width), round(picture.height)), picture)
    canvas.sprite(buildings.house(index), Box.around(box.cx, picture.cy - 4, 132, 120))
    write_name(canvas, names.building(index), box.x + 14, box.y + 29, box.width - 28, 38)
    star(canvas, building.points, box.right - 48, picture.cy, 80)
    effect = Box(box.x + 8, picture.bottom, box.width - 16, box.bottom - picture.bottom - 56)
    text = names.building_effect(building)
    # How often a trade may be made stands apart from the trade.
    canvas.paragraph(text.replace(", ", "\n") if any(building.pay.amounts) else text, effect, 38)
    _price(canvas, cost, box)


def _price(canvas: Canvas, cost: Amounts, card: Box) -> None:
    band = Box(card.x + 6, card.bottom - 56, card.width - 12, 50)
    canvas.panel(band, TIMBER_DARK, radius=11)
    canvas.text(
        symbols.icons(cost), band.cx, band.cy, 40, CREAM, bold=True, align="center", width=band.width - 6
    )


def hero_card(canvas: Canvas, names: Names, index: int, cost: Amounts, box: Box, mark: str = "") -> None:
    hero = names.catalogue.heroes[index]
    effect = names.hero_effect(hero)
    canvas.panel(box, PAPER, outline=GOLD, line=4, radius=16, shadow=True)
    text_height = 104 if hero.end and any(hero.gain.amounts) else 70 if effect else 4
    window = Box(box.x + 8, box.y + 48, box.width - 16, box.height - 104 - text_height)
    canvas.panel(window, portraits.backing(index), radius=10)
    canvas.sprite(portraits.portrait(index), Box.around(window.cx, window.cy, window.height, window.height))
    write_name(canvas, names.hero(index), box.x + 12, box.y + 27, box.width - (76 if mark else 24), 34)
    star(canvas, hero.points, window.x + 42, window.y + 42, 88)
    colours = sorted(names.catalogue.hero_colours[index])
    step = min(54, (window.height - 56) / max(1, len(colours) - 1))
    for order, colour in enumerate(colours):
        monster_token(canvas, colour, window.right - 30, window.y + 30 + order * step, 54)
    if effect:
        canvas.paragraph(effect, Box(box.x + 6, window.bottom, box.width - 12, text_height), 32)
    if mark:
        canvas.mark(mark, box.right - 30, box.y + 20)
    _price(canvas, cost, box)


def artifact_medal(canvas: Canvas, index: int, x: float, y: float, size: float) -> None:
    canvas.disc(x, y, size, SAND, outline=RUST, line=max(3, size // 18))
    art = emoji_svg(ARTIFACT_ART[index % len(ARTIFACT_ART)])
    assert art is not None
    canvas.sprite(art, Box.around(x, y, size * 0.84, size * 0.84))


def artifact_card(canvas: Canvas, names: Names, index: int, box: Box) -> None:
    canvas.panel(box, PAPER, outline=RUST, line=4, radius=20, shadow=True)
    artifact_medal(canvas, index, box.x + 78, box.cy, 124)
    write_name(canvas, names.artifact(index), box.x + 156, box.y + 36, box.width - 230, 42, RUST)
    effect = names.artifact_effect(names.catalogue.artifacts[index])
    canvas.paragraph(effect, Box(box.x + 156, box.y + 62, box.width - 170, box.height - 68), 40, align="left")
