"""Finds the games: each is a package here with a `components.toml`, `GAME`, `STRATEGY` and `ADVISER`."""

from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path
from typing import Any

import msgspec

from games.ai.review.adviser import Adviser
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


def baseline_class(name: str) -> type[Strategy[Any]]:
    """The strategy whose `normal` is the first release's."""
    found: type[Strategy[Any]] = getattr(import_module(f"games.{name}"), "BASELINE", strategy_class(name))
    return found


def adviser_for(game: AnyGame) -> Adviser[Any]:
    found: type[Adviser[Any]] = import_module(f"games.{game.name}").ADVISER
    return found(strategy_class(game.name)(game))


@cache
def newest_edition(name: str) -> int:
    """`components.toml` is the house set's newest edition, and `editions/N.toml` are the earlier ones."""
    return len(list((_ROOT / name).glob("editions/*.toml"))) + 1


def edition_names(name: str) -> dict[str, int]:
    return {f"house-{edition}": edition for edition in range(1, newest_edition(name) + 1)}


def base_edition(name: str) -> int:
    """What `based_on = "house"` means for good: the newest edition when that key first served the game."""
    return min(newest_edition(name), getattr(import_module(f"games.{name}"), "BASE_EDITION", 1))


def house_text(name: str, edition: int | None = None) -> str:
    """Without an edition, the newest."""
    file = "components.toml" if edition in (None, newest_edition(name)) else f"editions/{edition}.toml"
    return (_ROOT / name / file).read_text(encoding="utf-8")


@cache
def house_game(name: str, edition: int | None = None) -> AnyGame:
    rules = game_class(name)
    return rules(msgspec.toml.decode(house_text(name, edition), type=rules.components_type))


@lru_cache(maxsize=32)
def dump_components(game: AnyGame) -> bytes:
    """The game's set, as it is stored and sent to worker processes."""
    return msgspec.json.encode(game.components)


@lru_cache(maxsize=32)
def stored_game(name: str, components: bytes) -> AnyGame:
    """The game with the set that `dump_components` gave."""
    rules = game_class(name)
    return rules(msgspec.json.decode(components, type=rules.components_type))
