"""What `balance` is told about the actions. No piece can be strictly worse: stones differ only in colour."""

from collections.abc import Iterator, Sequence

from games.core import Event
from games.yak.kinds import CARD_KEYS, EventKind

_PURCHASES = ("one stone", "two stones", "three stones")
ACTIONS: dict[str, Sequence[str]] = {"cards": CARD_KEYS, "purchases": _PURCHASES}


def actions_taken(events: Sequence[Event]) -> Iterator[tuple[str, str]]:
    for event in events:
        if event.kind == EventKind.REVEALED:
            yield "cards", CARD_KEYS[event.args[0]]
        elif event.kind == EventKind.BOUGHT:
            yield "purchases", _PURCHASES[len(event.args[1:]) - 1]
