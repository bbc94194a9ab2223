"""Which turns each seat has left, and which carts will come to it if no fog turns them."""

from functools import cache
from typing import NamedTuple

from games.yak.ai.features import ARRIVALS, MANY_TURNS
from games.yak.kinds import FOODS


class Arrival(NamedTuple):
    # How many of the seat's turns come first.
    wait: int
    # Its place in ARRIVALS.
    kind: int
    # Where the cart stands today, and where the one after it does.
    stop: int
    following: int
    # The first rival to have a turn at it before the seat does.
    visitor: int | None


class Schedule(NamedTuple):
    turns: int
    # Whether it has had its turn today.
    acted: bool
    # In the order of its next turn: first, between others, or last.
    place: int
    arrivals: tuple[Arrival, ...]


@cache
def schedules(players: int, first: int, done: int, clockwise: bool, days: int) -> tuple[Schedule, ...]:
    """By seat, once `done` seats from `first` on have had today's turn, with `days` still to come."""
    step, stops = -1 if clockwise else 1, max(players, len(FOODS))
    acted = [(seat - first) % players < done for seat in range(players)]
    found = []
    for seat in range(players):
        turns = min(MANY_TURNS, days + (not acted[seat]))
        arrivals = []
        for wait in range(turns):
            day = wait + acted[seat]
            route = [(seat + step * (day - earlier)) % stops for earlier in range(day)]
            visitors = [
                stop
                for earlier, stop in enumerate(route)
                if stop < players and stop != seat and (earlier or not acted[stop])
            ]
            kind = ARRIVALS.index((wait, max(wait - 1, min(len(visitors), wait + 1, 2))))
            here, following = ((seat + step * later) % stops for later in (day, day + 1))
            arrivals.append(Arrival(wait, kind, here, following, visitors[0] if visitors else None))
        place = (seat - first - acted[seat]) % players
        found.append(Schedule(turns, acted[seat], (place > 0) + (place == players - 1), tuple(arrivals)))
    return tuple(found)
