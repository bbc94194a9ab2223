"""A decision as a question with its controls, the same on the table message and in a panel.

Only the question stands between the picture and the options, so that a phone shows all three together,
and the latest moves if that leaves room.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.tables.loaded import LoadedTable
from bot.ui.controls import control_id
from bot.ui.markup import bold, escape, small
from bot.ui.messages.parts import Button, Buttons, Divider, Item, Menu, Part, Text
from games.core import END_TURN, Decision, View
from games.core.match import final_options
from rendering.news import Room, room_for_news
from rendering.offering import WARNING, ChoiceMenu, arrange, button_rows, notes
from rendering.presenter import Choice, Prompt
from rendering.registry import AnyPresenter
from rendering.words import Words

MENUS_A_PAGE = 3
LOCK = "🔒"


class Question(NamedTuple):
    parts: list[Part]
    room: Room = Room()


def prompt_text(prompt: Prompt, buttons: Sequence[Choice] = (), asked: str = "") -> Text:
    """The question, after the markup for who is `asked`, and what the buttons have no room for."""
    said = [f"{asked} {bold(prompt.title)}".lstrip(), *([small(prompt.help)] if prompt.help else [])]
    for note in notes(buttons):
        told = " · ".join(filter(None, [note.name and bold(note.name), escape(note.text)]))
        said.append(f"-# {note.emoji} {told}" if note.emoji else f"-# {told}")
    return Text("\n".join(said), spare=1)


def in_rows(buttons: Sequence[Button]) -> list[Buttons]:
    return [Buttons(buttons[row]) for row in button_rows([f"{b.emoji} {b.label}".strip() for b in buttons])]


def _warned(choice: Choice) -> Choice:
    if not choice.warning:
        return choice
    return replace(
        choice,
        emoji=WARNING,
        detail=" · ".join(filter(None, [choice.warning, choice.detail])),
        style="plain" if choice.style == "main" else choice.style,
    )


def _menu(
    menu: ChoiceMenu, custom_id: str, choices: Sequence[Choice], untitled: list[int], words: Words
) -> Menu:
    """`untitled` has the options of all the menus without a title."""
    shown = {index: _warned(choices[index]) for index in menu.indexes}
    items = [Item(str(index), c.label, c.detail, c.emoji) for index, c in shown.items()]
    if menu.title:
        return Menu(custom_id, menu.title, items)
    if len(items) == len(untitled):
        return Menu(custom_id, words("choose-among", count=len(items)), items)
    first = untitled.index(menu.indexes[0]) + 1
    return Menu(custom_id, words("choose-between", first=first, last=first + len(items) - 1), items)


def question_parts(
    prompt: Prompt, choices: Sequence[Choice], move: str, words: Words, page: int = 0, asked: str = ""
) -> list[Part]:
    """Each control's id is `move` followed by its target."""
    arranged = arrange(choices)
    pages = max(1, -(-len(arranged.menus) // MENUS_A_PAGE))
    page %= pages
    untitled = [index for menu in arranged.menus if not menu.title for index in menu.indexes]
    usual: list[Part] = []
    rare: list[Part] = []
    for menu in arranged.menus[page * MENUS_A_PAGE :][:MENUS_A_PAGE]:
        (rare if menu.title else usual).append(
            _menu(menu, f"{move}m{menu.indexes[0]}", choices, untitled, words)
        )
    shown = {index: _warned(choices[index]) for index in arranged.buttons}
    buttons = [Button(f"{move}{index}", c.label, c.emoji, c.style) for index, c in shown.items()]
    if pages > 1:
        more = words("more-options", page=page + 1, pages=pages)
        buttons.append(Button(f"{move}p{(page + 1) % pages}", more))
    return [prompt_text(prompt, [choices[index] for index in shown], asked), *usual, *in_rows(buttons), *rare]


def decision_parts(
    loaded: LoadedTable,
    presenter: AnyPresenter,
    view: View[Any],
    seat: int,
    decision: Decision,
    *,
    page: int = 0,
    asked: str = "",
    footnote: str = "",
) -> Question:
    """They end with whatever parts them from the tools: footnotes, or else a line."""
    words, table = presenter.table_words, loaded.table
    final = final_options(presenter.game, view, seat)
    # A lock on every button would read as if none could be pressed.
    locked = final if len(final) < len(decision.offered) else frozenset()
    choices = [
        replace(c, label=f"{c.label} {LOCK}") if option in locked else c
        for option, c in zip(decision.offered, presenter.choices(view, seat, decision.offered), strict=True)
    ]
    footnotes = []
    if table.undo_depth and END_TURN in decision.options:
        footnotes.append(f"⏳ {escape(words('unfinished'))}")
    if final:
        footnotes.append(small(words("lock-note" if locked else "lock-note.all")))
    if footnote:
        footnotes.append(f"-# {footnote}")
    move = control_id("move", loaded.id, table.seats[seat].token, "")
    prompt = presenter.prompt(view, seat, decision)
    parts = question_parts(prompt, choices, move, words, page, asked)
    parts.append(Text("\n".join(footnotes)) if footnotes else Divider())
    return Question(
        parts, room_for_news(prompt, choices, presenter.picture_height(view), unseen=not table.undo_depth)
    )


def undo_buttons(loaded: LoadedTable, seat: int, words: Words) -> list[Button]:
    depth, token = loaded.table.undo_depth, loaded.table.seats[seat].token
    buttons = [
        Button(control_id("undo", loaded.id, token), words("undo"), "↩️"),
        Button(control_id("undo", loaded.id, token, "all"), words("restart-turn"), "⏮️"),
    ]
    # After one press, the two would do the same.
    return buttons[:depth] if seat in loaded.waiting else []


def help_buttons(loaded: LoadedTable, decision: Decision | None, words: Words) -> list[Button]:
    if decision and decision.offered == (END_TURN,):
        return []
    why = Button(control_id("why", loaded.id), words("why-not"), "❔")
    hint = Button(control_id("hint", loaded.id), words("hint"), "💡")
    # Without a decision, the options are those that every seat always has, and nothing is ruled out.
    return ([why] if decision else []) + ([hint] if loaded.table.options["hints"] == "on" else [])
