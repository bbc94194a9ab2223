"""The question put to a player."""

from games.settlement.catalogue import built_lots, piece_at, yielding_plots
from games.settlement.goods import BONUS_SETTLER
from games.settlement.kinds import REGION_SITES, ROUNDS, STREET_SITES, ActionSite, Submenu, TaskKind
from games.settlement.rules.decisions import ACTION_MENUS, menu_options
from games.settlement.rules.turn import TurnContext
from games.settlement.state import Phase, State
from rendering.presenter import Prompt
from rendering.settlement.text import symbols
from rendering.settlement.text.names import Names
from rendering.settlement.text.outlook import waking_colours


def prompt(names: Names, state: State) -> Prompt:
    turn = TurnContext(names.catalogue, state)
    return _task_prompt(names, turn) if state.tasks else _turn_prompt(names, turn)


def _worded(names: Names, key: str, help_line: str = "", **facts: int | str) -> Prompt:
    words = names.words
    return Prompt(words(f"prompt-{key}", **facts), help_line or words(f"prompt-{key}.help", **facts))


def _risk(names: Names, turn: TurnContext, key: str = "explore-may-wake") -> str:
    """Which monsters exploring may wake. What is in a stack is public, though its order is not."""
    stacks = [turn.state.tile_stacks[each.args[0]] for each in menu_options(turn, Submenu.EXPLORE)]
    colours = waking_colours(names.catalogue, turn.state, [tile for stack in stacks for tile in stack])
    monsters = "".join(symbols.MONSTERS[colour] for colour in colours)
    return names.words(key, monsters=monsters) if monsters else ""


def _closed(names: Names, turn: TurnContext) -> str:
    """The regions and streets of the seat's that others have shut it out of."""
    player, occupancy = turn.player, turn.occupancy
    owned = [site for row, site in enumerate(REGION_SITES) if yielding_plots(player, row)]
    owned += [site for row, site in enumerate(STREET_SITES) if built_lots(player, row)]
    shut = [site for site in owned if not occupancy.cheapest(site) and (site, None) not in occupancy.used]
    return names.words("closed-to-you", sites=", ".join(map(names.site, shut))) if shut else ""


def _turn_prompt(names: Names, turn: TurnContext) -> Prompt:
    state, player = turn.state, turn.player
    if state.phase is Phase.FRESH:
        closed = _closed(names, turn)
        if not any(menu_options(turn, menu) for menu in ACTION_MENUS):
            return _worded(names, "idle", closed)
        told = [closed, names.words("inviting-skips") if menu_options(turn, Submenu.INVITE) else ""]
        told.insert(1, _risk(names, turn, "explore-may-wake.short" if any(told) else "explore-may-wake"))
        return _worded(names, "fresh", " ".join(filter(None, told)))
    if state.phase not in (Phase.ACTED, Phase.INVITED):
        return _worded(names, "closing", names.words("prompt-closing.passed") if player.passed else "")
    can_invite = state.phase is Phase.ACTED and menu_options(turn, Submenu.INVITE)
    at_home = player.settlers + player.goods[BONUS_SETTLER]
    help_line = names.words("end-turn-stays", n=at_home) if at_home else names.words("settlers-spent")
    contested = state.next_start_seat is None and state.round < ROUNDS and len(state.players) > 1
    if contested and at_home and not can_invite:
        help_line += f" {names.words('first-to-pass')}"
    return _worded(names, "acted" if can_invite else "invited", help_line)


def _task_prompt(names: Names, turn: TurnContext) -> Prompt:
    state, catalogue, words = turn.state, names.catalogue, names.words
    task = state.tasks[-1]
    key = task.kind.value
    match task.kind:
        case TaskKind.MENU:
            cheapest = turn.occupancy.cheapest(ActionSite.BUILD)
            builders = cheapest[0] if cheapest else 0
            asked = _worded(names, f"menu-{Submenu(task.subject).name.lower()}", builders=builders)
            risk = _risk(names, turn) if task.subject == Submenu.EXPLORE else ""
            return Prompt(asked.title, " ".join(filter(None, [asked.help, risk, words("undo-goes-back")])))
        case TaskKind.PLACE_BUILDING:
            index = piece_at(state.market, task.subject)
            building = catalogue.buildings[index]
            advice = words("street-none" if building.effect == "none" else "street-order")
            return _worded(
                names, key, f"{names.building_effect(building)}. {advice}", name=names.building(index)
            )
        case TaskKind.PLACE_TILE:
            woken = names.monsters(waking_colours(catalogue, state, [task.subject]))
            monster = words("tile-wakes", monster=woken) if woken else words("tile-calm")
            facts = {"name": names.tile(task.subject), "goods": names.tile_yield(task.subject)}
            return _worded(names, key, "", monster=monster, **facts)
        case TaskKind.WORK:
            return _worded(names, key, name=names.building(piece_at(turn.player.town, task.subject)))
        case TaskKind.KEEP:
            return _worded(names, key, n=catalogue.storage(turn.player))
        case TaskKind.PICK_ARTIFACT:
            return _worded(names, key, n=state.round + 1)
