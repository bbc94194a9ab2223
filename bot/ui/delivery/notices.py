"""Reminders, nudges and calls to vote: each is posted as a plain line, and then filled in."""

from collections.abc import Sequence
from itertools import groupby

import discord

from bot.ui.delivery.alerts import NOTICES, Alert
from bot.ui.delivery.destination import Destination
from bot.ui.delivery.outbox import Outbox
from bot.ui.delivery.record import PostedNotice
from bot.ui.messages.alerts import alert_line, with_names
from bot.ui.messages.notices import Recipients, notice_message, recipients_of
from bot.ui.remedies import Remedy, remedy_for
from bot.ui.snapshot import TableSnapshot


class NoticeDestination(Destination):
    async def announce(
        self, channel_id: int, alerts: Sequence[Alert], language: str, *, ping: Sequence[int], silent: bool
    ) -> None:
        """The alerts are those of one notice."""
        snapshot, call, people = self.outbox.snapshot, alerts[0].call, [alert.person for alert in alerts]
        identity = ("notice", snapshot.loaded.id, call.notice.number, *people)
        line = alert_line(snapshot, call.notice.kind, language, ping)
        message_id = await self.outbox.sender.announce(channel_id, line, identity, ping=ping, silent=silent)
        posted = PostedNotice(channel_id, message_id, call.notice, people, call.seat, list(ping))
        snapshot.delivery.notices.setdefault(self.name, []).append(posted)

    async def keep_notices_current(self, language: str) -> None:
        """A vote's message follows the vote until it is closed. Any other is filled in once."""
        notices = self.outbox.delivery.notices
        for posted in list(notices.get(self.name, ())):
            snapshot = self.outbox.snapshot
            is_vote = posted.notice.kind == "proposal"
            still_open = any(each.number == posted.notice.about for each in snapshot.table.proposals)
            called_for = is_vote or recipients_of(snapshot, posted.notice)
            if not (called_for and await self._fill_in(snapshot, posted, language) and still_open):
                notices[self.name].remove(posted)
        if not notices.get(self.name):
            notices.pop(self.name, None)

    async def _fill_in(self, snapshot: TableSnapshot, posted: PostedNotice, language: str) -> bool:
        """False if the message can no longer be edited. Its line has said what matters."""
        people = [person for person in posted.people if snapshot.table.people[person].user_id]
        message = notice_message(snapshot, Recipients(posted.notice, people, posted.seat), language)
        if message.digest() != posted.digest:
            named = with_names(message, snapshot.table, posted.pinged)
            try:
                await self.outbox.sender.edit(
                    posted.channel_id, posted.message_id, named, pinged=posted.pinged
                )
            except discord.HTTPException as error:
                if remedy_for(error) is Remedy.RETRY:
                    raise
                return False
            posted.digest = message.digest()
        return True


class ChannelNotices(NoticeDestination):
    def __init__(self, outbox: Outbox) -> None:
        super().__init__(outbox, NOTICES)

    async def update(self, snapshot: TableSnapshot) -> None:
        outbox, table = self.outbox, snapshot.table
        outbox.mark_told(outbox.alerts("none"))
        # Nobody is pinged twice in one go, and the next table message settles all for those whom it pings.
        on_board = {alert.user_id for alert in outbox.alerts("board")}
        pinged: set[int] = set()
        while owed := [alert for alert in outbox.alerts("ping", "shown") if alert.user_id not in on_board]:
            alerts = list(next(groupby(owed, lambda alert: alert.notice.number))[1])
            loud = outbox.alerts("ping")
            ping = [alert.user_id for alert in alerts if alert in loud and alert.user_id not in pinged]
            with outbox.sending(alerts):
                if ping or alerts[0].notice.is_always_shown:
                    await self.announce(table.channel_id, alerts, table.language, ping=ping, silent=not ping)
            pinged |= set(ping)
        await self.keep_notices_current(table.language)

    async def failed(self, remedy: Remedy) -> None:
        if remedy is Remedy.GIVE_UP:
            await self.outbox.note_channel(gone=True)
