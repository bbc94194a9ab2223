"""The stand-in, a database of games, the real bot and its players, together."""

import asyncio
import signal
import sqlite3
from contextlib import asynccontextmanager, closing, contextmanager
from functools import partial

from tests.loopback.first_release import seed_with
from tests.loopback.forked import fork_bot
from tests.loopback.party import Party
from tests.loopback.process import DATABASE, ROOT, Process
from tests.loopback.seeding import actors, seed
from tests.loopback.standin import TOKEN, open_stand_in
from tests.loopback.waiting import PATIENCE, until


class Venue:
    def __init__(self, discord, folder, source):
        # The copy of the project that is run.
        self.source = source
        self.discord = discord
        self.folder = folder
        self.path = folder / DATABASE
        self.parties = []
        self.bot = None
        self.launched = []
        self._watching = None

    @contextmanager
    def reading(self):
        """A read-only look at the database, which recovers and repairs nothing on the bot's behalf."""
        with closing(sqlite3.connect(f"{self.path.as_uri()}?mode=ro", uri=True, timeout=PATIENCE)) as db:
            db.execute("BEGIN")
            yield db

    def version(self, party):
        with self.reading() as db:
            return db.execute("SELECT version FROM tables WHERE id = ?", (party.table_id,)).fetchone()[0]

    def _is_owed(self, table_id):
        self._watching = self._watching or sqlite3.connect(f"{self.path.as_uri()}?mode=ro", uri=True)
        query = "SELECT owed_at IS NOT NULL FROM tables WHERE id = ?"
        return self._watching.execute(query, (table_id,)).fetchall()[0][0]

    def stop_watching(self):
        """While any connection is open, the next bot would be spared its recovery from the journal."""
        if self._watching:
            self._watching.close()
            self._watching = None

    async def seat(self, plans):
        first = len(self.parties)
        seeding = seed if self.source == ROOT else partial(seed_with, self.source)
        for number, table_id in enumerate(await seeding(self.path, plans, first=first), first):
            self.parties.append(Party(self.discord, table_id, actors(number), self._is_owed))

    async def launch(self, *arguments, **settings):
        settings = {"PYTHONPATH": str(self.source)} | settings
        self.launched.append(await Process.launch(self.discord, self.folder, *arguments, **settings))
        return self.launched[-1]

    async def start(self, *, forked=False):
        if forked:
            self.bot = await fork_bot(self.discord, self.folder)
            self.launched.append(self.bot)
        else:
            self.bot = await self.launch("run")
        await self.bot.connect(self.discord)

    async def stop(self, how=signal.SIGTERM):
        code = await self.bot.stop(how)
        self.stop_watching()
        await until(lambda: not self.discord.gateway.connected, "the gateway to notice")
        return code

    async def settle(self, seconds=PATIENCE):
        await until(
            lambda: all(p.settled for p in self.parties), "every table to be delivered", seconds, 0.05
        )

    async def play(self, presses, pause=PATIENCE):
        """This many presses at each table, the tables side by side."""
        async with asyncio.TaskGroup() as group:
            for party in self.parties:
                group.create_task(party.play(presses, pause))


@asynccontextmanager
async def open_venue(folder, plans=(), source=ROOT, conditions=None):
    """Fails if any process has printed a traceback or the token."""
    async with open_stand_in(conditions) as discord:
        venue = Venue(discord, folder, source)
        try:
            if plans:
                await venue.seat(plans)
            yield venue
        except Exception as error:
            if venue.launched:
                error.add_note(f"The bot's last output:\n{venue.launched[-1].output[-3000:]}")
            raise
        finally:
            venue.stop_watching()
            for process in venue.launched:
                await process.stop(signal.SIGKILL)
    for process in venue.launched:
        # Python itself prints one if the bot is killed in the instant of starting a worker.
        excused = process.output.count("reduction.pickle.load(from_parent)")
        assert process.output.count("Traceback") <= excused, process.output[-6000:]
        assert TOKEN not in process.output
