"""Compares a table with what Discord has been given, and sends the difference."""

import logging
from dataclasses import dataclass
from typing import Literal

import discord
import msgspec
from cachetools import LRUCache

from bot.storage import tables as stored
from bot.storage.errors import StorageFailed
from bot.tables.locks import Locks
from bot.tables.service import GRACE_SECONDS, Tables
from bot.ui.caller import SEND_ERRORS, Caller
from bot.ui.delivery.boards import Boards
from bot.ui.delivery.panels import Panels
from bot.ui.delivery.post import PostOffice
from bot.ui.messages.notices import Call, call_for, notice_message
from bot.ui.scene import Delivery, Scene, read_scene

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS = 2
LAST_RETRY_SECONDS = 24 * 3600
# By then a closed table's last message has been tried for about two days.
MAX_FAILURES_WHEN_CLOSED = 17


@dataclass(frozen=True)
class Errand:
    """What the person who caused a delivery is owed, besides what everyone is."""

    caller: Caller | None = None
    # `if-secret` opens the panel only when they now face a decision that the table message cannot show.
    panel: Literal["no", "in-place", "new", "if-secret"] = "no"
    page: int = 0
    repost: bool = False
    # Discord may be showing something other than what was recorded.
    distrust: bool = False


class Courier:
    def __init__(self, tables: Tables, office: PostOffice, *, direct_messages: bool) -> None:
        self._tables = tables
        self._office = office
        self._locks = Locks()
        # What was sent while the database took no writes, so that nobody is sent it twice.
        self._unrecorded: LRUCache[int, Delivery] = LRUCache(10_000)
        self.boards = Boards(office, tables.shelf)
        self.panels = Panels(office, tables.clock, direct_messages=direct_messages)

    async def deliver(self, table_id: int, errand: Errand) -> bool:
        """Always sends the latest state, so deliveries that queue up collapse into one.

        Returns False if Discord would not take it all. What is left stays owed, and is tried again.
        """
        async with self._locks[table_id]:
            scene = await read_scene(self._tables, table_id)
            scene.delivery = self._unrecorded.get(table_id, scene.delivery)
            try:
                await self._deliver(scene, errand)
            except SEND_ERRORS as error:
                log.warning("Table %d could not be delivered: %s", table_id, error)
                scene.delivery.failures += 1
            else:
                scene.delivery.failures = 0
            await self._record(scene, self._owed_at(scene))
            return not scene.delivery.failures

    def _owed_at(self, scene: Scene) -> float | None:
        failures, now = scene.delivery.failures, scene.sitting.now
        if failures and (scene.table.is_open or failures < MAX_FAILURES_WHEN_CLOSED):
            return now + min(LAST_RETRY_SECONDS, FIRST_RETRY_SECONDS << min(failures - 1, 20))
        return now + GRACE_SECONDS if scene.sitting.thinking else None

    async def _record(self, scene: Scene, owed_at: float | None) -> None:
        record = msgspec.json.encode(scene.delivery)
        try:
            await self._tables.database.write(
                stored.save_delivery, scene.sitting.id, scene.sitting.version, record, owed_at
            )
        except StorageFailed as error:
            log.warning("A delivery at table %d could not be recorded: %s", scene.sitting.id, error)
            self._unrecorded[scene.sitting.id] = scene.delivery
        else:
            self._unrecorded.pop(scene.sitting.id, None)
        if owed_at:
            self._tables.on_commit(owed_at)

    async def _deliver(self, scene: Scene, errand: Errand) -> None:
        delivery, caller = scene.delivery, errand.caller
        await self.boards.begin_picture(scene)
        if caller and errand.panel in ("in-place", "new"):
            await self._answer(scene, caller, errand)
        ping = await self._alert_in_private(scene)
        old = delivery.board
        if old and errand.distrust:
            old.digest = ""
        try:
            posted = await self.boards.update(scene, caller, ping, repost=errand.repost)
        except (discord.Forbidden, discord.NotFound):
            # With the channel shut, the game goes on by DM.
            await self._alert_in_private(scene, everyone=True)
            await self.panels.refresh(scene)
            raise
        delivery.alerted = [seat.wait.number for seat in scene.table.seats if seat.wait]
        if posted:
            await self._record(scene, scene.sitting.now + GRACE_SECONDS)
        if caller and errand.panel == "if-secret" and self._faces_a_secret(scene, caller):
            await self._answer(scene, caller, errand)
        if posted and old:
            await self.boards.retire(scene, old, caller)
        await self._send_notices(scene)
        await self.panels.refresh(scene, caller)

    async def _answer(self, scene: Scene, caller: Caller, errand: Errand) -> None:
        try:
            await self.panels.answer(scene, caller, in_place=errand.panel == "in-place", page=errand.page)
        except SEND_ERRORS as error:
            log.warning("A panel could not be shown: %s", error)

    @staticmethod
    def _faces_a_secret(scene: Scene, caller: Caller) -> bool:
        seat = scene.table.seat_of(caller.actor.user_id)
        if seat is None or seat not in scene.sitting.waiting:
            return False
        match = scene.sitting.match
        decision = match.decision(seat)
        return bool(decision and decision.secret and not match.game.common_options(match.state))

    async def _alert_in_private(self, scene: Scene, *, everyone: bool = False) -> list[int]:
        """Send the DMs that are due, and return who is to be pinged instead: one alert for one wait."""
        sitting, table, delivery = scene.sitting, scene.table, scene.delivery
        if table.status == "lobby":
            invited = [table.user_at(index) for index, seat in enumerate(table.seats) if seat.reserved]
            return (
                [] if delivery.board else [user for user in invited if user and self._may_ping(scene, user)]
            )
        ping, presenter = [], scene.presenter(table.language)
        for index, seat in enumerate(table.seats):
            user = table.user_at(index)
            if table.status != "playing" or seat.person is None or user is None:
                continue
            wait = seat.wait
            owed = wait is not None and wait.alert == "now" and wait.number not in delivery.alerted
            alert = owed and self._may_ping(scene, user)
            hand = presenter.hand_key(sitting.match.view(index))
            dealt = hand is not None and delivery.hands.get(seat.person) != hand
            by_dm = dealt or (alert and (everyone or sitting.preferences_of(user).ping == "dm"))
            if hand is not None:
                delivery.hands[seat.person] = hand
            if by_dm and await self.panels.send_fresh(scene, seat.person, silent=not alert):
                delivery.alerted += [wait.number] if wait else []
            elif alert:
                ping.append(user)
        return ping

    @staticmethod
    def _may_ping(scene: Scene, user_id: int) -> bool:
        preferences = scene.sitting.preferences_of(user_id)
        return preferences.ping != "none" and not preferences.is_quiet(scene.sitting.now)

    async def _send_notices(self, scene: Scene) -> None:
        for notice in scene.table.notices:
            if notice.number > scene.delivery.notice:
                if call := call_for(scene, notice):
                    await self._send_call(scene, call)
                scene.delivery.notice = notice.number

    async def _send_call(self, scene: Scene, call: Call) -> None:
        table, identity = scene.table, ("notice", scene.sitting.id, call.notice.number)
        left, ping = [], []
        for person in call.people:
            who = table.people[person]
            if who.user_id and self._may_ping(scene, who.user_id):
                if scene.sitting.preferences_of(who.user_id).ping == "dm":
                    direct = notice_message(scene, call._replace(people=[person]), who.language)
                    if await self.panels.message(who.user_id, direct, identity):
                        continue
                ping.append(who.user_id)
            left.append(person)
        # What another player asked for is shown even if it may ping nobody.
        if ping or (left and call.notice.kind in ("nudge", "proposal")):
            message = notice_message(scene, call._replace(people=left), table.language)
            await self._office.send(table.channel_id, message, identity, ping=ping)
