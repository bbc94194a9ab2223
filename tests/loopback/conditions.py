"""How slowly the stand-in answers, and how it rations requests."""

import math
import time
from typing import NamedTuple

from cachetools import TTLCache


class Conditions(NamedTuple):
    # The shortest and the longest round trip, in seconds.
    latency: tuple[float, float]
    rationed: bool = True


REALISTIC = Conditions((0.1, 0.4))
INSTANT = Conditions((0, 0), rationed=False)


class Allowance(NamedTuple):
    requests: int
    seconds: float


OVERALL = Allowance(50, 1)
A_CHANNEL = Allowance(5, 5)
AN_INTERACTION = Allowance(5, 2)
OLD_MESSAGES = Allowance(3, 6)


class Throttled(Exception):
    def __init__(self, seconds, headers, *, is_global=False):
        self.body = {"message": "You are being rate limited.", "retry_after": seconds, "global": is_global}
        scope = {"X-RateLimit-Scope": "global" if is_global else "user"}
        self.headers = headers | scope | {"Retry-After": str(math.ceil(seconds))}
        if is_global:
            self.headers["X-RateLimit-Global"] = "true"


class RateLimits:
    """Fixed windows, each of which begins with its first request."""

    def __init__(self):
        self._windows = TTLCache(100_000, 10)

    def take(self, key, allowance):
        """The requests that are left, which is negative past the limit, and the seconds until it is reset."""
        now = time.monotonic()
        ends, used = self._windows.get(key, (0, 0))
        if ends <= now:
            ends, used = now + allowance.seconds, 0
        self._windows[key] = ends, used + 1
        return allowance.requests - used - 1, round(ends - now, 3)

    def admit(self, method, path):
        """The headers for an answer."""
        if path[0] == "interactions":
            return {}
        if path[0] != "webhooks":
            left, seconds = self.take("overall", OVERALL)
            if left < 0:
                raise Throttled(seconds, {}, is_global=True)
        if path[0] not in ("channels", "webhooks"):
            return {}
        place, allowance = (path[1], A_CHANNEL) if path[0] == "channels" else (path[2], AN_INTERACTION)
        left, seconds = self.take((method, place), allowance)
        headers = {
            "X-RateLimit-Bucket": f"{method}-{path[0]}",
            "X-RateLimit-Limit": str(allowance.requests),
            "X-RateLimit-Remaining": str(max(0, left)),
            "X-RateLimit-Reset": str(time.time() + seconds),
            "X-RateLimit-Reset-After": str(seconds),
        }
        if left < 0:
            raise Throttled(seconds, headers)
        return headers
