"""The types that every game's component file shares."""

from typing import Annotated

from msgspec import Meta, Struct

from games.core.wording import Wording

MAX_NAME_LENGTH = 28


class Name(Struct, frozen=True, forbid_unknown_fields=True):
    """A piece's name. A language left out falls back to English."""

    en: Annotated[str, Meta(min_length=1, max_length=MAX_NAME_LENGTH)]
    de: Annotated[str, Meta(max_length=MAX_NAME_LENGTH)] = ""
    es: Annotated[str, Meta(max_length=MAX_NAME_LENGTH)] = ""

    def in_language(self, language: str) -> str:
        return getattr(self, language, "") or self.en


class ComponentProblem(Struct, frozen=True):
    """Why a set cannot be used. `place` is a path such as `heroes[3].cost`, counted from 0."""

    place: str
    cause: Wording
