"""Short cuts to finished games."""

import random
import sqlite3
from contextlib import closing

from bot.tables import endings, lobby, seating


async def finish_by_resigning(tables, ranked, game="yak", **options):
    """A game in the first actor's channel that the actors finish in that order. Returns its table."""
    winner, *others = ranked
    table_id = (await tables.open(winner, lobby.Invitation(game, {"display": "text"} | options))).id
    async with tables.change(table_id) as loaded:
        for guest in others:
            lobby.join(loaded, guest)
        tables.start(loaded, winner)
    for loser in reversed(others):
        async with tables.change(table_id) as loaded:
            seating.resign(loaded, loser)
            if loser is others[0]:
                endings.take_win(loaded, winner)
    return table_id


def add_made_up_results(path, guild_id, games, results, members):
    """Rows for rated four-player games among the users 1 to `members`. Their tables cannot be opened."""
    rng, entrants = random.Random(1), b"[[0,25,8],[1,25,8],[2,25,8],[3,25,8]]"
    with closing(sqlite3.connect(path)) as db, db:
        for count in range(results // 4):
            game = games[count % len(games)]
            table_id = db.execute(
                "INSERT INTO tables (guild_id, channel_id, game, is_open, version, record)"
                " VALUES (?, 1, ?, 0, 1, x'')",
                (guild_id, game),
            ).lastrowid
            number = db.execute(
                "INSERT INTO outcomes (table_id, guild_id, game, finished_at, rated, entrants, seats)"
                " VALUES (?, ?, ?, ?, 1, ?, 4)",
                (table_id, guild_id, game, 1_700_000_000 + 600 * count, entrants),
            ).lastrowid
            db.executemany(
                "INSERT INTO results"
                " (user_id, guild_id, game, table_id, outcome, seat, place, score, rated, name, mu, sigma)"
                " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?6, 50 - ?6, 1, 'Member ' || ?1, ?7, 4)",
                [
                    (user, guild_id, game, table_id, number, seat, rng.gauss(25, 4))
                    for seat, user in enumerate(rng.sample(range(1, members + 1), 4))
                ],
            )
        db.execute(
            "INSERT INTO ratings SELECT guild_id, game, user_id, name, mu, sigma, count(*)"
            " FROM results WHERE guild_id = ? GROUP BY game, user_id",
            (guild_id,),
        )
