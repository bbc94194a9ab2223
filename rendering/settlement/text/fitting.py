"""Choosing how fully to word a decision's options, so that a phone shows them with the picture."""

from collections.abc import Mapping, Sequence
from itertools import product

from msgspec.structs import replace

from games.core import Option
from games.settlement.kinds import Move
from games.settlement.state import State
from rendering.offering import height
from rendering.presenter import Choice, Prompt
from rendering.settlement.text.choices import ChoiceWriter, Wording
from rendering.settlement.text.names import Names

# A line of buttons less than a screen has room for, because the picture is narrowed to make that room.
_WANTED_HEIGHT = 250
# A longer label wraps.
_ONE_LINE = 36
_READ_ALIKE: dict[str, str] = {Move.STREET: Move.REGION, Move.OUTPOST: Move.REGION}
# These reveal a piece, so the bot adds a lock to their labels.
_LOCKED = (Move.EXPLORE, Move.INVITE, Move.PLACE_BUILDING)


def _as_shown(option: Option, choice: Choice) -> Choice:
    """With a letter to spare, as a label that only just shares its line may not on another phone."""
    return replace(choice, label=choice.label + (" 🔒 " if option.kind in _LOCKED else " "))


def fitted_choices(names: Names, state: State, prompt: Prompt, options: Sequence[Option]) -> list[Choice]:
    """From the briefest, each kind of option takes more words if there is room, the shortest kind first."""
    writers = [ChoiceWriter(names, state, wording) for wording in Wording]
    written = [[writer.of(option) for option in options] for writer in writers]
    kinds = [_READ_ALIKE.get(option.kind, option.kind) for option in options]

    def worded(wordings: Mapping[str, Wording]) -> list[Choice]:
        return [written[wordings[kind]][index] for index, kind in enumerate(kinds)]

    def size(wordings: Mapping[str, Wording]) -> tuple[int, int]:
        shown = list(map(_as_shown, options, worded(wordings)))
        wrapped = sum(len(choice.label.rstrip()) > _ONE_LINE for choice in shown if not choice.hidden)
        return max(_WANTED_HEIGHT, height(prompt, shown)), wrapped

    lengths = [len(choice.label + choice.detail) for choice in written[Wording.FULL]]
    chosen = {kind: Wording.MARKS for _, kind in sorted(zip(lengths, kinds, strict=True))}
    most_height, most_wrapped = size(chosen)
    for wording, kind in product((Wording.SHORT, Wording.FULL), list(chosen)):
        pixels, wrapped = size(fuller := {**chosen, kind: wording})
        if pixels <= most_height and wrapped <= most_wrapped:
            chosen = fuller
    return worded(chosen)
