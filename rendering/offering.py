"""Which of a decision's choices become buttons and menus, and the text that has to stand beside them."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from rendering.presenter import Choice, Prompt

MAX_BUTTONS = 10
MENU_LENGTH = 25
# A phone cuts a longer label off.
READABLE_LABEL = 42
# With more characters under it, a picture leaves a phone's screen.
TEXT_BUDGET = 240
WARNING = "⚠️"


class ChoiceMenu(Struct, frozen=True):
    # Empty for the options that are too many to be buttons.
    title: str
    indexes: Sequence[int]


class Arrangement(Struct, frozen=True):
    """Indexes into the choices, in the order in which they are shown."""

    buttons: Sequence[int]
    menus: Sequence[ChoiceMenu]


class ButtonNote(Struct, frozen=True):
    """What some buttons have no room for. Without a name, it is about every button with its emoji."""

    emoji: str
    name: str
    text: str


def arrange(choices: Sequence[Choice]) -> Arrangement:
    shown = [index for index, choice in enumerate(choices) if not choice.hidden]
    shown.sort(key=lambda index: (bool(choices[index].warning), choices[index].rank))
    usual = [index for index in shown if not choices[index].menu]
    buttons = usual if len(usual) <= MAX_BUTTONS else [index for index in usual if choices[index].pinned]
    by_title: dict[str, list[int]] = {"": []}
    for index in shown:
        if index not in buttons:
            by_title.setdefault(choices[index].menu, []).append(index)
    menus = [
        ChoiceMenu(title, indexes[start : start + MENU_LENGTH])
        for title, indexes in by_title.items()
        for start in range(0, len(indexes), MENU_LENGTH)
    ]
    return Arrangement(buttons, menus)


def notes(buttons: Sequence[Choice]) -> list[ButtonNote]:
    """A button is named by its label up to the colon, if that tells it from the others."""
    heads = Counter(choice.label.partition(": ")[0] for choice in buttons)
    found = []
    warned: dict[str, list[str]] = {}
    for choice in buttons:
        head, cut_off = choice.label.partition(": ")[0], len(choice.label) > READABLE_LABEL
        name = head if heads[head] == 1 else choice.label
        if choice.detail or cut_off:
            found.append(ButtonNote(choice.emoji, choice.label if cut_off else name, choice.detail))
        if choice.warning:
            warned.setdefault(choice.warning, []).append(name)
    return found + [
        ButtonNote(WARNING, ", ".join(names) if len(warned) > 1 else "", warning)
        for warning, names in warned.items()
    ]


def text_length(prompt: Prompt, choices: Sequence[Choice]) -> int:
    """The characters of a decision that stand between its picture and its controls."""
    beside = notes([choices[index] for index in arrange(choices).buttons])
    return len(prompt.title) + len(prompt.help) + sum(len(note.name) + len(note.text) for note in beside)
