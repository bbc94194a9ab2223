"""The log: a line for each turn, and one for each thing that concerns the whole table."""

from collections.abc import Sequence

from games.core import Event
from games.yak.kinds import BUILD, EventKind
from rendering.kit.seats import letter
from rendering.log import Clause, join_log
from rendering.yak.text.names import Names


def narrate(names: Names, events: Sequence[Event]) -> list[str]:
    return join_log((_entry(names, event) for event in events), after_actor=": ", between=", ")


def _entry(names: Names, event: Event) -> Clause | str:
    words, args, key = names.words, event.args, f"log-{event.kind}"
    who = "" if event.seat is None else names.who(event.seat)
    match event.kind:
        case EventKind.REVEALED:
            return Clause(who, "", starts_line=True, heading=f" · {names.card(args[0])}")
        case EventKind.BOUGHT | EventKind.REFILLED | EventKind.LOADED:
            return Clause(who, words(key, letter=letter(args[0]), stones=names.stones(args[1:])))
        case EventKind.PAID | EventKind.SPILLED | EventKind.SHOPPED:
            return Clause(who, words(key, food=names.foods(args)))
        case EventKind.PLACED:
            return Clause(who, words(key, stone=names.stone_emoji(args[0]), spot=args[1] + 1))
        case EventKind.RESTOCKED:
            return Clause(who, words(key, food=names.food(args[1], args[2])))
        case EventKind.DREW | EventKind.FINISHED:
            return Clause(who, words(key, stones=names.stones(args)))
        case EventKind.DECLINED:
            return Clause(who, words("log-bought-nothing" if args[0] == BUILD else "log-took-nothing"))
        case EventKind.DAWN:
            return words(key, day=words("last-day" if args[1] else "day", day=args[0]), who=who)
        case EventKind.CHOSE:
            return words(key, who=who, card=names.card(args[0]))
        case EventKind.FOG | EventKind.MOVED:
            return words(key, direction=names.direction(args[0]))
        case EventKind.ENDED:
            return words(key, day=args[0])
    return words(key, who=who)
