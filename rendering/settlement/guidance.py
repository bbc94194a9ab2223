"""The question put to a player, why something is not on offer, and what a newcomer should learn now."""

from collections.abc import Sequence

from games.core import END_TURN, Decision, Option, Refusal
from games.settlement.catalogue import piece_at
from games.settlement.goods import BONUS_SETTLER
from games.settlement.moves import Move
from games.settlement.offers import Offers
from games.settlement.state import EXPLORE_SITES, REGION_SITES, ROUNDS, STREET_SITES, Job, Menu, Stage, State
from rendering.kit.seats import letter
from rendering.presenter import Prompt
from rendering.settlement.choices import menu_name
from rendering.settlement.symbols import SETTLER, icons
from rendering.settlement.wording import Wording

_ROW_SITES = {Move.EXPLORE: EXPLORE_SITES, Move.REGION: REGION_SITES, Move.STREET: STREET_SITES}
_TASK_LESSONS = {
    Job.PLACE_BUILDING: "streets",
    Job.PLACE_TILE: "land",
    Job.WORK: "streets",
    Job.KEEP: "passing",
    Job.PICK_ARTIFACT: "artifacts",
}


def prompt(wording: Wording, state: State) -> Prompt:
    words, catalogue, board = wording.words, wording.catalogue, state.boards[state.active]
    facts: dict[str, int | str] = {}
    if not state.tasks:
        key = state.stage.value
        facts["n"] = board.settlers + board.goods[BONUS_SETTLER]
        if state.stage is Stage.ACTED and not Offers(catalogue, state).menu(Menu.INVITE):
            key = Stage.INVITED.value
    else:
        task = state.tasks[-1]
        key = task.job.value
        match task.job:
            case Job.MENU:
                key = f"menu-{Menu(task.subject).name.lower()}"
            case Job.PLACE_BUILDING:
                building = piece_at(state.market, task.subject)
                facts["name"] = wording.building(building)
                facts["effect"] = wording.building_effect(catalogue.buildings[building])
            case Job.PLACE_TILE:
                facts["name"] = wording.tile(task.subject)
                facts["text"] = wording.tile_text(task.subject)
            case Job.WORK:
                facts["name"] = wording.building(piece_at(board.town, task.subject))
            case Job.KEEP:
                facts["n"] = catalogue.storage(board)
            case Job.PICK_ARTIFACT:
                facts["n"] = state.round + 1
    title, help_line = words(f"prompt-{key}", **facts), words(f"prompt-{key}.help", **facts)
    job = state.tasks[-1].job if state.tasks else None
    if job is Job.MENU:
        help_line += f" {words('undo-goes-back')}"
    # On a phone the buttons push the top of the picture, where the goods are, off the screen.
    if job in (None, Job.MENU, Job.WORK) and state.stage is not Stage.CLOSING:
        goods = f" {icons(board.goods)}" if any(board.goods) else ""
        title += f" · {board.settlers}{SETTLER}{goods}"
    return Prompt(title, help_line)


def _subject(wording: Wording, state: State, option: Option) -> str:
    words = wording.words
    if option == END_TURN:
        return words("end-turn")
    move, index = Move(option.kind), option.args[0]
    if move is Move.MENU:
        return words("subject-action") if index == Menu.ACTIVATE else menu_name(wording, index)
    if move in _ROW_SITES:
        return wording.site(_ROW_SITES[move][index])
    if move is Move.BUILD:
        return wording.building(piece_at(state.market, index))
    if move is Move.INVITE:
        return wording.hero(piece_at(state.hero_row, index))
    return words(f"subject-{move}", mark=letter(index), n=index)


def explain(wording: Wording, state: State, refusal: Refusal, refusals: Sequence[Refusal]) -> str:
    """One line for everything that is refused for this same reason."""
    if refusal.reason == "cost":
        alike = [
            each for each in refusals if each.reason == "cost" and each.option.kind == refusal.option.kind
        ]
        priced = [f"{_subject(wording, state, each.option)} ({icons(each.args)})" for each in alike]
        return wording.words("why-cost", things=", ".join(priced))
    alike = [each for each in refusals if (each.reason, each.args) == (refusal.reason, refusal.args)]
    subjects = ", ".join(_subject(wording, state, each.option) for each in alike)
    facts = dict(zip(("n", "have"), refusal.args, strict=False))
    return f"{subjects}: {wording.words(f'why-{refusal.reason}', **facts)}"


def lessons(state: State, decision: Decision) -> list[str]:
    """Each idea comes up when the position first makes it matter."""
    board = state.boards[state.active]
    if state.tasks and (lesson := _TASK_LESSONS.get(state.tasks[-1].job)):
        return ["goal", "goods", lesson]
    kinds = {option.kind for option in decision.options}
    menus = {option.args[0] for option in decision.options if option.kind == Move.MENU}
    fresh = state.stage is Stage.FRESH
    matters = {
        "goal": True,
        "turn": fresh,
        "rival": fresh and bool(state.rival_orders),
        "activating": Menu.ACTIVATE in menus or bool(kinds & {Move.REGION, Move.STREET}),
        "monsters": bool(board.monsters),
        "exchange": state.stage is Stage.ACTED and Menu.EXCHANGE in menus,
        "heroes": Menu.INVITE in menus or Move.INVITE in kinds,
        "outposts": fresh and board.land.count(None) < 8,
        "spaces": fresh and board.settlers < 4 and not state.personal_spaces,
        "passing": board.settlers < 2,
        "bonus": board.goods[BONUS_SETTLER] > 0,
        "end": state.round == ROUNDS,
    }
    return [key for key, now in matters.items() if now]
