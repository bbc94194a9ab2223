"""Activating a region, an outpost or a street, and working the street's buildings."""

from games.core import Offers, Option, Refusal, allowed
from games.settlement.catalogue import built_lots, piece_at, yielding_plots
from games.settlement.goods import NOTHING, plus, times
from games.settlement.kinds import (
    REGION_SITES,
    STREET_SITES,
    ActionSite,
    EventKind,
    Move,
    TaskKind,
    numbered,
    option,
)
from games.settlement.rules import exchange
from games.settlement.rules.turn import TurnContext
from games.settlement.state import Task, with_item

_REGION, _STREET, _OUTPOST = numbered(Move.REGION), numbered(Move.STREET), numbered(Move.OUTPOST)


def offers(turn: TurnContext) -> Offers:
    player = turn.player
    for row, site in enumerate(REGION_SITES):
        wanted = _REGION[row]
        yield _check(turn, wanted, site) if yielding_plots(player, row) else Refusal(wanted, "no-yield")
    for row, site in enumerate(STREET_SITES):
        wanted = _STREET[row]
        yield _check(turn, wanted, site) if built_lots(player, row) else Refusal(wanted, "no-building")
    for plot in player.outposts:
        yield _check(turn, _OUTPOST[plot], ActionSite.OUTPOST, plot)


def _check(turn: TurnContext, wanted: Option, site: ActionSite, plot: int | None = None) -> Option | Refusal:
    return Refusal(wanted, "used") if (site, plot) in turn.occupancy.used else turn.check_space(wanted, site)


def region(turn: TurnContext, row: int) -> None:
    turn.visit(REGION_SITES[row])
    plots = yielding_plots(turn.player, row)
    harvest = turn.catalogue.harvest(turn.player, plots)
    turn.gain(harvest)
    turn.log(EventKind.REGION, row, *harvest)
    turn.wake_monsters(plots)
    turn.reward("region")


def outpost(turn: TurnContext, plot: int) -> None:
    turn.visit(ActionSite.OUTPOST, plot)
    harvest = turn.catalogue.harvest(turn.player, [plot])
    turn.gain(harvest)
    turn.log(EventKind.OUTPOST, piece_at(turn.player.land, plot), plot, *harvest)
    turn.reward("outpost")


def street(turn: TurnContext, row: int) -> None:
    turn.visit(STREET_SITES[row])
    turn.log(EventKind.STREET, row)
    turn.reward("street")
    turn.state.tasks += [Task(TaskKind.WORK, lot) for lot in reversed(built_lots(turn.player, row))]
    _work_free_buildings(turn)


def work_offers(turn: TurnContext) -> Offers:
    building = turn.catalogue.buildings[piece_at(turn.player.town, turn.state.tasks[-1].subject)]
    uses = [
        turn.check_cost(option(Move.WORK, repeats), times(building.pay.amounts, repeats))
        for repeats in range(building.limit, 0, -1)
    ]
    yield from uses
    yield option(Move.WORK, 0)
    if allowed(uses):
        yield exchange.menu_offer(turn)


def work(turn: TurnContext, repeats: int) -> None:
    player = turn.player
    lot = turn.state.tasks.pop().subject
    if repeats:
        index = piece_at(player.town, lot)
        building = turn.catalogue.buildings[index]
        gain = times(building.gain.amounts, repeats)
        change = plus(turn.pay(times(building.pay.amounts, repeats)), gain)
        turn.gain(gain)
        if building.effect == "collect":
            player.collected = with_item(player.collected, lot, player.collected[lot] + repeats)
        turn.log(EventKind.WORKED, index, lot, building.worth * repeats, *change)
    _work_free_buildings(turn)


def _work_free_buildings(turn: TurnContext) -> None:
    """Go down the street as far as the next building that is worth a payment."""
    tasks = turn.state.tasks
    while tasks:
        lot = tasks[-1].subject
        building = piece_at(turn.player.town, lot)
        kind = turn.catalogue.buildings[building]
        if kind.effect in ("convert", "collect") and turn.catalogue.useful_trades(turn.player.goods, kind):
            return
        tasks.pop()
        if (goods := turn.catalogue.production(turn.player, lot)) != NOTHING:
            turn.gain(goods)
            turn.log(EventKind.WORKED, building, lot, 0, *goods)
