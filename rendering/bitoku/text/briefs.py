"""Each turn in a few words, and what has lowered the reader's score or changed the turn order."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.bitoku.kinds import EventKind
from games.bitoku.state import State
from games.core import Event
from rendering.bitoku.text.names import Names
from rendering.presenter import Brief

SEASON_SIGN = "🗓️"
_SPRING = 0


def briefs(t: Names, state: State, events: Sequence[Event], seat: int | None) -> list[Brief]:
    told: list[Brief] = []
    # By place in `told`, the VP that each turn has scored.
    scored: dict[int, int] = {}
    for event in _since_winter(events):
        sign = t.sign(event.seat)
        if deed := _deed(t, event):
            scored[len(told)] = 0
            told.append(Brief(sign, deed, event.seat))
        elif event.kind == EventKind.SCORED and scored and told[max(scored)].seat == event.seat:
            scored[max(scored)] += event.args[0]
        elif event.kind == EventKind.ORDER and state.phase != "summer":
            order = " ".join(t.sign(who) for who in event.args)
            told.append(Brief(SEASON_SIGN, t("log-order", order=order), urgent=True))
        elif (
            event.kind == EventKind.SEASON and event.args == (state.year, _SPRING) and state.phase == "spring"
        ):
            told.append(Brief(SEASON_SIGN, t("brief-year", year=state.year), urgent=True))
        elif event.kind == EventKind.ASCENSION:
            told.append(Brief(SEASON_SIGN, t("brief-ascension"), urgent=True))
        elif event.kind == EventKind.DREW_CARD:
            told.append(Brief(sign, t("brief-drew", piece=t.name(t.c.yokai[event.args[0]])), urgent=True))
        elif seat is not None and event.seat != seat and (harm := _harm(t, state, event, seat)):
            alert = Brief(sign, harm, urgent=True)
            told += [] if alert in told else [alert]
    return [
        replace(brief, text=f"{brief.text} (+{scored[index]}⭐)") if scored.get(index) else brief
        for index, brief in enumerate(told)
    ]


def _since_winter(events: Sequence[Event]) -> Sequence[Event]:
    """What came before was told with the winter's question."""
    starts = [
        index
        for index, event in enumerate(events)
        if event.kind == EventKind.ASCENSION or (event.kind == EventKind.SEASON and event.args[1] == _SPRING)
    ]
    return events[max(starts, default=0) :]


def _deed(t: Names, event: Event) -> str:
    match event.kind:
        case EventKind.PLAYED:
            return t("brief-played", piece=t.name(t.c.yokai[event.args[0]]))
        case EventKind.PLACED | EventKind.TENGU_PLACED:
            value, region, _ = event.args[-3:]
            return t("brief-placed", n=value, region=t.short_region(region))
        case EventKind.CROSSED | EventKind.TENGU_CROSSED:
            return t("brief-crossed")
        case EventKind.PASSED:
            return t("log-passed")
    return ""


def _harm(t: Names, state: State, event: Event, seat: int) -> str:
    """What a rival has done to the rank of one of the seat's kodamas."""
    if event.kind == EventKind.PUSHED and event.args[0] == seat:
        return t("brief-pushed", who=t.sign(seat), region=t.short_region(event.args[1]))
    if event.kind in (EventKind.CLIMBED, EventKind.TENGU_CLIMBED):
        track, old, new = event.args
        if (space := state.players[seat].kodama[track]) and old <= space <= new:
            key = "brief-overtook" if new > space else "brief-caught"
            return t(key, who=t.sign(seat), region=t.short_region(track))
    return ""
