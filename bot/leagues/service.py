"""The one way to read and change a league. A change is loaded, made and saved in one transaction."""

import logging
from collections.abc import Callable
from typing import NamedTuple, TypeVar

import msgspec

from bot.leagues import entries
from bot.leagues.model import League
from bot.storage import leagues
from bot.storage.transaction import Transaction
from bot.tables.acts import Act, record_act
from bot.tables.model import Actor, Refused
from bot.tables.service import GRACE_SECONDS, Tables

log = logging.getLogger(__name__)

T = TypeVar("T")

MAX_LEAGUES_A_SERVER = 10


class LoadedLeague(NamedTuple):
    id: int
    version: int
    league: League


async def _load(db: Transaction, league_id: int) -> LoadedLeague:
    if (found := await leagues.by_id(db, league_id)) is None:
        raise Refused("no-league")
    try:
        return LoadedLeague(league_id, found[0], msgspec.json.decode(found[1], type=League))
    except (msgspec.DecodeError, UnicodeDecodeError, TypeError) as error:
        log.warning("League %d is damaged: %s", league_id, error)
        raise Refused("league-damaged") from error


class Leagues:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self._store = tables.store

    async def read(self, league_id: int) -> LoadedLeague:
        return await self._store.read(_load, league_id)

    async def in_channel(self, *channel_ids: int) -> int:
        """The last league of the first of these channels that has had one."""
        for channel_id in channel_ids:
            if league_id := await self._store.read(leagues.latest_in_channel, channel_id):
                return league_id
        raise Refused("no-league")

    def _owed_at(self) -> float:
        """Whoever makes a change has it shown at once. If that is cut off, the timers take over."""
        self.tables.scheduled.send(moment := self.tables.clock() + GRACE_SECONDS)
        return moment

    async def create(self, league: League, organiser: Actor, act: Act) -> int:
        async def work(db: Transaction) -> int:
            channels = await leagues.open_in_server(db, league.guild_id)
            if league.channel_id in channels:
                raise Refused("league-here")
            if len(channels) >= MAX_LEAGUES_A_SERVER:
                raise Refused("league-limit", most=MAX_LEAGUES_A_SERVER)
            await record_act(db, organiser, self.tables.clock(), act)
            record = msgspec.json.encode(league)
            return await leagues.add(db, league.guild_id, league.channel_id, self._owed_at(), record)

        return await self._store.write(work)

    async def change_within(self, db: Transaction, league_id: int, alter: Callable[[League], T]) -> T:
        """As part of a transaction that is under way."""
        league = (await _load(db, league_id)).league
        before = league.users
        result = alter(league)
        await leagues.save(db, league_id, league.is_open, self._owed_at(), msgspec.json.encode(league))
        await leagues.change_members(db, league_id, league.users - before, before - league.users)
        return result

    async def change(self, league_id: int, alter: Callable[[League], T]) -> T:
        """If `alter` raises, nothing changes."""
        return await self._store.write(self.change_within, league_id, alter)

    async def organise(self, league_id: int, organiser: Actor, alter: Callable[[League], Act]) -> None:
        """A change that goes into the server's record of acts."""

        async def work(db: Transaction) -> None:
            act = await self.change_within(db, league_id, alter)
            await record_act(db, organiser, self.tables.clock(), act)

        await self._store.write(work)

    async def discard(self, league_id: int) -> None:
        """For one that cannot be read. Its tables play on."""
        await self._store.write(leagues.discard, league_id)

    async def forget(self, user_id: int) -> list[int]:
        """Returns the leagues that were changed."""
        changed = []
        for league_id in await self._store.read(leagues.of_member, user_id):
            try:
                await self.change(league_id, lambda league: entries.forget(league, user_id))
                changed.append(league_id)
            except Refused:
                await self.discard(league_id)
        return changed
