"""Why something is not on offer."""

from collections.abc import Sequence

from games.core import END_TURN, Option, Refusal
from games.settlement.catalogue import piece_at
from games.settlement.kinds import EXPLORE_SITES, REGION_SITES, STREET_SITES, Move, Submenu
from games.settlement.state import State
from rendering.settlement.text.choices import menu_name
from rendering.settlement.text.names import Names
from rendering.settlement.text.symbols import icons, mark

_ROW_SITES = {Move.EXPLORE: EXPLORE_SITES, Move.REGION: REGION_SITES, Move.STREET: STREET_SITES}


def _subject(names: Names, state: State, option: Option) -> str:
    words = names.words
    if option == END_TURN:
        return words("end-turn")
    move, index = Move(option.kind), option.args[0]
    if move is Move.MENU:
        return words("subject-action") if index == Submenu.ACTIVATE else menu_name(names, index)
    if move in _ROW_SITES:
        return names.site(_ROW_SITES[move][index])
    if move is Move.BUILD:
        return names.building(piece_at(state.market, index))
    if move is Move.INVITE:
        return names.hero(piece_at(state.hero_row, index))
    return words(f"subject-{move}", mark=mark(index), n=index)


def explain(names: Names, state: State, refusal: Refusal, refusals: Sequence[Refusal]) -> str:
    """One line for everything that is refused for this same reason."""
    if refusal.reason == "cost":
        alike = [
            each for each in refusals if each.reason == "cost" and each.option.kind == refusal.option.kind
        ]
        priced = [f"{_subject(names, state, each.option)} ({icons(each.args)})" for each in alike]
        return names.words("why-cost", things=", ".join(priced))
    alike = [each for each in refusals if (each.reason, each.args) == (refusal.reason, refusal.args)]
    subjects = ", ".join(_subject(names, state, each.option) for each in alike)
    facts = dict(zip(("n", "have"), refusal.args, strict=False))
    return f"{subjects}: {names.words(f'why-{refusal.reason}', **facts)}"
