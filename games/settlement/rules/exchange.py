"""Exchanging goods with the supply, which takes no action."""

from games.core import Offers, Option, Refusal
from games.settlement.kinds import MENU_OPTIONS, EventKind, Move, Submenu, option
from games.settlement.rules.turn import TurnContext


def menu_offer(turn: TurnContext) -> Option | Refusal:
    menu = MENU_OPTIONS[Submenu.EXCHANGE]
    return menu if turn.catalogue.supply.trades(turn.player.goods) else Refusal(menu, "no-exchange")


def offers(turn: TurnContext) -> Offers:
    return (option(Move.EXCHANGE, *change) for change in turn.catalogue.supply.trades(turn.player.goods))


def resolve(turn: TurnContext, *change: int) -> None:
    turn.gain(change)
    turn.log(EventKind.EXCHANGED, *change)
