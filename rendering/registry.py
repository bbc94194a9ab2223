"""Finds a game's presenter: `PRESENTER` in the folder here that has the game's name."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any

from games.registry import AnyGame
from rendering.presenter import Presenter
from rendering.words import Words

AnyPresenter = Presenter[Any]


def presenter_class(name: str) -> type[AnyPresenter]:
    found: type[AnyPresenter] = import_module(f"rendering.{name}").PRESENTER
    return found


def presenter_for(game: AnyGame, language: str, names: Sequence[str] = ()) -> AnyPresenter:
    return presenter_class(game.name)(game, Words(language, game.name), names)
