"""One person's settings, and the arithmetic of their quiet hours."""

from typing import Literal

import msgspec
from msgspec import Struct

from bot.storage import people
from bot.storage.transaction import Transaction
from bot.tables.spans import Span
from bot.tables.time_zones import local_time
from bot.tables.unreadable import decode_or_none

PingStyle = Literal["channel", "dm", "none"]

# Every zone's offset is a whole number of these, so quiet hours begin and end on one.
_QUARTER_HOUR = 15 * 60


class DmRefusal(Struct, frozen=True):
    """Discord would not take the last DM."""

    at: float
    told: bool


class Preferences(Struct, frozen=True, omit_defaults=True):
    ping: PingStyle = "channel"
    # Minutes to the first reminder. None follows the table's pace, and 0 is never.
    reminder_minutes: int | None = None
    time_zone: str = "UTC"
    # Whole hours on the person's own clock. Equal hours mean that there are none.
    quiet_from: int = 0
    quiet_until: int = 0
    text_mode: bool = False
    dms: bool = True
    dm_refusal: DmRefusal | None = None
    # Those of the last year, in order. Only the last can still be going on.
    holidays: tuple[Span, ...] = ()

    def is_quiet(self, moment: float) -> bool:
        hour = local_time(self.time_zone, moment).hour
        return (hour - self.quiet_from) % 24 < (self.quiet_until - self.quiet_from) % 24

    def first_waking(self, moment: float) -> float:
        """The moment, or the end of the quiet hours that it falls in. Stepping copes with clock changes."""
        while self.is_quiet(moment):
            moment = (moment // _QUARTER_HOUR + 1) * _QUARTER_HOUR
        return moment

    def last_waking(self, moment: float) -> float:
        """The moment, or a little before the quiet hours that it falls in."""
        while self.is_quiet(moment):
            moment = (moment // _QUARTER_HOUR - 1) * _QUARTER_HOUR
        return moment

    def holiday_until(self, now: float) -> float | None:
        return self.holidays[-1].end if self.holidays and self.holidays[-1].end > now else None


async def save_dm_refusal(db: Transaction, user_id: int, refusal: DmRefusal | None) -> None:
    preferences = await read_preferences(db, user_id)
    if preferences.dm_refusal != refusal:
        changed = msgspec.structs.replace(preferences, dm_refusal=refusal)
        await people.save_preferences(db, user_id, msgspec.json.encode(changed))


def decode_preferences(record: bytes | msgspec.Raw) -> Preferences:
    """Damaged settings are no reason to stop anybody's game."""
    return decode_or_none(record, Preferences, "somebody's settings") or Preferences()


async def read_preferences(db: Transaction, user_id: int) -> Preferences:
    return decode_preferences(await people.preferences(db, user_id) or b"{}")
