"""What a league puts into its channel: the standings, and for each table a call with a thread."""

from collections.abc import Callable
from functools import partial

import discord

from bot.leagues import rounds
from bot.leagues.model import League, PostedStandings
from bot.leagues.service import Leagues
from bot.storage import tables
from bot.tables.model import Occupied, Stale
from bot.tables.preferences import read_preferences
from bot.ui.delivery.sender import MessageSender
from bot.ui.markup import clip
from bot.ui.messages.league import call_line, league_message, league_words, table_label
from bot.ui.remedies import UNKNOWN_MESSAGE, Remedy, code_of, remedy_for

THREAD_EXISTS = 160004


class ServerUnknown(Exception):
    """The gateway has yet to list the server, or the bot is no longer in it."""


def _set_call(table: int, call_id: int, league: League) -> None:
    league.rounds[-1][table].call_id = call_id
    league.reposts += not call_id


def _set_posted(posted: PostedStandings, league: League) -> None:
    league.posted = posted
    league.reposts += not posted.message_id


class LeaguePosts:
    """Only one task at a time may call this for a league."""

    def __init__(
        self, client: discord.Client, leagues: Leagues, sender: MessageSender, clock: Callable[[], float]
    ) -> None:
        self._client = client
        self._leagues = leagues
        self._store = leagues.tables.store
        self._sender = sender
        self._clock = clock

    async def show_standings(self, league_id: int, *, distrust: bool = False) -> None:
        """One message, which is edited during a round and moves to the foot of the channel with the next."""
        league = (await self._leagues.read(league_id)).league
        offered = await self._leagues.tables.offered_sets(league.guild_id, league.game)
        message, old = league_message(league_id, league, offered), league.posted
        if not old.message_id:
            identity = ("league", league_id, league.reposts)
            message_id = await self._sender.post(league.channel_id, message, identity, silent=league.is_open)
        elif old.chapter != league.chapter:
            await self._sender.discard(league.channel_id, old.message_id)
            message_id = 0
        elif old.digest == message.digest() and not distrust:
            return
        else:
            message_id = old.message_id
            try:
                await self._sender.edit(league.channel_id, message_id, message)
            except discord.HTTPException as error:
                if remedy_for(error) is not Remedy.POST_AFRESH:
                    raise
                await self._sender.discard(league.channel_id, message_id)
                message_id = 0
        posted = PostedStandings(message_id, message.digest(), league.chapter)
        await self._leagues.change(league_id, partial(_set_posted, posted))
        if not message_id:
            await self.show_standings(league_id)

    async def may_ping(self, user_id: int) -> bool:
        preferences = await self._store.read(read_preferences, user_id)
        return preferences.ping != "none" and not preferences.is_quiet(self._clock())

    async def _call(self, league_id: int, league: League, table: int) -> int:
        ping = [
            each.user_id for each in rounds.players_of(league, table) if await self.may_ping(each.user_id)
        ]
        identity = ("league-call", league_id, len(league.rounds), table, league.reposts)
        line = call_line(league, table, ping)
        call_id = await self._sender.announce(league.channel_id, line, identity, ping=ping)
        await self._leagues.change(league_id, partial(_set_call, table, call_id))
        return call_id

    async def _start_thread(self, league_id: int, league: League, table: int, call_id: int) -> None:
        """A message can have only one thread, and the call is recorded first: so none is started twice."""
        if self._client.get_guild(league.guild_id) is None:
            raise ServerUnknown
        channel = self._client.get_partial_messageable(league.channel_id, guild_id=league.guild_id)
        name = f"{table_label(len(league.rounds), table + 1, league_words(league))} · {league.name}"
        try:
            await channel.get_partial_message(call_id).create_thread(
                name=clip(name, 100), auto_archive_duration=10080
            )
        except discord.HTTPException as error:
            if code_of(error) == UNKNOWN_MESSAGE:
                await self._leagues.change(league_id, partial(_set_call, table, 0))
                raise Stale from error
            if code_of(error) != THREAD_EXISTS:
                raise

    async def open_table(self, league_id: int, league: League, table: int) -> None:
        if not league.threads and (
            there := await self._store.read(tables.open_in_channel, league.channel_id)
        ):
            raise Occupied(there)
        call_id = league.rounds[-1][table].call_id or await self._call(league_id, league, table)
        if league.threads:
            await self._start_thread(league_id, league, table, call_id)
        place = call_id if league.threads else league.channel_id
        await rounds.open_table(self._leagues, league_id, league, table, place)
