"""One person's DMs: their panel, and the alerts that come this way."""

import asyncio
from collections.abc import Sequence

import discord

from bot.ui.delivery.alerts import BOARD, Alert, dm_name, is_down, may_ping
from bot.ui.delivery.notices import NoticeDestination
from bot.ui.delivery.outbox import Outbox
from bot.ui.delivery.record import DirectPanel
from bot.ui.messages.alerts import alert_line
from bot.ui.messages.board import table_message
from bot.ui.messages.panel import panel_for
from bot.ui.messages.parts import Message
from bot.ui.remedies import UNKNOWN_MESSAGE, Remedy, code_of, remedy_for
from bot.ui.responder import Responder
from bot.ui.snapshot import TableSnapshot

# Stands in the record for a hand, once the final message has been sent in its place.
RESULT = -1
# In seconds. In live play the next turn comes sooner than this, and one edit then does for both.
PANEL_LAG = 180


def occasion_of(snapshot: TableSnapshot, user_id: int) -> str:
    """A panel that nobody is pressing is edited only when this changes."""
    table = snapshot.table
    if (seat := table.seat_of(user_id)) is None or table.status != "playing":
        return table.status
    holder, match = table.seats[seat], snapshot.loaded.match
    # A secret choice can be changed for as long as others are still making theirs.
    draft = holder.token if not holder.wait and match.game.simultaneous(match.state) else 0
    return f"{seat} {holder.wait.number if holder.wait else 0} {draft} {table.paused} {len(holder.plans)}"


class DirectMessages(NoticeDestination):
    def __init__(self, outbox: Outbox, person: int) -> None:
        super().__init__(outbox, dm_name(person))
        self._person = person
        self._lag: asyncio.TimerHandle | None = None
        self._lag_is_over = False

    @property
    def _panel(self) -> DirectPanel | None:
        return self.outbox.delivery.panels.get(self._person)

    def is_pressed(self, responder: Responder) -> bool:
        return self._panel is not None and responder.is_on(self._panel.message_id)

    async def answer(self, responder: Responder, page: int) -> None:
        snapshot, user_id, language = self.outbox.snapshot, responder.actor.user_id, responder.actor.language
        reply = await responder.turn_page(panel_for(snapshot, user_id, language, asked=True, page=page))
        if (panel := self._panel) and panel.message_id == reply.message_id:
            # The digest is not worked out: on the next occasion, the panel is edited in any case.
            panel.digest, panel.occasion = "", occasion_of(snapshot, user_id)

    async def update(self, snapshot: TableSnapshot) -> None:
        who, closed_dms = snapshot.table.people[self._person], self.outbox.tools.closed_dms
        if who.user_id is None or not snapshot.loaded.preferences_of(who.user_id).dms:
            await self._withdraw(snapshot)
            return
        try:
            if self.outbox.may_dm(self._person):
                await self._send_news(snapshot, who.user_id, who.language)
            await self._catch_up(self.outbox.snapshot, who.user_id, who.language)
            await self.keep_notices_current(who.language)
        except discord.HTTPException as error:
            if remedy_for(error) not in (Remedy.OTHER_ROUTE, Remedy.GIVE_UP):
                raise
            snapshot.delivery.panels.pop(self._person, None)
            snapshot.delivery.hands.pop(self._person, None)
            if self.outbox.snapshot.table.people[self._person].user_id:
                await closed_dms.note(snapshot.loaded, who.user_id, refused=True)
            self.outbox.routes_changed.send(None)

    async def _withdraw(self, snapshot: TableSnapshot) -> None:
        """The record lets go of the person's DM channel first, whatever Discord then says."""
        snapshot.delivery.hands.pop(self._person, None)
        snapshot.delivery.notices.pop(self.name, None)
        if panel := snapshot.delivery.panels.pop(self._person, None):
            self.outbox.record_soon()
            await self.outbox.sender.discard(panel.channel_id, panel.message_id)

    def _stands_in_for_board(self, snapshot: TableSnapshot) -> bool:
        return self._person in snapshot.table.humans and is_down(snapshot.delivery, BOARD)

    async def _send_news(self, snapshot: TableSnapshot, user_id: int, language: str) -> None:
        """A new panel for a turn, a hand or a result, and then the notices. Only the first makes a sound."""
        outbox, table, delivery = self.outbox, snapshot.table, snapshot.delivery
        seat, hand = table.seat_of(user_id), None
        is_over = snapshot.loaded.started and table.status in ("finished", "ended")
        if seat is not None and table.status == "playing":
            hand = snapshot.presenter(language).hand_key(snapshot.loaded.match.view(seat))
        elif is_over and self._stands_in_for_board(snapshot):
            hand = RESULT
        turn = [alert for alert in self._alerts() if alert.notice.kind == "turn"]
        dealt = hand is not None and delivery.hands.get(self._person) != hand
        stranded = self._panel is None and table.status == "playing" and self._stands_in_for_board(snapshot)
        rung = bool(turn) or (dealt and hand == RESULT and may_ping(snapshot, user_id, outbox.clock()))
        if turn or dealt or stranded:
            kind = "turn" if turn else "over" if hand == RESULT else "hand" if dealt else "by-dm"
            await self._post_panel(
                snapshot, user_id, alert_line(snapshot, kind, language), turn, silent=not rung
            )
            if hand is not None:
                delivery.hands[self._person] = hand
            await self._catch_up(outbox.snapshot, user_id, language)
        while alerts := [alert for alert in self._alerts() if alert.notice.kind != "turn"][:1]:
            with outbox.sending(alerts):
                channel_id = await outbox.sender.open_dm(user_id)
                await self.announce(channel_id, alerts, language, ping=(), silent=rung)
            await outbox.tools.closed_dms.note(snapshot.loaded, user_id, refused=False)
            rung = True

    def _alerts(self) -> list[Alert]:
        return [alert for alert in self.outbox.alerts("dm") if alert.person == self._person]

    async def _post_panel(
        self, snapshot: TableSnapshot, user_id: int, line: str, alerts: Sequence[Alert], *, silent: bool
    ) -> None:
        sender, last = self.outbox.sender, self._panel
        about = [alert.notice.number for alert in alerts] or [snapshot.table.turns]
        identity = ("panel", snapshot.loaded.id, last.message_id if last else 0, line, *about)
        with self.outbox.sending(alerts):
            channel_id = last.channel_id if last else await sender.open_dm(user_id)
            message_id = await sender.announce(channel_id, line, identity, silent=silent)
        snapshot.delivery.panels[self._person] = DirectPanel(channel_id, message_id, "", line_only=True)
        if last:
            self.outbox.start(sender.discard(last.channel_id, last.message_id))
        await self.outbox.tools.closed_dms.note(snapshot.loaded, user_id, refused=False)

    def _message(self, snapshot: TableSnapshot, user_id: int, language: str) -> Message:
        if snapshot.delivery.hands.get(self._person) == RESULT and snapshot.table.status != "playing":
            return table_message(snapshot, self.outbox.tools.tables.sets)
        return panel_for(snapshot, user_id, language, asked=False)

    async def _catch_up(self, snapshot: TableSnapshot, user_id: int, language: str) -> None:
        panel, occasion = self._panel, occasion_of(snapshot, user_id)
        in_play = self._person in snapshot.table.humans and snapshot.table.is_open
        if panel and self.in_doubt:
            panel.digest, panel.occasion = "", ""
        self.in_doubt = False
        if panel and panel.occasion != occasion and self._may_lag(snapshot, user_id, panel):
            self._lag = self._lag or self.outbox.later(PANEL_LAG, self._end_lag)
        elif panel and panel.occasion != occasion:
            message, images = self._message(snapshot, user_id, language), self.outbox.sender.payloads.images
            can_wait = not panel.line_only and message.digest() != panel.digest
            if can_wait and not await images.draw_when_idle(
                message, lambda: occasion_of(self.outbox.snapshot, user_id) == occasion
            ):
                self.wake()
                return
            if await self._edit(panel, message):
                panel.occasion, panel.line_only = occasion, False
                self._forget_lag()
            elif in_play and self.outbox.may_dm(self._person):
                line = alert_line(snapshot, "hand", language)
                await self._post_panel(snapshot, user_id, line, (), silent=True)
                await self._catch_up(snapshot, user_id, language)
        # The panel has said that the game is over, or that the seat is another's, and is let go.
        if not in_play:
            snapshot.delivery.panels.pop(self._person, None)
            if snapshot.delivery.hands.get(self._person) != RESULT:
                snapshot.delivery.hands.pop(self._person, None)

    def _may_lag(self, snapshot: TableSnapshot, user_id: int, panel: DirectPanel) -> bool:
        """Its player has moved elsewhere and is not waited for, and an edit would count against the limit."""
        table, seat = snapshot.table, snapshot.table.seat_of(user_id)
        if seat is None or table.status != "playing" or table.paused or table.seats[seat].wait:
            return False
        is_free = self.outbox.sender.has_interaction(panel.message_id)
        return bool(panel.digest) and not is_free and not self._lag_is_over

    def _end_lag(self) -> None:
        self._lag, self._lag_is_over = None, True
        self.wake()

    def _forget_lag(self) -> None:
        if self._lag:
            self._lag.cancel()
        self._lag, self._lag_is_over = None, False

    async def _edit(self, panel: DirectPanel, message: Message) -> bool:
        """False if a new panel is called for. One that is itself new is tried again instead."""
        sender = self.outbox.sender
        if message.digest() != panel.digest:
            try:
                await sender.edit(panel.channel_id, panel.message_id, message)
            except discord.HTTPException as error:
                if panel.line_only or remedy_for(error) is not Remedy.POST_AFRESH:
                    panel.line_only &= code_of(error) != UNKNOWN_MESSAGE
                    raise
                return False
            panel.digest = message.digest()
        return True
