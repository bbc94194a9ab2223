"""A set as a workbook to type over. Headings and keywords are English in every language."""

import io
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import inspect
from openpyxl import Workbook
from openpyxl.comments import Comment
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from games.core import Wording
from games.registry import AnyGame
from games.sets import based_on
from games.sets.mismatch import must_be
from games.sets.problems import Place
from games.sets.shapes import fields_of, item_of
from games.sets.workbook.help import Language, column_help, notes_on, phrase_type
from games.sets.workbook.layout import (
    FIRST_SHEET,
    GAME,
    HELP,
    NOTES,
    SEPARATOR,
    SETTING,
    VALUE,
    Shape,
    Sheet,
    label_of,
    sheets_of,
)
from games.sets.workbook.phrases import words_of
from games.sets.workbook.records import columns_of, records_of

# The rows above the headings do not scroll, so longer help goes on the first sheet and into a note.
_MAX_TOP_LINES = 5
_FONT = "Calibri"
_TITLE = Font(name=_FONT, size=14, bold=True, color="2F4858")
_HEADING = Font(name=_FONT, size=11, bold=True, color="FFFFFF")
_HELP = Font(name=_FONT, size=9, italic=True, color="555555")
# A game's notes are laid out in columns.
_COMMENT = Font(name="Courier New", size=9, color="333333")
_HEADING_FILL = PatternFill("solid", fgColor="2F4858")
_HELP_FILL = PatternFill("solid", fgColor="F1EFE8")
_WRAPPED = Alignment(wrap_text=True, vertical="bottom")
_LEFT = Alignment(horizontal="left")


def _put(page: Worksheet, row: int, column: int, value: str | int | None, **style: Any) -> None:
    cell = page.cell(row, column, value)
    if isinstance(value, str):
        # Otherwise a text that begins with = is written as a formula.
        cell.data_type = "s"
        cell.quotePrefix = value.startswith(("=", "+", "-", "@"))
    for name, setting in style.items():
        setattr(cell, name, setting)


class _Writer:
    def __init__(self, game: AnyGame, language: Language) -> None:
        self.book = Workbook()
        self._game = game
        self._language = language
        self._say = language.say
        self._sheets = sheets_of(game.components_type)
        self._records = {sheet.title: records_of(sheet, game.components) for sheet in self._sheets}
        # Drop-downs read their words from here, because a list inside the rule has only 255 characters.
        self._lists = self.book.worksheets[0]
        self._lists.title, self._lists.sheet_state = "choices", "hidden"
        self._ranges: dict[tuple[str, ...], str] = {}
        self._phrases: dict[type, set[str]] = {}
        for sheet in self._sheets:
            for column in columns_of(sheet):
                if kind := phrase_type(column):
                    used = self._phrases.setdefault(kind.cls, set())
                    for record in self._records[sheet.title]:
                        used.update(filter(None, str(record.get(column.place, "")).split(f"{SEPARATOR} ")))

    def write(self) -> None:
        for index, sheet in enumerate(self._sheets):
            page = self.book.create_sheet(sheet.title, index)
            page.page_setup.orientation, page.page_setup.fitToHeight = "landscape", 0
            page.sheet_properties.pageSetUpPr.fitToPage = True
            (self._write_pieces if sheet.pieces else self._write_settings)(page, sheet)
        self.book.active = 0

    def _notes(self, place: Place) -> list[str]:
        return notes_on(place, self._language)

    def _write_top(self, page: Worksheet, title: str, comments: Sequence[str]) -> int:
        """Returns the next free row."""
        _put(page, 1, 1, title, font=_TITLE)
        for row, line in enumerate(comments, 2):
            _put(page, row, 1, line or None, font=_COMMENT)
        return len(comments) + 2

    def _write_pieces(self, page: Worksheet, sheet: Sheet) -> None:
        assert sheet.pieces
        records, columns = self._records[sheet.title], columns_of(sheet)
        count = must_be(sheet.pieces.min_length, sheet.pieces.max_length)
        title = self._say(Wording("workbook-pieces", sheet=sheet.title.capitalize(), bounds=count))
        comments = self._notes(sheet.place)
        if len(comments) > _MAX_TOP_LINES:
            page["A1"].comment = Comment("\n".join(comments), "", 24 * len(comments) + 20, 860)
            comments = [self._say(Wording("workbook-see-first-sheet", first=FIRST_SHEET))]
        header = self._write_top(page, title, comments) + 1
        last = header + (sheet.pieces.max_length or len(records))
        for at, column in enumerate(columns, 1):
            values = [record.get(column.place) for record in records]
            example = max((str(value) for value in values if value), key=len, default="")
            said = self._say(column_help(column, example.partition(SEPARATOR)[0]))
            _put(page, header - 1, at, said, font=_HELP, fill=_HELP_FILL, alignment=_WRAPPED)
            _put(page, header, at, column.label, font=_HEADING, fill=_HEADING_FILL, alignment=_WRAPPED)
            numeric = isinstance(column.kind, inspect.IntType)
            for row in range(header + 1, last + 1):
                value = values[row - header - 1] if row - header <= len(values) else None
                _put(page, row, at, value, alignment=_LEFT, number_format="General" if numeric else "@")
            letter = get_column_letter(at)
            longest = max(len(example), *map(len, column.label.split()), 7 if numeric else 12)
            page.column_dimensions[letter].width = min(longest, 50) + 3
            self._validate(page, column, f"{letter}{header + 1}:{letter}{last}")
        own = self._say(Wording("workbook-own-notes"))
        _put(page, header - 1, len(columns) + 1, own, font=_HELP, fill=_HELP_FILL)
        _put(page, header, len(columns) + 1, NOTES, font=_HEADING, fill=_HEADING_FILL)
        page.column_dimensions[get_column_letter(len(columns) + 1)].width = 24
        page.row_dimensions[header - 1].height, page.row_dimensions[header].height = 50, 30
        page.freeze_panes = f"B{header + 1}"

    def _settings(self, sheet: Sheet) -> Iterator[tuple[Shape, str | int | None, str]]:
        """Each setting with its value and help."""
        if sheet.title == FIRST_SHEET:
            fixed, whole = self._say(Wording("workbook-leave")), self._say(Wording("workbook-whole-box"))
            yield Shape((GAME,), inspect.StrType(), GAME), self._game.name, fixed
            bases = inspect.LiteralType(tuple(based_on.bases(self._game.name)))
            yield Shape((), bases, label_of((based_on.KEY,))), None, whole
        told: set[Place] = set()
        for column in columns_of(sheet):
            above = [column.place[:length] for length in range(2, len(column.place) + 1)]
            comments = [line for at in above if at not in told for line in self._notes(at)]
            told.update(above)
            said = f"{self._say(column_help(column, ''))}. {' '.join(comments)}".removesuffix(". ")
            yield column, self._records[sheet.title][0].get(column.place), said

    def _write_settings(self, page: Worksheet, sheet: Sheet) -> None:
        first = sheet.title == FIRST_SHEET
        box = self._say(Wording("workbook-title", game=self._game.name.capitalize()))
        title = box if first else sheet.title.capitalize()
        row = self._write_top(page, title, () if first else self._notes(sheet.shapes[0].place[:1]))
        for at, (heading, width) in enumerate(((SETTING, 26), (VALUE, 14), (HELP, 110)), 1):
            _put(page, row, at, heading, font=_HEADING, fill=_HEADING_FILL)
            page.column_dimensions[get_column_letter(at)].width = width
        for column, value, said in self._settings(sheet):
            row += 1
            _put(page, row, 1, column.label)
            _put(page, row, 2, value, alignment=_LEFT)
            _put(page, row, 3, said, font=_HELP, fill=_HELP_FILL)
            self._validate(page, column, f"B{row}")
        if first:
            guide = self._say(Wording("workbook-guide", game=self._game.name)).splitlines()
            for at, line in enumerate(guide, row + 2):
                _put(page, at, 1, line or None)
            long = [self._notes(each.place) for each in self._sheets if each.pieces]
            more = [line for lines in long if len(lines) > _MAX_TOP_LINES for line in ("", *lines)]
            for at, line in enumerate(self._notes(()) + more, row + len(guide) + 3):
                _put(page, at, 1, line or None, font=_COMMENT)

    def _validate(self, page: Worksheet, column: Shape, cells: str) -> None:
        kind, said = column.kind, self._say(column_help(column, ""))
        words, strict = words_of(kind), True
        if phrase := phrase_type(column):
            # A phrase may also be typed, so its list only suggests.
            bare = words_of(next(iter(fields_of(phrase).values())))
            words, strict = sorted({*bare, *self._phrases[phrase.cls]}, key=_natural), False
        elif isinstance(kind, inspect.CollectionType):
            words, strict = words_of(item_of(kind)), False
        if words:
            rule = DataValidation("list", self._range_of(tuple(words)))
        elif isinstance(kind, inspect.IntType) and kind.ge is not None and kind.le is not None:
            rule = DataValidation("whole", str(kind.ge), str(kind.le), operator="between")
        else:
            return
        rule.allow_blank, rule.showErrorMessage, rule.error = True, strict, f"{column.label}: {said}"
        rule.add(cells)
        page.add_data_validation(rule)

    def _range_of(self, words: tuple[str, ...]) -> str:
        if words not in self._ranges:
            letter = get_column_letter(column := len(self._ranges) + 1)
            for row, word in enumerate(words, 1):
                _put(self._lists, row, column, word)
            self._ranges[words] = f"{self._lists.title}!${letter}$1:${letter}${len(words)}"
        return self._ranges[words]


def _natural(phrase: str) -> list[str]:
    """Puts `vp 2` before `vp 10`."""
    return [word.zfill(3) if word.isdigit() else word for word in phrase.split()]


def write_workbook(game: AnyGame, language: Language) -> bytes:
    writer, file = _Writer(game, language), io.BytesIO()
    writer.write()
    writer.book.save(file)
    return file.getvalue()
