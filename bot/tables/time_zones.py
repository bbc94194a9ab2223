"""A stored time zone: a name from tzdata, or a fixed offset such as `UTC+05:30`."""

import re
from datetime import datetime, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo

_FIXED = re.compile(r"UTC([+-])(\d\d):(\d\d)")


def fixed_zone(minutes: int) -> str:
    return timezone(timedelta(minutes=minutes)).tzname(None)


@cache
def _rules(zone: str) -> tzinfo:
    if fixed := _FIXED.fullmatch(zone):
        sign, hours, minutes = fixed.groups()
        return timezone(timedelta(hours=int(sign + hours), minutes=int(sign + minutes)))
    return ZoneInfo(zone)


def local_time(zone: str, moment: float) -> datetime:
    return datetime.fromtimestamp(moment, _rules(zone))


def zone_label(zone: str) -> str:
    """tzdata's `Etc/GMT+2` is two hours behind, so it is shown as people write that."""
    offset = local_time(zone, 0).utcoffset() or timedelta()
    return fixed_zone(offset // timedelta(minutes=1)) if zone.startswith("Etc/") else zone
