"""The table message. It is made from the public view alone."""

from typing import Any

from bot.tables.component_sets import ComponentSets
from bot.tables.loaded import LoadedTable
from bot.tables.naming import log_lines
from bot.ui.controls import control_id
from bot.ui.delivery.record import PostedBoard
from bot.ui.markup import bold, escape, heading, lines, small
from bot.ui.messages.clocks import paused_text, table_status
from bot.ui.messages.decision import (
    Question,
    decision_parts,
    help_buttons,
    in_rows,
    prompt_text,
    question_parts,
    undo_buttons,
)
from bot.ui.messages.lessons import lesson_page, lessons_button, new_lesson, recalled_lessons
from bot.ui.messages.lobby import lobby_message
from bot.ui.messages.news import news_under_picture
from bot.ui.messages.outcome import put_away_parts, review_button, win_buttons
from bot.ui.messages.parts import Button, Buttons, Divider, Message, Part, Picture, Text
from bot.ui.messages.pictures import last_changes, page_part, page_picture
from bot.ui.messages.pieces import what_button
from bot.ui.messages.proposals import proposal_parts
from bot.ui.messages.scores import points_button, result_parts
from bot.ui.snapshot import TableSnapshot
from games.core import View
from rendering.kit.seats import SEAT_EMOJI
from rendering.news import Room, room_for_news
from rendering.presenter import Focus
from rendering.registry import AnyPresenter
from rendering.words import Words

MAX_LINES = 14


def title(presenter: AnyPresenter, status: str) -> str:
    return heading(f"{presenter.emoji} {presenter.table_words('game-name')} · {status}")


def _log_text(said: list[str], presenter: AnyPresenter) -> Text:
    hidden = len(said) - MAX_LINES
    earlier = small(presenter.table_words("earlier-lines", count=hidden)) + "\n" if hidden > 0 else ""
    return Text(earlier + lines(said[-MAX_LINES:]), spare=3, keep_end=True)


def table_message(snapshot: TableSnapshot, sets: ComponentSets) -> Message:
    table = snapshot.table
    if table.status == "lobby":
        return lobby_message(snapshot, sets)
    presenter = snapshot.presenter(table.language)
    said = log_lines(table, presenter, snapshot.entries(snapshot.board_span()[0]), None)
    if table.status == "playing":
        return Message(_playing(snapshot, presenter, said), presenter.accent)
    happened = _log_text(said, presenter)
    if table.status == "finished":
        parts = _finished(snapshot, presenter, happened)
    elif table.status == "put-away":
        words = presenter.table_words
        parts = [Text(title(presenter, words("put-away"))), happened, *put_away_parts(snapshot.loaded, words)]
    else:
        parts = [
            Text(title(presenter, presenter.table_words("closed"))),
            happened,
            *_afterwards(snapshot, presenter),
        ]
    return Message(parts, presenter.accent)


def shrunk_message(snapshot: TableSnapshot, post: PostedBoard) -> Message:
    """What an old table message leaves in the channel: its lines of the log."""
    presenter = snapshot.presenter(snapshot.table.language)
    said = log_lines(snapshot.table, presenter, snapshot.entries(post.log_from, post.log_to), None)
    players = presenter.table_words.join([presenter.who(seat) for seat in range(len(snapshot.table.seats))])
    return Message.of(lines(said) or title(presenter, players))


def page_key(snapshot: TableSnapshot, presenter: AnyPresenter, view: View[Any], focus: Focus) -> str:
    return lesson_page(snapshot.loaded, presenter, view) or presenter.table_page(view, focus)


def _page(snapshot: TableSnapshot, presenter: AnyPresenter, view: View[Any], focus: Focus) -> Part:
    as_text = snapshot.table.options["display"] == "text"
    page = page_key(snapshot, presenter, view, focus)
    return page_part(snapshot.table.components, presenter, view, page, focus, as_text=as_text)


def _called(snapshot: TableSnapshot, presenter: AnyPresenter, seat: int) -> str:
    user = snapshot.table.user_at(seat)
    return f"{SEAT_EMOJI[seat]} <@{user}>" if user else escape(presenter.who(seat))


def _who_is_up(snapshot: TableSnapshot, presenter: AnyPresenter) -> str:
    loaded, words = snapshot.loaded, presenter.table_words
    called = ", ".join(_called(snapshot, presenter, seat) for seat in loaded.waiting)
    called += table_status(loaded, words)
    if not loaded.match.game.simultaneous(loaded.match.state):
        return f"▶️ {bold(words('thinking' if loaded.thinking else 'to-play'))} {called}"
    done = [presenter.who(seat) for seat in range(len(snapshot.table.seats)) if seat not in loaded.waiting]
    ready = f"\n✅ {escape(words('have-chosen', names=words.join(done), count=len(done)))}" if done else ""
    return f"▶️ {bold(words('waiting-for'))} {called}{ready}"


def _people_up(snapshot: TableSnapshot) -> list[int]:
    waiting = [] if snapshot.table.paused else snapshot.loaded.waiting
    return [seat for seat in waiting if snapshot.table.seats[seat].person is not None]


def _focus(snapshot: TableSnapshot) -> Focus:
    """The first open decision that a person faces, and what has just changed."""
    for seat in _people_up(snapshot):
        if (decision := snapshot.loaded.match.decision(seat)) and not decision.secret:
            return Focus(seat, decision, last_changes(snapshot))
    return Focus(recent=last_changes(snapshot))


def picture_in_play(snapshot: TableSnapshot) -> Picture | None:
    """The table message's picture alone, while the game goes on."""
    table = snapshot.table
    if table.status != "playing" or table.options["display"] == "text":
        return None
    presenter, view, focus = (
        snapshot.presenter(table.language),
        snapshot.loaded.match.view(None),
        _focus(snapshot),
    )
    page = page_key(snapshot, presenter, view, focus)
    return page_picture(table.components, presenter, view, page, focus, with_alt=False)


def _only_person(snapshot: TableSnapshot) -> int | None:
    """The seat of somebody who is up, and plays against computers alone."""
    people = [index for index, seat in enumerate(snapshot.table.seats) if seat.person is not None]
    return people[0] if len(people) == 1 and _people_up(snapshot) else None


def _under_the_picture(
    snapshot: TableSnapshot, presenter: AnyPresenter, view: View[Any], focus: Focus
) -> tuple[Question, list[Button]]:
    """What the table is asked, and the tools that go with it."""
    loaded, words, seat, decision = snapshot.loaded, presenter.table_words, focus.seat, focus.decision
    if loaded.table.paused:
        resume = Button(control_id("resume", loaded.id), words("resume"), "▶️", "finish")
        return Question([paused_text(loaded, words), Divider()]), [resume]
    lesson = new_lesson(loaded, presenter)
    if seat is not None and decision:
        undo, asked = undo_buttons(loaded, seat, words), f"{_called(snapshot, presenter, seat)} ·"
        if lesson:
            return Question([*lesson, Divider()]), undo
        clock = table_status(loaded, words).removeprefix(" · ")
        question = decision_parts(loaded, presenter, view, seat, decision, asked=asked, footnote=clock)
        return question, undo + help_buttons(loaded, decision, words)
    waiting = Text(_who_is_up(snapshot, presenter))
    if common := presenter.game.common_options(view.known):
        if lesson:
            return Question([*lesson, Divider()]), []
        move = control_id("move", loaded.id, loaded.table.common_token, "c")
        # With one person at the table, the shared buttons can say what they get that person.
        choices = presenter.choices(view, _only_person(snapshot), common)
        prompt = presenter.private_prompt(view)
        parts = [*question_parts(prompt, choices, move, words), waiting, Divider()]
        room = room_for_news(prompt, choices, presenter.picture_height(view), unseen=True)
        return Question(parts, room), help_buttons(loaded, None, words)
    told = [prompt_text(presenter.private_prompt(view))] if _people_up(snapshot) else []
    return Question([waiting, *told, Divider()]), []


def _playing(snapshot: TableSnapshot, presenter: AnyPresenter, said: list[str]) -> list[Part]:
    loaded, table, words = snapshot.loaded, snapshot.table, presenter.table_words
    view, focus = loaded.match.view(None), _focus(snapshot)
    asked, tools = _under_the_picture(snapshot, presenter, view, focus)
    room = Room() if table.options["display"] == "text" else asked.room
    reader = _only_person(snapshot) if focus.seat is None else focus.seat
    older, news = news_under_picture(snapshot, presenter, view, reader, said, room)
    in_panels = _people_up(snapshot) and not (focus.decision or presenter.game.common_options(view.known))
    always = [
        Button(control_id("hand", loaded.id), words("my-hand"), "🖐️", "main" if in_panels else "plain"),
        *looking_buttons(loaded, page_key(snapshot, presenter, view, focus), words),
    ]
    return [
        Text(title(presenter, presenter.status(view))),
        _log_text(older, presenter),
        recalled_lessons(loaded, presenter),
        _page(snapshot, presenter, view, focus),
        news,
        *asked.parts,
        *in_rows(tools + always + win_buttons(loaded, words)),
        *(proposal_parts(loaded, table.proposals[-1], words) if table.proposals else []),
    ]


def looking_buttons(loaded: LoadedTable, page: str, words: Words) -> list[Button]:
    return [
        what_button(loaded.id, page, words),
        Button(control_id("look", loaded.id), words("look"), "🔍"),
        *lessons_button(loaded, words),
        Button(control_id("more", loaded.id), words("more")),
    ]


def _finished(snapshot: TableSnapshot, presenter: AnyPresenter, happened: Text) -> list[Part]:
    view = snapshot.loaded.match.view(None)
    # Told in words, the page of scores would only repeat the result.
    as_text = snapshot.table.options["display"] == "text"
    picture = None if as_text else _page(snapshot, presenter, view, Focus())
    return [
        Text(title(presenter, presenter.table_words("game-over"))),
        happened,
        *result_parts(snapshot.loaded, presenter, view, picture),
        *_afterwards(snapshot, presenter),
    ]


def _afterwards(snapshot: TableSnapshot, presenter: AnyPresenter) -> list[Buttons]:
    table_id, words = snapshot.loaded.id, presenter.table_words
    if second_try := snapshot.table.second_try:
        first = [review_button(second_try.table, words("coach-back"))]
    else:
        first = [
            Button(control_id("rematch", table_id), words("rematch"), "🔁", "main"),
            review_button(table_id, words("coach-review")),
        ]
    rows = [
        first,
        [
            points_button(table_id, words),
            Button(control_id("look", table_id), words("look"), "🔍"),
            Button(control_id("chart", table_id), words("chart"), "📈"),
        ],
        [
            Button(control_id("replay", table_id), words("replay"), "🎞️"),
            Button(control_id("step", table_id), words("step-through"), "👣"),
            *lessons_button(snapshot.loaded, words),
        ],
    ]
    return [Buttons(row) for row in rows if snapshot.loaded.started]
