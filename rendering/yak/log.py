"""The log: a line for each turn, and one for each thing that concerns the whole table."""

from collections.abc import Sequence

from games.core import Event
from games.yak.kinds import BUILD, EventKind
from rendering.kit.seats import letter
from rendering.yak.terms import Terms


def narrate(terms: Terms, events: Sequence[Event]) -> list[str]:
    lines: list[str] = []
    # The seat whose turn the last line tells, and what joins the next clause to it.
    teller, joiner = None, ""
    for event in events:
        if event.kind == EventKind.REVEALED:
            assert event.seat is not None
            lines.append(f"{terms.who(event.seat)} · {terms.card(event.args[0])}")
            teller, joiner = event.seat, ": "
        elif (clause := _clause(terms, event)) is None:
            lines.append(_announcement(terms, event))
            teller = None
        else:
            assert event.seat is not None
            if teller != event.seat:
                lines.append(terms.who(event.seat))
                joiner = ": "
            lines[-1] += joiner + clause
            teller, joiner = event.seat, ", "
    return lines


def _clause(terms: Terms, event: Event) -> str | None:
    """One step of a turn."""
    words, args, key = terms.words, event.args, f"log-{event.kind}"
    match event.kind:
        case EventKind.BOUGHT | EventKind.REFILLED | EventKind.LOADED:
            return words(key, letter=letter(args[0]), stones=terms.stones(args[1:]))
        case EventKind.PAID | EventKind.SPILLED | EventKind.SHOPPED:
            return words(key, food=terms.foods(args))
        case EventKind.PLACED:
            return words(key, stone=terms.stone_emoji(args[0]), spot=args[1] + 1)
        case EventKind.RESTOCKED:
            return words(key, food=terms.food(args[1], args[2]))
        case EventKind.DREW:
            return words(key, stones=terms.stones(args))
        case EventKind.DECLINED:
            return words("log-bought-nothing" if args[0] == BUILD else "log-took-nothing")
        case EventKind.FINISHED:
            return words(key)
    return None


def _announcement(terms: Terms, event: Event) -> str:
    words, args, key = terms.words, event.args, f"log-{event.kind}"
    who = "" if event.seat is None else terms.who(event.seat)
    match event.kind:
        case EventKind.DAWN:
            return words(key, day=words("last-day" if args[1] else "day", day=args[0]), who=who)
        case EventKind.CHOSE:
            return words(key, who=who, card=terms.card(args[0]))
        case EventKind.FOG | EventKind.MOVED:
            return words(key, direction=terms.direction(args[0]))
        case EventKind.ENDED:
            return words(key, day=args[0])
    return words(key, who=who)
