"""`tableside components check`: whether a valid set also plays, and fits its pictures."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import typer

from bot.app.tools.output import progress, refuse
from bot.app.tools.series import Series
from bot.app.tools.trials import Unplayable, trial_series, try_cards, try_game
from bot.app.tools.workers import pool_of
from bot.tables.processes import core_count
from games.registry import AnyGame
from rendering.words import LANGUAGES

# A decision cap cannot stop a single move that never returns.
_SECONDS_FOR_A_TRIAL = 180
_MAX_TEXT_FAULTS = 30


def _trials(game: AnyGame, games: int) -> Iterator[tuple[str, Callable[[], list[str]]]]:
    for players in game.player_counts:
        for index in range(games):
            series = trial_series(game, players, index)
            language = LANGUAGES[(players + index) % len(LANGUAGES)]
            options = "".join(f" --option {name}={value}" for name, value in series.settings.items())
            title = f"the test game (--seats {','.join(series.seats)} --seed {index}{options})"
            yield title, partial(try_game, series, language, drawn=index == 0)
    for language in LANGUAGES:
        yield f"drawing the cards ({language})", partial(try_cards, Series.of(game, (), {}, 0, 1), language)


def _cause(error: Exception) -> str:
    if isinstance(error, TimeoutError):
        return f"it did not end in {_SECONDS_FOR_A_TRIAL} seconds. Look for rewards that give each other."
    return f"{error}." if isinstance(error, Unplayable) else repr(error)


def run(game: AnyGame, file: Path, games: int, jobs: int | None) -> None:
    trials = list(_trials(game, games))
    faults: set[str] = set()
    try:
        with (
            pool_of(min(jobs or core_count(), len(trials))) as pool,
            progress("Tried", len(trials)) as advance,
        ):
            for title, future in [(title, pool.submit(trial)) for title, trial in trials]:
                try:
                    faults.update(future.result(_SECONDS_FOR_A_TRIAL))
                except Exception as error:
                    raise Unplayable(f"{title} failed: {_cause(error)}") from error
                advance()
    except Unplayable as failure:
        refuse(f"{file} cannot be used:\n  {failure}")
    counts = game.player_counts
    played = games * len(counts)
    typer.echo(f"{file} can be played: {played} test games with {counts[0]} to {counts[-1]} players ended.")
    if not faults:
        typer.echo("Every text fits its card and the pictures that were drawn.")
        return
    typer.echo("But not every text can be read. A shorter name or a smaller number usually mends that:")
    for fault in sorted(faults)[:_MAX_TEXT_FAULTS]:
        typer.echo(f"  {fault}")
    if len(faults) > _MAX_TEXT_FAULTS:
        typer.echo(f"  and {len(faults) - _MAX_TEXT_FAULTS} more")
