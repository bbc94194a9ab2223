"""Exploring: drawing a region's tile, and then placing it."""

from games.core import Offers, Refusal
from games.settlement.catalogue import open_plots
from games.settlement.kinds import EXPLORE_SITES, ROWS, EventKind, Move, TaskKind, numbered, option
from games.settlement.rules.turn import TurnContext
from games.settlement.state import Task, with_item

_EXPLORE = numbered(Move.EXPLORE)


def offers(turn: TurnContext) -> Offers:
    land = turn.player.land
    for region, site in enumerate(EXPLORE_SITES):
        if open_plots(land, region):
            yield turn.check_space(_EXPLORE[region], site)
        else:
            full = None not in land[3 * region : 3 * region + 3]
            yield Refusal(_EXPLORE[region], "region-full" if full else "out-of-reach")


def draw(turn: TurnContext, region: int) -> None:
    turn.visit(EXPLORE_SITES[region])
    tile = turn.state.chance.draw(turn.state.tile_stacks[region])
    turn.state.tasks.append(Task(TaskKind.PLACE_TILE, tile))


def plot_offers(turn: TurnContext) -> Offers:
    land, region = turn.player.land, turn.catalogue.tiles[turn.state.tasks[-1].subject].region - 1
    reachable = open_plots(land, region)
    for plot in ROWS[region]:
        if land[plot] is None:
            wanted = option(Move.PLACE_TILE, plot)
            yield wanted if plot in reachable else Refusal(wanted, "not-adjacent")


def place(turn: TurnContext, plot: int) -> None:
    tile = turn.state.tasks.pop().subject
    turn.player.land = with_item(turn.player.land, plot, tile)
    turn.log(EventKind.EXPLORED, tile, plot)
    turn.wake_monsters([plot])
    turn.reward("explore", plot)
