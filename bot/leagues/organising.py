"""What an organiser does to a league: its options, its start, its results and its end."""

from collections.abc import Mapping

from bot.leagues import pairing
from bot.leagues.entries import require_open
from bot.leagues.model import MAX_ROUNDS, Change, Correction, League, Pairing
from bot.leagues.scoring import Places
from bot.tables.model import Actor, Refused
from bot.tables.offered_sets import OfferedSets
from bot.tables.options import lobby_options
from games.core import TableOption

# A round must not wait for a vote on somebody who is absent.
FIXED_OPTIONS = {"timeout": "stand-in"}


def league_options(offered: OfferedSets) -> list[TableOption]:
    return [option for option in lobby_options(offered) if option.name not in FIXED_OPTIONS]


def valid_options(wanted: Mapping[str, str], offered: OfferedSets) -> dict[str, str]:
    """Every option, with its default where the wanted value is not on offer, such as a set since removed."""
    defaults = {option.name: option.values[0] for option in league_options(offered)}
    kept = {o.name: wanted[o.name] for o in league_options(offered) if wanted.get(o.name) in o.values}
    return defaults | {"components": offered.default} | kept


def _require_sign_up(league: League) -> None:
    require_open(league)
    if league.stage != "sign-up":
        raise Refused("league-started")


def set_option(league: League, name: str, value: str, offered: OfferedSets) -> None:
    _require_sign_up(league)
    if not any(option.name == name and value in option.values for option in league_options(offered)):
        raise Refused("unknown-control")
    league.options[name] = value


def _planned_rounds(league: League) -> int:
    """As the organiser chose, or else as the number of players calls for."""
    usual = pairing.rounds_for_swiss if league.system == "swiss" else pairing.rounds_to_meet_everyone
    return league.round_count or min(MAX_ROUNDS, usual(len(league.active), league.size))


def start(league: League, *, threads: bool) -> None:
    _require_sign_up(league)
    if len(league.active) < 2:
        raise Refused("league-too-few")
    league.stage, league.round_count, league.threads = "running", _planned_rounds(league), threads


def end(league: League, organiser: Actor) -> None:
    require_open(league)
    league.stage, league.trouble = "ended", None
    league.tell(Change("ended", by=league.register(organiser)))


def pairing_at(league: League, round_number: int, table: int) -> Pairing:
    """Both are counted from 1."""
    tables = league.rounds[round_number - 1] if 0 < round_number <= len(league.rounds) else []
    if not 0 < table <= len(tables) or len(tables[table - 1].players) < 2:
        raise Refused("league-no-such-table")
    return tables[table - 1]


def correct(league: League, organiser: Actor, round_number: int, table: int, places: Places | None) -> None:
    """With no places, the game is void. Rounds that have been paired since stay as they are."""
    corrected = pairing_at(league, round_number, table)
    if places is not None:
        if len(places) != len(corrected.players):
            raise Refused("league-table-changed")
        ranked = sorted(place for place in places if place is not None)
        places = [None if place is None else ranked.index(place) for place in places]
    if corrected.is_settled and places == corrected.result:
        raise Refused("league-same-result")
    by = league.register(organiser)
    as_played = corrected.closed and places == corrected.places
    corrected.correction = None if as_played else Correction(by, places)
    kind = "restored" if as_played else "voided" if places is None else "corrected"
    league.tell(Change(kind, by=by, round=round_number, table=table))
