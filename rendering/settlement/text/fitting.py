"""Choosing how fully to word a decision's options, so that a phone shows them with the picture."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from games.core import Option
from games.settlement.kinds import MENU_OPTIONS, PASS, SAVE_AND_PASS, Move, Submenu
from games.settlement.state import Phase, State
from rendering.offering import FULL_WIDTH, HEIGHT_BUDGET, height, room_under
from rendering.presenter import Choice, Prompt
from rendering.settlement.art.scenery import HOMESTEAD_HEIGHT, STALL_HEIGHT
from rendering.settlement.text.choices import ChoiceWriter, Wording, menu_name
from rendering.settlement.text.names import Names
from rendering.settlement.text.outlook import choosing_a_building

# A longer label wraps.
_ONE_LINE = 36
_READ_ALIKE: dict[str, str] = {Move.STREET: Move.REGION, Move.OUTPOST: Move.REGION}
# These reveal a piece, so the bot adds a lock to their labels.
_LOCKED = (Move.EXPLORE, Move.INVITE)


def picture_height(state: State) -> int:
    return STALL_HEIGHT if choosing_a_building(state) else HOMESTEAD_HEIGHT


def _as_shown(option: Option, choice: Choice) -> Choice:
    """With a letter to spare, as a label that only just shares its line may not on another phone."""
    return replace(choice, label=choice.label + (" 🔒 " if option.kind in _LOCKED else " "))


def _set_aside(
    names: Names, state: State, options: Sequence[Option], full: Sequence[Choice]
) -> dict[int, Choice]:
    """By index, what is seldom wanted, in one menu that names it. The usual actions then keep their words."""
    kinds = {}
    for index, option in enumerate(options):
        if option.kind == Move.INVITE or option == MENU_OPTIONS[Submenu.INVITE]:
            kinds[index] = names.words("aside-invite") if state.phase is Phase.FRESH else ""
        elif option == MENU_OPTIONS[Submenu.EXCHANGE]:
            kinds[index] = menu_name(names, Submenu.EXCHANGE)
        elif option == PASS and SAVE_AND_PASS in options and not full[index].hidden:
            kinds[index] = names.words("choice-pass-unsaved")
    title = " · ".join(dict.fromkeys(filter(None, kinds.values())))
    return {index: replace(full[index], menu=f"{title}…") for index, kind in kinds.items() if kind}


def fitted_choices(names: Names, state: State, prompt: Prompt, options: Sequence[Option]) -> list[Choice]:
    """A word for each action is worth a narrower picture. More words are not, nor a name for an empty lot."""
    writers = [ChoiceWriter(names, state, wording) for wording in Wording]
    full, short, marks = ([writer.of(option) for option in options] for writer in writers)

    def size(choices: Sequence[Choice], room: int) -> tuple[int, int]:
        shown = list(map(_as_shown, options, choices))
        wrapped = sum(len(choice.label.rstrip()) > _ONE_LINE for choice in shown if not choice.hidden)
        return max(room, height(prompt, shown)), wrapped

    def widened(
        chosen: list[Choice], wordier: list[Choice], groups: Iterable[list[int]], room: int
    ) -> list[Choice]:
        """Each group of options in turn takes the wordier labels, if there is room."""
        most_height, most_wrapped = size(chosen, room)
        for group in groups:
            tried = [wordier[index] if index in group else each for index, each in enumerate(chosen)]
            pixels, wrapped = size(tried, room)
            if pixels <= most_height and wrapped <= most_wrapped:
                chosen = tried
        return chosen

    by_kind: dict[str, list[int]] = {}
    alike: dict[str, list[int]] = {}
    for index, option in enumerate(options):
        by_kind.setdefault(option.kind, []).append(index)
        alike.setdefault(_READ_ALIKE.get(option.kind, option.kind), []).append(index)
    full_width = room_under(picture_height(state), FULL_WIDTH)
    room = full_width if Move.PLACE_BUILDING in by_kind else max(full_width, HEIGHT_BUDGET)
    if size(short, room)[0] > room and not state.tasks:
        aside = _set_aside(names, state, options, full)
        tidied = [aside.get(index, each) for index, each in enumerate(short)]
        if size(tidied, room)[0] < size(short, room)[0]:
            full, short, marks = (
                [aside.get(index, each) for index, each in enumerate(choices)]
                for choices in (full, short, marks)
            )
    if size(short, room)[0] <= room:
        shortest_first = sorted(alike.values(), key=lambda group: min(len(full[i].label) for i in group))
        return widened(short, full, shortest_first, full_width)
    # The first option of a kind tells what the sign on the others means.
    firsts = [group[:1] for group in by_kind.values() if not state.tasks]
    return widened(marks, short, [*firsts, *by_kind.values()], room)
