"""A practice table's one message: its lobby, its player's panel, a comparison, and the result."""

from bot.tables.component_sets import ComponentSets
from bot.tables.model import SecondTry
from bot.ui.controls import control_id
from bot.ui.markup import bold, escape
from bot.ui.messages.board import table_message, title
from bot.ui.messages.decision import in_rows
from bot.ui.messages.panel import panel_for
from bot.ui.messages.parts import Button, Buttons, Message, Text
from bot.ui.messages.review import paragraphs, try_again_button
from bot.ui.snapshot import TableSnapshot


def practice_message(snapshot: TableSnapshot, sets: ComponentSets, page: int = 0) -> Message:
    table = snapshot.table
    if table.second_try and table.stops_to_compare:
        return _comparison(snapshot, table.second_try)
    if table.status != "playing":
        return table_message(snapshot, sets)
    return panel_for(snapshot, table.people[0].user_id or 0, table.language, asked=True, page=page)


def _comparison(snapshot: TableSnapshot, second_try: SecondTry) -> Message:
    table, table_id = snapshot.table, snapshot.loaded.id
    presenter = snapshot.presenter(table.language)
    words = presenter.table_words
    name = Text(title(presenter, words("practice-second-try")))
    if not second_try.comparison:
        refresh = Button(control_id("hand", table_id, "here"), words("refresh"), "🔄")
        waiting = Text(f"⏳ {escape(words('second-try-comparing'))}")
        return Message([name, waiting, Buttons([refresh])], presenter.accent)
    verdict, *reasons = second_try.comparison
    token = next(seat.token for seat in table.seats if seat.person is not None)
    onward = words("second-try-play-on" if table.is_open else "second-try-play-on.over")
    buttons = [
        Button(control_id("move", table_id, token, "on"), onward, "▶️", "finish"),
        try_again_button(second_try.table, second_try.turn, words, after_a_try=True),
        Button(control_id("review", second_try.table), words("coach-back"), "🧠"),
    ]
    return Message([name, Text(bold(verdict)), *paragraphs(reasons), *in_rows(buttons)], presenter.accent)
