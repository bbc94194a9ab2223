"""Who does not take DMs: by their own setting, or because Discord has refused one."""

from cachetools import LRUCache

from bot.tables.loaded import LoadedTable
from bot.tables.members import Members
from bot.tables.options import DAY
from bot.tables.preferences import DmRefusal
from bot.tables.service import Tables
from bot.ui.controls import control_id
from bot.ui.markup import escape
from bot.ui.messages.parts import Button, Buttons, Message, Text
from bot.ui.responder import Responder

TRY_AGAIN_AFTER = DAY


def closed_dms_message(responder: Responder, key: str = "dms-closed") -> Message:
    again = Button(control_id("dms", 0), responder.words("dms-try-again"), "✉️")
    return Message([Text(escape(responder.words(key))), Buttons([again])])


class ClosedDms:
    """A refusal is kept with the person's settings, so that it holds at all their tables."""

    def __init__(self, tables: Tables, members: Members, *, enabled: bool) -> None:
        self._enabled = enabled
        self._members = members
        self._clock = tables.clock
        # Tables that were loaded before a change do not have it.
        self._changed: LRUCache[int, DmRefusal | None] = LRUCache(5000)

    def _refusal(self, loaded: LoadedTable, user_id: int) -> DmRefusal | None:
        return self._changed.get(user_id, loaded.preferences_of(user_id).dm_refusal)

    def may_try(self, loaded: LoadedTable, user_id: int) -> bool:
        refusal = self._refusal(loaded, user_id)
        rested = refusal is None or refusal.at + TRY_AGAIN_AFTER <= self._clock()
        return self._enabled and loaded.preferences_of(user_id).dms and rested

    async def set_refusal(self, user_id: int, refusal: DmRefusal | None) -> None:
        self._changed[user_id] = refusal
        await self._members.set_dm_refusal(user_id, refusal)

    async def note(self, loaded: LoadedTable, user_id: int, *, refused: bool) -> None:
        last = self._refusal(loaded, user_id)
        if refused or last:
            told = bool(last and last.told)
            await self.set_refusal(user_id, DmRefusal(self._clock(), told) if refused else None)

    async def tell_once(self, loaded: LoadedTable, responder: Responder) -> None:
        user_id = responder.actor.user_id
        refusal = self._refusal(loaded, user_id)
        if refusal and not refusal.told and loaded.preferences_of(user_id).dms:
            await self.set_refusal(user_id, DmRefusal(refusal.at, told=True))
            await responder.show(closed_dms_message(responder))

    def forget(self, user_id: int) -> None:
        self._changed.pop(user_id, None)
