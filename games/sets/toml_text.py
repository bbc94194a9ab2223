"""TOML as people type it, tidied for `tomllib`, which has no limits and takes `Cards` and `cards` for two."""

import json
import re
import tomllib
from typing import Any, NoReturn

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
# How tomllib's causes begin, and what to say instead.
_CAUSES = {
    "Invalid statement": "expected a key, = and a value",
    "Invalid value": "expected a value",
    "Expected '='": "expected = and a value",
    "Expected ']]'": "expected ]] to close the heading",
    "Expected ']'": "expected ] to close the heading",
    "Unclosed array": "expected a comma or the ] of the list that starts on line {}",
    "Unclosed inline": "expected a comma or }}",
}


def _hint(word: str) -> str:
    """What would be wrong with a value that has no quotes."""
    if word[0] in "“”„‘’‚«»":
        return 'has curly quotes: use straight ones, "like these"'
    if word[0].isalpha():
        return 'needs quotes around it, "like these"'
    return "is not one number: is a comma missing?" if len(word.split()) > 1 else ""


class TomlText:
    """Drops comments and odd spaces, and spells each key in one way. Every line stays where it was."""

    def __init__(self, text: str) -> None:
        self._typed = re.sub(r"\r\r?\n|\r", "\n", text) + "\n"
        self._pieces: list[tuple[str, int]] = []
        self._spellings: dict[str, str] = {}
        self._hints: dict[int, str] = {}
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
                self._refuse(f"a {piece} opens a text that is never closed")
            elif piece == "[" and not depth and (not self._pieces or self._pieces[-1][0].isspace()):
                heading = True
            elif piece in ("[", "{") and not heading:
                depth, values = depth + 1, values + 1
            elif piece in ("]", "}"):
                depth = max(0, depth - 1)
            if depth > MAX_DEPTH:
                self._refuse(f"tables and lists are nested more than {MAX_DEPTH} deep")
            if max(keys, values, len(self._pieces) // 10) > MAX_VALUES:
                self._refuse(f"the file has more than {MAX_VALUES:,} values")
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
            listed = lines[same[-1] - 1].lstrip().startswith("[[")
            fault = "needs double brackets, as" if listed else "is given twice, first"
            raise SetRefused.because(f"{quoted(key)} {fault} on line {same[-1]}", start)
        typed = quoted(lines[self._line - 1].strip())
        plain = [f"{new.format(start)}, in {typed}" for old, new in _CAUSES.items() if cause.startswith(old)]
        hint = None if cause.startswith("Expected '") else self._hints.get(self._line)
        message = hint or (plain[0] if plain else f"{typed} is not valid TOML: {cause}")
        raise SetRefused.because(message, self._line)

    def numbered(self) -> str:
        """The tidy text, with each line's number as a comment at its end."""
        return "".join(f" #{line}\n" if piece.isspace() else piece for piece, line in self._pieces)

    def _refuse(self, cause: str) -> NoReturn:
        raise SetRefused.because(cause, self._line)

    def _limited(self, words: str) -> str:
        if len(words := words.strip()) > MAX_TEXT:
            self._refuse(f"{quoted(words)} is longer than {MAX_TEXT} characters")
        return words

    def _key(self, words: str, *, begins_line: bool) -> str:
        found = _WORD.findall(self._limited(words))
        if len(found) > MAX_DEPTH:
            self._refuse(f"tables and lists are nested more than {MAX_DEPTH} deep")
        try:
            parts = [tomllib.loads(f"key = {text}")["key"] if text else bare.strip() for text, bare in found]
        except tomllib.TOMLDecodeError:
            self._refuse(f"{quoted(words)} is not a valid key")
        parts = [self._spellings.setdefault(fold(part), part) for part in parts]
        if begins_line:
            self._keys[self._line] = ".".join(parts)
        return ".".join(json.dumps(part, ensure_ascii=False) for part in parts)

    def _value(self, words: str) -> str:
        word = self._limited(re.sub(rf"(?<=['\"]){_BLANK}++\Z", "", words))
        if word.lower() in ("true", "false"):
            return word.lower()
        if word[0].isdigit() and len(word) > _MAX_DIGITS:
            self._refuse(f"{quoted(word)} is too long for a number")
        if word[0] not in "\"'" and (hint := _hint(word)):
            self._hints.setdefault(self._line, f"{quoted(word)} {hint}")
        return word
