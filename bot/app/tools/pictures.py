"""Every picture of a position, for `simulate --pictures` and for checking a component set."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import typer

from bot.app.tools.output import refuse, write_file
from bot.app.tools.series import Series
from games.core import Event, Match
from rendering.kit.canvas import Canvas
from rendering.presenter import Focus
from rendering.registry import AnyPresenter, presenter_for

# A position, and the events that have just led to it.
Position = tuple[Match[Any], Sequence[Event]]


def start_middle_end(positions: Sequence[Position]) -> dict[str, Position]:
    return {"start": positions[0], "middle": positions[len(positions) // 2], "end": positions[-1]}


def draw_pages(
    presenter: AnyPresenter, position: Position, viewer: int | None
) -> Iterator[tuple[str, Canvas]]:
    """Each page that the viewer may look at. The one that a decision needs shows its options."""
    match, events = position
    view = match.view(viewer)
    plain = asking = Focus(recent=[event for event in events if event.visible_to(viewer)])
    for seat in match.waiting:
        decision = match.decision(seat)
        if decision and (seat == viewer or not decision.secret):
            asking = Focus(seat, decision, plain.recent)
    needed = presenter.table_page(view, asking)
    for page in presenter.pages(view):
        yield page.key, presenter.draw(view, page.key, asking if page.key == needed else plain)


def _every_view(presenter: AnyPresenter, position: Position) -> Iterator[tuple[str, Canvas]]:
    """The public pages, and each seat's where they show something else."""
    public = dict(draw_pages(presenter, position, None))
    yield from public.items()
    for seat in range(len(presenter.names)):
        for key, canvas in draw_pages(presenter, position, seat):
            if key not in public or canvas.image != public[key].image:
                yield f"{key}-seen-by-{seat + 1}", canvas


def save_first_game(series: Series, folder: Path, language: str) -> None:
    saved = 0
    try:
        folder.mkdir(parents=True, exist_ok=True)
        play = series.begin(series.seeds[0])
        positions: list[Position] = [(play.match.fork(), play.opening)]
        positions += ((play.match.fork(), step.events) for _, _, step in play.moves())
        names = [f"{player.capitalize()} {seat}" for seat, player in enumerate(series.seats, 1)]
        presenter = presenter_for(series.game, language, names)
        for stage, position in start_middle_end(positions).items():
            for key, canvas in _every_view(presenter, position):
                write_file(folder / f"{stage}-{key}.png", canvas.png(), overwrite=True)
                saved += 1
    except OSError as error:
        cause = "it is a file, not a folder" if isinstance(error, FileExistsError) else error.strerror
        refuse(f"cannot save pictures in {folder}: {cause}.")
    typer.echo(f"Saved {saved} pictures in {folder}", err=True)
