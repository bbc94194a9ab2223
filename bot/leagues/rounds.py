"""Moving a league on: pairing the next round, opening its tables, and finishing."""

import asyncio
from functools import partial
from random import Random

from bot.leagues import entries, pairing
from bot.leagues.meetings import Meetings, Round
from bot.leagues.model import League, Pairing
from bot.leagues.organising import FIXED_OPTIONS, valid_options
from bot.leagues.service import Leagues
from bot.storage import servers
from bot.storage.transaction import Transaction
from bot.tables.arranged import Arrangement
from bot.tables.model import Actor, Stale


def plan_rounds(league: League) -> list[Round]:
    """The next round, and whatever is planned after it."""
    past = Meetings(league.size, [[each.players for each in tables] for tables in league.rounds])
    rng, left = Random(league.seed + len(league.rounds)), league.round_count - len(league.rounds)
    if league.system == "everyone":
        return pairing.everyone(league.active, past, left, league.plan, rng)
    # Those who are level are ordered by lot, so that joining early gains nothing.
    field = [each for each in league.standings() if not league.entrants[each.player].out]
    field.sort(key=lambda each: (each.rank, rng.random()))
    points = {each.player: each.points for each in field}
    return pairing.swiss(list(points), points, past, left, league.plan, rng)


def unopened(league: League) -> list[int]:
    """The current round's tables that are still to be opened, counted from 0."""
    tables = league.rounds[-1] if league.rounds and league.stage == "running" else []
    return [index for index, each in enumerate(tables) if not each.table_id and not each.is_settled]


def _with_dropouts(league: League) -> list[Pairing]:
    waiting = (league.rounds[-1][index] for index in unopened(league))
    return [each for each in waiting if any(league.entrants[player].out for player in each.players)]


def _drop_dropouts(league: League) -> None:
    """Somebody who withdraws before their table opens is not seated."""
    for each in _with_dropouts(league):
        each.players = [player for player in each.players if not league.entrants[player].out]


def _round_is_over(league: League) -> bool:
    return league.stage == "running" and all(each.is_settled for each in league.pairings)


async def _barred(db: Transaction, league: League) -> list[int]:
    users = {player: league.holder(player).user_id or 0 for player in league.active}
    return [player for player, user in users.items() if await servers.is_barred(db, league.guild_id, user)]


def _withdraw_barred(players: list[int], league: League) -> None:
    """It is shown as any other withdrawal: a bar is nobody else's business."""
    for player in players:
        entries.withdraw(league, player, "left")


def _finish(league: League) -> None:
    if _round_is_over(league):
        league.stage = "finished" if len(league.rounds) == league.round_count else "ended"
        league.trouble = None


def _begin_round(paired_from: League, plan: list[Round], league: League) -> None:
    """Unless a player or a result has changed while it was being paired."""
    if (league.stage, league.entrants, league.rounds) == (
        "running",
        paired_from.entrants,
        paired_from.rounds,
    ):
        league.rounds.append([Pairing(table) for table in plan[0]])
        league.plan = plan[1:]


async def move_on(leagues: Leagues, league_id: int) -> None:
    """Pair the next round, or finish, if every table of this one is settled."""
    while True:
        league = (await leagues.read(league_id)).league
        if _with_dropouts(league):
            await leagues.change(league_id, _drop_dropouts)
        elif not _round_is_over(league):
            return
        elif len(league.rounds) == league.round_count or len(league.active) < 2:
            await leagues.change(league_id, _finish)
        elif barred := await leagues.tables.store.read(_barred, league):
            await leagues.change(league_id, partial(_withdraw_barred, barred))
        else:
            plan = await asyncio.to_thread(plan_rounds, league)
            await leagues.change(league_id, partial(_begin_round, league, plan))


def players_of(league: League, table: int) -> list[Actor]:
    people = map(league.holder, league.rounds[-1][table].players)
    return [Actor(each.user_id, each.name, each.language, league.guild_id) for each in people if each.user_id]


async def open_table(leagues: Leagues, league_id: int, league: League, table: int, channel_id: int) -> None:
    """The table, and the league's note of it, are one transaction: that is why none is ever opened twice."""
    players = players_of(league, table)

    def note(table_id: int, current: League) -> None:
        if table not in unopened(current) or _with_dropouts(current) or players_of(current, table) != players:
            raise Stale
        current.rounds[-1][table].table_id, current.trouble = table_id, None

    offered = await leagues.tables.offered_sets(league.guild_id, league.game)
    options = valid_options(league.options, offered) | FIXED_OPTIONS
    await leagues.tables.arrange(
        Arrangement(
            league.guild_id, channel_id, league.game, players, options, start_now=True, league=league_id
        ),
        lambda db, table_id: leagues.change_within(db, league_id, partial(note, table_id)),
    )
