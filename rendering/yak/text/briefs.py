"""Each turn in a few words, and what nobody may miss."""

from collections.abc import Iterator, Sequence

from games.core import Event
from games.yak.kinds import EventKind
from games.yak.state import Phase, State
from rendering.kit.seats import SEAT_EMOJI
from rendering.presenter import Brief
from rendering.yak.text.names import Names

FOG_SIGN = "💨"
_TURNS = (EventKind.BOUGHT, EventKind.RESTOCKED, EventKind.SHOPPED, EventKind.DECLINED)


def briefs(names: Names, state: State, events: Sequence[Event]) -> Iterator[Brief]:
    words = names.words
    if state.phase is not Phase.MORNING:
        # Yesterday was told in the morning.
        dawns = [index for index, event in enumerate(events) if event.kind == EventKind.DAWN]
        events = events[max(dawns, default=0) :]
    fogs = [index for index, event in enumerate(events) if event.kind == EventKind.FOG]
    for index, event in enumerate(events):
        if index in fogs[-1:]:
            told = words("brief-fog", n=len(fogs), direction=names.direction(event.args[0]))
            yield Brief(FOG_SIGN, told, urgent=True)
        elif event.kind == EventKind.DAWN and event.args[1] and state.phase is Phase.MORNING:
            yield Brief("🌄", words("brief-last-day"), urgent=True)
        elif event.seat is None:
            continue
        elif event.kind == EventKind.FINISHED and not state.on_last_day:
            yield Brief(SEAT_EMOJI[event.seat], words("brief-finished"), urgent=True)
        elif event.kind in _TURNS:
            stones = "".join(map(names.stone_emoji, event.args[1:])) if event.kind == EventKind.BOUGHT else ""
            yield Brief(SEAT_EMOJI[event.seat], words(f"brief-{event.kind}", stones=stones), event.seat)
