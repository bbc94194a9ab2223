"""/seek: waiting for others who want the same game, and opening their table."""

from collections.abc import Sequence
from functools import partial

import discord

from bot.storage import seeks as stored_seeks
from bot.storage import tables as stored_tables
from bot.tables import seeks
from bot.tables.arranged import Arrangement
from bot.tables.hosting import may_join
from bot.tables.loaded import LoadedTable
from bot.tables.options import PACES
from bot.tables.persistence import check_server_room
from bot.tables.seeks import Seek
from bot.tables.server_settings import ServerSettings
from bot.ui import places
from bot.ui.controls import Press
from bot.ui.delivery.sync import SyncRequest
from bot.ui.handlers.finding import server_of, snapshots_of, visible_tables
from bot.ui.markup import bold, escape
from bot.ui.membership import UNKNOWN_MEMBER
from bot.ui.messages.clocks import with_time
from bot.ui.messages.finding import stop_button, table_link, table_list, wish
from bot.ui.messages.parts import Buttons, Message, Part, Text
from bot.ui.remedies import SEND_ERRORS, code_of
from bot.ui.responder import Responder
from bot.ui.services import Services
from bot.ui.visibility import can_see, find_channel

LOBBIES_SHOWN = 3


class _Matchmaker:
    """One try at a table for the newest seek, in a channel that one of the party chose and all can see."""

    def __init__(self, services: Services, caller: discord.Member, settings: ServerSettings) -> None:
        self._tables, self._guild, self._settings = services.tables, caller.guild, settings
        self._members: dict[int, discord.Member | None] = {caller.id: caller}
        # There was a party, but their channel had a table and takes no threads.
        self.lacked_room = False

    async def _sees(self, seek: Seek, channel_id: int) -> bool:
        if seek.user_id not in self._members:
            try:
                self._members[seek.user_id] = await self._guild.fetch_member(seek.user_id)
            except SEND_ERRORS as error:
                self._members[seek.user_id] = None
                if code_of(error) == UNKNOWN_MEMBER:
                    await self._tables.store.write(stored_seeks.remove, self._guild.id, seek.user_id)
        member = self._members[seek.user_id]
        return member is not None and await can_see(member, channel_id)

    async def _party(
        self, newest: Seek, others: list[Seek], channel_id: int
    ) -> tuple[str, list[Seek]] | None:
        """Discord is asked only about those who would otherwise be seated."""
        while found := next(seeks.groups_for(newest, others), None):
            unable = [each for each in found[1] if not await self._sees(each, channel_id)]
            if not unable:
                return found
            if newest in unable:
                break
            others = [each for each in others if each not in unable]
        return None

    async def _room(self, channel_id: int, game: str, party: Sequence[Seek]) -> int | None:
        channel = await find_channel(self._guild, channel_id)
        if not places.is_allowed(self._guild, self._settings, channel):
            return None
        taken = await self._tables.store.read(stored_tables.open_in_channel, channel_id)
        if (taken or self._settings.threads) and places.takes_threads(channel):
            await self._tables.store.read(check_server_room, self._guild.id)
            names = [each.name for each in party]
            return (await places.create_thread(channel, game, party[0].language, names)).id
        self.lacked_room |= bool(taken)
        return None if taken else channel_id

    async def open_table(self, newest: Seek) -> LoadedTable | None:
        tables, guild_id = self._tables, self._guild.id
        found = await tables.store.read(seeks.of_server, guild_id, tables.clock())
        others = [each for each in found if each.user_id != newest.user_id and each.pace == newest.pace]
        for channel_id in dict.fromkeys(each.channel_id for each in (newest, *others)):
            if match := await self._party(newest, others, channel_id):
                game, party = match
                if room := await self._room(channel_id, game, party):
                    players, options = [each.actor for each in party], {"pace": newest.pace}
                    plan = Arrangement(guild_id, room, game, players, options, refill=True)
                    return await tables.arrange(plan, partial(seeks.use_up, guild_id, party))
        return None


def _home(responder: Responder) -> int:
    """A public thread stands for its channel, where a new table can get a thread of its own."""
    here = responder.interaction.channel
    if isinstance(here, discord.Thread) and not here.is_private() and places.takes_threads(here.parent):
        return here.parent_id
    return responder.actor.channel_id or 0


async def _still_looking(services: Services, responder: Responder, seek: Seek, lacked_room: bool) -> Message:
    words = responder.words
    found = await visible_tables(services, responder)
    fitting = [each for each in found if may_join(each.table, seek.user_id) and seek.fits(each.table)]
    lobbies = await snapshots_of(services, fitting[:LOBBIES_SHOWN])
    parts: list[Part] = [
        Text(f"🔎 {bold(words('seeking'))}\n{escape(wish(seek, words))}"),
        Text(with_time(words, "seek-no-room" if lacked_room else "seeking.until", seek.expires_at)),
        Buttons([stop_button(words)]),
        Text(bold(words("seek-lobbies")) if lobbies else ""),
        *table_list(lobbies, seek.user_id, words),
    ]
    return Message(parts)


async def seek(
    services: Services, responder: Responder, games: Sequence[str], pace: str | None, players: int | None
) -> None:
    guild_id, actor, tables = server_of(responder), responder.actor, services.tables
    settings, caller = await tables.server_settings(guild_id), responder.interaction.user
    assert isinstance(caller, discord.Member)
    await places.require_allowed(responder, settings)
    services.limits.spend(actor.user_id, "seek")
    pace = pace or settings.options.get("pace", next(iter(PACES)))
    who = (actor.user_id, actor.name, actor.language)
    wanted = Seek(*who, _home(responder), tuple(games), pace, players, tables.clock())
    matchmaker = _Matchmaker(services, caller, settings)
    async with services.matchmaking[guild_id]:
        await tables.store.write(seeks.add, guild_id, wanted)
        loaded = await matchmaker.open_table(wanted)
    if loaded is None:
        await responder.show(await _still_looking(services, responder, wanted, matchmaker.lacked_room))
        return
    link = table_link(services.sync.snapshot(loaded), responder.words)
    await responder.show(Message.of(f"{escape(responder.words('seek-found'))} {link}"))
    await services.publish(loaded, SyncRequest(responder))


async def stop(services: Services, responder: Responder, press: Press) -> None:
    guild_id = server_of(responder)
    async with services.matchmaking[guild_id]:
        stopped = await services.tables.store.write(stored_seeks.remove, guild_id, responder.actor.user_id)
    await responder.turn_page(Message.of(escape(responder.words("seek-stopped" if stopped else "seek-over"))))
