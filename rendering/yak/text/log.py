"""The log: a line for each turn, and one for each thing that concerns the whole table."""

from collections.abc import Iterator, Sequence

from games.core import Event
from games.yak.kinds import BUILD, MARKET, RESTOCK, EventKind
from rendering.kit.seats import letter
from rendering.log import Clause, join_log
from rendering.yak.text.names import Names

_CARD_OF: dict[str, int] = {EventKind.BOUGHT: BUILD, EventKind.RESTOCKED: RESTOCK, EventKind.SHOPPED: MARKET}


def narrate(names: Names, events: Sequence[Event]) -> list[str]:
    return join_log(_entries(names, events), after_actor=": ", between=", ")


def _entries(names: Names, events: Sequence[Event]) -> Iterator[Clause | str]:
    """A card is revealed by the press that ends the turn before. It is told with its own first step."""
    for event in events:
        card = event.args[0] if event.kind == EventKind.DECLINED else _CARD_OF.get(event.kind)
        if card is not None and event.seat is not None:
            yield Clause(names.who(event.seat), "", starts_line=True, heading=f" · {names.card(card)}")
        if event.kind != EventKind.REVEALED:
            yield _entry(names, event)


def _entry(names: Names, event: Event) -> Clause | str:
    words, args, key = names.words, event.args, f"log-{event.kind}"
    who = "" if event.seat is None else names.who(event.seat)
    match event.kind:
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
