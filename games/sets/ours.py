"""Which of a set's values are still the house set's."""

from collections import defaultdict
from itertools import chain
from typing import Any

from msgspec import inspect

from games.core import Wording
from games.registry import AnyGame, edition_names, house_game
from games.sets.based_on import Completed
from games.sets.problems import Place
from games.sets.shapes import lists_pieces, parts, value_at

_MAX_NAMED = 6


def _label(piece: Any, index: int) -> str:
    return str(piece.name.en) if hasattr(piece, "name") else f"#{index + 1}"


def _pieces(place: Place, pieces: Any, house: Any, kept: set[Place]) -> list[Wording]:
    labels = [_label(piece, index) for index, piece in enumerate(pieces)]
    whole = [index for index, piece in enumerate(pieces) if piece in house]
    said = []
    if 0 < len(whole) == len(pieces):
        said.append(Wording("ours-all", count=len(pieces)))
    elif whole:
        others = [label for index, label in enumerate(labels) if index not in whole]
        share = Wording("ours-some", some=len(whole), count=len(pieces))
        if min(len(whole), len(others)) > _MAX_NAMED:
            said.append(share)
        elif len(whole) < len(others):
            said.append(Wording("ours-only", share=share, names=[labels[index] for index in whole]))
        else:
            said.append(Wording("ours-all-but", share=share, names=others))
    for index, piece in enumerate(pieces):
        keys = [key for key in piece.__struct_encode_fields__ if (*place, index, key) in kept]
        if keys and index not in whole:
            said.append(Wording("ours-in-piece", piece=labels[index], keys=keys))
    return said


def still_ours(game: AnyGame, completed: Completed) -> dict[str, list[Wording]]:
    """By part. A whole file says nothing of its origin, so there, equal values count as ours."""
    editions = [completed.edition] if completed.edition else edition_names(game.name).values()
    houses = [house_game(game.name, edition).components for edition in editions]
    found: dict[str, list[Wording]] = {}
    settings: defaultdict[str, list[str]] = defaultdict(list)
    for place, kind in parts(inspect.type_info(game.components_type)):
        value, ours = value_at(game.components, place), [value_at(house, place) for house in houses]
        if lists_pieces(kind):
            if said := _pieces(place, value, [*chain(*ours)], completed.kept):
                found[".".join(map(str, place))] = said
            continue
        left_out = any(place[:length] in completed.kept for length in range(1, len(place) + 1))
        if left_out or (completed.edition is None and value in ours):
            part = ".".join(map(str, place[:-1])) or "set"
            settings[part].append(str(place[-1]))
            found[part] = [Wording("ours-settings", keys=settings[part])]
    return found
