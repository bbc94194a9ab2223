"""The one entry point through which people, computers and timers change a table."""

import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

import msgspec

from bot.storage import history, people, tables
from bot.storage.database import Database
from bot.storage.history import Snapshot, Stack
from bot.tables import lobby, play, proposals, seating, store, tutorial, waits
from bot.tables.locks import Locks
from bot.tables.model import Actor, Damaged, Refused, Table
from bot.tables.preferences import Preferences
from bot.tables.shelf import Shelf
from bot.tables.sitting import Sitting

# Whoever made a change delivers it at once. If that fails, the timers take over after this long.
GRACE_SECONDS = 30


def fresh_seed() -> int:
    return secrets.randbits(64)


def check_access(sitting: Sitting, actor: Actor) -> None:
    """A table can be reached from its own channel, and by the people it names from its server or a DM."""
    table = sitting.table
    known = table.person_of(actor.user_id) is not None and actor.guild_id in (None, table.guild_id)
    if not known and (actor.guild_id, actor.channel_id) != (table.guild_id, table.channel_id):
        raise Refused("unknown-table")


class Tables:
    def __init__(self, database: Database, shelf: Shelf, clock: Callable[[], float]) -> None:
        self.database = database
        self.shelf = shelf
        self.clock = clock
        self.loader = store.Loader()
        # Told of each commit, with the moment at which the table next needs attention.
        self.on_commit: Callable[[float], None] = lambda moment: None
        self._locks = Locks()

    async def read(self, table_id: int, actor: Actor | None = None) -> Sitting:
        sitting = await self.database.read(self.loader.load, table_id, self.clock())
        if actor:
            check_access(sitting, actor)
        return sitting

    async def snapshot(self, stack: Stack, table_id: int, number: int) -> Snapshot:
        found = await self.database.read(history.snapshots, stack, table_id, number, 1)
        if not found or found[0].number != number:
            raise Refused("unknown-control")
        return found[0]

    async def in_channel(self, channel_id: int | None) -> int:
        """The channel's open table, or else its last."""
        row = await self.database.read(tables.latest_in_channel, channel_id or 0)
        if row is None or not (row.record or row.is_open):
            raise Refused("no-table")
        return row.id

    async def last_played(self, channel_id: int | None) -> int | None:
        """The channel's last game that was started and is over."""
        return await self.database.read(tables.last_played, channel_id or 0)

    @asynccontextmanager
    async def change(self, table_id: int, actor: Actor | None = None) -> AsyncIterator[Sitting]:
        """Lock, load, let the caller alter the table, and commit. If the caller raises, nothing changes."""
        async with self._locks[table_id]:
            sitting = await self.read(table_id, actor)
            table = sitting.table
            members, status, token = store.members_of(table), table.status, table.common_token
            yield sitting
            if actor:
                table.changed_at = sitting.now
            await self._commit(sitting, members, status, token)

    async def open(self, host: Actor, invitation: lobby.Invitation) -> Sitting:
        if host.guild_id is None or host.channel_id is None:
            raise Refused("servers-only")
        now = self.clock()
        table = Table(
            guild_id=host.guild_id,
            channel_id=host.channel_id,
            game=invitation.game,
            options={},
            changed_at=now,
        )
        sitting = Sitting(0, 0, table, None, {}, now)
        lobby.furnish(sitting, host, invitation, self.shelf)
        if invitation.tutorial:
            self.start(sitting, host)
        await self._commit(sitting, {}, "lobby", 0)
        return sitting

    def start(self, sitting: Sitting, actor: Actor) -> None:
        lobby.start(sitting, actor, self.shelf, fresh_seed(), fresh_seed())

    async def _commit(self, sitting: Sitting, members: dict[int, bool], status: str, token: int) -> None:
        table = sitting.table
        play.follow_plans(sitting)
        waits.update_waits(sitting)
        if table.tutorial and table.common_token != token:
            tutorial.choose_lessons(sitting)
        if not table.is_open and table.status != status:
            table.call += sitting.started is not None
            table.proposals, table.undo_depth = [], 0
            for seat in table.seats:
                seat.plans = []
        proposals.drop_overtaken(sitting)
        due_at, owed_at = waits.next_due(sitting), sitting.now + GRACE_SECONDS
        sitting.id = await self.database.write(
            store.save,
            sitting,
            members,
            just_finished=table.status == "finished" != status,
            due_at=due_at,
            owed_at=owed_at,
        )
        sitting.version += 1
        self.on_commit(min(owed_at, due_at or owed_at))

    async def discard(self, table_id: int, actor: Actor) -> None:
        """Close a damaged table. No vote can be held there, so any of its players may."""
        async with self._locks[table_id]:
            if not actor.manager and not await self.database.read(tables.is_seated, table_id, actor.user_id):
                raise Refused("spectator")
            await self.database.write(tables.discard, table_id)

    async def tables_of(self, user_id: int, *, only_open: bool = True) -> list[int]:
        return [row.id for row in await self.database.read(tables.of_member, user_id, only_open=only_open)]

    async def preferences(self, user_id: int) -> Preferences:
        return (await self.database.read(store.read_preferences, [user_id])).get(user_id, Preferences())

    async def set_preferences(self, user_id: int, preferences: Preferences) -> list[int]:
        """Returns the person's open tables, whose reminders have been planned afresh."""
        await self.database.write(people.save_preferences, user_id, msgspec.json.encode(preferences))
        replanned = []
        for table_id in await self.tables_of(user_id):
            try:
                async with self.change(table_id):
                    replanned.append(table_id)
            except Damaged:
                continue
        return replanned

    async def forget(self, actor: Actor) -> list[int]:
        """Remove a person from every table and record. Returns the tables that were changed."""
        changed = []
        for table_id in await self.tables_of(actor.user_id, only_open=False):
            try:
                async with self.change(table_id) as sitting:
                    seating.forget(sitting, actor)
                changed.append(table_id)
            except Damaged:
                await self.database.write(tables.discard, table_id)
        await self.database.write(people.forget, actor.user_id)
        return changed
