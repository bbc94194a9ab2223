"""/history and /leaderboard, with 10,000 and with 100,000 results on one server.

The handlers run by turns against each database, up to the finished request. Nothing is sent, since that
would add the same to both. The reader's rating is in the middle of the leaderboard.
"""

import sqlite3
import time
from contextlib import AsyncExitStack, closing
from types import SimpleNamespace

from bot.storage.store import Store
from bot.tables.model import Actor
from bot.tables.records import Records
from bot.ui.controls import Press
from bot.ui.handlers import history, records
from bot.ui.payloads import PayloadBuilder
from games.registry import game_names
from rendering.words import Words
from tests.benchmarks.report import print_table, verdict
from tests.support.results import add_made_up_results

READER = Actor(10, "Member 10", "en", 1, 1)
AIM = 1.5
REQUESTS = {
    "/history": lambda *both: history.show(*both, READER, None),
    "/history game:": lambda *both: history.show(*both, READER, game_names()[-1]),
    "/history, First": lambda *both: history.turn_page(*both, Press("history", 0, ("10", "", "0", "first"))),
    "/leaderboard": lambda *both: records.leaderboard(*both, None),
}


async def open_server(stack, path, results, members):
    store = await stack.enter_async_context(Store(path))
    add_made_up_results(path, READER.guild_id, game_names(), results, members)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE ratings SET mu = 25 WHERE user_id = ?", [READER.user_id])
    payloads = stack.enter_context(closing(PayloadBuilder()))
    services = SimpleNamespace(records=Records(store), tables=SimpleNamespace(store=store))
    answers = {"show": payloads.build, "turn_page": payloads.build}
    return services, SimpleNamespace(actor=READER, words=Words("en"), interaction=None, **answers)


async def sqlite_steps(request, services, responder):
    steps = []
    async with services.tables.store._reader.use() as connection:
        await connection.set_progress_handler(lambda: steps.append(1), 1)
    await request(services, responder)
    await connection.set_progress_handler(None, 1)
    return len(steps)


async def _compare(request, servers, rounds):
    seconds = [[] for _ in servers]
    for _ in range(rounds):
        for server, taken in zip(servers, seconds, strict=True):
            began = time.process_time()
            await request(*server)
            taken.append(time.process_time() - began)
    # The least, since one garbage collection takes longer than many requests.
    few, many = map(min, seconds)
    steps = [await sqlite_steps(request, *server) for server in servers]
    return (
        f"{few * 1000:.2f} → {many * 1000:.2f} ms",
        f"{many / few:.2f}: {verdict(many / few <= AIM)}",
        f"{steps[0]} → {steps[1]}",
        f"{steps[1] / steps[0]:.2f}: {verdict(steps[1] / steps[0] <= AIM)}",
    )


async def run(folder, quick):
    results, members, rounds = (2000, 40, 10) if quick else (10_000, 200, 200)
    async with AsyncExitStack() as stack:
        small = await open_server(stack, folder / "small.db", results, members)
        rows = []
        for grown in (members, 10 * members):
            large = await open_server(stack, folder / f"{grown}.db", 10 * results, grown)
            for name, request in REQUESTS.items():
                rows.append((name, f"{members} → {grown}", *await _compare(request, (small, large), rounds)))
    print_table(("request", "members", "CPU time", "ratio", "SQLite steps", "ratio"), rows)
