"""The table message. It is made from the public view alone."""

from typing import Any

from bot.tables.naming import log_lines
from bot.tables.shelf import Shelf
from bot.ui.controls import control_id
from bot.ui.markup import bold, escape, heading, lines, small
from bot.ui.messages.decision import (
    as_buttons,
    decision_parts,
    help_buttons,
    lesson_text,
    prompt_text,
    undo_buttons,
)
from bot.ui.messages.lobby import lobby_message
from bot.ui.messages.parts import Button, Buttons, Divider, Message, Part, Picture, Text
from bot.ui.messages.pictures import last_changes, page_part, page_picture
from bot.ui.messages.proposals import proposal_parts
from bot.ui.scene import Post, Scene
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


def table_message(scene: Scene, shelf: Shelf) -> Message:
    table = scene.table
    if table.status == "lobby":
        return lobby_message(scene, shelf)
    presenter = scene.presenter(table.language)
    happened = log_text(log_lines(table, presenter, scene.entries(scene.board_span()[0]), None), presenter)
    if table.status == "playing":
        parts = _playing(scene, presenter, happened)
    elif table.status == "finished":
        parts = _finished(scene, presenter, happened)
    else:
        parts = [
            Text(title(presenter, presenter.table_words("closed"))),
            happened,
            _afterwards(scene, presenter),
        ]
    return Message(parts, presenter.accent)


def shrunk_message(scene: Scene, post: Post) -> Message:
    """What an old table message leaves in the channel: its lines of the log."""
    presenter = scene.presenter(scene.table.language)
    said = log_lines(scene.table, presenter, scene.entries(post.log_from, post.log_to), None)
    players = presenter.table_words.join([presenter.who(seat) for seat in range(len(scene.table.seats))])
    return Message.of(lines(said) or title(presenter, players))


def _page(scene: Scene, presenter: AnyPresenter, view: View[Any], focus: Focus) -> Part:
    as_text = scene.table.options["display"] == "text"
    page = presenter.table_page(view, focus)
    return page_part(scene.table.components, presenter, view, page, focus, as_text=as_text)


def _who_is_up(scene: Scene, presenter: AnyPresenter) -> Text:
    sitting, words = scene.sitting, presenter.table_words
    called = [
        f"{SEAT_EMOJI[seat]} <@{user}>"
        if (user := scene.table.user_at(seat))
        else escape(presenter.who(seat))
        for seat in sitting.waiting
    ]
    if not sitting.match.game.simultaneous(sitting.match.state):
        return Text(f"▶️ {bold(words('thinking' if sitting.thinking else 'to-play'))} {', '.join(called)}")
    done = [presenter.who(seat) for seat in range(len(scene.table.seats)) if seat not in sitting.waiting]
    ready = f"\n✅ {escape(words('have-chosen', names=words.join(done), count=len(done)))}" if done else ""
    return Text(f"▶️ {bold(words('waiting-for'))} {', '.join(called)}{ready}")


def _people_up(scene: Scene) -> list[int]:
    waiting = [] if scene.table.paused else scene.sitting.waiting
    return [seat for seat in waiting if scene.table.seats[seat].person is not None]


def _focus(scene: Scene) -> Focus:
    """The first open decision that a person faces, and what has just changed."""
    for seat in _people_up(scene):
        if (decision := scene.sitting.match.decision(seat)) and not decision.secret:
            return Focus(seat, decision, last_changes(scene))
    return Focus(recent=last_changes(scene))


def picture_in_play(scene: Scene) -> Picture | None:
    """The table message's picture alone, while the game goes on."""
    table = scene.table
    if table.status != "playing" or table.options["display"] == "text":
        return None
    presenter, view, focus = scene.presenter(table.language), scene.sitting.match.view(None), _focus(scene)
    return page_picture(table.components, presenter, view, presenter.table_page(view, focus), focus)


def _playing(scene: Scene, presenter: AnyPresenter, happened: Text) -> list[Part]:
    sitting, table, words = scene.sitting, scene.table, presenter.table_words
    match = sitting.match
    view, focus = match.view(None), _focus(scene)
    seat, decision = focus.seat, focus.decision
    parts: list[Part] = [
        Text(title(presenter, presenter.status(view))),
        happened,
        _page(scene, presenter, view, focus),
        Text(f"⏸️ {bold(words('paused'))}") if table.paused else _who_is_up(scene, presenter),
    ]
    tools, hand_style = [], "plain"
    if table.paused:
        tools = [Button(control_id("resume", sitting.id), words("resume"), "▶️", "finish")]
    elif seat is not None and decision:
        parts += [lesson_text(sitting, words), *decision_parts(sitting, presenter, view, seat, decision)]
        tools = undo_buttons(sitting, seat, words) + help_buttons(sitting, decision, words)
    elif common := match.game.common_options(view.known):
        move = control_id("move", sitting.id, table.common_token)
        choices = [(f"{move}:c{i}", choice) for i, choice in enumerate(presenter.choices(view, None, common))]
        parts += [
            lesson_text(sitting, words),
            prompt_text(presenter.private_prompt(view)),
            *as_buttons(choices),
        ]
        tools = help_buttons(sitting, None, words)
    elif _people_up(scene):
        parts.append(prompt_text(presenter.private_prompt(view)))
        hand_style = "main"
    always = [
        Button(control_id("hand", sitting.id), words("my-hand"), "🖐️", hand_style),
        Button(control_id("look", sitting.id), words("look"), "🔍"),
        Button(control_id("more", sitting.id), words("more")),
    ]
    parts += [Divider(), Buttons(tools + always)]
    return parts + (proposal_parts(sitting, table.proposals[-1], words) if table.proposals else [])


def _finished(scene: Scene, presenter: AnyPresenter, happened: Text) -> list[Part]:
    match, words = scene.sitting.match, presenter.table_words
    view = match.view(None)
    scores, places = match.game.scores(match.state), match.game.ranking(match.state)
    winners = [presenter.who(seat) for seat in match.game.winners(match.state)]
    outcome = (
        words("winners", names=words.join(winners), count=len(winners)) if winners else words("no-winner")
    )
    results = [heading(f"🏆 {outcome}" if winners else outcome), *map(escape, presenter.verdict(view))]
    for seat in sorted(range(len(scores)), key=places.__getitem__):
        total = words("points", count=scores[seat].total)
        results.append(f"{MEDALS[places[seat]]} {bold(f'{presenter.who(seat)}: {total}')}")
        results.append(small(" · ".join(f"{words(f'score-{k}')} {v}" for k, v in scores[seat].lines.items())))
    return [
        Text(title(presenter, words("game-over"))),
        happened,
        _page(scene, presenter, view, Focus()),
        Text("\n".join(results)),
        _afterwards(scene, presenter),
    ]


def _afterwards(scene: Scene, presenter: AnyPresenter) -> Buttons:
    table_id, words = scene.sitting.id, presenter.table_words
    buttons = [
        Button(control_id("rematch", table_id), words("rematch"), "🔁", "main"),
        Button(control_id("look", table_id), words("look"), "🔍"),
        Button(control_id("chart", table_id), words("chart"), "📈"),
        Button(control_id("replay", table_id), words("replay"), "🎞️"),
        Button(control_id("step", table_id), words("step-through"), "👣"),
    ]
    return Buttons(buttons if scene.sitting.started else [])
