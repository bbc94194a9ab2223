"""The one entry point through which people, computers and timers change a table."""

import logging
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from copy import copy

from bot.storage import history, schedule, tables
from bot.storage.history import SavedState, Stack
from bot.storage.store import Store
from bot.storage.transaction import Transaction
from bot.tables import (
    arranged,
    clocks,
    idle,
    lobby,
    pauses,
    persistence,
    play,
    proposals,
    timeouts,
    tutorial,
    waits,
)
from bot.tables.arranged import Arrangement
from bot.tables.component_sets import ComponentSets
from bot.tables.loaded import LoadedTable
from bot.tables.locks import Locks
from bot.tables.model import NO_SERVER, Actor, Entry, Refused, Table, own_place
from bot.tables.offered_sets import OfferedSets, read_server_sets
from bot.tables.persistence import AsLoaded
from bot.tables.preferences import read_preferences
from bot.tables.server_settings import ServerSettings, read_settings
from bot.tables.signals import Signal
from bot.tables.turns import is_intact
from bot.tables.uptime import Uptime

log = logging.getLogger(__name__)

# A change is delivered at once. If the bot is stopped before that, the timers take over after this long.
GRACE_SECONDS = 30
# Each has `due_moments` and `fire_timers`. They fire in this order.
_TIMERS = (idle, pauses, timeouts, waits)


def fresh_seed() -> int:
    return secrets.randbits(64)


def settle(loaded: LoadedTable, before: AsLoaded) -> None:
    """What follows from any change, whoever made it."""
    table = loaded.table
    play.follow_plans(loaded)
    clocks.update_clocks(loaded)
    if not loaded.id:
        waits.delay_invitations(loaded)
    waits.update_waits(loaded)
    if table.tutorial:
        tutorial.choose_lessons(loaded)
    if not table.is_open and table.status != before.status:
        table.proposals = []
        if table.status != "put-away":
            table.board_number += loaded.started is not None
            table.undo_depth = 0
            for seat in table.seats:
                seat.plans, seat.ping_owed = [], False
    proposals.drop_overtaken(loaded)
    # A table that the first release closed lacks the options that the timers read.
    moments = [moment for timers in _TIMERS if table.is_open for moment in timers.due_moments(loaded)]
    loaded.due_at = min((moment for moment in moments if moment is not None), default=None)


def _fire_timers(loaded: LoadedTable) -> None:
    for timers in _TIMERS:
        if loaded.table.is_open:
            timers.fire_timers(loaded)


class Tables:
    def __init__(self, store: Store, sets: ComponentSets, clock: Callable[[], float]) -> None:
        self.store = store
        self.sets = sets
        self.clock = clock
        # A table as it will be if its commit succeeds. Nothing of it may be shown yet.
        self.committing: Signal[LoadedTable] = Signal()
        # A table as it has just been committed, or as the timers found it with something still owed.
        self.changed: Signal[LoadedTable] = Signal()
        # A moment at which some table will need the timers.
        self.scheduled: Signal[float] = Signal()
        self.uptime = Uptime(store, clock)
        self._locks = Locks()

    async def read(
        self, table_id: int, actor: Actor | None = None, spare_state: bytes | None = None
    ) -> LoadedTable:
        loaded = await self.store.read(persistence.load, table_id, self.clock(), spare_state)
        loaded.outages = await self.uptime.outages()
        if actor:
            loaded.admit(actor)
        if (table := loaded.table).status != "playing":
            loaded.server_sets = await self.store.read(read_server_sets, table.guild_id, table.game)
        if table.status == "lobby":
            loaded.server_role = (await self.server_settings(table.guild_id)).role_id
        return loaded

    async def offered_sets(self, guild_id: int, game: str) -> OfferedSets:
        return OfferedSets(game, self.sets, await self.store.read(read_server_sets, guild_id, game))

    async def server_settings(self, guild_id: int) -> ServerSettings:
        return await self.store.read(read_settings, guild_id)

    async def log(self, table_id: int) -> list[Entry]:
        return await self.store.read(persistence.read_log, table_id)

    async def saved_state(self, stack: Stack, table_id: int, number: int) -> SavedState:
        found = await self.store.read(history.saved_states, stack, table_id, number, 1)
        if not found or found[0].number != number:
            raise Refused("unknown-control")
        if not is_intact(found[0].state):
            log.warning("Number %d in `%s` of table %d is damaged", number, stack, table_id)
            raise Refused("history-damaged")
        return found[0]

    async def in_channel(self, channel_id: int | None) -> int:
        """The channel's open table, or else its last."""
        table_id = await self.store.read(tables.latest_in_channel, channel_id or 0)
        if table_id is None:
            raise Refused("no-table")
        return table_id

    async def last_played(self, channel_id: int | None) -> int | None:
        """The channel's last game that was started and is over."""
        return await self.store.read(tables.last_played, channel_id or 0)

    async def tables_of(self, user_id: int, *, only_open: bool = True) -> list[int]:
        return await self.store.read(tables.of_member, user_id, only_open=only_open)

    async def put_away_tables_of(self, user_id: int) -> list[int]:
        """The newest first."""
        return await self.store.read(tables.put_away_of_member, user_id)

    @asynccontextmanager
    async def change(
        self, table_id: int, actor: Actor | None = None, *, spare_state: bytes | None = None
    ) -> AsyncIterator[LoadedTable]:
        """Lock, load, let the caller alter the table, and commit. If the caller raises, nothing changes."""
        async with self._locks[table_id]:
            loaded = await self.read(table_id, actor, spare_state)
            before = AsLoaded.of(loaded.table)
            yield loaded
            if actor:
                loaded.table.changed_at = loaded.now
            await self._commit(loaded, before)

    async def _new_table(self, guild_id: int, channel_id: int, game: str, language: str) -> LoadedTable:
        """With the server's default options, and nobody at it."""
        now = self.clock()
        table = Table(guild_id=guild_id, channel_id=channel_id, game=game, options={}, changed_at=now)
        loaded = LoadedTable(0, 0, table, None, {}, now)
        loaded.server_sets = await self.store.read(read_server_sets, guild_id, game)
        settings = await self.server_settings(guild_id)
        loaded.server_role = settings.role_id
        lobby.begin_options(loaded, {"language": language} | settings.options_for(game), self.sets)
        return loaded

    async def open(
        self,
        host: Actor,
        invitation: lobby.Invitation,
        new_thread: Callable[[], Awaitable[int]] | None = None,
    ) -> LoadedTable:
        """In the host's channel, or in a new thread, which is made only once nothing speaks against it."""
        if host.channel_id is None:
            raise Refused("servers-only")
        guild_id = host.guild_id or NO_SERVER
        loaded = await self._new_table(guild_id, host.channel_id, invitation.game, invitation.language)
        loaded.actor, before = host, AsLoaded.of(loaded.table)
        lobby.prepare_lobby(loaded, host, invitation, self.sets)
        if invitation.tutorial:
            self.start(loaded, host)
        if new_thread:
            loaded.table.channel_id = 0
            await self.store.read(persistence.check_room, loaded, before, [])
            loaded.table.channel_id = await new_thread()
        await self._commit(loaded, before)
        return loaded

    async def arrange(
        self, plan: Arrangement, *alongside: Callable[[Transaction, int], Awaitable[object]]
    ) -> LoadedTable:
        """Open a table with nobody pressing. `alongside` is as in `Writes`."""
        loaded = await self._new_table(plan.guild_id, plan.channel_id, plan.game, plan.players[0].language)
        before = AsLoaded.of(loaded.table)
        arranged.prepare(loaded, plan, self.sets)
        loaded.writes.alongside += alongside
        await self._commit(loaded, before)
        return loaded

    async def open_unplaced(
        self, actor: Actor, like: Table, prepare: Callable[[LoadedTable], None]
    ) -> LoadedTable:
        """Open the actor's table that has no channel, with another's server and game."""
        loaded = await self._new_table(like.guild_id, own_place(actor.user_id), like.game, actor.language)
        loaded.actor, before = actor, AsLoaded.of(loaded.table)
        prepare(loaded)
        await self._commit(loaded, before)
        return loaded

    def start(self, loaded: LoadedTable, actor: Actor) -> None:
        lobby.start(loaded, actor, self.sets, fresh_seed(), fresh_seed())

    async def _commit(self, loaded: LoadedTable, before: AsLoaded) -> None:
        for user_id in persistence.members_of(loaded.table).keys() - before.members.keys():
            loaded.preferences[user_id] = await self.store.read(read_preferences, user_id)
        if arranged.is_ready(loaded):
            arranged.start(loaded, self.sets, fresh_seed(), fresh_seed())
        settle(loaded, before)
        owed_at = loaded.now + GRACE_SECONDS
        expected = copy(loaded)
        expected.mark_saved(loaded.id)
        self.committing.send(expected)
        loaded.mark_saved(await self.store.write(persistence.save, loaded, before, owed_at))
        self.scheduled.send(min(owed_at, loaded.due_at or owed_at))
        self.changed.send(loaded)

    async def attend_to(self, table_id: int) -> None:
        """Fire the table's timers if they are due, and tell the subscribers of it either way."""
        loaded = await self.read(table_id)
        if loaded.due_at is None or loaded.due_at > loaded.now:
            self.changed.send(loaded)
            return
        async with self.change(table_id) as loaded:
            _fire_timers(loaded)

    async def record_delivery(
        self, table_id: int, version: int, record: bytes, owed_at: float | None
    ) -> None:
        """Keep what Discord has been given of this version, and when to try the rest."""
        if owed_at:
            self.scheduled.send(owed_at)
        # If this is lost, the table is still marked as owed, and the difference is sent again.
        await self.store.write_unsynced(schedule.save_delivery, table_id, version, record, owed_at)

    async def discard(self, table_id: int, actor: Actor) -> None:
        """Close a damaged table. No vote can be held there, so any of its players may."""
        async with self._locks[table_id]:
            if not actor.manager and not await self.store.read(tables.is_seated, table_id, actor.user_id):
                raise Refused("spectator")
            await self.store.write(tables.discard, table_id)
