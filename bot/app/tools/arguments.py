"""Turns what was typed into checked values, or stops with the cause and the nearest valid word."""

import re
from collections.abc import Sequence
from pathlib import Path

from bot.app.tools.output import refuse
from games.ai.players import KINDS, player_names
from games.registry import (
    AnyGame,
    edition_names,
    game_class,
    game_names,
    house_game,
    newest_edition,
    strategy_class,
)
from games.sets import ExaminedSet, SetRefused, examine_set, read_file
from games.sets.spelling import advice, quoted, recognise
from rendering.set_checks import refusal_lines
from rendering.words import LANGUAGES, in_english

_SWITCHES = {"true": "on", "yes": "on", "1": "on", "false": "off", "no": "off", "0": "off"}


def _one_of(what: str, typed: str, valid: Sequence[str]) -> str:
    return recognise(typed, valid) or refuse(
        f"unknown {what} {quoted(typed)}. {in_english(advice(typed, valid))}"
    )


def game_name(typed: str) -> str:
    return _one_of("game", typed, game_names())


def game(typed: str, components: Path | None) -> AnyGame:
    return house_game(game_name(typed)) if components is None else component_set(typed, components).game


def component_set(typed: str, file: Path) -> ExaminedSet:
    """Where there is no such file, `house-1` is that edition of the house set."""
    name = game_name(typed)
    try:
        if not re.fullmatch(r"house-\d{1,9}", str(file)) or file.exists():
            return examine_set(game_class(name), read_file(file))
        number = edition(name, int(str(file).removeprefix("house-")))
        return ExaminedSet(house_game(name, number), None, {})
    except SetRefused as refusal:
        refuse("\n  ".join([f"{file} cannot be used:", *refusal_lines(refusal, name)]))


def edition(name: str, number: int | None) -> int | None:
    if number is not None and not 1 <= number <= newest_edition(name):
        refuse(f"{name} has no edition {number}. Its house sets are: {', '.join(edition_names(name))}.")
    return number


def player_count(rules: AnyGame, count: int | None) -> int:
    counts = rules.player_counts
    if count is None:
        return counts[-1]
    if count not in counts:
        refuse(f"{rules.name} is for {counts[0]} to {counts[-1]} players, not {count}.")
    return count


def seats(rules: AnyGame, typed: str) -> list[str]:
    names = [_one_of("player", name, player_names(rules.name)) for name in typed.replace(",", " ").split()]
    player_count(rules, len(names))
    return names


def level(typed: str) -> str:
    return _one_of("level", typed, KINDS)


def route(rules: AnyGame, typed: str, players: int) -> str:
    if players < 2:
        refuse("a route is measured against rivals, so it needs at least 2 players.")
    return _one_of("route", typed, strategy_class(rules.name).routes)


def language(typed: str) -> str:
    return _one_of("language", typed, LANGUAGES)


def settings(rules: AnyGame, pairs: Sequence[str] | None) -> dict[str, str]:
    values = {option.name: option.values for option in rules.table_options}
    chosen: dict[str, str] = {}
    for pair in pairs or ():
        if not values:
            refuse(f"{rules.name} has no table options.")
        typed_name, equals, typed = pair.partition("=")
        name = _one_of("table option", typed_name, list(values))
        if not equals:
            refuse(f"the table option {name} needs a value, as in {name}={values[name][-1]}.")
        switch = _SWITCHES.get(typed.strip().lower(), "")
        value = switch if switch in values[name] else _one_of(f"{name} value", typed, values[name])
        if chosen.setdefault(name, value) != value:
            refuse(f"the table option {name} is set to both {chosen[name]} and {value}.")
    return chosen
