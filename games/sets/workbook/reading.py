"""From a workbook to the plain data that a TOML file would give, and back from a problem to its cell."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from msgspec import NODEFAULT, inspect
from openpyxl.utils import get_column_letter

from games.core import Wording
from games.registry import AnyGame
from games.sets import based_on
from games.sets.problems import MAX_PROBLEMS, Place, Problem, SetRefused
from games.sets.shapes import item_of
from games.sets.spelling import advice, fold, nearest, quoted, recognise
from games.sets.workbook.cells import read_entries, read_value, text_of
from games.sets.workbook.grids import Grid, read_grids
from games.sets.workbook.layout import (
    FIRST_SHEET,
    GAME,
    HELP,
    NOTES,
    SETTING,
    VALUE,
    Shape,
    Sheet,
    is_simple_list,
    label_of,
    sheets_of,
)
from games.sets.workbook.phrases import BadCell
from games.sets.workbook.records import columns_of

_ORDERS = (based_on.CHANGE, based_on.REMOVE)
_COMMENTS = (NOTES, HELP, "note", "comment", "comments", "remark", "remarks")


class _Cell(NamedTuple):
    value: Any
    where: Wording


# One piece's cells, or one sheet's settings, by their shape's place.
_Record = dict[Place, _Cell]


def _text_shapes(*keys: str) -> tuple[Shape, ...]:
    return tuple(Shape((key,), inspect.StrType(), label_of((key,))) for key in keys)


def _shapes(sheet: Sheet) -> tuple[Shape, ...]:
    if sheet.title == FIRST_SHEET:
        return (*_text_shapes(GAME, based_on.KEY), *sheet.shapes)
    return (*sheet.shapes, *_text_shapes(*_ORDERS)) if sheet.pieces else sheet.shapes


def _labels(sheet: Sheet) -> dict[str, Place]:
    shapes = [each for shape in _shapes(sheet) for each in shape.readable()]
    english = {f"{each.label} en": each.place for each in shapes if each.place[-1] == "en"}
    return {each.label: each.place for each in shapes} | english


def _headings(sheet: Sheet) -> list[str]:
    return list(_labels(sheet)) if sheet.pieces else [SETTING, VALUE]


def _header(grid: Grid, headings: Iterable[str]) -> tuple[int, int]:
    """The first of the rows with the most headings, and how many it has."""
    wanted = set(map(fold, headings))
    counts = {row: len(wanted & {fold(text_of(v)[:80]) for v in grid[row].values()}) for row in sorted(grid)}
    return max(counts.items(), key=lambda each: each[1], default=(0, 0))


def _sheet_name(title: str) -> Wording:
    return Wording("sheet-name", sheet=quoted(title))


def _cell_name(title: str, row: int, column: int) -> Wording:
    return Wording("sheet-cell", sheet=quoted(title), cell=f"{get_column_letter(column)}{row}")


def _labelled(cell: _Cell, label: str) -> _Cell:
    return _Cell(cell.value, Wording("sheet-labelled", cell=cell.where, label=label))


class _Reader:
    def __init__(self) -> None:
        self.table: dict[str, Any] = {}
        self.problems: list[Problem] = []
        self._where: dict[Place, Wording] = {}

    def refuse(self, where: Wording | None, cause: Wording) -> None:
        self.problems.append(Problem(cause, where=where))
        if len(self.problems) > MAX_PROBLEMS:
            raise SetRefused(self.problems)

    def locate(self, problems: list[Problem]) -> list[Problem]:
        return [self._located(problem) for problem in problems]

    def _located(self, problem: Problem) -> Problem:
        place = (*problem.place, problem.key) if problem.key else problem.place
        cause = problem.cause
        if cause.key == "file-key-missing" and (place in self._where or place[:-1] in self._where):
            needed = place[-2] if problem.key == "en" else problem.key
            has_cell = place in self._where
            cause = Wording("file-value-needed") if has_cell else Wording("sheet-needs", name=str(needed))
        known = (place[:length] for length in range(len(place), 0, -1) if place[:length] in self._where)
        found = next(known, None)
        return Problem(cause, where=self._where[found], hint=problem.hint) if found else problem

    def read(self, sheet: Sheet, title: str, grid: Grid) -> None:
        rows = list(self._rows(sheet, title, grid))
        if sheet.pieces:
            self._read_pieces(sheet, title, rows)
        else:
            self._read_settings(sheet, title, rows)

    def _rows(self, sheet: Sheet, title: str, grid: Grid) -> Iterator[tuple[int, dict[str, _Cell]]]:
        """Each filled row below the header, with its cells by heading."""
        headings = _headings(sheet)
        header, count = _header(grid, headings)
        if grid and count < (1 if sheet.pieces else 2):
            self.refuse(_sheet_name(title), Wording("sheet-no-headings", headings=headings[:4]))
            return
        columns: dict[str, int] = {}
        # An unknown column is its owner's, unless it may stand for a missing one or extend one of ours.
        wanted = [column.label for column in columns_of(sheet)] if sheet.pieces else headings
        complete = _header({header: grid.get(header, {})}, wanted)[1] == len(wanted)
        beginnings = {fold(heading.split()[0]) for heading in headings}
        below = {row: grid[row] for row in sorted(grid) if row > header and grid[row] != grid[header]}
        used = {column: row for row in reversed(below) for column, v in below[row].items() if text_of(v)}
        for column in sorted({*grid.get(header, ()), *used}):
            typed, where = text_of(grid[header].get(column)), _cell_name(title, header, column)
            if (heading := recognise(typed[:80], headings)) in columns:
                self.refuse(where, Wording("sheet-heading-twice", name=quoted(typed)))
            elif heading:
                columns[heading] = column
            elif (
                column not in used
                or fold(typed) in _COMMENTS
                or (typed and complete and fold(typed.split()[0]) not in beginnings)
            ):
                continue
            elif typed:
                meant = advice(typed, headings)
                self.refuse(where, Wording("sheet-unknown-heading", name=quoted(typed), advice=meant))
            else:
                self.refuse(_cell_name(title, used[column], column), Wording("sheet-no-heading-above"))
        for row, values in below.items():
            cells = {key: _Cell(values.get(at), _cell_name(title, row, at)) for key, at in columns.items()}
            if any(text_of(cell.value) for cell in cells.values()):
                yield row, cells

    def _put(self, place: Place, value: Any) -> None:
        table: Any = self.table
        for key in place[:-1]:
            table = table.setdefault(key, {})
        table[place[-1]] = value

    def _read_pieces(self, sheet: Sheet, title: str, rows: Sequence[tuple[int, dict[str, _Cell]]]) -> None:
        labels, pieces = _labels(sheet), list[dict[str, Any]]()
        self._where[sheet.place] = _sheet_name(title)
        for row, cells in rows:
            place = (*sheet.place, len(pieces))
            self._where[place] = Wording("sheet-row", sheet=quoted(title), row=str(row))
            record = {labels[key]: _labelled(cell, key) for key, cell in cells.items()}
            whole = not any(text_of(cells[key].value) for key in _ORDERS if key in cells)
            pieces.append(self._fields(_shapes(sheet), record, place, whole))
        if pieces or based_on.KEY not in self.table:
            self._put(sheet.place, pieces)

    def _read_settings(self, sheet: Sheet, title: str, rows: Sequence[tuple[int, dict[str, _Cell]]]) -> None:
        labels, record = _labels(sheet), _Record()
        for _, cells in rows:
            typed, where = text_of(cells[SETTING].value), cells[SETTING].where
            if (label := recognise(typed[:80], list(labels))) is None:
                if text_of(cells[VALUE].value):
                    meant = advice(typed, list(labels))
                    self.refuse(where, Wording("sheet-unknown-setting", name=quoted(typed), advice=meant))
            elif labels[label] in record:
                self.refuse(where, Wording("sheet-setting-twice", name=quoted(typed)))
            else:
                record[labels[label]] = _labelled(cells[VALUE], label)
        for shape in _shapes(sheet):
            for length in range(1, len(shape.place)):
                self._where.setdefault(shape.place[:length], _sheet_name(title))
                self._ensure_table(shape.place[:length])
            if (value := self._value(shape, record, shape.place, False)) is not None:
                self._put(shape.place, value)

    def _ensure_table(self, place: Place) -> None:
        table: Any = self.table
        for key in place:
            table = table.setdefault(key, {})

    def _fields(self, shapes: Iterable[Shape], record: _Record, place: Place, whole: bool) -> dict[str, Any]:
        found = {}
        for shape in shapes:
            key = str(shape.place[-1])
            if (value := self._value(shape, record, (*place, key), whole)) is not None:
                found[key] = value
        return found

    def _value(self, shape: Shape, record: _Record, place: Place, whole: bool) -> Any:
        """None if its cells are empty. In a `whole` piece, an empty price or list means just that."""
        cells = [record[each.place] for each in shape.readable() if each.place in record]
        filled = [cell for cell in cells if text_of(cell.value)]
        if cells:
            self._where[place] = (filled or cells)[0].where
        if not filled and not (whole and cells and shape.children and shape.default is NODEFAULT):
            return None
        if not shape.children:
            return self._guarded(read_value, shape.kind, filled[0])
        if not isinstance(shape.kind, inspect.CollectionType):
            return self._fields(shape.children, record, place, whole)
        if is_simple_list(shape.kind) and not isinstance(item_of(shape.kind), inspect.IntType):
            return self._entries(item_of(shape.kind), filled, place)
        if shape.place in record and text_of(record[shape.place].value):
            return self._entries(item_of(shape.kind), filled, place)
        return self._slots(shape, shape.kind, record, place, whole)

    def _entries(self, item: inspect.Type, cells: Iterable[_Cell], place: Place) -> list[Any]:
        entries: list[Any] = []
        for cell in cells:
            for entry in self._guarded(read_entries, item, cell) or ():
                self._where[(*place, len(entries))] = cell.where
                entries.append(entry)
        return entries

    def _slots(
        self, shape: Shape, kind: inspect.CollectionType, record: _Record, place: Place, whole: bool
    ) -> list[Any]:
        """A list in which the position matters, so a gap is not closed."""
        entries = [self._value(slot, record, (*place, slot.place[-1]), False) for slot in shape.children]
        while len(entries) > (kind.min_length or 0) and entries[-1] is None:
            entries.pop()
        gap: Any = {} if isinstance(item_of(kind), inspect.StructType) else None
        return [gap if entry is None else entry for entry in entries]

    def _guarded(self, read: Callable[[inspect.Type, Any], Any], kind: inspect.Type, cell: _Cell) -> Any:
        try:
            return read(kind, cell.value)
        except BadCell as error:
            self.refuse(cell.where, error.cause)
            return None


def _match_sheets(reader: _Reader, sheets: Sequence[Sheet], grids: dict[str, Grid]) -> dict[str, str]:
    """The workbook's title for each of ours. Other sheets are their owner's, unless they look like ours."""
    ours, titles = {sheet.title: sheet for sheet in sheets}, dict[str, str]()
    for typed in grids:
        if (title := recognise(typed, list(ours))) and titles.setdefault(title, typed) != typed:
            reader.refuse(_sheet_name(typed), Wording("sheet-twice", sheet=quoted(titles[title])))
    missing = [title for title in ours if title not in titles]
    for typed in (each for each in grids if each not in titles.values() and grids[each]):
        alike = {title: _header(grids[typed], _headings(ours[title]))[1] for title in missing}
        if likely := [title for title in missing if alike[title] >= min(2, len(ours[title].shapes) or 2)]:
            meant = nearest(typed, likely) or max(likely, key=alike.__getitem__)
            reader.refuse(_sheet_name(typed), Wording("sheet-unknown", sheet=meant))
    return titles


def read_workbook(
    rules: type[AnyGame], data: bytes
) -> tuple[dict[str, Any], Callable[[list[Problem]], list[Problem]]]:
    """The values, and a function that gives problems their cells. Raises SetRefused."""
    grids, reader = read_grids(data), _Reader()
    first, *sheets = sheets_of(rules.components_type)
    titles = _match_sheets(reader, [first, *sheets], grids)
    if first.title in titles:
        reader.read(first, titles[first.title], grids[titles[first.title]])
    if fold(game := reader.table.pop(GAME, rules.name)) != fold(rules.name):
        raise SetRefused.because(Wording("sheet-other-game", other=quoted(game), game=rules.name))
    if not titles and not reader.problems:
        raise SetRefused.because(Wording("sheet-none-of-ours", game=rules.name))
    misnamed = bool(reader.problems)
    for sheet in sheets:
        if title := titles.get(sheet.title):
            reader.read(sheet, title, grids[title])
        elif based_on.KEY not in reader.table and not misnamed and _needed(rules, sheet):
            reader.refuse(None, Wording("sheet-missing", sheet=sheet.title, first=FIRST_SHEET))
    if reader.problems:
        raise SetRefused(reader.problems)
    return reader.table, reader.locate


def _needed(rules: type[AnyGame], sheet: Sheet) -> bool:
    """A sheet that a later release has added may be missing from an older workbook."""
    kind: Any = inspect.type_info(rules.components_type)
    for key in sheet.place or sheet.shapes[0].place[:1]:
        field = next(field for field in kind.fields if field.encode_name == key)
        if not field.required:
            return False
        kind = field.type
    return True
