"""Fighting a monster on one's own land."""

from games.core import Offers, Refusal
from games.settlement.kinds import BOUNTIES, MENU_OPTIONS, ActionSite, EventKind, Move, Submenu, numbered
from games.settlement.rules.turn import TurnContext
from games.settlement.state import with_item

_FIGHT = numbered(Move.FIGHT)


def offers(turn: TurnContext) -> Offers:
    if not turn.player.monsters:
        yield Refusal(MENU_OPTIONS[Submenu.FIGHT], "no-monster")
    for plot in turn.player.monsters:
        yield turn.check_settlers(_FIGHT[plot], turn.catalogue.fight_price(turn.player, plot))


def resolve(turn: TurnContext, plot: int) -> None:
    player = turn.player
    colour = turn.catalogue.colour_at(player, plot)
    turn.send(ActionSite.FIGHT, turn.catalogue.fight_price(player, plot))
    player.monsters = tuple(other for other in player.monsters if other != plot)
    player.trophies = with_item(player.trophies, colour, player.trophies[colour] + 1)
    turn.gain(BOUNTIES[colour])
    turn.log(EventKind.FOUGHT, colour, plot)
    turn.reward("fight", plot)
