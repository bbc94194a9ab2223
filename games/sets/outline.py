"""A pass over the text before `tomllib` reads it.

`tomllib` keeps no line numbers, has no limits, and would take `[[Cards]]` and `[[cards]]` for two lists. This
pass notes the line of every key and entry, enforces the limits, and spells each key in one way. It leaves
every line where it was.
"""

import json
import re
import tomllib
from collections.abc import Iterator
from typing import NamedTuple, NoReturn

from games.sets.problems import Place, SetRefused
from games.sets.spelling import fold, quoted

MAX_DEPTH = 12
MAX_VALUES = 20_000
MAX_TEXT = 500
_MAX_BARE = 40

_TOKEN = re.compile(
    "|".join(
        (
            r"(?P<blank>(?:[^\S\n]|[\u200b\ufeff])++|#[^\n]*+)",
            r"(?P<newline>\n(?:\s|#[^\n]*+)*+)",
            r'(?P<text>"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{3,5}|"(?!"")(?:[^"\\\n]|\\.)*+"'
            r"|'''(?:[^']|'(?!''))*+'{3,5}|'(?!'')[^'\n]*+')",
            r"(?P<sign>[\[\]{},=])",
            r"""(?P<bare>[^\n#"'\[\]{},=]++)""",
            r"(?P<unclosed>.)",
        )
    )
)
_CURLY_QUOTES = "“”„‘’‚«»"


class _Token(NamedTuple):
    kind: str
    text: str
    line: int


def _tokens(text: str) -> Iterator[_Token]:
    line = 1
    for match in _TOKEN.finditer(text):
        kind, piece = match.lastgroup or "", match[0]
        if kind == "unclosed":
            raise SetRefused.because(f"a {piece} opens a text that is never closed", line)
        if kind in ("text", "bare") and len(piece.rstrip()) > MAX_TEXT:
            raise SetRefused.because(f"{quoted(piece)} is longer than {MAX_TEXT} characters", line)
        if kind != "blank":
            yield _Token(kind, piece, line)
        line += piece.count("\n")
    yield _Token("end", "", line)


def _folded(place: Place) -> Place:
    return tuple(fold(step) if isinstance(step, str) else step for step in place)


class Outline:
    """`text` is what to give to `tomllib`."""

    def __init__(self, text: str) -> None:
        self._tokens = _tokens(text)
        self._next = next(self._tokens)
        self._written: list[str] = []
        self._lines: dict[Place, int] = {}
        self._defined: set[Place] = set()
        self._spellings: dict[str, str] = {}
        self._entry_counts: dict[Place, int] = {}
        self._document()
        self.text = "".join(self._written)

    def line_of(self, place: Place) -> int | None:
        """The line of the place or, for a key that is left out, of the table that lacks it."""
        folded = _folded(place)
        while folded and folded not in self._lines:
            folded = folded[:-1]
        return self._lines.get(folded)

    def _refuse(self, cause: str) -> NoReturn:
        raise SetRefused.because(cause, self._next.line)

    def _expected(self, what: str) -> NoReturn:
        ends = {"newline": "the end of the line", "end": "the end of the file"}
        self._refuse(f"expected {what}, but found {ends.get(self._next.kind) or quoted(self._next.text)}")

    def _advance(self, written: str) -> None:
        self._written.append(written)
        self._next = next(self._tokens, self._next)

    def _take(self, sign: str) -> bool:
        if found := self._next.text == sign:
            self._advance(sign)
        return found

    def _skip_lines(self) -> None:
        while self._next.kind == "newline":
            self._advance("\n" * self._next.text.count("\n"))

    def _define(self, place: Place) -> None:
        folded = _folded(place)
        if len(place) > MAX_DEPTH:
            self._refuse(f"tables and lists are nested more than {MAX_DEPTH} deep")
        if folded in self._defined:
            self._refuse(f"{quoted(str(place[-1]))} is given twice, first on line {self._lines[folded]}")
        if len(self._defined) == MAX_VALUES:
            self._refuse(f"the file has more than {MAX_VALUES:,} values")
        self._defined.add(folded)
        for depth in range(1, len(folded) + 1):
            self._lines.setdefault(folded[:depth], self._next.line)

    def _document(self) -> None:
        table: Place = ()
        self._skip_lines()
        while self._next.kind != "end":
            if self._take("["):
                table = self._heading()
            else:
                self._pair(table)
            if self._next.kind not in ("newline", "end"):
                self._expected("the end of the line")
            self._skip_lines()

    def _heading(self) -> Place:
        is_entry = self._take("[")
        *parents, last = self._key()
        place: Place = ()
        for key in parents:
            place += (key,)
            if place in self._entry_counts:
                place += (self._entry_counts[place] - 1,)
        place += (last,)
        if is_entry != (place in self._entry_counts) and (first := self._lines.get(_folded(place))):
            if is_entry:
                self._refuse(f"{quoted(last)} is already given in another form, on line {first}")
            if place in self._entry_counts:
                self._refuse(f"{quoted(last)} needs double brackets, as on line {first}")
        if is_entry:
            self._entry_counts[place] = count = self._entry_counts.get(place, 0) + 1
            place += (count - 1,)
        self._define(place)
        if not self._take("]") or (is_entry and not self._take("]")):
            self._expected("]] to close the heading" if is_entry else "] to close the heading")
        return place

    def _key(self) -> list[str]:
        parts: list[str] = []
        while self._next.kind in ("bare", "text") and len(parts) <= MAX_DEPTH:
            if self._next.kind == "text":
                parts.append(self._unquoted())
            else:
                parts += filter(None, map(str.strip, self._next.text.split(".")))
            self._advance("")
        if not parts:
            self._expected("a key")
        parts = [self._spellings.setdefault(fold(part), part) for part in parts]
        self._written.append(".".join(json.dumps(part, ensure_ascii=False) for part in parts))
        return parts

    def _unquoted(self) -> str:
        try:
            return str(tomllib.loads(f"key = {self._next.text}")["key"])
        except tomllib.TOMLDecodeError:
            self._refuse(f"{quoted(self._next.text)} is not a valid key")

    def _pair(self, table: Place) -> None:
        key = self._key()
        self._define((*table, *key))
        if not self._take("="):
            self._expected(f"= and a value after {quoted(key[-1])}")
        self._value((*table, *key))

    def _value(self, place: Place) -> None:
        if self._take("["):
            self._list(place)
        elif self._take("{"):
            self._inline_table(place)
        elif self._next.kind == "text":
            self._advance(self._next.text)
        elif self._next.kind == "bare":
            self._advance(self._bare(self._next.text.strip()))
        else:
            self._expected("a value")

    def _bare(self, word: str) -> str:
        if word.lower() in ("true", "false"):
            return word.lower()
        if word[0] in _CURLY_QUOTES:
            self._refuse(f'{quoted(word)} has curly quotes: use straight ones, "like these"')
        if word[0].isalpha():
            self._refuse(f'{quoted(word)} needs quotes around it, "like these"')
        if len(word) > _MAX_BARE:
            self._refuse(f"{quoted(word)} is too long for a number")
        if len(word.split()) > 1:
            self._refuse(f"{quoted(word)} is not one number: is a comma missing?")
        return word

    def _list(self, place: Place) -> None:
        opened, index = self._next.line, 0
        self._skip_lines()
        while not self._take("]"):
            self._define((*place, index))
            self._value((*place, index))
            index += 1
            self._skip_lines()
            if not self._take(",") and self._next.text != "]":
                self._expected(f"a comma or the ] of the list that starts on line {opened}")
            self._skip_lines()

    def _inline_table(self, place: Place) -> None:
        if self._take("}"):
            return
        self._pair(place)
        while self._take(","):
            self._pair(place)
        if not self._take("}"):
            self._expected("a comma or }")
