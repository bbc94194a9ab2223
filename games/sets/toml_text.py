"""TOML as people type it, tidied for `tomllib`, which has no limits and takes `Cards` and `cards` for two."""

import json
import re
import tomllib
from typing import Any, NoReturn

from games.core import Wording
from games.sets.problems import SetRefused
from games.sets.spelling import fold, quoted

MAX_DEPTH = 12
MAX_VALUES = 20_000
MAX_TEXT = 500
_MAX_DIGITS = 40

_BLANK = r"(?:[^\S\n]|[\u200b\ufeff])"
_TEXT = (
    r'"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{3,5}|"(?!"")(?:[^"\\\n]|\\.)*+"'
    r"|'''(?:[^']|'(?!''))*+'{3,5}|'(?!'')[^'\n]*+'"
)
_PIECE = re.compile(
    rf"{_BLANK}*+(?:(?P<gap>(?=[#\n])(?:[\s\u200b\ufeff]|#[^\n]*+)++)"
    rf"""|(?P<words>(?:{_TEXT}|[^\n#"'\[\]{{}},=])++)(?P<equals>=)?|(?P<sign>.))"""
)
_WORD = re.compile(rf"""({_TEXT})|(?!{_BLANK})([^"'.]+)""")


def _expected(cause: str, start: int) -> Wording | None:
    """What to say instead of a cause of tomllib's. `start` is the line on which the value began."""
    by_beginning = {
        "Invalid statement": Wording("toml-expected-statement"),
        "Invalid value": Wording("toml-expected-value"),
        "Expected '='": Wording("toml-expected-equals"),
        "Expected ']]'": Wording("toml-expected-heading-end", brackets="]]"),
        "Expected ']'": Wording("toml-expected-heading-end", brackets="]"),
        "Unclosed array": Wording("toml-expected-list-end", line=str(start)),
        "Unclosed inline": Wording("toml-expected-table-end"),
    }
    return next((said for beginning, said in by_beginning.items() if cause.startswith(beginning)), None)


def _hint(word: str) -> Wording | None:
    """What would be wrong with a value that has no quotes."""
    if word[0] in "“”„‘’‚«»":
        return Wording("toml-curly-quotes", text=quoted(word))
    if word[0].isalpha():
        return Wording("toml-needs-quotes", text=quoted(word))
    return Wording("toml-not-one-number", text=quoted(word)) if len(word.split()) > 1 else None


class TomlText:
    """Drops comments and odd spaces, and spells each key in one way. Every line stays where it was."""

    def __init__(self, text: str) -> None:
        self._typed = re.sub(r"\r\r?\n|\r", "\n", text) + "\n"
        self._pieces: list[tuple[str, int]] = []
        self._spellings: dict[str, str] = {}
        self._hints: dict[int, Wording] = {}
        # Each heading, and each key that begins a line.
        self._keys: dict[int, str] = {}
        self._line, depth, keys, values, heading = 1, 0, 0, 0, False
        for match in _PIECE.finditer(self._typed):
            piece, words = match["sign"] or "", match["words"]
            if match["gap"]:
                piece, heading = "\n" * match["gap"].count("\n"), False
            elif words and (heading or match["equals"]):
                piece, keys = self._key(words, begins_line=not depth) + (match["equals"] or ""), keys + 1
            elif words:
                piece, values = self._value(words), values + 1
            elif piece in ("'", '"'):
                self._refuse(Wording("toml-open-text", quote=piece))
            elif piece == "[" and not depth and (not self._pieces or self._pieces[-1][0].isspace()):
                heading = True
            elif piece in ("[", "{") and not heading:
                depth, values = depth + 1, values + 1
            elif piece in ("]", "}"):
                depth = max(0, depth - 1)
            if depth > MAX_DEPTH:
                self._refuse(Wording("toml-too-deep", most=MAX_DEPTH))
            if max(keys, values, len(self._pieces) // 10) > MAX_VALUES:
                self._refuse(Wording("toml-too-many-values", most=MAX_VALUES))
            self._pieces.append((piece, self._line))
            self._line += match[0].count("\n")

    def parse(self) -> dict[str, Any]:
        try:
            return tomllib.loads("".join(piece for piece, _ in self._pieces))
        except tomllib.TOMLDecodeError as error:
            cause, _, position = str(error).rpartition(" (at ")
        lines = self._typed.rstrip().split("\n")
        self._line = min(int(n[0]) if (n := re.search(r"\d+", position)) else len(lines), len(lines))
        *earlier, (start, key) = [(0, ""), *(each for each in self._keys.items() if each[0] <= self._line)]
        if cause.startswith("Cannot") and (same := [line for line, other in earlier if other == key]):
            fault = Wording("toml-given-twice", name=quoted(key), line=str(same[-1]))
            if lines[same[-1] - 1].lstrip().startswith("[["):
                fault = Wording("toml-double-brackets", name=quoted(key), line=str(same[-1]))
            raise SetRefused.because(fault, start)
        typed = quoted(lines[self._line - 1].strip())
        if not cause.startswith("Expected '") and (hint := self._hints.get(self._line)):
            fault = hint
        elif expected := _expected(cause, start):
            fault = Wording("toml-expected-in", expected=expected, text=typed)
        else:
            fault = Wording("toml-invalid", text=typed, cause=cause[:MAX_TEXT])
        raise SetRefused.because(fault, self._line)

    def numbered(self) -> str:
        """The tidy text, with each line's number as a comment at its end."""
        return "".join(f" #{line}\n" if piece.isspace() else piece for piece, line in self._pieces)

    def _refuse(self, cause: Wording) -> NoReturn:
        raise SetRefused.because(cause, self._line)

    def _limited(self, words: str) -> str:
        if len(words := words.strip()) > MAX_TEXT:
            self._refuse(Wording("file-text-too-long", text=quoted(words), most=MAX_TEXT))
        return words

    def _key(self, words: str, *, begins_line: bool) -> str:
        found = _WORD.findall(self._limited(words))
        if len(found) > MAX_DEPTH:
            self._refuse(Wording("toml-too-deep", most=MAX_DEPTH))
        try:
            parts = [tomllib.loads(f"key = {text}")["key"] if text else bare.strip() for text, bare in found]
        except tomllib.TOMLDecodeError:
            self._refuse(Wording("toml-invalid-key", text=quoted(words)))
        parts = [self._spellings.setdefault(fold(part), part) for part in parts]
        if begins_line:
            self._keys[self._line] = ".".join(parts)
        return ".".join(json.dumps(part, ensure_ascii=False) for part in parts)

    def _value(self, words: str) -> str:
        word = self._limited(re.sub(rf"(?<=['\"]){_BLANK}++\Z", "", words))
        if word.lower() in ("true", "false"):
            return word.lower()
        if word[0].isdigit() and len(word) > _MAX_DIGITS:
            self._refuse(Wording("toml-long-number", text=quoted(word)))
        if word[0] not in "\"'" and (hint := _hint(word)):
            self._hints.setdefault(self._line, hint)
        return word
