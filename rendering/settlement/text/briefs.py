"""Each turn in a few words."""

from collections.abc import Iterator, Sequence

from games.core import Event
from games.settlement.kinds import EXPLORE_SITES, ActionSite, EventKind
from rendering.kit.seats import SEAT_EMOJI
from rendering.presenter import Brief
from rendering.settlement.text.names import Names
from rendering.settlement.text.symbols import NUMERALS, RIVAL, SITE_ROWS


def briefs(names: Names, events: Sequence[Event]) -> Iterator[Brief]:
    for event in events:
        if event.kind == EventKind.ROUND:
            yield Brief("", names.words("brief-round", n=event.args[0]), urgent=True)
        elif deed := _deed(names, event):
            yield Brief(RIVAL if event.seat is None else SEAT_EMOJI[event.seat], deed, event.seat)


def _deed(names: Names, event: Event) -> str:
    words, key, first = names.words, f"brief-{event.kind}", event.args[0]
    match event.kind:
        case EventKind.SENT if first in EXPLORE_SITES:
            return words("brief-explored", row=SITE_ROWS[first])
        case EventKind.RIVAL_SENT:
            return words(key, site=names.site(ActionSite(first)))
        case EventKind.BUILT:
            return words(key, name=names.building(first))
        case EventKind.INVITED | EventKind.RIVAL_HERO:
            return words(key, name=names.hero(first))
        case EventKind.REGION:
            return words(key, row=NUMERALS[first])
        case EventKind.STREET:
            return words(key, street=first + 1)
        case EventKind.FOUGHT | EventKind.FORTIFIED | EventKind.OUTPOST | EventKind.PASSED:
            return words(key)
    return ""
