"""A player's private panel: their hand and board, and whatever decision they face."""

from itertools import dropwhile
from typing import Any

from msgspec.structs import replace

from bot.tables.loaded import RECENT_ENTRIES
from bot.tables.model import Entry
from bot.tables.naming import log_lines
from bot.ui.controls import control_id
from bot.ui.markup import bold, escape, length, lines, small
from bot.ui.messages.board import looking_buttons, page_key, title
from bot.ui.messages.decision import decision_parts, help_buttons, in_rows, undo_buttons
from bot.ui.messages.lessons import new_lesson, recalled_lessons
from bot.ui.messages.news import news_under_picture
from bot.ui.messages.parts import (
    MAX_TEXT,
    MENU_LENGTH,
    Button,
    Divider,
    Item,
    Menu,
    Message,
    Part,
    Picture,
    Text,
)
from bot.ui.messages.pictures import last_changes, page_part, page_picture
from bot.ui.messages.scores import running_score
from bot.ui.snapshot import TableSnapshot
from games.core import Option, View
from rendering.news import Room
from rendering.presenter import Focus
from rendering.registry import AnyPresenter

CLEAR_PLANS = "none"


def plan_value(plan: Option) -> str:
    return ":".join(map(str, (plan.kind, *plan.args)))


def panel_for(snapshot: TableSnapshot, user_id: int, language: str, *, asked: bool, page: int = 0) -> Message:
    """A panel that was not `asked` for leaves out what changes with others' turns, and so needs few edits."""
    seat = snapshot.table.seat_of(user_id)
    presenter = snapshot.presenter(language)
    if seat is None:
        return Message.of(escape(presenter.table_words("panel-blank")))
    link = f"[{escape(presenter.table_words('to-the-table'))}]({snapshot.channel_link})"
    if snapshot.table.is_practice:
        link = escape(
            presenter.table_words("practice-second-try" if snapshot.table.second_try else "practice")
        )
    if not snapshot.table.is_open:
        state = "put-away" if snapshot.table.status == "put-away" else "game-over"
        return Message.of(title(presenter, presenter.table_words(state)), link)
    return Message(_open_panel(snapshot, presenter, seat, link, asked, page), presenter.accent)


def _entries_since_turn(snapshot: TableSnapshot, seat: int) -> list[Entry]:
    """The press that ended the turn also holds whatever followed by itself, such as a solo rival's turns."""
    seen = snapshot.table.seats[seat].seen
    sequel = [
        replace(entry, events=list(dropwhile(lambda event: event.seat == seat, entry.events)))
        for entry in snapshot.entries(seen - 1, seen)
        if entry.events
    ]
    return sequel + snapshot.entries(seen)


def _since_turn(
    snapshot: TableSnapshot, presenter: AnyPresenter, seat: int, said: list[str], room: int
) -> tuple[list[Part], bool]:
    """As much as there is room for, and whether that is all."""
    words, recent = presenter.table_words, snapshot.loaded.recent
    whole = len(recent) < RECENT_ENTRIES or recent[0].number <= snapshot.table.seats[seat].seen
    name, remark = bold(words("since-last-turn")), small(words("earlier-in-log"))
    while said and length(f"{name}\n{remark}{lines(said)}") > room:
        said, whole = said[1:], False
    if whole and not said:
        return [], True
    return [Text(name if whole else f"{name}\n{remark}"), Text(lines(said), spare=3, keep_end=True)], whole


def _wants_text(snapshot: TableSnapshot, user_id: int | None) -> bool:
    return snapshot.loaded.preferences_of(user_id).text_mode or snapshot.table.options["display"] == "text"


def secret_picture(snapshot: TableSnapshot, user_id: int, language: str) -> Picture | None:
    """The panel's picture alone, for a player who faces a secret decision."""
    match, seat = snapshot.loaded.match, snapshot.table.seat_of(user_id)
    if seat is None or _wants_text(snapshot, user_id):
        return None
    presenter, view = snapshot.presenter(language), match.view(seat)
    focus = Focus(seat, match.decision(seat), last_changes(snapshot))
    page = page_key(snapshot, presenter, view, focus)
    return page_picture(snapshot.table.components, presenter, view, page, focus, with_alt=False)


def _open_panel(
    snapshot: TableSnapshot, presenter: AnyPresenter, seat: int, link: str, asked: bool, page: int
) -> list[Part]:
    loaded, table, words = snapshot.loaded, snapshot.table, presenter.table_words
    match = loaded.match
    view, up = match.view(seat), seat in loaded.waiting and not table.paused
    decision = None if table.paused else match.decision(seat)
    name = Text(f"{title(presenter, presenter.status(view))}\n-# {escape(presenter.who(seat))} · {link}")
    focus = Focus(seat, decision, last_changes(snapshot)) if up else Focus()
    # A public decision has the table's own picture, which has just been drawn.
    shown = match.view(None) if up and decision and not decision.secret else view
    key = page_key(snapshot, presenter, shown, focus) if up else presenter.own_page(view)
    as_text = _wants_text(snapshot, table.user_at(seat))
    parts: list[Part] = [
        Text(lines([*presenter.summary(view), running_score(presenter, view, seat)]), spare=2),
        recalled_lessons(loaded, presenter),
        page_part(table.components, presenter, shown, key, focus, as_text=as_text),
    ]
    said = log_lines(table, presenter, _entries_since_turn(snapshot, seat), seat) if up or asked else []
    tools = []
    if up and (lesson := new_lesson(loaded, presenter)):
        parts += [*lesson, Divider()]
        tools = undo_buttons(loaded, seat, words)
    elif decision and decision.offered:
        question = decision_parts(loaded, presenter, view, seat, decision, page=page)
        spare = question.room if (up or asked) and not as_text else Room()
        said, news = news_under_picture(snapshot, presenter, view, seat, said, spare)
        parts += [news, *question.parts]
        tools = undo_buttons(loaded, seat, words) + (help_buttons(loaded, decision, words) if up else [])
    elif asked and not table.paused:
        others = words.join([presenter.who(other) for other in loaded.waiting])
        parts.append(Text(f"{bold(words('waiting-for'))} {escape(others)}"))
    else:
        parts.append(Text(escape(words("paused" if table.paused else "not-up"))))
    if table.paused and table.is_practice:
        tools.append(Button(control_id("resume", loaded.id), words("resume"), "▶️", "finish"))
    # Computers leave no time for queueing a move.
    plans = [] if table.is_practice else _plan_parts(snapshot, presenter, view, seat)
    tools.append(Button(control_id("hand", loaded.id, "here"), words("refresh"), "🔄"))
    if up or asked:
        room = MAX_TEXT - sum(
            length(part.markup) for part in (name, *parts, *plans) if isinstance(part, Text)
        )
        since, whole = _since_turn(snapshot, presenter, seat, said, room)
        parts = since + parts
        tools += [] if whole else [Button(control_id("log", loaded.id), words("log"), "📜")]
    return [name, *parts, *in_rows(tools + looking_buttons(loaded, key, words)), *plans]


def _plan_parts(snapshot: TableSnapshot, presenter: AnyPresenter, view: View[Any], seat: int) -> list[Part]:
    words, queued = presenter.table_words, snapshot.table.seats[seat].plans
    items = [Item(CLEAR_PLANS, words("unqueue"), emoji="🗑️")] if queued else []
    for plan in presenter.game.plans(view):
        if plan not in queued:
            choice = presenter.plan_choice(view, plan)
            items.append(Item(plan_value(plan), choice.label, choice.detail, choice.emoji))
    labels = words.join([presenter.plan_choice(view, plan).label for plan in queued])
    return [
        Text(f"⏭️ {bold(words('queued', moves=labels))}\n{small(words('queued.help'))}" if queued else ""),
        *(
            Menu(
                control_id("queue", snapshot.loaded.id, start),
                words("queue-menu"),
                items[start : start + MENU_LENGTH],
            )
            for start in range(0, len(items), MENU_LENGTH)
        ),
    ]
