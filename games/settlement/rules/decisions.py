"""Gathering the actions' offers into one decision, and handing the answer to its action."""

from collections.abc import Callable

from games.core import END_TURN, Decision, Offers, Option, Refusal, allowed, refused
from games.settlement.kinds import MENU_OPTIONS, Move, Submenu, TaskKind
from games.settlement.rules import activate, build, build_outpost, exchange, explore, fight, invite, passing
from games.settlement.rules.turn import TurnContext
from games.settlement.state import Phase, Task

BUTTONS = 10
ACTION_MENUS = (Submenu.ACTIVATE, Submenu.EXPLORE, Submenu.BUILD, Submenu.FIGHT, Submenu.BUILD_OUTPOST)
# The order in which menus are unfolded while there are buttons to spare.
_UNFOLDING = (
    Submenu.ACTIVATE,
    Submenu.INVITE,
    Submenu.FIGHT,
    Submenu.EXPLORE,
    Submenu.BUILD_OUTPOST,
    Submenu.BUILD,
)
_MENUS = {
    Submenu.ACTIVATE: activate.offers,
    Submenu.EXPLORE: explore.offers,
    Submenu.BUILD: build.offers,
    Submenu.FIGHT: fight.offers,
    Submenu.BUILD_OUTPOST: build_outpost.offers,
    Submenu.INVITE: invite.offers,
    Submenu.EXCHANGE: exchange.offers,
}
_TASKS: dict[TaskKind, Callable[[TurnContext], Offers]] = {
    TaskKind.MENU: lambda turn: _MENUS[Submenu(turn.state.tasks[-1].subject)](turn),
    TaskKind.PLACE_BUILDING: build.lot_offers,
    TaskKind.PLACE_TILE: explore.plot_offers,
    TaskKind.WORK: activate.work_offers,
    TaskKind.KEEP: passing.keep_offers,
    TaskKind.PICK_ARTIFACT: passing.artifact_offers,
}
_EFFECTS: dict[str, Callable[..., None]] = {
    Move.MENU: lambda turn, menu: turn.state.tasks.append(Task(TaskKind.MENU, menu)),
    Move.BUILD: build.choose,
    Move.PLACE_BUILDING: build.place,
    Move.EXPLORE: explore.draw,
    Move.PLACE_TILE: explore.place,
    Move.FIGHT: fight.resolve,
    Move.BUILD_OUTPOST: build_outpost.resolve,
    Move.REGION: activate.region,
    Move.STREET: activate.street,
    Move.OUTPOST: activate.outpost,
    Move.WORK: activate.work,
    Move.INVITE: invite.resolve,
    Move.EXCHANGE: exchange.resolve,
    Move.SAVE_AND_PASS: passing.save_and_pass,
    Move.PASS: passing.begin,
    Move.KEEP: passing.keep,
    Move.ARTIFACT: passing.take_artifact,
}


def current_decision(turn: TurnContext) -> Decision:
    state = turn.state
    kind = state.tasks[-1].kind if state.tasks else state.phase
    return Decision(kind.value, allowed(current_offers(turn)))


def current_offers(turn: TurnContext) -> Offers:
    tasks = turn.state.tasks
    return _TASKS[tasks[-1].kind](turn) if tasks else _turn_offers(turn)


def menu_options(turn: TurnContext, menu: Submenu) -> list[Option]:
    return allowed(_MENUS[menu](turn))


def carry_out(turn: TurnContext, chosen: Option) -> None:
    tasks = turn.state.tasks
    if tasks and tasks[-1].kind is TaskKind.MENU:
        tasks.pop()
    _EFFECTS[chosen.kind](turn, *chosen.args)


def _turn_offers(turn: TurnContext) -> Offers:
    phase = turn.state.phase
    if phase is Phase.CLOSING:
        yield END_TURN
        return
    menus: dict[Submenu, list[Option]] = {}
    if phase is Phase.FRESH:
        for menu in ACTION_MENUS:
            yield from _fill(turn, menus, menu)
        yield Refusal(END_TURN, "nothing-done")
    else:
        yield Refusal(MENU_OPTIONS[Submenu.ACTIVATE], "acted" if phase is Phase.ACTED else "action-first")
    if phase is Phase.INVITED:
        yield Refusal(MENU_OPTIONS[Submenu.INVITE], "invited")
    else:
        yield from _fill(turn, menus, Submenu.INVITE)
    last = [
        *([] if phase is Phase.FRESH else [END_TURN]),
        exchange.menu_offer(turn),
        *passing.ways_to_pass(turn),
    ]
    yield from _folded(menus, BUTTONS - len(allowed(last)))
    yield from last


def _fill(turn: TurnContext, menus: dict[Submenu, list[Option]], menu: Submenu) -> list[Refusal]:
    """Add the menu's options, if it has any, and return what it refuses."""
    offers = list(_MENUS[menu](turn))
    if options := allowed(offers):
        menus[menu] = options
    return refused(offers)


def _folded(menus: dict[Submenu, list[Option]], buttons: int) -> Offers:
    """The menus' options, with those that do not fit on the buttons folded into one for each menu."""
    spare = buttons - len(menus)
    for menu in _UNFOLDING:
        if menu in menus:
            if len(menus[menu]) - 1 <= spare:
                spare -= len(menus[menu]) - 1
            else:
                menus[menu] = [MENU_OPTIONS[menu]]
    for options in menus.values():
        yield from options
