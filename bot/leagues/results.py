"""What a league takes from its tables, and what it does to them.

Nothing here waits for news: it compares the league with the tables as they are stored, so it can be run at
any time, and again after a kill.
"""

from functools import partial
from typing import NamedTuple

from bot.leagues import entries
from bot.leagues.model import League, Pairing
from bot.leagues.service import Leagues
from bot.storage import leagues as stored
from bot.tables import clocks, endings, seating
from bot.tables.loaded import LoadedTable
from bot.tables.model import Actor, Damaged, Note, Refused, Seat, Table
from bot.tables.results import final_places

_ABSENT = ("timed-out", "replaced", "gone")


class TableResult(NamedTuple):
    # In turn order. None if the table has been lost, or a manager has voided its result.
    places: list[int | None] | None
    # The users who ran out of time and never came back.
    absent: set[int | None]


def _in_turn_order(table: Table) -> list[tuple[int, Seat]]:
    """A table's first people are its players, as the league listed them."""
    return sorted(enumerate(table.seats), key=lambda each: each[1].starter or 0)


def _all_overdue(loaded: LoadedTable) -> list[int]:
    """The computer stands in for none of them, since nobody is waiting."""
    overdue = clocks.overdue_seats(loaded)
    return overdue if len(overdue) == len(loaded.table.humans) else []


def has_result(loaded: LoadedTable) -> bool:
    table = loaded.table
    return table.status != "playing" or endings.is_decided(table) or bool(_all_overdue(loaded))


def _result(loaded: LoadedTable) -> TableResult:
    """In a game that stopped early, those who stayed are level."""
    table, seats = loaded.table, _in_turn_order(loaded.table)
    places = final_places(loaded) if loaded.match.over else [0] * len(seats)
    gave_up = [(seat.forfeit, seat.person) for _, seat in seats if seat.forfeit]
    return TableResult(
        None if table.voided else [None if seat.forfeit else places[index] for index, seat in seats],
        {
            table.people[f.person].user_id
            for f, holder in gave_up
            if f.reason in _ABSENT and holder != f.person
        },
    )


def _successors(league: League, pairing: Pairing, table: Table) -> dict[int, Actor]:
    """By seat, those who have taken over a place in the league and do not yet sit in it."""
    holders = map(league.holder, pairing.players)
    return {
        index: Actor(person.user_id, person.name, person.language, league.guild_id)
        for (index, seat), person in zip(_in_turn_order(table), holders, strict=True)
        if person.user_id and not seat.forfeit and not table.has_played(person.user_id)
    }


def _needs_change(league: League, pairing: Pairing, loaded: LoadedTable) -> bool:
    if loaded.table.status in ("finished", "ended"):
        return False
    return bool(pairing.correction or has_result(loaded) or _successors(league, pairing, loaded.table))


def _change_table(league: League, pairing: Pairing, loaded: LoadedTable) -> None:
    table = loaded.table
    if pairing.correction:
        endings.end(loaded, Note("league-ruled"))
    elif successors := table.is_open and _successors(league, pairing, table):
        for seat, successor in successors.items():
            seating.substitute(loaded, seat, successor)
    else:
        for seat in _all_overdue(loaded):
            seating.vacate(loaded, seat, None, "timed-out")
        if table.status in ("playing", "put-away"):
            close = endings.finish if endings.is_decided(table) else endings.end
            close(loaded, Note("league-decided"))


async def _follow(leagues: Leagues, league: League, pairing: Pairing) -> TableResult | None:
    try:
        loaded = await leagues.tables.read(pairing.table_id)
        if _needs_change(league, pairing, loaded):
            async with leagues.tables.change(pairing.table_id) as loaded:
                # A move may have come in between.
                if _needs_change(league, pairing, loaded):
                    _change_table(league, pairing, loaded)
    except Damaged:
        # A backup may yet bring it back. If not, its players discard it, or the organiser rules on it.
        return None
    except Refused as refusal:
        if refusal.reason != "unknown-table":
            raise
        return TableResult(None, set())
    return None if loaded.table.is_open else _result(loaded)


def _record(found: dict[int, TableResult], league: League) -> None:
    for pairing in league.pairings:
        if (result := found.get(pairing.table_id)) and (pairing.closed or league.stage != "ended"):
            pairing.closed, pairing.places = True, result.places
            for player in pairing.players if league.is_open else ():
                if league.holder(player).user_id in result.absent and not league.entrants[player].out:
                    entries.withdraw(league, player, "no-show")


async def collect(leagues: Leagues, league_id: int) -> list[int]:
    """Bring the league and its tables into line. Returns the tables whose results were taken."""
    league = (await leagues.read(league_id)).league
    counted = [pairing.table_id for pairing in league.pairings if pairing.places]
    found = dict.fromkeys(await leagues.tables.store.read(stored.voided, counted), TableResult(None, set()))
    for pairing in league.pairings:
        # When a league is ended early, its games go on without it.
        followed = pairing.table_id and not pairing.closed and league.stage != "ended"
        if followed and (result := await _follow(leagues, league, pairing)):
            found[pairing.table_id] = result
    if found:
        await leagues.change(league_id, partial(_record, found))
    return list(found)
