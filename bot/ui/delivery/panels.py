"""Private panels: one in each player's DMs, and at most one ephemeral, both kept current by edits."""

import logging
from collections.abc import Callable
from dataclasses import dataclass

import discord
from cachetools import TTLCache

from bot.ui.delivery.record import DirectPanel
from bot.ui.delivery.sender import MessageSender
from bot.ui.messages.panel import panel_for
from bot.ui.messages.parts import Message
from bot.ui.responder import SEND_ERRORS, Reply, Responder
from bot.ui.snapshot import TableSnapshot

log = logging.getLogger(__name__)

INTERACTION_SECONDS = 14 * 60
CLOSED_DM_SECONDS = 6 * 3600


@dataclass
class _Ephemeral:
    reply: Reply
    language: str
    digest: str


async def _remove(panel: _Ephemeral) -> None:
    try:
        await panel.reply.delete()
    except SEND_ERRORS as error:
        log.debug("An old panel could not be deleted: %s", error)


def _is_onlooker(snapshot: TableSnapshot, user_id: int, responder: Responder) -> bool:
    """Whether the user has no part in the caller's half-done turn. Their panel then waits for its end."""
    table, waiting = snapshot.table, snapshot.loaded.waiting
    if table.paused or not table.undo_depth or table.seat_of(responder.actor.user_id) not in waiting:
        return False
    seat = table.seat_of(user_id)
    return seat is not None and seat not in waiting


class Panels:
    def __init__(self, sender: MessageSender, clock: Callable[[], float], *, direct_messages: bool) -> None:
        self._sender = sender
        self._direct_messages = direct_messages
        self._ephemeral: TTLCache[tuple[int, int], _Ephemeral] = TTLCache(1000, INTERACTION_SECONDS, clock)
        self._closed: TTLCache[int, bool] = TTLCache(20_000, CLOSED_DM_SECONDS, clock)

    async def answer(
        self, snapshot: TableSnapshot, responder: Responder, *, in_place: bool, page: int = 0
    ) -> None:
        """Show the caller their panel, and remove their last one."""
        user_id, language = responder.actor.user_id, responder.actor.language
        panel = panel_for(snapshot, user_id, language, asked=True, page=page)
        reply = await (responder.turn_page(panel) if in_place else responder.show(panel))
        direct = next(
            (p for p in snapshot.delivery.panels.values() if p.message_id == reply.message_id), None
        )
        if direct:
            # What an unasked panel would say now, so that this fuller one stays until that changes.
            direct.digest = panel_for(snapshot, user_id, language, asked=False).digest()
            return
        key = (snapshot.loaded.id, user_id)
        last = self._ephemeral.get(key)
        digest = panel_for(snapshot, user_id, language, asked=True).digest() if page else panel.digest()
        self._ephemeral[key] = _Ephemeral(reply, language, digest)
        if last and last.reply.message_id != reply.message_id:
            await _remove(last)

    async def forget(self, table_id: int, user_id: int) -> None:
        if last := self._ephemeral.pop((table_id, user_id), None):
            await _remove(last)

    async def message(
        self, user_id: int, message: Message, identity: tuple[int | str, ...], *, silent: bool = False
    ) -> DirectPanel | None:
        """Send a DM. None if it could not be sent, which never holds up a table."""
        if not self._direct_messages or user_id in self._closed:
            return None
        try:
            channel = await self._sender.client.create_dm(discord.Object(user_id))
            message_id = await self._sender.send(channel.id, message, identity, silent=silent)
        except SEND_ERRORS as error:
            if isinstance(error, discord.Forbidden):
                self._closed[user_id] = True
            log.debug("A DM could not be sent: %s", error)
            return None
        return DirectPanel(channel.id, message_id, message.digest())

    async def send_fresh(self, snapshot: TableSnapshot, person: int, *, silent: bool) -> bool:
        """A new DM panel in place of the last."""
        who, panels = snapshot.table.people[person], snapshot.delivery.panels
        assert who.user_id
        panel = panel_for(snapshot, who.user_id, who.language, asked=False)
        sent = await self.message(
            who.user_id, panel, ("panel", snapshot.loaded.id, snapshot.loaded.version), silent=silent
        )
        if sent is None:
            return False
        if (last := panels.get(person)) and last.message_id != sent.message_id:
            await self._sender.discard(last.channel_id, last.message_id)
        panels[person] = sent
        return True

    async def refresh(self, snapshot: TableSnapshot, responder: Responder | None = None) -> None:
        """Edit the panels that have changed. A former seat holder's is blanked and let go."""
        for person, who in enumerate(snapshot.table.people):
            user_id = who.user_id or 0
            if responder and _is_onlooker(snapshot, user_id, responder):
                continue
            last_time = person not in snapshot.table.humans or not snapshot.table.is_open
            await self._refresh_ephemeral(snapshot, user_id, last_time)
            if direct := snapshot.delivery.panels.get(person):
                alive = await self._refresh_direct(
                    direct, panel_for(snapshot, user_id, who.language, asked=False)
                )
                if last_time or not alive:
                    del snapshot.delivery.panels[person]
            if last_time:
                snapshot.delivery.hands.pop(person, None)

    async def _refresh_ephemeral(self, snapshot: TableSnapshot, user_id: int, last_time: bool) -> None:
        key = (snapshot.loaded.id, user_id)
        if (shown := self._ephemeral.get(key)) is None:
            return
        panel = panel_for(snapshot, user_id, shown.language, asked=True)
        try:
            if panel.digest() != shown.digest:
                await self._sender.payloads.images.draw_when_idle(panel)
                await shown.reply.edit(self._sender.payloads, panel)
                shown.digest = panel.digest()
        except SEND_ERRORS:
            last_time = True
        if last_time:
            self._ephemeral.pop(key, None)

    async def _refresh_direct(self, direct: DirectPanel, panel: Message) -> bool:
        """False if the message is gone for good."""
        if panel.digest() != direct.digest:
            await self._sender.payloads.images.draw_when_idle(panel)
            try:
                await self._sender.edit(direct.channel_id, direct.message_id, panel)
            except (discord.NotFound, discord.Forbidden):
                return False
            direct.digest = panel.digest()
        return True
