"""From a TOML file to a game that is bound to its set."""

from pathlib import Path

from msgspec.structs import replace

from games.registry import AnyGame
from games.sets.checking import build_set
from games.sets.decoding import decode_text
from games.sets.problems import SetRefused
from games.sets.toml_lines import line_finder
from games.sets.toml_text import TomlText

MAX_BYTES = 1_000_000


def read_set(rules: type[AnyGame], file: Path) -> AnyGame:
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        cause = "it is a folder" if file.is_dir() else error.strerror
        raise SetRefused.because(f"cannot read the file: {cause}") from None
    return load_set(rules, data)


def load_set(rules: type[AnyGame], data: bytes) -> AnyGame:
    """Raises SetRefused, and nothing else, whatever the bytes are."""
    if len(data) > MAX_BYTES:
        raise SetRefused.because("the file is larger than the limit of 1 MB")
    try:
        text = TomlText(decode_text(data))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise SetRefused.because("this is not Unicode text: save the file as UTF-8", line) from None
    table = text.parse()
    try:
        return build_set(rules, table)
    except SetRefused as refusal:
        line_of = line_finder(text.numbered())
        refusal.problems = [replace(each, line=line_of((*each.place, each.key))) for each in refusal.problems]
        raise
