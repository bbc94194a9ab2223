"""A decision as a question with its controls, the same on the table message and in a panel."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from bot.tables.loaded import LoadedTable
from bot.ui.controls import control_id
from bot.ui.markup import bold, escape, small
from bot.ui.messages.parts import MENU_LENGTH, Button, Buttons, Item, Menu, Part, Text
from games.core import END_TURN, Decision, View
from games.core.match import final_options
from rendering.presenter import Choice, Prompt
from rendering.registry import AnyPresenter
from rendering.words import Words

MAX_BUTTONS = 10
PAGE_LENGTH = 3 * MENU_LENGTH
LOCK = "🔒"
# A phone cuts a longer label off.
READABLE_LABEL = 42


def prompt_text(prompt: Prompt, *footnotes: str) -> Text:
    return Text("\n".join([bold(prompt.title), *map(small, [prompt.help, *footnotes])]))


def as_buttons(choices: Sequence[tuple[str, Choice]]) -> list[Part]:
    """Buttons by id, under a list of what their labels have no room for."""
    heads = Counter(choice.label.partition(": ")[0] for _, choice in choices)
    details = []
    for _, choice in choices:
        head, cut_off = choice.label.partition(": ")[0], len(choice.label) > READABLE_LABEL
        if choice.detail or cut_off:
            name = f"{choice.emoji} {bold(choice.label if cut_off or heads[head] > 1 else head)}".lstrip()
            details.append(f"{name} · {escape(choice.detail)}" if choice.detail else name)
    buttons = [Button(custom_id, choice.label, choice.emoji, choice.style) for custom_id, choice in choices]
    return [Text("\n".join(details), spare=2), Buttons(buttons)]


def in_menus(choices: Sequence[Choice]) -> list[int]:
    """Which of the choices are lines of a menu. The rest are buttons."""
    rare = [index for index, choice in enumerate(choices) if choice.menu]
    if len(choices) - len(rare) <= MAX_BUTTONS:
        return rare
    return [index for index, choice in enumerate(choices) if not choice.pinned]


def _placeholder(some: Sequence[Choice], total: int, words: Words) -> str:
    if all(choice.menu for choice in some):
        return some[0].menu
    if len(some) == total:
        return words("choose-among", count=total)
    return words("choose-between", first=some[0].label, last=some[-1].label)


def _controls(choices: Sequence[Choice], move: str, page: int, words: Words) -> list[Part]:
    listed = in_menus(choices)
    buttons = [(f"{move}:{index}", choice) for index, choice in enumerate(choices) if index not in listed]
    pages = max(1, -(-len(listed) // PAGE_LENGTH))
    page %= pages
    menus: list[Part] = []
    for start in range(page * PAGE_LENGTH, min(len(listed), (page + 1) * PAGE_LENGTH), MENU_LENGTH):
        some = {index: choices[index] for index in listed[start : start + MENU_LENGTH]}
        items = [Item(str(index), c.label, c.detail, c.emoji) for index, c in some.items()]
        menus.append(Menu(f"{move}:m{start}", _placeholder(list(some.values()), len(listed), words), items))
    if pages > 1:
        more = Choice(words("more-options", page=page + 1, pages=pages))
        buttons.append((f"{move}:p{(page + 1) % pages}", more))
    only_rare = all(choices[index].menu for index in listed)
    return as_buttons(buttons) + menus if only_rare else menus + as_buttons(buttons)


def decision_parts(
    loaded: LoadedTable,
    presenter: AnyPresenter,
    view: View[Any],
    seat: int,
    decision: Decision,
    page: int = 0,
) -> list[Part]:
    words, table = presenter.table_words, loaded.table
    final = final_options(presenter.game, view, seat)
    choices = [
        replace(c, label=f"{c.label} {LOCK}") if option in final else c
        for option, c in zip(decision.offered, presenter.choices(view, seat, decision.offered), strict=True)
    ]
    footnotes = [words("lock-note")] if final else []
    parts: list[Part] = [prompt_text(presenter.prompt(view, seat, decision), *footnotes)]
    if table.undo_depth and END_TURN in decision.options:
        parts.append(Text(f"⏳ {escape(words('unfinished'))}"))
    return parts + _controls(choices, control_id("move", loaded.id, table.seats[seat].token), page, words)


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


def lesson_text(loaded: LoadedTable, presenter: AnyPresenter) -> Text:
    told = (presenter.words(f"lesson-{key}", **presenter.rule_values()) for key in loaded.table.lessons_now)
    return Text("\n\n".join(f"> 🎓 {escape(lesson)}" for lesson in told))
