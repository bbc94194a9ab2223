"""Building an outpost on a tile."""

from games.core import Offers, Refusal
from games.settlement.catalogue import piece_at
from games.settlement.kinds import MENU_OPTIONS, ActionSite, EventKind, Move, Submenu, numbered
from games.settlement.rules.turn import TurnContext

_BUILD_OUTPOST = numbered(Move.BUILD_OUTPOST)


def offers(turn: TurnContext) -> Offers:
    player, menu = turn.player, MENU_OPTIONS[Submenu.BUILD_OUTPOST]
    plots = [plot for plot in range(9) if player.land[plot] is not None and plot not in player.outposts]
    access = turn.check_space(menu, ActionSite.BUILD_OUTPOST) if plots else Refusal(menu, "no-tile")
    if isinstance(access, Refusal):
        yield access
        return
    for plot in plots:
        yield Refusal(_BUILD_OUTPOST[plot], "monster") if plot in player.monsters else _BUILD_OUTPOST[plot]


def resolve(turn: TurnContext, plot: int) -> None:
    turn.visit(ActionSite.BUILD_OUTPOST)
    turn.player.outposts = tuple(sorted((*turn.player.outposts, plot)))
    turn.log(EventKind.FORTIFIED, piece_at(turn.player.land, plot), plot)
    turn.reward("build_outpost", plot)
