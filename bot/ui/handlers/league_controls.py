"""The actions of the control `league:LEAGUE:ACTION:...`. A command stands for one of them."""

from bot.tables.model import Refused
from bot.ui.controls import Press
from bot.ui.handlers import league, league_organiser
from bot.ui.responder import Responder
from bot.ui.services import Services

_ACTIONS = {
    "join": league.join,
    "leave": league.leave,
    "mine": league.standings,
    "page": league.standings,
    "round": league.show_round,
    "rounds": league.show_round,
    "changes": league.changes,
    "about": league.about,
    "option": league_organiser.set_option,
    "start": league_organiser.start,
    "end": league_organiser.end,
    "remove": league_organiser.remove,
    "places": league_organiser.choose_places,
    "correct": league_organiser.correct,
}


async def act(services: Services, responder: Responder, press: Press) -> None:
    if press.argument(0) not in _ACTIONS:
        raise Refused("unknown-control")
    await _ACTIONS[press.argument(0)](services, responder, press)
