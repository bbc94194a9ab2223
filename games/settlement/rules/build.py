"""Building: choosing from the market, and then a lot in town."""

from games.core import Event, Offers, Refusal
from games.settlement.catalogue import piece_at
from games.settlement.kinds import (
    MENU_OPTIONS,
    ActionSite,
    EventKind,
    Move,
    Submenu,
    TaskKind,
    numbered,
    option,
)
from games.settlement.rules.turn import TurnContext
from games.settlement.state import Task, with_item

_BUILD = numbered(Move.BUILD)


def offers(turn: TurnContext) -> Offers:
    player, market, menu = turn.player, turn.state.market, MENU_OPTIONS[Submenu.BUILD]
    access = turn.check_space(menu, ActionSite.BUILD) if None in player.town else Refusal(menu, "town-full")
    if isinstance(access, Refusal):
        yield access
        return
    for slot, building in enumerate(market):
        if building is not None and market.index(building) == slot:
            yield turn.check_cost(_BUILD[slot], turn.catalogue.building_cost(player, building))


def choose(turn: TurnContext, slot: int) -> None:
    turn.state.tasks.append(Task(TaskKind.PLACE_BUILDING, slot))


def lot_offers(turn: TurnContext) -> Offers:
    return (option(Move.PLACE_BUILDING, lot) for lot in range(9) if turn.player.town[lot] is None)


def place(turn: TurnContext, lot: int) -> None:
    state, player = turn.state, turn.player
    slot = state.tasks.pop().subject
    building = piece_at(state.market, slot)
    turn.visit(ActionSite.BUILD)
    change = turn.pay(turn.catalogue.building_cost(player, building))
    player.town = with_item(player.town, lot, building)
    turn.log(EventKind.BUILT, building, lot, *change)
    turn.reward("build")
    state.market[slot] = None
    if state.building_stack:
        state.market[slot] = drawn = state.chance.draw(state.building_stack)
        turn.events.append(Event(EventKind.NEW_BUILDING.value, None, (drawn, slot)))
