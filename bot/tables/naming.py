"""What people and seats are called, and the log in words."""

from collections.abc import Iterable
from itertools import groupby

from bot.tables.model import Entry, Note, Table
from games.core import Event
from games.registry import AnyGame, house_game
from rendering.kit.seats import SEAT_EMOJI
from rendering.registry import AnyPresenter, presenter_for
from rendering.words import Words


def person_name(table: Table, person: int | None, words: Words) -> str:
    if person is None:
        return words("the-computer")
    return table.people[person].name or words("forgotten")


def seat_names(table: Table, words: Words) -> list[str]:
    """Computers of the same level are numbered."""
    levels, names = [seat.computer for seat in table.seats], []
    for index, seat in enumerate(table.seats):
        if seat.computer is None:
            names.append(person_name(table, seat.person, words))
        else:
            number = f" {levels[: index + 1].count(seat.computer)}" if levels.count(seat.computer) > 1 else ""
            names.append(words(f"computer-{seat.computer}") + number)
    return names


def table_presenter(table: Table, game: AnyGame | None, language: str) -> AnyPresenter:
    return presenter_for(game or house_game(table.game), language, seat_names(table, Words(language)))


def visible_events(entries: Iterable[Entry], seat: int | None) -> list[Event]:
    return [event for entry in entries for event in entry.events if event.visible_to(seat)]


def _word_note(table: Table, note: Note, words: Words) -> str:
    return words(
        f"note-{note.kind}",
        name=person_name(table, note.person, words),
        other=person_name(table, note.other, words),
        seat="" if note.seat is None else SEAT_EMOJI[note.seat],
        reason=words(f"cancelled-{note.reason}") if note.reason else "",
    )


def log_lines(table: Table, presenter: AnyPresenter, entries: Iterable[Entry], seat: int | None) -> list[str]:
    """The entries as the seat may know them. With no seat, as the channel may."""
    lines: list[str] = []
    seen = (entry for entry in entries if entry.note is None or entry.note.audience in (None, seat))
    for are_moves, run in groupby(seen, lambda entry: entry.note is None):
        if are_moves:
            lines += presenter.narrate(visible_events(run, seat))
        else:
            lines += [_word_note(table, entry.note, presenter.table_words) for entry in run if entry.note]
    return lines
