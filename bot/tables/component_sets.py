"""The host's own component sets, read once from `<folder>/<game>/<name>.toml` or `.xlsx`."""

import logging
import unicodedata
from pathlib import Path

from games.registry import AnyGame, game_class, game_names
from games.sets import SetRefused, read_set
from games.sets.loader import SUFFIXES
from games.sets.spelling import advice, recognise
from rendering.set_checks import refusal_lines
from rendering.words import in_english

log = logging.getLogger(__name__)

MAX_NAME_LENGTH = 40
MAX_SETS_PER_GAME = 24


def _skip(path: Path, cause: object) -> None:
    shown = str(path) if str(path).isprintable() else ascii(str(path))
    log.warning("Skipped %s: %s", shown, cause)


def _entries(folder: Path) -> list[Path]:
    """What is in the folder, apart from the hidden files and backups that editors leave."""
    try:
        paths = sorted(folder.iterdir())
    except FileNotFoundError:
        return []
    except OSError as error:
        _skip(folder, f"cannot read it as a folder: {error.strerror}")
        return []
    return [path for path in paths if not path.name.startswith((".", "~")) and not path.name.endswith("~")]


def _meant_as_set(path: Path) -> bool:
    """Also true of `mine.toml.txt`, which is what Notepad makes of `mine.toml`."""
    return path.name.lower().endswith((*SUFFIXES, ".toml.txt", ".xls", ".ods"))


class ComponentSets:
    """A file that cannot be used is logged and left out, so the bot always starts."""

    def __init__(self, folder: Path | None) -> None:
        self._sets: dict[str, dict[str, AnyGame]] = {game: {} for game in game_names()}
        for entry in _entries(folder) if folder else ():
            try:
                self._take_in(entry)
            except OSError as error:
                _skip(entry, f"cannot read it: {error.strerror}")

    def names(self, game: str) -> list[str]:
        return sorted(self._sets.get(game, ()))

    def get(self, game: str, name: str) -> AnyGame | None:
        return self._sets.get(game, {}).get(name)

    def _take_in(self, entry: Path) -> None:
        if not entry.is_dir():
            if _meant_as_set(entry):
                _skip(entry, f"a set belongs in its game's folder, one of: {', '.join(game_names())}")
            return
        game = recognise(entry.name, game_names())
        for path in _entries(entry):
            if path.is_dir():
                for buried in filter(_meant_as_set, _entries(path)):
                    _skip(buried, "a set belongs directly in its game's folder")
            elif not _meant_as_set(path):
                continue
            elif game is None:
                meant = in_english(advice(entry.name, game_names()))
                _skip(path, f"its folder is not named after a game. {meant}")
            else:
                self._add(game, path)

    def _add(self, game: str, file: Path) -> None:
        sets, name = self._sets[game], unicodedata.normalize("NFC", file.stem).strip()
        if file.suffix.lower() not in SUFFIXES:
            _skip(file, "a set's file name must end in .toml or .xlsx")
        elif not (0 < len(name) <= MAX_NAME_LENGTH and name.isprintable()):
            _skip(file, f"a set's name must have 1 to {MAX_NAME_LENGTH} printable characters")
        elif name.casefold() in map(str.casefold, sets):
            _skip(file, f"{game} already has a set of this name")
        elif len(sets) == MAX_SETS_PER_GAME:
            _skip(file, f"{game} already has {MAX_SETS_PER_GAME} sets, which is the limit")
        elif not file.is_file():
            _skip(file, "it is not an ordinary file")
        else:
            try:
                sets[name] = read_set(game_class(game), file)
            except SetRefused as refusal:
                _skip(file, " | ".join(refusal_lines(refusal, game)))
