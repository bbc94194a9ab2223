"""Each turn in a few words, and what nobody may miss."""

from collections.abc import Iterator, Sequence

from games.core import Event
from games.yak.kinds import MARKET, RESTOCK, EventKind
from games.yak.state import Phase, State
from rendering.kit.seats import SEAT_EMOJI
from rendering.presenter import Brief
from rendering.yak.text.names import Names

FOG_SIGN = "💨"
_TURNS = (EventKind.BOUGHT, EventKind.RESTOCKED, EventKind.SHOPPED, EventKind.DECLINED)
# These cards put stones on carts, even if they get no food.
_PLAYED = {RESTOCK: EventKind.RESTOCKED, MARKET: EventKind.SHOPPED}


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
            if any(each.kind == EventKind.FOG_LIFTED for each in events):
                told = words("brief-fog.lifted", fog=told)
            yield Brief(FOG_SIGN, told, urgent=True)
        elif event.kind == EventKind.DAWN and event.args[1] and state.phase is Phase.MORNING:
            finisher = state.first_finished
            sign, key = (
                ("🌄", "brief-last-day")
                if finisher is None
                else (SEAT_EMOJI[finisher], "brief-finished.today")
            )
            yield Brief(sign, words(key), urgent=True)
        elif event.seat is None:
            continue
        elif event.kind == EventKind.FINISHED and not state.on_last_day:
            yield Brief(SEAT_EMOJI[event.seat], words("brief-finished"), urgent=True)
        elif event.kind in _TURNS:
            kind = _PLAYED.get(event.args[0], event.kind) if event.kind == EventKind.DECLINED else event.kind
            stones = "".join(map(names.stone_emoji, event.args[1:])) if event.kind == EventKind.BOUGHT else ""
            yield Brief(SEAT_EMOJI[event.seat], words(f"brief-{kind}", stones=stones), event.seat)
