"""The table message: edited in place during a turn, and posted anew when the turn passes."""

import asyncio
from collections.abc import Sequence

import discord

from bot.ui.delivery.alerts import BOARD, Alert, is_down, may_ping, needs_new_board
from bot.ui.delivery.destination import Destination
from bot.ui.delivery.old_boards import OldBoards
from bot.ui.delivery.outbox import Outbox
from bot.ui.delivery.record import PostedBoard
from bot.ui.messages.alerts import alert_line, with_names
from bot.ui.messages.board import table_message
from bot.ui.messages.parts import Message, Picture
from bot.ui.permissions import advice_after_refusal, missing_for_boards
from bot.ui.remedies import UNKNOWN_MESSAGE, Remedy, code_of, remedy_for
from bot.ui.responder import Responder
from bot.ui.snapshot import TableSnapshot

# This many chat messages push a board off a phone's screen.
OUT_OF_SIGHT = 6


class TableMessage(Destination):
    def __init__(self, outbox: Outbox, old_boards: OldBoards) -> None:
        super().__init__(outbox, BOARD)
        self.repost = False
        # Clear while a new message is on its way to the foot of the channel.
        self.in_place = asyncio.Event()
        self.in_place.set()
        self._old_boards = old_boards
        # Those who have pressed since the last update began, and whether their press changed the table.
        self._pressers: list[tuple[Responder, bool]] = []
        self._told_of_failure: set[int] = set()

    def wake_for(self, responder: Responder, *, saved: bool) -> None:
        """A press in the channel is worth a try even after a refusal, since it brings a way of its own."""
        retry = self.outbox.delivery.retries.get(self.name)
        if retry and retry.refused and responder.actor.channel_id != self.outbox.snapshot.table.channel_id:
            self._own_up(responder, saved=saved)
            self.wake()
        else:
            self._pressers = [*self._pressers[-15:], (responder, saved)]
            self.wake(insist=True)

    def _own_up(self, responder: Responder, *, saved: bool) -> None:
        """Once for each person, until the board has been shown again."""
        if saved and responder.actor.user_id not in self._told_of_failure:
            self._told_of_failure.add(responder.actor.user_id)
            self.outbox.start(responder.say("saved-not-shown"))

    async def update(self, snapshot: TableSnapshot) -> None:
        pressers, self._pressers = self._pressers, []
        here = [each for each, _ in pressers if each.actor.channel_id == snapshot.table.channel_id]
        try:
            await self._show(snapshot, here[-1] if here else None, pressed=bool(pressers))
        except Exception:
            for responder, saved in pressers:
                self._own_up(responder, saved=saved)
            raise
        finally:
            self.in_place.set()
        self._told_of_failure.clear()

    async def failed(self, remedy: Remedy) -> None:
        if remedy is Remedy.GIVE_UP:
            await self.outbox.note_channel(gone=True)

    async def _show(self, snapshot: TableSnapshot, here: Responder | None, *, pressed: bool) -> None:
        old, table = snapshot.delivery.board, snapshot.table
        if old and self.in_doubt:
            old.digest = ""
        self.in_doubt = False
        message = table_message(snapshot, self.outbox.tools.tables.sets)
        if old and not needs_new_board(snapshot) and not self.repost:
            # An unchanged board stays where it is: moving it would betray a private step.
            if old.digest == message.digest() and not old.deleted:
                return
            buried = pressed and self.outbox.tools.chat.get(table.channel_id, 0) >= OUT_OF_SIGHT
            if not old.deleted and not buried:
                self.in_place.set()
                if await self._edit(snapshot, old, message, here):
                    return
            # A table that is over is not brought back to the foot of its channel.
            if not (table.is_open or pressed or old.line_only):
                return
        await self._post(snapshot, message, here)

    async def _edit(
        self, snapshot: TableSnapshot, board: PostedBoard, message: Message, here: Responder | None
    ) -> bool:
        """False if Discord will not have it, but may take a new message."""
        named = with_names(message, snapshot.table, board.pinged)
        try:
            await self.outbox.sender.edit(board.channel_id, board.message_id, named, pinged=board.pinged)
        except discord.HTTPException as error:
            remedy = remedy_for(error)
            passing = remedy is Remedy.RETRY and not is_down(snapshot.delivery, self.name)
            shut = remedy is Remedy.OTHER_ROUTE and here is None
            # A bare line has no controls, so nobody could go on while it waited.
            if (passing or shut) and not board.line_only:
                raise
            board.deleted = code_of(error) == UNKNOWN_MESSAGE
            return False
        board.digest, board.picture = message.digest(), _picture_key(message)
        board.line_only, board.seen = False, True
        await self.outbox.note_channel(gone=False)
        return True

    def _called(self, snapshot: TableSnapshot) -> tuple[list[int], list[Alert]]:
        """Who is pinged, and the alerts that this settles: the board shows an open vote too."""
        table, outbox = snapshot.table, self.outbox
        if table.status == "lobby" and snapshot.delivery.board is None:
            guests = [table.user_at(index) for index, seat in enumerate(table.seats) if seat.reserved]
            return [user for user in guests if user and may_ping(snapshot, user, outbox.clock())], []
        # If the table has moved on while this was drawn, the next board has the pings.
        up = [alert.user_id for alert in outbox.alerts("board") if alert.notice.number <= table.serial]
        return up, [alert for alert in outbox.alerts("board", "ping") if alert.user_id in up]

    async def _post(self, snapshot: TableSnapshot, message: Message, here: Responder | None) -> None:
        table, delivery, old = snapshot.table, snapshot.delivery, snapshot.delivery.board
        is_copy, span = not needs_new_board(snapshot), snapshot.board_span()
        ping, alerts = self._called(snapshot)
        with self.outbox.sending(alerts):
            message_id = await self._place(snapshot, message, here, ping)
        board = PostedBoard(message_id, table.board_number, *span, "", "", table.channel_id, ping, seen=True)
        delivery.board, delivery.posts = board, delivery.posts + 1
        self.repost = False
        self.outbox.tools.chat.pop(table.channel_id, None)
        self.in_place.set()
        # A line that could not be filled in stays, since it holds somebody's ping.
        if old and not old.deleted and old.message_id != message_id and not (is_copy and old.line_only):
            self._old_boards.add(old, is_copy=is_copy)
        if not ping:
            board.digest, board.picture = message.digest(), _picture_key(message)
            await self.outbox.note_channel(gone=False)
            return
        board.line_only = True
        if not await self._edit(snapshot, board, message, here):
            await self._post(snapshot, message, here)

    async def _place(
        self, snapshot: TableSnapshot, message: Message, here: Responder | None, ping: Sequence[int]
    ) -> int:
        """The ping's line, or else the whole message. Returns its id."""
        table, delivery, sender = snapshot.table, snapshot.delivery, self.outbox.sender
        identity = ("board", snapshot.loaded.id, delivery.posts, table.board_number)
        line = alert_line(snapshot, "invited" if table.status == "lobby" else "turn", table.language, ping)
        named = with_names(message, table, ())
        # Every refused request counts toward a ban, so one that is sure to fail is not made.
        advice = missing_for_boards(here.interaction) if here else ""
        if not advice:
            try:
                if ping:
                    posted = await sender.announce(table.channel_id, line, identity, ping=ping)
                else:
                    silent = delivery.board is not None and table.is_open
                    posted = await sender.post(table.channel_id, named, identity, silent=silent)
            except discord.HTTPException as error:
                if here is None or remedy_for(error) in (Remedy.RETRY, Remedy.GIVE_UP):
                    raise
                advice = advice_after_refusal(here.interaction, error)
            else:
                delivery.advice = ""
                return posted
        assert here
        if advice != delivery.advice:
            delivery.advice = advice
            await here.advise(advice)
        reply = await (here.announce(line, ping) if ping else here.post(named))
        sender.keep(reply)
        return reply.message_id


def _picture_key(message: Message) -> str:
    return next((part.key for part in message.parts if isinstance(part, Picture)), "")
