"""From a TOML file or a workbook to a game that is bound to its set."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from games.core import Wording
from games.registry import AnyGame
from games.sets.based_on import Completed
from games.sets.checking import build_set
from games.sets.decoding import decode_text
from games.sets.ours import still_ours
from games.sets.problems import Problem, SetRefused
from games.sets.toml_lines import line_finder
from games.sets.toml_text import TomlText

MAX_BYTES = 1_000_000
MAX_UNPACKED = 16_000_000
SUFFIXES = (".toml", ".xlsx")

# How a zip archive begins, and how Excel's older and encrypted files do.
_SPREADSHEETS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class ExaminedSet(NamedTuple):
    game: AnyGame
    # The edition of the house set that the file is based on.
    base: int | None
    ours: dict[str, list[Wording]]


def read_file(file: Path) -> bytes:
    """Enough of the file to tell whether it is past the limit."""
    try:
        with file.open("rb") as stream:
            return stream.read(MAX_BYTES + 1)
    except OSError as error:
        cause = Wording("file-is-folder") if file.is_dir() else str(error.strerror)
        raise SetRefused.because(Wording("file-unreadable", cause=cause)) from None


def read_set(rules: type[AnyGame], file: Path) -> AnyGame:
    return load_set(rules, read_file(file))


def load_set(rules: type[AnyGame], data: bytes) -> AnyGame:
    """Raises SetRefused, and nothing else, whatever the bytes are."""
    return _load(rules, data)[0]


def examine_set(rules: type[AnyGame], data: bytes) -> ExaminedSet:
    game, completed = _load(rules, data)
    return ExaminedSet(game, completed.edition, still_ours(game, completed))


def _load(rules: type[AnyGame], data: bytes) -> tuple[AnyGame, Completed]:
    if len(data) > MAX_BYTES:
        raise SetRefused.because(Wording("file-too-large", size=MAX_BYTES // 10**6))
    if data.startswith(_SPREADSHEETS):
        # Imported late, because openpyxl takes a noticeable time to load.
        from games.sets.workbook.reading import read_workbook

        table, locate = read_workbook(rules, data)
    else:
        table, locate = _read_toml(data)
    completed = None
    try:
        completed = Completed(rules, table)
        return build_set(rules, completed.table), completed
    except SetRefused as refusal:
        problems = [completed.in_file(each) if completed else each for each in refusal.problems]
        refusal.problems = locate(problems)
        raise


def _read_toml(data: bytes) -> tuple[dict[str, Any], Callable[[list[Problem]], list[Problem]]]:
    try:
        text = TomlText(decode_text(data))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise SetRefused.because(Wording("file-not-unicode"), line) from None

    def locate(problems: list[Problem]) -> list[Problem]:
        line_of = line_finder(text.numbered())
        return [replace(each, line=line_of((*each.place, each.key))) for each in problems]

    return text.parse(), locate
