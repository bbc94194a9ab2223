"""Finds the games: each is a package here with a `components.toml`, a `GAME` and a `STRATEGY`."""

from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path
from typing import Any

import msgspec

from games.ai.strategy import Strategy
from games.core import Game

AnyGame = Game[Any, Any]

_ROOT = Path(__file__).parent


@cache
def game_names() -> tuple[str, ...]:
    """Lightest first, by the `COMPLEXITY` that each game's package states."""
    names = [file.parent.name for file in _ROOT.glob("*/components.toml")]
    return tuple(sorted(names, key=lambda name: (import_module(f"games.{name}").COMPLEXITY, name)))


def game_class(name: str) -> type[AnyGame]:
    found: type[AnyGame] = import_module(f"games.{name}").GAME
    return found


def strategy_class(name: str) -> type[Strategy[Any]]:
    found: type[Strategy[Any]] = import_module(f"games.{name}").STRATEGY
    return found


def house_text(name: str) -> str:
    return (_ROOT / name / "components.toml").read_text(encoding="utf-8")


@cache
def house_game(name: str) -> AnyGame:
    rules = game_class(name)
    return rules(msgspec.toml.decode(house_text(name), type=rules.components_type))


def dump_components(game: AnyGame) -> bytes:
    """The game's set, as it is stored and sent to worker processes."""
    return msgspec.json.encode(game.components)


@lru_cache(maxsize=32)
def stored_game(name: str, components: bytes) -> AnyGame:
    """The game with the set that `dump_components` gave."""
    rules = game_class(name)
    return rules(msgspec.json.decode(components, type=rules.components_type))
