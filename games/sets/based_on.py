"""A file with `based_on` gives only what differs from one edition of the house set."""

import tomllib
from typing import Any

from msgspec import inspect
from msgspec.structs import replace

from games.core import Wording
from games.registry import AnyGame, base_edition, edition_names, house_text
from games.sets.problems import Place, Problem, SetRefused
from games.sets.shapes import fields_of, lists_pieces
from games.sets.spelling import advice, fold, quoted, recognise

KEY, CHANGE, REMOVE = "based_on", "change", "remove"
HOUSE = "house"


def _take(table: Any, key: str) -> Any:
    """Takes the key out of the table, however it is spelt."""
    typed = recognise(key, list(table)) if isinstance(table, dict) else None
    return None if typed is None else table.pop(typed)


def _names(piece: dict[str, Any]) -> list[str]:
    name = piece.get("name", {})
    return [name] if isinstance(name, str) else list(name.values())


def bases(game: str) -> dict[str, int]:
    """What `based_on` may say, and the edition that each means."""
    return {HOUSE: base_edition(game), **edition_names(game)}


class Completed:
    """A file's values, with the rest filled in if it is based on an edition. Raises SetRefused."""

    def __init__(self, rules: type[AnyGame], given: dict[str, Any]) -> None:
        self.table = given
        self.edition: int | None = None
        # What the file has left to the house set: whole parts, pieces, and the keys of changed pieces.
        self.kept: set[Place] = set()
        # Where each piece of a changed list stands in the file, or else its name.
        self._sources: dict[Place, int | str] = {}
        self._replaced: set[Place] = set()
        self._problems: list[Problem] = []
        if (base := _take(given, KEY)) is None:
            return
        known = bases(rules.name)
        if (name := recognise(str(base), list(known))) is None:
            cause = Wording("file-unknown-set", name=quoted(str(base)), advice=advice(str(base), list(known)))
            raise SetRefused([Problem(cause, (KEY,))])
        self.edition = known[name]
        house = tomllib.loads(house_text(rules.name, self.edition))
        self.table = self._merged(inspect.type_info(rules.components_type), house, given, ())
        if self._problems:
            raise SetRefused(self._problems)

    def in_file(self, problem: Problem) -> Problem:
        """A problem of the completed set, at its place in the file."""
        place = problem.place
        for length in range(1, len(place) + 1):
            if isinstance(source := self._sources.get(place[:length]), str):
                cause = Wording("file-house-piece-unfit", piece=source, cause=problem.cause)
                return Problem(cause, place[: length - 1])
            if source is not None:
                return replace(problem, place=(*place[: length - 1], source, *place[length:]))
        if place in self._replaced or (place[:-1] in self._replaced and problem.key):
            return replace(problem, hint=Wording("file-list-replaces-ours"))
        return problem

    def _merged(self, kind: inspect.Type, house: Any, given: Any, place: Place) -> Any:
        if isinstance(kind, inspect.StructType) and isinstance(given, dict) and isinstance(house, dict):
            merged = {}
            for key, field in fields_of(kind).items():
                if (value := _take(given, key)) is not None:
                    merged[key] = self._merged(field, house.get(key), value, (*place, key))
                    continue
                self.kept.add((*place, key))
                if key in house:
                    merged[key] = house[key]
            return merged | given
        if lists_pieces(kind) and isinstance(given, list):
            return self._pieces(house or [], given, place)
        if isinstance(given, list) and isinstance(house, list):
            # A workbook's empty cell.
            return [house[i] if each is None and i < len(house) else each for i, each in enumerate(given)]
        return given

    def _pieces(self, house: list[Any], given: list[Any], place: Place) -> list[Any]:
        orders = [(_take(entry, CHANGE), _take(entry, REMOVE)) for entry in given]
        if all(order == (None, None) for order in orders):
            self._replaced.add(place)
            return given
        added, touched = [], dict[int, int]()
        for row, (change, remove) in enumerate(orders):
            if change is None and remove is None:
                added.append(row)
            elif remove is not None and (change is not None or given[row]):
                self._problems.append(Problem(Wording("file-remove-stands-alone"), (*place, row)))
            elif (index := self._find(house, change, remove, (*place, row))) in touched:
                self._problems.append(Problem(Wording("file-piece-touched-twice"), (*place, row)))
            elif index is not None:
                touched[index] = row
        pieces: list[Any] = []
        for index, piece in enumerate(house):
            here = (*place, len(pieces))
            if index not in touched:
                self.kept.add(here)
                self._sources[here] = quoted(names[0]) if (names := _names(piece)) else f"#{index + 1}"
                pieces.append(piece)
            elif orders[row := touched[index]][1] is None:
                rest = {key: value for key, value in piece.items() if not recognise(key, list(given[row]))}
                self.kept.update((*here, key) for key in rest)
                self._sources[here] = row
                pieces.append(rest | given[row])
        for row in added:
            self._sources[(*place, len(pieces))] = row
            pieces.append(given[row])
        return pieces

    def _find(self, house: list[Any], change: Any, remove: Any, place: Place) -> int | None:
        """A piece is named in any language, or counted from 1."""
        key, wanted = (REMOVE, str(remove)) if change is None else (CHANGE, str(change))
        found = [index for index, piece in enumerate(house) if fold(wanted) in map(fold, _names(piece))]
        found = found or [index for index in range(len(house)) if wanted == str(index + 1)]
        if len(found) == 1:
            return found[0]
        names = [names[0] for piece in house if (names := _names(piece))]
        if found:
            *others, last = [str(index + 1) for index in found]
            cause = Wording("file-several-pieces", name=quoted(wanted), others=others, last=last)
        elif names and not wanted.isdigit():
            cause = Wording("file-no-such-piece", name=quoted(wanted), advice=advice(wanted, names))
        else:
            cause = Wording("file-piece-number", value=quoted(wanted), most=len(house))
        self._problems.append(Problem(cause, (*place, key)))
        return None
