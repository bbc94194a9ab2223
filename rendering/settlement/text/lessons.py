"""What a newcomer should learn now."""

from games.core import Decision
from games.settlement.goods import BONUS_SETTLER
from games.settlement.kinds import ROUNDS, Move, Submenu, TaskKind
from games.settlement.state import Phase, State

_TASK_LESSONS = {
    TaskKind.PLACE_BUILDING: "streets",
    TaskKind.PLACE_TILE: "land",
    TaskKind.WORK: "streets",
    TaskKind.KEEP: "passing",
    TaskKind.PICK_ARTIFACT: "artifacts",
}


def lessons(state: State, decision: Decision) -> list[str]:
    """Each idea comes up when the position first makes it matter."""
    player = state.players[state.active]
    if state.tasks and (lesson := _TASK_LESSONS.get(state.tasks[-1].kind)):
        return ["goal", "goods", lesson]
    kinds = {option.kind for option in decision.options}
    menus = {option.args[0] for option in decision.options if option.kind == Move.MENU}
    fresh = state.phase is Phase.FRESH
    matters = {
        "goal": True,
        "turn": fresh,
        "rival": fresh and bool(state.rival_orders),
        "activating": Submenu.ACTIVATE in menus or bool(kinds & {Move.REGION, Move.STREET}),
        "monsters": bool(player.monsters),
        "exchange": state.phase is Phase.ACTED and Submenu.EXCHANGE in menus,
        "heroes": Submenu.INVITE in menus or Move.INVITE in kinds,
        "outposts": fresh and player.land.count(None) < 8,
        "spaces": fresh and player.settlers < 4 and not state.personal_spaces,
        "passing": player.settlers < 2,
        "bonus": player.goods[BONUS_SETTLER] > 0,
        "end": state.round == ROUNDS,
    }
    return [key for key, now in matters.items() if now]
