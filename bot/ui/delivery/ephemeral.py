"""The one panel that a player has open in a channel, which only they see, for 15 minutes."""

from contextlib import suppress
from dataclasses import dataclass

import discord

from bot.ui.delivery.destination import Destination
from bot.ui.delivery.outbox import Outbox
from bot.ui.messages.panel import panel_for
from bot.ui.remedies import SEND_ERRORS, Remedy, remedy_for
from bot.ui.responder import INTERACTION_SECONDS, Reply, Responder
from bot.ui.snapshot import TableSnapshot


@dataclass
class _OpenPanel:
    reply: Reply
    language: str
    expires_at: float
    # The table's version that it shows.
    version: int = 0
    digest: str = ""


async def _remove(reply: Reply) -> None:
    with suppress(*SEND_ERRORS):
        await reply.delete()


class EphemeralPanel(Destination):
    def __init__(self, outbox: Outbox, person: int, user_id: int) -> None:
        super().__init__(outbox, f"panel {person}")
        self._user_id = user_id
        self._open: _OpenPanel | None = None

    async def answer(self, responder: Responder, page: int, *, in_place: bool) -> None:
        """Show the panel, and remove the last one."""
        snapshot, language, last = self.outbox.snapshot, responder.actor.language, self._open
        expires_at = self.outbox.clock() + INTERACTION_SECONDS
        message = panel_for(snapshot, self._user_id, language, asked=True, page=page)
        if in_place and responder.pressed and responder.pressed_in_private:
            # If the edit fails, it is made again.
            self._open = _OpenPanel(
                Reply(responder, responder.pressed.id, is_original=True), language, expires_at
            )
        reply = await (responder.turn_page(message) if in_place else responder.show(message))
        first_page = panel_for(snapshot, self._user_id, language, asked=True) if page else message
        self._open = _OpenPanel(reply, language, expires_at, snapshot.loaded.version, first_page.digest())
        if last and last.reply.message_id != reply.message_id:
            self.outbox.start(_remove(last.reply))

    async def update(self, snapshot: TableSnapshot) -> None:
        table, shown = snapshot.table, self._open
        if shown is None or shown.expires_at <= self.outbox.clock():
            self._open = None
            return
        if table.person_of(self._user_id) is None:
            self._open = None
            await _remove(shown.reply)
            return
        if self.in_doubt:
            shown.version, shown.digest, self.in_doubt = 0, "", False
        seat = table.seat_of(self._user_id)
        last_time = seat is None or not table.is_open
        # Somebody else's half-done turn is shown when it is over.
        onlooker = table.undo_depth and not table.paused and seat not in snapshot.loaded.waiting
        if shown.version != snapshot.loaded.version and (last_time or not onlooker or not shown.digest):
            last_time |= not await self._edit(snapshot, shown)
        if last_time and self._open is shown:
            self._open = None

    async def _edit(self, snapshot: TableSnapshot, shown: _OpenPanel) -> bool:
        """False if it has been dismissed or has expired."""
        message = panel_for(snapshot, self._user_id, shown.language, asked=True)
        if message.digest() != shown.digest:
            drawn = await self.outbox.sender.payloads.images.draw_when_idle(
                message,
                lambda: self._open is shown and self.outbox.snapshot.table.turns == snapshot.table.turns,
            )
            if self._open is not shown:
                return True
            if not drawn:
                # A later turn is shown instead.
                shown.digest = ""
                self.wake()
                return True
            try:
                await shown.reply.edit(message)
            except discord.HTTPException as error:
                if remedy_for(error) is Remedy.RETRY:
                    raise
                return False
        shown.version, shown.digest = snapshot.loaded.version, message.digest()
        return True
