import datetime
import io
import random
import shutil
import subprocess
import zipfile

import openpyxl
import pytest
from msgspec import inspect
from msgspec.structs import replace

from games.core import Name
from games.registry import edition_names, game_class, house_game
from games.sets import SetRefused, load_set
from games.sets.shapes import parts
from games.sets.spelling import fold
from games.sets.workbook.help import note_key
from games.sets.workbook.layout import sheets_of
from games.sets.workbook.writing import write_workbook
from rendering.words import LANGUAGES, Words
from tests.games.sets.workbooks import cell, exported, heading, opened, read, refusal, saved, setting
from tests.rendering.test_locales import catalogue
from tests.support.playing import GAMES

EDITIONS = [(name, edition) for name in GAMES for edition in edition_names(name).values()]
YAK = house_game("yak", 1).components


@pytest.mark.parametrize(("name", "edition"), EDITIONS)
def test_every_edition_comes_back_from_its_workbook(name, edition):
    back = load_set(game_class(name), exported(name, edition))
    assert back.components == house_game(name, edition).components


@pytest.mark.parametrize("name", GAMES)
def test_no_two_sheets_or_headings_read_the_same(name):
    sheets = sheets_of(game_class(name).components_type)
    assert len({fold(sheet.title) for sheet in sheets}) == len(sheets)
    for sheet in sheets:
        labels = [fold(each.label) for shape in sheet.shapes for each in shape.readable()]
        assert len({*labels, "change", "remove", "notes"}) == len(labels) + 3


@pytest.mark.parametrize("language", LANGUAGES[1:])
@pytest.mark.parametrize("name", GAMES)
def test_a_workbook_with_translated_help_is_the_same_set(name, language):
    back = load_set(game_class(name), exported(name, None, language))
    assert back.components == house_game(name).components


@pytest.mark.parametrize("name", GAMES)
def test_every_note_is_about_a_part_of_the_set(name):
    places = [place for place, _ in parts(inspect.type_info(game_class(name).components_type))]
    keys = {note_key(place[:length]) for place in places for length in range(len(place) + 1)}
    notes = {key for key in catalogue("en", name) if key.startswith(note_key(()))}
    assert notes and notes <= keys


def choices(book, target):
    rule = next(each for each in target.parent.data_validations.dataValidation if target.coordinate in each)
    title, cells = rule.formula1.split("!")
    return [each.value for (each,) in book[title][cells.replace("$", "")]]


def test_keywords_have_drop_downs_also_in_free_rows_and_columns_have_help():
    book = opened("settlement")
    assert choices(book, cell(book["tiles"], "terrain", 72)) == ["cave", "forest", "steppe", "water"]
    assert heading(book["tiles"], "region").offset(row=-1).value == "1 to 3"
    assert heading(book["buildings"], "copies").offset(row=-1).value == "1 to 6; empty is 3"
    assert any("terrain decides the monster" in str(each.value) for each in book["tiles"]["A"])
    book = opened("bitoku")
    assert {"unlock", "vp 4", "amulet 2"} <= set(choices(book, cell(book["gates"], "reward 2", 1)))


def rewritten(name, change):
    """A plain workbook of the same values, with each sheet's rows from its header on changed."""
    book = openpyxl.Workbook()
    for sheet in opened(name).worksheets[:-1]:
        first = next(each.row for each in sheet["A"][1:] if each.font.b)
        rows = [list(row) for row in sheet.iter_rows(min_row=first, values_only=True)]
        page = book.create_sheet(change([[sheet.title]])[-1][-1] if change in CASES else sheet.title)
        for row in change(rows):
            page.append(row)
    return book


def numbers(change):
    return lambda rows: [[change(value) if type(value) is int else value for value in row] for row in rows]


def upper_headings(rows):
    return [[f" {value.upper()} " for value in rows[0]], *rows[1:]]


CASES = (upper_headings,)
HABITS = {
    "numbers as text": numbers(str),
    "numbers as 2.0": numbers(lambda number: f"{number}.0"),
    "numbers as 2,0 with a space": numbers(lambda number: f"{number},0\xa0"),
    "empty rows": lambda rows: [each for row in rows for each in (row, [], [" "])],
    "a title, and a margin": lambda rows: [["My box"], [], *([None, *row] for row in rows)],
    "reordered columns": lambda rows: [row[::-1] for row in rows],
    "letter case": upper_headings,
    "a column of one's own": lambda rows: [["checked", *rows[0]], *(["x", *row] for row in rows[1:])],
    "the header twice": lambda rows: [*rows[:2], rows[0], *rows[2:]],
}


@pytest.mark.parametrize("habit", HABITS)
def test_what_spreadsheets_and_people_do_makes_no_difference(habit):
    assert read("yak", rewritten("yak", HABITS[habit])) == YAK


@pytest.mark.parametrize("name", GAMES[1:])
def test_all_of_it_at_once_makes_no_difference(name):
    def everything(rows):
        for habit in (
            "numbers as 2.0",
            "letter case",
            "reordered columns",
            "empty rows",
            "a title, and a margin",
        ):
            rows = HABITS[habit](rows)
        return rows

    assert read(name, rewritten(name, everything)) == house_game(name, 1).components


@pytest.mark.long
@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
@pytest.mark.parametrize("name", GAMES)
def test_a_workbook_saved_by_libreoffice_is_the_same_set(name, tmp_path):
    (tmp_path / "set.xlsx").write_bytes(exported(name, None))
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    for source, kind in (("set.xlsx", "ods"), ("out/set.ods", "xlsx")):
        command = ["soffice", profile, "--headless", "--convert-to", kind, "--outdir", "out", source]
        subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    back = load_set(game_class(name), (tmp_path / "out/set.xlsx").read_bytes())
    assert back.components == house_game(name).components
    assert "Save it as an Excel workbook" in refusal(name, (tmp_path / "out/set.ods").read_bytes())[0]


def test_edits_reach_the_set():
    book = opened("yak")
    cards = book["bonus cards"]
    setting(book["scoring"], "groups 6").value = 30
    cell(cards, "name", 1).value = 1984
    cell(cards, "colour", 1).value = "Blue "
    cell(cards, "positions", 6).value = "place 2, row 1\n3 1"
    cell(cards, "notes", 1).value = "check this one"
    cards.delete_rows(cell(cards, "name", 8).row)
    book.create_sheet("To do").append(["count the stones"])
    mine = read("yak", book)
    assert mine.scoring.groups == (2, 5, 8, 12, 17, 30)
    assert (mine.bonus_cards[0].name.en, mine.bonus_cards[0].colour) == ("1984", "blue")
    assert [(each.row, each.place) for each in mine.bonus_cards[5].positions] == [(1, 2), (3, 1)]
    assert len(mine.bonus_cards) == 7


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2 Wood", [("wood", 2, 0, "any")]),
        ("building or crystal, discount=1", [("building_or_crystal", 1, 1, "any")]),
        ("kodama glade 2; VP: 3", [("kodama", 2, 0, "glade"), ("vp", 3, 0, "any")]),
    ],
)
def test_an_effect_is_typed_in_a_few_words(typed, meant):
    book = opened("bitoku")
    cell(book["gates"], "reward 1", 1).value = typed
    reward = read("bitoku", book).gates[0].reward
    assert [(each.kind, each.amount, each.discount, each.track) for each in reward] == meant


def test_a_cell_merged_down_its_column_counts_for_each_row():
    book = opened("yak")
    top = cell(book["bonus cards"], "second", 1)
    book["bonus cards"].merge_cells(f"{top.coordinate}:{top.offset(row=2).coordinate}")
    assert [card.second for card in read("yak", book).bonus_cards[:4]] == [2, 2, 2, 0]


def test_names_stay_text():
    names = ("=1+1", "+49", "-x", "@all", "#N/A", "007", "1/2", "TRUE")
    cards = tuple(replace(card, name=Name(name)) for card, name in zip(YAK.bonus_cards, names, strict=True))
    data = write_workbook(game_class("yak")(replace(YAK, bonus_cards=cards)), Words("en", "yak"))
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        assert not any(b"<f>" in archive.read(part) for part in archive.namelist())
    assert load_set(game_class("yak"), data).components.bonus_cards == cards


@pytest.mark.parametrize(
    ("name", "sheet", "label", "piece", "typed", "cause"),
    [
        ("yak", "bonus cards", "points", 3, 60, "is 60, and must be from 1 to 20"),
        ("yak", "bonus cards", "points", 3, 2.5, "expected a whole number, but found '2.5'"),
        ("yak", "bonus cards", "points", 3, "1.000", "expected a whole number"),
        ("yak", "bonus cards", "points", 3, None, "a value is needed here"),
        ("yak", "bonus cards", "second", 3, "=1+1", "is a formula without a result"),
        ("yak", "bonus cards", "second", 1, 9, "the second award is larger than the first"),
        ("yak", "bonus cards", "name", 2, "#NAME?", "shows the error #NAME?"),
        ("yak", "bonus cards", "name", 2, datetime.date(2020, 1, 2), "has made this a date"),
        ("yak", "bonus cards", "name", 2, None, "a value is needed here"),
        ("yak", "bonus cards", "kind", 2, "mots", "Did you mean 'most'?"),
        ("yak", "bonus cards", "positions", 6, "row 4", "'place' is needed"),
        ("settlement", "heroes", "cost gold", 40, 12, "must be from 0 to 9"),
        ("bitoku", "gates", "reward 2", 2, "wod 2", "Did you mean 'wood'?"),
        ("bitoku", "gates", "reward 2", 2, "wood, stone", "Put ; between two entries"),
        ("bitoku", "gates", "reward 2", 2, "wood discount 1", "so it has no discount"),
        ("bitoku", "lake treasures", "vp 2", 1, None, "a value is needed here"),
    ],
)
def test_an_error_names_its_sheet_and_cell(name, sheet, label, piece, typed, cause):
    book = opened(name)
    target = cell(book[sheet], label, piece)
    target.value = typed
    (line,) = refusal(name, book)
    assert line.startswith(f"sheet '{sheet}', cell {target.coordinate} ({label}): ")
    assert cause in line


def test_faults_of_settings_headings_and_sheets_are_named():
    book = opened("yak")
    (gap := setting(book["scoring"], "groups 3")).value = None
    assert refusal("yak", book) == [
        f"sheet 'scoring', cell {gap.coordinate} (groups 3): a value is needed here"
    ]
    book = opened("yak")
    (typo := heading(book["bonus cards"], "second")).value = "secnod"
    assert (
        f"cell {typo.coordinate}: unknown heading 'secnod'. Did you mean 'second'?" in refusal("yak", book)[0]
    )
    book["bonus cards"].title = "Cards"
    assert refusal("yak", book) == ["sheet 'Cards': unknown sheet. Did you mean 'bonus cards'?"]
    del book["Cards"]
    assert refusal("yak", book)[0].startswith("the sheet 'bonus cards' is missing. To keep our values")
    assert refusal("settlement", exported("yak")) == ["this workbook is for 'yak', not for settlement"]
    assert "none of the sheets" in refusal("yak", openpyxl.Workbook())[0]


def test_a_workbook_that_is_based_on_an_edition_may_leave_things_out():
    book = opened("yak")
    setting(book["set"], "based on").value = "House-1"
    del book["bag"]
    book["colours"].delete_rows(cell(book["colours"], "name", 1).row, 8)
    for label, value in {"groups 1": None, "groups 2": 6, "groups 6": None, "stupa": None}.items():
        setting(book["scoring"], label).value = value
    assert read("yak", book) == replace(YAK, scoring=replace(YAK.scoring, groups=(2, 6, 8, 12, 17, 23)))


def repacked(change=lambda name, content: content, **more):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(exported("yak"))) as source:
        parts = {name: change(name, source.read(name)) for name in source.namelist()}
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in (parts | more).items():
            archive.writestr(name, content)
    return file.getvalue()


def with_xml(old, new):
    return repacked(lambda name, content: content.replace(old, new) if "sheet2" in name else content)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: repacked(padding=bytes(17_000_000)), "past the limit of 16 MB"),
        (lambda: repacked(**dict.fromkeys(map(str, range(300)), "")), "more than 300 parts"),
        (
            lambda: with_xml(b"</sheetData>", b'<row r="999999999"><c><v>1</v></c></row></sheetData>'),
            "too many rows",
        ),
        (
            lambda: with_xml(
                b"</sheetData>", b'</sheetData><mergeCells><mergeCell ref="A1:XFD99999"/></mergeCells>'
            ),
            "merged cells",
        ),
        (lambda: with_xml(b"<worksheet", b'<!DOCTYPE x [<!ENTITY a "b">]><worksheet'), "damaged"),
        (lambda: exported("yak")[:5000], "damaged"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "without a password"),
    ],
)
def test_a_file_past_a_limit_or_damaged_is_refused(make, cause):
    assert cause in refusal("yak", make())[0]


def test_whatever_is_typed_anywhere_gives_a_set_or_a_refusal():
    rng, outcomes = random.Random(4), set()
    for _ in range(25):
        book = opened("yak")
        for _ in range(2):
            filled = [each for row in rng.choice(book.worksheets).iter_rows() for each in row if each.value]
            rng.choice(filled).value = rng.choice([None, -1, 1e300, True, "name", "value", ";", "x" * 900, 2])
        try:
            outcomes.add(bool(load_set(game_class("yak"), saved(book))))
        except SetRefused:
            outcomes.add(False)
    assert outcomes == {True, False}
