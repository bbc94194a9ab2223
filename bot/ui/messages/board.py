"""The table message. It is made from the public view alone."""

from typing import Any

from bot.tables.component_sets import ComponentSets
from bot.tables.naming import log_lines
from bot.tables.results import final_places
from bot.ui.controls import control_id
from bot.ui.delivery.record import PostedBoard
from bot.ui.markup import bold, escape, heading, lines, small
from bot.ui.messages.clocks import paused_text, table_status
from bot.ui.messages.decision import (
    as_buttons,
    decision_parts,
    help_buttons,
    lesson_text,
    prompt_text,
    undo_buttons,
)
from bot.ui.messages.lobby import lobby_message
from bot.ui.messages.outcome import put_away_parts, rating_footnote, seat_outcome, win_buttons
from bot.ui.messages.parts import Button, Buttons, Divider, Message, Part, Picture, Text
from bot.ui.messages.pictures import last_changes, page_part, page_picture
from bot.ui.messages.proposals import proposal_parts
from bot.ui.snapshot import TableSnapshot
from games.core import View
from rendering.kit.seats import SEAT_EMOJI
from rendering.presenter import Focus
from rendering.registry import AnyPresenter

MAX_LINES = 14
MEDALS = ("🥇", "🥈", "🥉", "4️⃣")


def title(presenter: AnyPresenter, status: str) -> str:
    return heading(f"{presenter.emoji} {presenter.table_words('game-name')} · {status}")


def log_text(said: list[str], presenter: AnyPresenter) -> Text:
    hidden = len(said) - MAX_LINES
    earlier = small(presenter.table_words("earlier-lines", count=hidden)) + "\n" if hidden > 0 else ""
    return Text(earlier + lines(said[-MAX_LINES:]), spare=3, keep_end=True)


def table_message(snapshot: TableSnapshot, sets: ComponentSets) -> Message:
    table = snapshot.table
    if table.status == "lobby":
        return lobby_message(snapshot, sets)
    presenter = snapshot.presenter(table.language)
    happened = log_text(
        log_lines(table, presenter, snapshot.entries(snapshot.board_span()[0]), None), presenter
    )
    if table.status == "playing":
        parts = _playing(snapshot, presenter, happened)
    elif table.status == "finished":
        parts = _finished(snapshot, presenter, happened)
    elif table.status == "put-away":
        words = presenter.table_words
        parts = [Text(title(presenter, words("put-away"))), happened, *put_away_parts(snapshot.loaded, words)]
    else:
        parts = [
            Text(title(presenter, presenter.table_words("closed"))),
            happened,
            _afterwards(snapshot, presenter),
        ]
    return Message(parts, presenter.accent)


def shrunk_message(snapshot: TableSnapshot, post: PostedBoard) -> Message:
    """What an old table message leaves in the channel: its lines of the log."""
    presenter = snapshot.presenter(snapshot.table.language)
    said = log_lines(snapshot.table, presenter, snapshot.entries(post.log_from, post.log_to), None)
    players = presenter.table_words.join([presenter.who(seat) for seat in range(len(snapshot.table.seats))])
    return Message.of(lines(said) or title(presenter, players))


def _page(snapshot: TableSnapshot, presenter: AnyPresenter, view: View[Any], focus: Focus) -> Part:
    as_text = snapshot.table.options["display"] == "text"
    page = presenter.table_page(view, focus)
    return page_part(snapshot.table.components, presenter, view, page, focus, as_text=as_text)


def _who_is_up(snapshot: TableSnapshot, presenter: AnyPresenter) -> Text:
    loaded, words = snapshot.loaded, presenter.table_words
    called = [
        f"{SEAT_EMOJI[seat]} <@{user}>"
        if (user := snapshot.table.user_at(seat))
        else escape(presenter.who(seat))
        for seat in loaded.waiting
    ]
    status = table_status(loaded, words)
    if not loaded.match.game.simultaneous(loaded.match.state):
        return Text(
            f"▶️ {bold(words('thinking' if loaded.thinking else 'to-play'))} {', '.join(called)}{status}"
        )
    done = [presenter.who(seat) for seat in range(len(snapshot.table.seats)) if seat not in loaded.waiting]
    ready = f"\n✅ {escape(words('have-chosen', names=words.join(done), count=len(done)))}" if done else ""
    return Text(f"▶️ {bold(words('waiting-for'))} {', '.join(called)}{status}{ready}")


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
    return page_picture(table.components, presenter, view, presenter.table_page(view, focus), focus)


def _playing(snapshot: TableSnapshot, presenter: AnyPresenter, happened: Text) -> list[Part]:
    loaded, table, words = snapshot.loaded, snapshot.table, presenter.table_words
    match = loaded.match
    view, focus = match.view(None), _focus(snapshot)
    seat, decision = focus.seat, focus.decision
    parts: list[Part] = [
        Text(title(presenter, presenter.status(view))),
        happened,
        _page(snapshot, presenter, view, focus),
        paused_text(loaded, words) if table.paused else _who_is_up(snapshot, presenter),
    ]
    tools, hand_style = [], "plain"
    if table.paused:
        tools = [Button(control_id("resume", loaded.id), words("resume"), "▶️", "finish")]
    elif seat is not None and decision:
        parts += [lesson_text(loaded, presenter), *decision_parts(loaded, presenter, view, seat, decision)]
        tools = undo_buttons(loaded, seat, words) + help_buttons(loaded, decision, words)
    elif common := match.game.common_options(view.known):
        move = control_id("move", loaded.id, table.common_token)
        choices = [(f"{move}:c{i}", choice) for i, choice in enumerate(presenter.choices(view, None, common))]
        parts += [
            lesson_text(loaded, presenter),
            prompt_text(presenter.private_prompt(view)),
            *as_buttons(choices),
        ]
        tools = help_buttons(loaded, None, words)
    elif _people_up(snapshot):
        parts.append(prompt_text(presenter.private_prompt(view)))
        hand_style = "main"
    always = [
        Button(control_id("hand", loaded.id), words("my-hand"), "🖐️", hand_style),
        Button(control_id("look", loaded.id), words("look"), "🔍"),
        Button(control_id("more", loaded.id), words("more")),
    ]
    parts += [Divider(), Buttons(tools + always + win_buttons(loaded, words))]
    return parts + (proposal_parts(loaded, table.proposals[-1], words) if table.proposals else [])


def _finished(snapshot: TableSnapshot, presenter: AnyPresenter, happened: Text) -> list[Part]:
    match, words = snapshot.loaded.match, presenter.table_words
    view = match.view(None)
    scores, places = match.game.scores(match.state), final_places(snapshot.loaded)
    winners = [presenter.who(seat) for seat, place in enumerate(places) if place == 0]
    outcome = (
        words("winners", names=words.join(winners), count=len(winners)) if winners else words("no-winner")
    )
    results = [
        heading(f"🏆 {outcome}" if winners else outcome),
        *map(escape, presenter.verdict(view) if match.over else ()),
    ]
    for seat in sorted(range(len(scores)), key=places.__getitem__):
        total = words("points", count=scores[seat].total)
        named = bold(f"{presenter.who(seat)}: {total}")
        results.append(f"{MEDALS[places[seat]]} {named}{seat_outcome(snapshot.loaded, seat, words)}")
        results.append(small(" · ".join(f"{words(f'score-{k}')} {v}" for k, v in scores[seat].lines.items())))
    return [
        Text(title(presenter, words("game-over"))),
        happened,
        _page(snapshot, presenter, view, Focus()),
        Text("\n".join(results + rating_footnote(snapshot.loaded, words))),
        _afterwards(snapshot, presenter),
    ]


def _afterwards(snapshot: TableSnapshot, presenter: AnyPresenter) -> Buttons:
    table_id, words = snapshot.loaded.id, presenter.table_words
    buttons = [
        Button(control_id("rematch", table_id), words("rematch"), "🔁", "main"),
        Button(control_id("look", table_id), words("look"), "🔍"),
        Button(control_id("chart", table_id), words("chart"), "📈"),
        Button(control_id("replay", table_id), words("replay"), "🎞️"),
        Button(control_id("step", table_id), words("step-through"), "👣"),
    ]
    return Buttons(buttons if snapshot.loaded.started else [])
