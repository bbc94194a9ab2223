"""Every piece of a set on a few sheets, to hold beside the box.

A piece that has a card is drawn as players see it. All other values are listed as the workbook has them.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from PIL import Image

from games.sets.problems import Place
from games.sets.shapes import value_at
from games.sets.workbook.layout import label_of, sheets_of
from games.sets.workbook.records import records_of
from rendering.kit.canvas import INK, Canvas
from rendering.kit.geometry import Box
from rendering.presenter import Card
from rendering.registry import AnyPresenter

# The proportions of A4.
WIDTH, HEIGHT = 3000, 4240
_MARGIN, _TOP, _GAP, _CAPTION = 40, 130, 14, 40
_PAPER, _PANEL, _FAINT_INK = "#ffffff", "#f1efe8", "#5c544d"
# Cards shrink until they fill about this many sheets, but never below half their size.
_WANTED_SHEETS = 1.2
_LIST_WIDTH, _LIST_LINE, _LIST_LINES = 964, 42, 36
_LINE_LENGTH = 72


class _Tile(NamedTuple):
    image: Image.Image
    caption: str = ""


def _listing(title: str, lines: list[str]) -> Iterator[_Tile]:
    for start in range(0, len(lines), _LIST_LINES):
        some = lines[start : start + _LIST_LINES]
        canvas = Canvas(84 + len(some) * _LIST_LINE, _PANEL, width=_LIST_WIDTH)
        canvas.text(title, 20, 36, 36, bold=True, width=_LIST_WIDTH - 40)
        for index, line in enumerate(some):
            canvas.text(line, 20, 88 + index * _LIST_LINE, 30, width=_LIST_WIDTH - 40)
        yield _Tile(canvas.image)


def _values(record: Mapping[Place, object]) -> list[str]:
    """Such as `cost wood: 2`. A list of single words or numbers is one value."""
    wordy = {place[:-1] for place, value in record.items() if " " in str(value)}
    grouped: defaultdict[Place, list[str]] = defaultdict(list)
    for place, value in record.items():
        listed = isinstance(place[-1], int) and place[:-1] not in wordy
        grouped[place[:-1] if listed else place].append(str(value))
    return [f"{label_of(place)}: {', '.join(values)}" for place, values in grouped.items()]


def _piece_lines(heading: str, values: list[str]) -> list[str]:
    line = "  ·  ".join([heading, *values])
    return [line] if len(line) <= _LINE_LENGTH else [heading, *(f"      {value}" for value in values)]


def _contents(presenter: AnyPresenter) -> tuple[list[tuple[Card, str]], dict[str, list[str]]]:
    """The cards with their captions, and by sheet the lines for everything else."""
    game, cards = presenter.game, presenter.cards()
    unclaimed: defaultdict[str, list[Card]] = defaultdict(list)
    for card in cards:
        unclaimed[card.name].append(card)
    captioned, listed = [], {}
    for sheet in sheets_of(game.components_type):
        records, lines = records_of(sheet, game.components), []
        # The workbook leaves these empty, but the box shows them.
        defaults = {s.place: s.default for s in sheet.shapes if type(s.default) is int and s.default}
        if not sheet.pieces:
            lines = _values({place[1:] or place: value for place, value in records[0].items()})
        for index, piece in enumerate(value_at(game.components, sheet.place) if sheet.pieces else ()):
            name = presenter.words.name(piece.name) if hasattr(piece, "name") else ""
            if unclaimed[name]:
                copies = f"  ·  {piece.copies}×" if hasattr(piece, "copies") else ""
                captioned.append((unclaimed[name].pop(0), f"{sheet.title} #{index + 1}{copies}"))
            else:
                filled = records[index] | {at: n for at, n in defaults.items() if at not in records[index]}
                values = _values({at: value for at, value in filled.items() if at[0] != "name"})
                lines += _piece_lines(f"#{index + 1} {name}".strip(), values)
        if lines:
            listed[sheet.title] = lines
    return captioned + [(card, "") for rest in unclaimed.values() for card in rest], listed


def proof_text(presenter: AnyPresenter) -> str:
    cards, listed = _contents(presenter)
    blocks = [f"{card.name} ({caption or card.kind})\n{card.text}" for card, caption in cards]
    return "\n\n".join(blocks + ["\n".join([title, *lines]) for title, lines in listed.items()]) + "\n"


def _tiles(presenter: AnyPresenter) -> list[_Tile]:
    cards, listed = _contents(presenter)
    listings = [tile for title, lines in listed.items() for tile in _listing(title, lines)]
    width, height = presenter.draw_card(cards[0][0].key).image.size
    scale = min(1, max(0.5, math.sqrt(_WANTED_SHEETS * WIDTH * HEIGHT / (len(cards) * width * height))))
    tiles = []
    for card, caption in cards:
        image = presenter.draw_card(card.key).image
        size = round(image.width * scale), round(image.height * scale)
        tiles.append(_Tile(image.resize(size, Image.Resampling.LANCZOS), caption))
    return tiles + sorted(listings, key=lambda tile: -tile.image.height)


def _pages(tiles: list[_Tile]) -> list[list[tuple[_Tile, Box]]]:
    """Row by row, and sheet by sheet."""
    rows: list[list[_Tile]] = [[]]
    for tile in tiles:
        if sum(each.image.width + _GAP for each in rows[-1]) + tile.image.width > WIDTH - 2 * _MARGIN:
            rows.append([])
        rows[-1].append(tile)
    pages: list[list[tuple[_Tile, Box]]] = [[]]
    y = _TOP
    for row in rows:
        height, x = max(tile.image.height for tile in row) + _CAPTION + _GAP, _MARGIN
        if y + height > HEIGHT:
            pages.append([])
            y = _TOP
        for tile in row:
            pages[-1].append((tile, Box(x, y, *tile.image.size)))
            x += tile.image.width + _GAP
        y += height
    return pages


def proof_sheets(presenter: AnyPresenter, set_name: str) -> list[bytes]:
    """As PNGs."""
    pages, sheets = _pages(_tiles(presenter)), []
    for number, page in enumerate(pages, 1):
        canvas = Canvas(round(max(box.bottom for _, box in page)) + _CAPTION + _GAP, _PAPER, width=WIDTH)
        title = f"{presenter.words('game-name')} · {set_name}"
        canvas.text(title, _MARGIN, _TOP / 2, 60, INK, bold=True, width=WIDTH - 400, may_cut=True)
        canvas.text(f"{number} / {len(pages)}", WIDTH - _MARGIN, _TOP / 2, 60, _FAINT_INK, align="right")
        for tile, box in page:
            canvas.image.paste(tile.image, (round(box.x), round(box.y)))
            y = box.bottom + _CAPTION / 2
            canvas.text(tile.caption, box.cx, y, 28, _FAINT_INK, align="center", width=box.width)
        sheets.append(canvas.png())
    return sheets
