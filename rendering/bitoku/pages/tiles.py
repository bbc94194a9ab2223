"""Tiles and cards as they lie on the table."""

from collections.abc import Sequence

from rendering.bitoku import notation
from rendering.bitoku.art.palette import BANDS, FADED, GOLD, GOOD, PAPER, SOFT_INK, VERMILION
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


def tile(canvas: BitokuCanvas, shown: Face, box: Box, mark: str, price: str) -> None:
    """A picture with the price and the icons beside it, and words below."""
    paper = blank(canvas, box, shown.name, shown.band, bool(mark))
    side = 92 if box.width < 400 else 116
    canvas.sprite(shown.art, Box(paper.x + 6, paper.y + 4, side, 116))
    beside = Box(paper.x + side + 10, paper.y + 3, paper.width - side - 14, 52)
    canvas.tag(price, beside, 36, GOLD)
    beside = Box(beside.x, beside.bottom, beside.width, 68)
    if shown.die:
        canvas.pips(shown.die, paper.x + side - 14, paper.y + 98, 42)
    canvas.signs(shown.signs, beside, 44)
    below = Box(paper.x + 6, beside.bottom, paper.width - 12, paper.bottom - beside.bottom - 2)
    if shown.band == "dragonfly":
        shorter = [canvas.t("piece-dragonfly.short", does=shown.does), shown.does]
    else:
        # The signs tell a crystal's reward, but not when it pays.
        shorter = [shown.note.partition(": ")[0] if shown.band in ("pink", "purple") else shown.does]
    canvas.note([shown.note, *shorter], below, 32, SOFT_INK)
    if mark:
        canvas.offer(box, mark)


def yokai(canvas: BitokuCanvas, index: int, box: Box, mark: str = "") -> None:
    """An upright card: portrait, action and, at the foot, what retiring it scores."""
    card, shown = canvas.c.yokai[index], face(canvas.t, "yokai", index)
    blank(canvas, box, shown.name, shown.band, bool(mark))
    words = 140 if box.height >= 420 else 0
    picture = Box(box.x + 6, box.y + _BAND, box.width - 12, box.height - _BAND - 118 - words)
    canvas.sprite(portrait(card.symbol, index, round(picture.width), round(picture.height)), picture)
    crest = 64 if words else 46
    canvas.disc(picture.x + crest / 2 + 2, picture.y + crest / 2 + 2, crest, PAPER)
    canvas.icon(notation.EMOJI[card.symbol], picture.x + crest / 2 + 2, picture.y + crest / 2 + 2, crest - 10)
    canvas.signs(shown.signs, Box(box.x + 10, picture.bottom + 1, box.width - 20, 68), 52 if words else 40)
    if words:
        canvas.note([shown.does], Box(box.x + 12, picture.bottom + 66, box.width - 24, words), 34, SOFT_INK)
    foot = Box(box.x + 6, box.bottom - 48, box.width - 12, 42)
    canvas.panel(foot, FADED, radius=11)
    canvas.signs(f"🍂 {notation.retirement(card.retirement)}", foot, 32)
    if mark:
        canvas.offer(box, mark)


def bitoku(canvas: BitokuCanvas, index: int, box: Box, mark: str = "") -> None:
    """A scroll with the virtue's crest and the reward. A tall one has words too."""
    shown, tall = face(canvas.t, "bitoku", index), box.height >= 420
    canvas.scroll(box)
    paper, side = Box(box.x + 12, box.y + 18, box.width - 24, box.height - 36), 140 if tall else 84
    canvas.title(shown.name, Box(paper.x + 34 * tall, paper.y, paper.width - 34 * tall, 42), 34)
    canvas.sprite(shown.art, Box(paper.x, paper.y + 46, paper.width, side))
    signs = Box(paper.x, paper.y + 46 + side, paper.width, 68)
    canvas.signs(shown.signs, signs, 48)
    foot = Box(paper.x, paper.bottom - 38, paper.width, 38)
    if tall:
        canvas.note(
            [shown.note, shown.does],
            Box(paper.x, signs.bottom, paper.width, foot.y - signs.bottom),
            32,
            SOFT_INK,
        )
    virtue = canvas.t.thing(canvas.c.bitoku_cards[index].virtue)
    canvas.note([virtue, virtue.partition(" ")[0]], foot, 30, BANDS["bitoku"])
    if mark:
        canvas.offer(box, mark)


def vision(
    canvas: BitokuCanvas, index: int, box: Box, met: Sequence[bool], mark: str = "", tag: str = ""
) -> None:
    """What the vision needs, with a tick on each thing that is there for it."""
    card = canvas.c.visions[index]
    paper = blank(canvas, box, f"🔮 {canvas.t.name(card)} {tag}".strip(), "vision", bool(mark))
    step = min(paper.height, 96, (box.width - 190) / len(card.needs))
    for place, (need, has) in enumerate(zip(card.needs, met, strict=True)):
        x = box.x + 14 + step * (place + 0.5)
        canvas.disc(x, paper.cy, step - 8, "#bfe6b8" if has else FADED)
        canvas.icon(notation.EMOJI[need], x, paper.cy, step - 22)
        if has:
            canvas.icon("✅", x + step * 0.3, paper.cy + step * 0.24, 32)
    canvas.text(f"+{card.vp}⭐", box.right - 66, paper.cy, 38, GOOD, bold=True, align="right", width=106)
    canvas.text(f"−{card.penalty}", box.right - 16, paper.cy, 32, VERMILION, bold=True, align="right")
    if mark:
        canvas.offer(box, mark)
