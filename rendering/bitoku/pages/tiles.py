"""Tiles and cards as they lie on the table."""

from games.bitoku.assignment import vision_progress
from games.bitoku.state import Player
from rendering.bitoku import notation
from rendering.bitoku.art.palette import BANDS, FADED, GOOD, INK, PAPER, SOFT_INK, VERMILION
from rendering.bitoku.art.portraits import portrait
from rendering.bitoku.faces import Face, face
from rendering.bitoku.pages.painter import BitokuCanvas
from rendering.kit.geometry import Box

_BAND = 50


def blank(canvas: BitokuCanvas, box: Box, name: str, band: str, marked: bool = False) -> Box:
    """A coloured frame, with the name at its top clear of where a mark goes. Returns the paper."""
    canvas.panel(box, BANDS[band], radius=16, outline="#0a1a1c", line=2)
    paper = Box(box.x + 6, box.y + _BAND, box.width - 12, box.height - _BAND - 6)
    canvas.panel(paper, PAPER, radius=11)
    indent = 46 if marked else 10
    canvas.title(name, Box(box.x + indent, box.y + 3, box.width - indent - 10, _BAND - 4), 34, "#fff")
    return paper


def tile(canvas: BitokuCanvas, shown: Face, box: Box, mark: str = "", *, priced: bool = True) -> None:
    """A picture with the price and the icons beside it, and words below if there is room."""
    blank(canvas, box, shown.name, shown.band, bool(mark))
    top, side = box.y + _BAND + 6, min(108, box.width * 0.3)
    canvas.sprite(shown.art, Box(box.x + 14, top, side, 104))
    beside = Box(box.x + side + 20, top, box.width - side - 32, 104)
    if priced and shown.cost:
        price = notation.goods(shown.cost) or canvas.t("free")
        canvas.panel(Box(beside.x, top, beside.width, 50), FADED, radius=25)
        canvas.signs(price, Box(beside.x + 6, top, beside.width - 12, 50), 36)
        beside = Box(beside.x, top + 54, beside.width, 50)
    if shown.die:
        canvas.pips(shown.die, beside.x + 20, beside.cy, 42)
        beside = Box(beside.x + 44, beside.y, beside.width - 44, beside.height)
    canvas.signs(shown.signs, beside)
    below = Box(box.x + 14, top + 106, box.width - 28, box.bottom - top - 114)
    if below.height >= 34:
        canvas.note([shown.note, shown.does] if priced else [shown.does], below, 30, SOFT_INK)
    if mark:
        canvas.offer(box, mark)


def yokai(canvas: BitokuCanvas, index: int, box: Box, mark: str = "") -> None:
    """An upright card: portrait, action and, at the foot, what retiring it scores."""
    card, shown = canvas.c.yokai[index], face(canvas.t, "yokai", index)
    blank(canvas, box, shown.name, shown.band, bool(mark))
    words = 140 if box.height >= 420 else 0
    picture = Box(box.x + 6, box.y + _BAND, box.width - 12, box.height - _BAND - 116 - words)
    canvas.sprite(portrait(card.symbol, index, round(picture.width), round(picture.height)), picture)
    canvas.signs(shown.signs, Box(box.x + 10, picture.bottom + 2, box.width - 20, 66), 52 if words else 40)
    if words:
        canvas.note([shown.does], Box(box.x + 12, picture.bottom + 66, box.width - 24, words), 30, SOFT_INK)
    foot = Box(box.x + 6, box.bottom - 48, box.width - 12, 42)
    canvas.panel(foot, FADED, radius=11)
    canvas.signs(f"🍂 {notation.retirement(card.retirement)}", foot, 32)
    if mark:
        canvas.offer(box, mark)


def bitoku(canvas: BitokuCanvas, index: int, box: Box, mark: str) -> None:
    """An upright card: the virtue's crest, its reward, and the virtue's name at the foot."""
    shown = face(canvas.t, "bitoku", index)
    paper = blank(canvas, box, shown.name, shown.band, bool(mark))
    canvas.sprite(shown.art, Box.around(paper.cx, paper.y + 82, 140, 140))
    canvas.signs(shown.signs, Box(paper.x + 4, paper.y + 156, paper.width - 8, 66))
    foot = Box(paper.x, paper.bottom - 42, paper.width, 42)
    words = Box(paper.x + 6, paper.y + 220, paper.width - 12, foot.y - paper.y - 220)
    canvas.note([shown.note, shown.does], words, 30, SOFT_INK)
    canvas.panel(foot, FADED, radius=11)
    canvas.title(canvas.t.thing(canvas.c.bitoku_cards[index].virtue), foot, 30)
    canvas.offer(box, mark)


def vision(canvas: BitokuCanvas, index: int, box: Box, player: Player, mark: str = "", tag: str = "") -> None:
    """What the vision needs, with a tick on each thing that the player has."""
    card = canvas.c.visions[index]
    blank(canvas, box, f"{tag} {canvas.t.name(card)}".strip(), "vision", bool(mark))
    middle = box.y + _BAND + (box.height - _BAND - 6) / 2
    step = min(78, (box.width - 190) / len(card.needs))
    for place, met in enumerate(vision_progress(canvas.c, player, index)):
        x = box.x + 14 + step * (place + 0.5)
        canvas.disc(x, middle, step - 8, "#bfe6b8" if met else FADED)
        canvas.icon(notation.EMOJI[card.needs[place]], x, middle, step - 22)
        if met:
            canvas.icon("✅", x + step * 0.3, middle + step * 0.24, 30)
    canvas.text(f"+{card.vp}⭐", box.right - 66, middle, 38, GOOD, bold=True, align="right", width=106)
    canvas.text(f"−{card.penalty}", box.right - 16, middle, 32, VERMILION, bold=True, align="right")
    if mark:
        canvas.offer(box, mark)


def chip(canvas: BitokuCanvas, shown: Face, box: Box, *, spent: bool = False) -> None:
    """A small tile: its picture over its icons."""
    canvas.panel(box, FADED if spent else PAPER, radius=14, outline=BANDS[shown.band], line=4)
    canvas.sprite(shown.art, Box(box.x + 6, box.y + 7, box.width - 12, box.height - 50))
    canvas.signs(shown.signs, Box(box.x + 5, box.bottom - 44, box.width - 10, 40), 32, INK)
