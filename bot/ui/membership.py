"""Finds the players who have left the server. Asking about one member needs no privileged intent."""

import asyncio
import logging
from collections.abc import Iterable

import discord
from cachetools import LRUCache

from bot.storage.errors import StorageFailed
from bot.tables import seating
from bot.tables.loaded import LoadedTable
from bot.tables.model import Refused
from bot.tables.service import Tables
from bot.tables.tasks import cancel_all
from bot.ui.remedies import SEND_ERRORS

log = logging.getLogger(__name__)

UNKNOWN_MEMBER = 10007
PATIENCE_SECONDS = 2


async def _is_member(guild: discord.Guild, user_id: int) -> bool | None:
    """None if Discord does not say."""
    try:
        await asyncio.wait_for(guild.fetch_member(user_id), PATIENCE_SECONDS)
    except SEND_ERRORS as error:
        return False if isinstance(error, discord.NotFound) and error.code == UNKNOWN_MEMBER else None
    return True


async def check_members(
    client: discord.Client, tables: Tables, loaded: LoadedTable, seats: Iterable[int]
) -> LoadedTable:
    """Ask about the people in those seats, and return the table with what was learned."""
    table, guild = loaded.table, client.get_guild(loaded.table.guild_id)
    asking = loaded.actor.user_id if loaded.actor else None
    users = {user: seat for seat in seats if (user := table.user_at(seat)) and user != asking}
    if guild is None or table.status != "playing":
        return loaded
    answers = await asyncio.gather(*(_is_member(guild, user) for user in users))
    news = {
        user: member
        for user, member in zip(users, answers, strict=True)
        if member is not None and member == table.seats[users[user]].gone
    }
    if news:
        async with tables.change(loaded.id) as loaded:
            seating.set_membership(loaded, news)
    return loaded


class MembershipWatch:
    """Asks about a player whenever they have had to be reminded or nudged."""

    def __init__(self, client: discord.Client, tables: Tables) -> None:
        self._client = client
        self._tables = tables
        # By table, the last notice that was followed up.
        self._followed: LRUCache[int, int] = LRUCache(20_000)
        self._tasks: set[asyncio.Task[None]] = set()
        tables.changed.subscribe(self._on_change)

    def _on_change(self, loaded: LoadedTable) -> None:
        table, followed = loaded.table, self._followed.get(loaded.id, 0)
        waits = {n.about for n in table.notices if n.number > followed and n.kind in ("reminder", "nudge")}
        if seats := [
            index for index, seat in enumerate(table.seats) if seat.wait and seat.wait.number in waits
        ]:
            self._followed[loaded.id] = table.notices[-1].number
            task = asyncio.create_task(self._check(loaded, seats))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def _check(self, loaded: LoadedTable, seats: list[int]) -> None:
        try:
            await check_members(self._client, self._tables, loaded, seats)
        except (Refused, StorageFailed) as error:
            log.warning("A departure from table %d could not be saved: %s", loaded.id, error)

    async def close(self) -> None:
        await cancel_all(self._tasks)
