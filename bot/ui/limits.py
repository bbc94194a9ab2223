"""Keeps one person from crowding out the rest, and the bot from taking on more than it can answer."""

import math
import time
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from cachetools import TTLCache

from bot.tables.model import Refused

# A press is under way for two or three of Discord's round trips, so a lower limit would bind before the CPU.
MAX_UNDER_WAY = 96
MAX_UNDER_WAY_A_PERSON = 4
# Uses a minute, for each person. `ask` is whatever pings the others: a request, or a pause.
COSTLY = {
    "ask": 12,
    "dms": 3,
    "hint": 20,
    "new": 10,
    "chart": 6,
    "check": 4,
    "csv": 3,
    "export": 6,
    "gallery": 6,
    "replay": 2,
    "review": 60,
    "stats": 30,
    "step": 90,
    "seek": 6,
    "server": 30,
    "settings": 12,
    "show": 10,
    "try-again": 10,
}
_MINUTE = 60


class Limits:
    def __init__(self) -> None:
        self._under_way: Counter[int] = Counter()
        self._pressed: set[Hashable] = set()
        self._uses: TTLCache[tuple[int, str], list[float]] = TTLCache(20_000, _MINUTE)

    @contextmanager
    def admit(self, user_id: int) -> Iterator[None]:
        if self._under_way[user_id] >= MAX_UNDER_WAY_A_PERSON:
            raise Refused("too-fast")
        if self._under_way.total() >= MAX_UNDER_WAY:
            raise Refused("busy")
        self._under_way[user_id] += 1
        try:
            yield
        finally:
            self._under_way -= Counter([user_id])

    @contextmanager
    def first_of_its_kind(self, press: Hashable) -> Iterator[bool]:
        """False for the second half of a double tap, which arrives while the first is under way."""
        first = press not in self._pressed
        self._pressed.add(press)
        try:
            yield first
        finally:
            if first:
                self._pressed.remove(press)

    def spend(self, user_id: int, kind: str) -> None:
        now = time.monotonic()
        uses = [moment for moment in self._uses.get((user_id, kind), ()) if moment > now - _MINUTE]
        if len(uses) >= COSTLY[kind]:
            raise Refused("too-often", seconds=math.ceil(uses[0] + _MINUTE - now))
        self._uses[user_id, kind] = [*uses, now]
