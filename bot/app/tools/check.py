"""`tableside components check`: whether a valid set also plays, and fits its pictures."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from pathlib import Path

import typer

from bot.app.tools.output import progress, refuse, write_file
from bot.app.tools.series import Series
from bot.app.tools.trials import Unplayable, trial_series, try_cards, try_game
from bot.app.tools.workers import pool_of
from bot.tables.processes import core_count
from games.core import Wording
from games.registry import AnyGame, newest_edition
from games.sets import ExaminedSet
from rendering.proof import proof_sheets
from rendering.registry import presenter_for
from rendering.set_checks import ours_lines
from rendering.words import LANGUAGES, in_english

# A decision cap cannot stop a single move that never returns.
_SECONDS_FOR_A_TRIAL = 180
_MAX_TEXT_FAULTS = 30


class _TrialFailed(Exception):
    """Carries the message out of the pool and the progress bar, which must close before it is printed."""


def _trials(game: AnyGame, games: int) -> Iterator[tuple[str, Callable[[], list[Wording]]]]:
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
    return f"{in_english(error.cause)}." if isinstance(error, Unplayable) else repr(error)


def save_proof(game: AnyGame, file: Path, folder: Path, language: str) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        sheets = proof_sheets(presenter_for(game, language), file.name)
        for number, sheet in enumerate(sheets, 1):
            write_file(folder / f"{game.name}-proof-{number}.png", sheet, overwrite=True)
        # An earlier, longer proof would otherwise leave its last sheets among these.
        for number in count(len(sheets) + 1):
            if not (stale := folder / f"{game.name}-proof-{number}.png").exists():
                break
            stale.unlink()
    except OSError as error:
        cause = "it is a file, not a folder" if isinstance(error, FileExistsError) else error.strerror
        refuse(f"cannot save the proof in {folder}: {cause}.")
    typer.echo(f"Saved {len(sheets)} proof sheet{'s' * (len(sheets) > 1)} in {folder}")


def _tell_ours(examined: ExaminedSet) -> None:
    base, newest = examined.base, newest_edition(examined.game.name)
    if base is not None:
        later = f', and stays so. For the newest, say based_on = "house-{newest}"' * (base < newest)
        typer.echo(f"It is based on edition {base} of the house set{later}.")
        typer.echo("These values are still ours:" if examined.ours else "None of its values is still ours.")
    elif examined.ours:
        typer.echo("These values are still ours, or the same as ours:")
    for line in ours_lines(examined.ours):
        typer.echo(f"  {line}")


def run(examined: ExaminedSet, file: Path, games: int, jobs: int | None) -> None:
    game = examined.game
    trials = list(_trials(game, games))
    faults: set[str] = set()
    try:
        with (
            pool_of(min(jobs or core_count(), len(trials))) as pool,
            progress("Tried", len(trials)) as advance,
        ):
            for title, future in [(title, pool.submit(trial)) for title, trial in trials]:
                try:
                    faults.update(map(in_english, future.result(_SECONDS_FOR_A_TRIAL)))
                except Exception as error:
                    raise _TrialFailed(f"{title} failed: {_cause(error)}") from error
                advance()
    except _TrialFailed as failure:
        refuse(f"{file} cannot be used:\n  {failure}")
    counts = game.player_counts
    played = games * len(counts)
    typer.echo(f"{file} can be played: {played} test games with {counts[0]} to {counts[-1]} players ended.")
    _tell_ours(examined)
    if not faults:
        typer.echo("Every text fits its card and the pictures that were drawn.")
        return
    typer.echo("But not every text can be read. A shorter name or a smaller number usually mends that:")
    for fault in sorted(faults)[:_MAX_TEXT_FAULTS]:
        typer.echo(f"  {fault}")
    if len(faults) > _MAX_TEXT_FAULTS:
        typer.echo(f"  and {len(faults) - _MAX_TEXT_FAULTS} more")
