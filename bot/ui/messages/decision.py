"""A decision as a question with its controls, the same on the table message and in a panel."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from bot.tables.sitting import Sitting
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


def _controls(choices: Sequence[Choice], move: str, page: int, words: Words) -> list[Part]:
    if len(choices) <= MAX_BUTTONS:
        return as_buttons([(f"{move}:{index}", choice) for index, choice in enumerate(choices)])
    pinned = [(f"{move}:{index}", choice) for index, choice in enumerate(choices) if choice.pinned]
    items = [Item(str(i), c.label, c.detail, c.emoji) for i, c in enumerate(choices) if not c.pinned]
    pages = -(-len(items) // PAGE_LENGTH)
    page %= pages
    parts: list[Part] = []
    for start in range(page * PAGE_LENGTH, min(len(items), (page + 1) * PAGE_LENGTH), MENU_LENGTH):
        some = items[start : start + MENU_LENGTH]
        placeholder = (
            words("choose-among", count=len(some))
            if len(some) == len(items)
            else words("choose-between", first=some[0].label, last=some[-1].label)
        )
        parts.append(Menu(f"{move}:m{start}", placeholder, some))
    if pages > 1:
        pinned.append(
            (f"{move}:p{(page + 1) % pages}", Choice(words("more-options", page=page + 1, pages=pages)))
        )
    return parts + as_buttons(pinned)


def decision_parts(
    sitting: Sitting, presenter: AnyPresenter, view: View[Any], seat: int, decision: Decision, page: int = 0
) -> list[Part]:
    words, table = presenter.table_words, sitting.table
    final = final_options(presenter.game, view, seat)
    choices = [
        Choice(f"{c.label} {LOCK}", c.detail, c.emoji, c.style, c.pinned) if option in final else c
        for option, c in zip(decision.offered, presenter.choices(view, seat, decision.offered), strict=True)
    ]
    footnotes = [words("lock-note")] if final else []
    parts: list[Part] = [prompt_text(presenter.prompt(view, seat, decision), *footnotes)]
    if table.undo_depth and END_TURN in decision.options:
        parts.append(Text(f"⏳ {escape(words('unfinished'))}"))
    return parts + _controls(choices, control_id("move", sitting.id, table.seats[seat].token), page, words)


def undo_buttons(sitting: Sitting, seat: int, words: Words) -> list[Button]:
    depth, token = sitting.table.undo_depth, sitting.table.seats[seat].token
    buttons = [
        Button(control_id("undo", sitting.id, token), words("undo"), "↩️"),
        Button(control_id("undo", sitting.id, token, "all"), words("restart-turn"), "⏮️"),
    ]
    # After one press, the two would do the same.
    return buttons[:depth] if seat in sitting.waiting else []


def help_buttons(sitting: Sitting, decision: Decision | None, words: Words) -> list[Button]:
    if decision and decision.offered == (END_TURN,):
        return []
    why = Button(control_id("why", sitting.id), words("why-not"), "❔")
    hint = Button(control_id("hint", sitting.id), words("hint"), "💡")
    # Without a decision, the options are those that every seat always has, and nothing is ruled out.
    return ([why] if decision else []) + ([hint] if sitting.table.options["hints"] == "on" else [])


def lesson_text(sitting: Sitting, words: Words) -> Text:
    return Text("\n\n".join(f"> 🎓 {escape(words(f'lesson-{key}'))}" for key in sitting.table.lessons_now))
