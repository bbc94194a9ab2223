"""Which of a decision's choices become buttons and menus, and the text that has to stand beside them."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from msgspec import Struct

from rendering.kit.canvas import MAX_HEIGHT, WIDTH
from rendering.kit.type import MIN_SIZE, Style, measure, runs
from rendering.presenter import Choice, Prompt

MAX_BUTTONS = 10
MENU_LENGTH = 25
ROW_LENGTH = 5
# A phone cuts a longer label off.
READABLE_LABEL = 42
# With more characters under it, a picture leaves a phone's screen.
TEXT_BUDGET = 240
WARNING = "⚠️"
# Sizes in pixels on a screen of 390 by 720, as measured in the demo, which narrows a picture to make room.
_SCREEN = 608
FULL_WIDTH, NARROWED, NARROWEST = 349, 295, 265
_LINE_WIDTH = 350
_BUTTON_PADDING, BUTTON_GAP, _BUTTON_HEIGHT = 24, 6, 38
_MENU_HEIGHT = 46
# Longer names of warned buttons would take a line of their own.
_SHORT_NAMES = 20


def room_under(picture_height: int, width: int = NARROWEST) -> int:
    """What is left of the screen when a picture, drawn this high, is shown this wide."""
    return round(_SCREEN - picture_height * width / WIDTH)


HEIGHT_BUDGET = room_under(MAX_HEIGHT)


class ChoiceMenu(Struct, frozen=True):
    # Empty for the options that are too many to be buttons.
    title: str
    indexes: Sequence[int]


class ChoiceLayout(Struct, frozen=True):
    """Indexes into the choices, in the order in which they are shown."""

    buttons: Sequence[int]
    menus: Sequence[ChoiceMenu]


class ButtonNote(Struct, frozen=True):
    """What some buttons have no room for. Without a name, it is about every button with its emoji."""

    emoji: str
    name: str
    text: str


def arrange(choices: Sequence[Choice]) -> ChoiceLayout:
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
    return ChoiceLayout(buttons, menus)


@lru_cache(maxsize=1024)
def _width(text: str, size: int) -> float:
    """The demo sets its text in the pictures' font."""
    ems = (1.24 if is_emoji else measure(piece, Style(MIN_SIZE)) / MIN_SIZE for is_emoji, piece in runs(text))
    return size * sum(ems)


def text_height(text: str, size: int) -> float:
    return size * 1.4 * ceil(_width(text, size) / (_LINE_WIDTH - 10))


def _row_height(labels: Sequence[str]) -> int:
    """A phone wraps a row of buttons, and a label that is wider than the row."""
    height, room = 0, 0.0
    for label in labels:
        width = _BUTTON_PADDING + _width(label, 14)
        if width > room:
            height, room = height + _BUTTON_HEIGHT + 14 * (width > _LINE_WIDTH), _LINE_WIDTH
        room -= width + BUTTON_GAP
    return height


def button_rows(labels: Sequence[str]) -> list[slice]:
    """Up to ten buttons in one row or two, parted where they wrap into the fewest lines, and else evenly."""
    count = len(labels)
    if not ROW_LENGTH < count <= MAX_BUTTONS:
        return [slice(0, count)]
    cut = min(
        range(count - ROW_LENGTH, ROW_LENGTH + 1),
        key=lambda cut: (_row_height(labels[:cut]) + _row_height(labels[cut:]), abs(2 * cut - count - 0.5)),
    )
    return [slice(0, cut), slice(cut, count)]


def buttons_height(labels: Sequence[str]) -> int:
    return sum(_row_height(labels[row]) for row in button_rows(labels))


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
    for warning, names in warned.items():
        named = ", ".join(names)
        found.append(
            ButtonNote(WARNING, named if len(warned) > 1 or len(named) <= _SHORT_NAMES else "", warning)
        )
    return found


def text_length(prompt: Prompt, choices: Sequence[Choice]) -> int:
    """The characters of a decision that stand between its picture and its controls."""
    beside = notes([choices[index] for index in arrange(choices).buttons])
    return len(prompt.title) + len(prompt.help) + sum(len(note.name) + len(note.text) for note in beside)


def height(prompt: Prompt, choices: Sequence[Choice]) -> int:
    """About how many pixels of a phone lie between the foot of the picture and that of the last option."""
    arranged = arrange(choices)
    buttons = [choices[index] for index in arranged.buttons]
    labels = [f"{WARNING if c.warning else c.emoji} {c.label}".strip() for c in buttons]
    small = [prompt.help, *(f"{note.emoji} {note.name} · {note.text}" for note in notes(buttons))]
    return round(
        BUTTON_GAP
        + text_height(f"🦊 @Somebody · {prompt.title}", 15)
        + sum(text_height(line, 13) for text in small for line in text.splitlines())
        + buttons_height(labels)
        + _MENU_HEIGHT * len(arranged.menus)
    )
