"""A player's private panel: their hand and board, and whatever decision they face."""

from typing import Any

from bot.tables.naming import log_lines
from bot.ui.controls import control_id
from bot.ui.markup import bold, escape, lines, small
from bot.ui.messages.board import log_text, title
from bot.ui.messages.decision import decision_parts, help_buttons, lesson_text, undo_buttons
from bot.ui.messages.parts import MENU_LENGTH, Button, Buttons, Divider, Item, Menu, Message, Part, Text
from bot.ui.messages.pictures import last_changes, page_part
from bot.ui.snapshot import TableSnapshot
from games.core import Option, View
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
    link = f"[{escape(presenter.table_words('to-the-table'))}]({snapshot.link})"
    if not snapshot.table.is_open:
        state = "put-away" if snapshot.table.status == "put-away" else "game-over"
        return Message.of(title(presenter, presenter.table_words(state)), link)
    return Message(_open_panel(snapshot, presenter, seat, link, asked, page), presenter.accent)


def _open_panel(
    snapshot: TableSnapshot, presenter: AnyPresenter, seat: int, link: str, asked: bool, page: int
) -> list[Part]:
    loaded, table, words = snapshot.loaded, snapshot.table, presenter.table_words
    match = loaded.match
    view, up = match.view(seat), seat in loaded.waiting and not table.paused
    decision = None if table.paused else match.decision(seat)
    parts: list[Part] = [
        Text(f"{title(presenter, presenter.status(view))}\n-# {escape(presenter.who(seat))} · {link}")
    ]
    if (up or asked) and (
        said := log_lines(table, presenter, snapshot.entries(table.seats[seat].seen), seat)
    ):
        parts += [Text(bold(words("since-last-turn"))), log_text(said, presenter)]
    focus = Focus(seat, decision, last_changes(snapshot)) if up else Focus()
    # A public decision has the table's own picture, which has just been drawn.
    shown = match.view(None) if up and decision and not decision.secret else view
    key = presenter.table_page(shown, focus) if up else presenter.own_page(view)
    as_text = loaded.preferences_of(table.user_at(seat)).text_mode or table.options["display"] == "text"
    score = words("score-now", count=match.game.scores(view.known)[seat].total)
    parts += [
        Text(lines([*presenter.summary(view), score]), spare=2),
        page_part(table.components, presenter, shown, key, focus, as_text=as_text),
    ]
    tools = []
    if decision and decision.offered:
        parts += [
            lesson_text(loaded, presenter),
            *decision_parts(loaded, presenter, view, seat, decision, page),
        ]
        tools = undo_buttons(loaded, seat, words) + (help_buttons(loaded, decision, words) if up else [])
    elif asked and not table.paused:
        others = words.join([presenter.who(other) for other in loaded.waiting])
        parts.append(Text(f"{bold(words('waiting-for'))} {escape(others)}"))
    else:
        parts.append(Text(escape(words("paused" if table.paused else "not-up"))))
    always = [
        Button(control_id("hand", loaded.id, "here"), words("refresh"), "🔄"),
        Button(control_id("look", loaded.id), words("look"), "🔍"),
        Button(control_id("more", loaded.id), words("more")),
    ]
    return [*parts, *_plan_parts(snapshot, presenter, view, seat), Divider(), Buttons(tools + always)]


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
