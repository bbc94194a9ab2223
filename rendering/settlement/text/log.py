"""Events as log lines: one line for what a seat does in a turn."""

from collections.abc import Callable, Sequence

from games.core import Event
from games.settlement.goods import spent
from games.settlement.kinds import BOUNTIES, EXPLORE_SITES, ActionSite, EventKind
from rendering.log import Clause, join_log
from rendering.settlement.text.names import Names
from rendering.settlement.text.symbols import NUMERALS, RIVAL, SETTLER, SITE_ROWS, change_icons, icons

LINE_LENGTH = 300


def narrate(names: Names, who: Callable[[int], str], events: Sequence[Event]) -> list[str]:
    return join_log((_entry(names, who, event) for event in events), wrap_at=LINE_LENGTH)


def _entry(names: Names, who: Callable[[int], str], event: Event) -> Clause | str:
    words, kind = names.words, EventKind(event.kind)
    if event.seat is not None:
        actor = who(event.seat)
    elif kind in (EventKind.RIVAL_SENT, EventKind.RIVAL_HERO):
        actor = f"{RIVAL} {words('rival')}"
    else:
        actor = words("log-market")
    if kind is EventKind.ROUND:
        return words("log-round", n=event.args[0], who=actor)
    exploring = kind is EventKind.SENT and event.args[0] in EXPLORE_SITES
    text = words("log-exploring" if exploring else f"log-{kind}", **_facts(names, kind, event.args))
    return Clause(actor, text, starts_line=kind is EventKind.SENT)


def _paid(names: Names, change: tuple[int, ...]) -> str:
    return icons(spent(change)) if any(change) else names.words("log-nothing-paid")


def _facts(names: Names, kind: EventKind, args: tuple[int, ...]) -> dict[str, int | str]:
    first = args[0]
    match kind:
        case EventKind.SENT:
            return {
                "settlers": f"{args[1]}{SETTLER}",
                "row": SITE_ROWS[first] if first != ActionSite.FIGHT else "",
            }
        case EventKind.RIVAL_SENT:
            return {"settlers": f"{args[1]}{SETTLER}", "site": names.site(ActionSite(first))}
        case EventKind.BUILT:
            return {
                "name": names.building(first),
                "street": args[1] // 3 + 1,
                "goods": _paid(names, args[2:]),
            }
        case EventKind.EXPLORED | EventKind.FORTIFIED:
            return {"name": names.tile(first), "row": NUMERALS[args[1] // 3]}
        case EventKind.MONSTER:
            return {"name": names.monster(first)}
        case EventKind.FOUGHT:
            return {"name": names.monster(first), "goods": icons(BOUNTIES[first])}
        case EventKind.REGION:
            return {"row": NUMERALS[first], "goods": icons(args[1:])}
        case EventKind.STREET:
            return {"street": first + 1}
        case EventKind.WORKED:
            change = change_icons(args[3:])
            if args[2]:
                change = f"{change.removeprefix('−')} → {names.points(args[2])}"
            return {"name": names.building(first), "change": change}
        case EventKind.OUTPOST:
            return {"name": names.tile(first), "goods": icons(args[2:])}
        case EventKind.INVITED:
            return {"name": names.hero(first), "goods": _paid(names, args[1:])}
        case EventKind.EXCHANGED:
            return {"change": change_icons(args)}
        case EventKind.DISCARDED:
            return {"goods": icons(args)}
        case EventKind.ARTIFACT:
            return {"name": names.artifact(first)}
        case EventKind.REWARDED:
            return {"name": names.artifact(first), "goods": icons(args[1:])}
        case EventKind.HERO_REWARDED:
            return {"name": names.hero(first), "goods": icons(args[1:])}
        case EventKind.SCORED | EventKind.HERO_SCORED:
            name = names.artifact(first) if kind is EventKind.SCORED else names.hero(first)
            return {"name": name, "goods": names.points(args[1])}
        case EventKind.NEW_BUILDING:
            return {"name": names.building(first)}
        case EventKind.NEW_HERO | EventKind.HERO_LEFT | EventKind.RIVAL_HERO:
            return {"name": names.hero(first)}
        case EventKind.PASSED | EventKind.ROUND:
            return {"n": first}
