"""Inviting a hero from the row."""

from games.core import Offers
from games.settlement.catalogue import piece_at
from games.settlement.kinds import EventKind, Move, numbered
from games.settlement.rules.rounds import slide_heroes
from games.settlement.rules.turn import TurnContext
from games.settlement.state import Phase

_INVITE = numbered(Move.INVITE)


def offers(turn: TurnContext) -> Offers:
    for place, hero in enumerate(turn.state.hero_row):
        if hero is not None:
            yield turn.check_cost(_INVITE[place], turn.catalogue.hero_cost(turn.player, hero, place))


def resolve(turn: TurnContext, place: int) -> None:
    hero = piece_at(turn.state.hero_row, place)
    turn.log(EventKind.INVITED, hero, *turn.pay(turn.catalogue.hero_cost(turn.player, hero, place)))
    turn.gain(turn.catalogue.heroes[hero].gain.amounts)
    turn.reward("invite")
    # Last, so that its own power does not reward its arrival.
    turn.player.heroes += (hero,)
    turn.state.phase = Phase.INVITED
    slide_heroes(turn.state, place, turn.events)
