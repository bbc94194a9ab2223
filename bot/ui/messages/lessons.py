"""A tutorial's lessons. Each new one has the room under the picture to itself, before its decision."""

from collections.abc import Iterable
from typing import Any

from bot.tables import tutorial
from bot.tables.loaded import LoadedTable
from bot.ui.controls import control_id
from bot.ui.markup import escape
from bot.ui.messages.parts import Button, Buttons, Part, Text
from games.core import View
from rendering.registry import AnyPresenter
from rendering.words import Words


def worded(keys: Iterable[str], presenter: AnyPresenter) -> list[str]:
    """A stored table may name a lesson that its game no longer has."""
    names = filter(presenter.words.has, (f"lesson-{key}" for key in keys))
    return [f"🎓 {escape(presenter.words(name, **presenter.rule_values()))}" for name in names]


def new_lesson(loaded: LoadedTable, presenter: AnyPresenter) -> list[Part]:
    """What stands in place of the decision while a lesson is unread."""
    table, seat, unread = loaded.table, tutorial.learner(loaded), tutorial.unread(loaded)
    if seat is None or not unread:
        return []
    words = presenter.table_words
    read = control_id("move", loaded.id, table.seats[seat].token, f"l{len(table.lessons_told)}")
    if len(unread) == 1:
        buttons = [Button(read, words("lessons.read"), style="main")]
    else:
        buttons = [
            Button(read, words("lessons.next", count=len(unread) - 1), style="main"),
            Button(f"{read}:all", words("lessons.skip")),
        ]
    return [Text("".join(worded(unread[:1], presenter))), Buttons(buttons)]


def lesson_page(loaded: LoadedTable, presenter: AnyPresenter, view: View[Any]) -> str | None:
    """The picture of what the unread lesson is about, if the decision's own does not show it."""
    unread = [] if loaded.table.paused else tutorial.unread(loaded)
    return presenter.lesson_page(view, unread[0]) if unread else None


def recalled_lessons(loaded: LoadedTable, presenter: AnyPresenter) -> Text:
    """Those that Undo has come back to. They stand above the picture, and need no press."""
    again = [key for key in loaded.table.lessons_now if key in loaded.table.lessons_told]
    return Text("\n".join(f"> {lesson}" for lesson in worded(again, presenter)), spare=2)


def lessons_button(loaded: LoadedTable, words: Words) -> list[Button]:
    button = Button(control_id("lessons", loaded.id), words("lessons"), "🎓")
    return [button] if loaded.table.lessons_told else []
