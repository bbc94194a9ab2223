"""The question put to a player."""

from games.settlement.catalogue import piece_at
from games.settlement.goods import BONUS_SETTLER
from games.settlement.kinds import Submenu, TaskKind
from games.settlement.rules.decisions import menu_options
from games.settlement.rules.turn import TurnContext
from games.settlement.state import Phase, State
from rendering.presenter import Prompt
from rendering.settlement.text.names import Names
from rendering.settlement.text.symbols import SETTLER, icons


def prompt(names: Names, state: State) -> Prompt:
    words, catalogue, player = names.words, names.catalogue, state.players[state.active]
    facts: dict[str, int | str] = {}
    if not state.tasks:
        key = state.phase.value
        facts["n"] = player.settlers + player.goods[BONUS_SETTLER]
        if state.phase is Phase.ACTED and not menu_options(TurnContext(catalogue, state), Submenu.INVITE):
            key = Phase.INVITED.value
    else:
        task = state.tasks[-1]
        key = task.kind.value
        match task.kind:
            case TaskKind.MENU:
                key = f"menu-{Submenu(task.subject).name.lower()}"
            case TaskKind.PLACE_BUILDING:
                building = piece_at(state.market, task.subject)
                facts["name"] = names.building(building)
                facts["effect"] = names.building_effect(catalogue.buildings[building])
            case TaskKind.PLACE_TILE:
                facts["name"] = names.tile(task.subject)
                facts["text"] = names.tile_text(task.subject)
            case TaskKind.WORK:
                facts["name"] = names.building(piece_at(player.town, task.subject))
            case TaskKind.KEEP:
                facts["n"] = catalogue.storage(player)
            case TaskKind.PICK_ARTIFACT:
                facts["n"] = state.round + 1
    title, help_line = words(f"prompt-{key}", **facts), words(f"prompt-{key}.help", **facts)
    kind = state.tasks[-1].kind if state.tasks else None
    if kind is TaskKind.MENU:
        help_line += f" {words('undo-goes-back')}"
    # On a phone the buttons push the top of the picture, where the goods are, off the screen.
    if kind in (None, TaskKind.MENU, TaskKind.WORK) and state.phase is not Phase.CLOSING:
        goods = f" {icons(player.goods)}" if any(player.goods) else ""
        title += f" · {player.settlers}{SETTLER}{goods}"
    return Prompt(title, help_line)
