"""What people and seats are called, and the log in words."""

from collections.abc import Iterable
from itertools import groupby

from bot.tables.model import STAND_IN, Entry, Note, Table
from games.core import Event
from games.registry import AnyGame, edition_names, house_game
from rendering.kit.seats import SEAT_EMOJI
from rendering.registry import AnyPresenter, presenter_for
from rendering.words import Words


def person_name(table: Table, person: int | None, words: Words) -> str:
    if person is None:
        return words("the-computer")
    return table.people[person].name or words("forgotten")


def _names(table: Table, people: list[int | None], words: Words) -> list[str]:
    """Where there is no person, the computer's name. Computers of the same level are numbered."""
    levels = [
        seat.computer or STAND_IN if person is None else None
        for seat, person in zip(table.seats, people, strict=True)
    ]
    names = []
    for index, level in enumerate(levels):
        if level is None:
            names.append(person_name(table, people[index], words))
        else:
            number = f" {levels[: index + 1].count(level)}" if levels.count(level) > 1 else ""
            names.append(words(f"computer-{level}") + number)
    return names


def seat_names(table: Table, words: Words) -> list[str]:
    """Who plays each seat, and in a finished game whose result it is."""
    finished = table.status == "finished"
    return _names(table, [seat.credited if finished else seat.person for seat in table.seats], words)


def names_at(table: Table, entry_number: int, words: Words) -> list[str]:
    """Who played each seat when that entry of the log was written."""
    return _names(table, [seat.holder_at(entry_number) for seat in table.seats], words)


def presenter_at(table: Table, presenter: AnyPresenter, entry_number: int) -> AnyPresenter:
    if not any(seat.earlier_holders for seat in table.seats):
        return presenter
    language = presenter.words.language
    return presenter_for(presenter.game, language, names_at(table, entry_number, Words(language)))


def set_label(game: str, name: str, words: Words) -> str:
    if edition := edition_names(game).get(name):
        return words("house-edition", edition=edition)
    return name or words("house-set")


def played_set(table: Table, game: AnyGame, words: Words) -> str:
    """The house set is told with its edition, since a newer one may have come during the game."""
    editions = edition_names(table.game).items()
    same = (
        name for name, edition in editions if house_game(table.game, edition).components == game.components
    )
    return set_label(table.game, table.options["components"] or next(same, ""), words)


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
        consent=words(f"consent-{note.consent}"),
    )


def log_lines(table: Table, presenter: AnyPresenter, entries: Iterable[Entry], seat: int | None) -> list[str]:
    """The entries as the seat may know them. With no seat, as the channel may."""
    lines: list[str] = []
    seen = (entry for entry in entries if entry.note is None or entry.note.audience in (None, seat))
    for are_moves, run in groupby(seen, lambda entry: entry.note is None):
        if are_moves:
            # A change of seats is a note, so one run of moves has the same players throughout.
            moves = list(run)
            lines += presenter_at(table, presenter, moves[0].number).narrate(visible_events(moves, seat))
        else:
            lines += [_word_note(table, entry.note, presenter.table_words) for entry in run if entry.note]
    return lines
