"""How the tools print: tables on standard output, and progress and refusals on standard error."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NoReturn

import typer
from rich import box
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table

from games.ai.estimates import Estimate

_SECONDS_BETWEEN_LINES = 10


def refuse(cause: str, code: int = 2) -> NoReturn:
    typer.echo(f"tableside: {cause}", err=True)
    raise typer.Exit(code)


def write_file(path: Path, data: bytes, *, overwrite: bool) -> None:
    """A write that fails leaves no file behind."""
    file = path.open("wb" if overwrite else "xb")
    try:
        with file:
            file.write(data)
    except OSError:
        path.unlink()
        raise


def print_table(title: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for index, heading in enumerate(headings):
        table.add_column(heading, justify="right" if index else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(str, row))
    # Names from a component file are text, never markup. A file or a pipe gets whole lines.
    console = Console(markup=False, emoji=False, highlight=False, width=None if sys.stdout.isatty() else 200)
    console.print(f"\n{title}", style="bold")
    console.print(table)


def percent(share: Estimate | None) -> str:
    return f"{share.value:.1%} ({100 * share.low:.1f}-{100 * share.high:.1f})" if share else "-"


def average(mean: Estimate, digits: int = 1) -> str:
    value = f"{mean.value:.{digits}f}"
    return f"{value} ± {mean.high - mean.value:.{digits}f}" if mean.samples > 1 else value


@contextmanager
def progress(verb: str, total: int) -> Iterator[Callable[[], None]]:
    """Gives a function to call after each step: a bar on a terminal, and a line now and then in a log."""
    if sys.stderr.isatty():
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        console = Console(stderr=True, soft_wrap=True)
        with Progress(*columns, console=console, transient=True, redirect_stdout=sys.stdout.isatty()) as bar:
            yield partial(bar.advance, bar.add_task(verb, total=total))
        return
    done, told = 0, time.monotonic()

    def advance() -> None:
        nonlocal done, told
        done += 1
        if done == total or time.monotonic() - told >= _SECONDS_BETWEEN_LINES:
            told = time.monotonic()
            typer.echo(f"{verb} {done}/{total}", err=True)

    yield advance
