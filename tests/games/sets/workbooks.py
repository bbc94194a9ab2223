"""Workbooks to edit in tests. They hold first editions, whose values never change."""

import io
from functools import cache

import openpyxl
import pytest

from games.registry import game_class, house_game
from games.sets import SetRefused, load_set
from games.sets.workbook.writing import write_workbook
from rendering.set_checks import refusal_lines
from rendering.words import Words


@cache
def exported(name, edition=1, language="en"):
    return write_workbook(house_game(name, edition), Words(language, name))


def opened(name):
    return openpyxl.load_workbook(io.BytesIO(exported(name)))


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def read(name, book):
    return load_set(game_class(name), saved(book)).components


def refusal(name, data, language="en"):
    with pytest.raises(SetRefused) as refused:
        load_set(game_class(name), data if isinstance(data, bytes) else saved(data))
    return refusal_lines(refused.value, name, language)


def heading(sheet, label):
    return next(cell for row in sheet.iter_rows() for cell in row if cell.value == label and cell.font.b)


def cell(sheet, label, piece):
    """Pieces count from 1."""
    return heading(sheet, label).offset(row=piece)


def setting(sheet, label):
    return next(each for each in sheet["A"] if each.value == label).offset(column=1)
