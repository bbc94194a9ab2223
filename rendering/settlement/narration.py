"""Events as log lines: one line for what a seat does in a turn."""

from collections.abc import Callable, Sequence

from games.core import Event
from games.settlement.goods import spent
from games.settlement.moves import News
from games.settlement.state import BOUNTIES, EXPLORE_SITES, Site
from rendering.settlement.symbols import NUMERALS, RIVAL, SETTLER, SITE_ROWS, change_icons, icons
from rendering.settlement.wording import Wording

LINE_LENGTH = 300


def narrate(wording: Wording, who: Callable[[int], str], events: Sequence[Event]) -> list[str]:
    lines: list[str] = []
    speaker: int | str | None = None
    for event in events:
        news = News(event.kind)
        if news is News.ROUND and event.seat is not None:
            lines.append(wording.words("log-round", n=event.args[0], who=who(event.seat)))
            speaker = None
            continue
        exploring = news is News.SENT and event.args[0] in EXPLORE_SITES
        phrase = wording.words(
            "log-exploring" if exploring else f"log-{news}", **_facts(wording, news, event.args)
        )
        actor: int | str
        if event.seat is not None:
            actor, opening = event.seat, who(event.seat)
        elif news in (News.RIVAL_SENT, News.RIVAL_HERO):
            actor, opening = "rival", f"{RIVAL} {wording.words('rival')}"
        else:
            actor, opening = "market", wording.words("log-market")
        if actor == speaker and news is not News.SENT and len(lines[-1]) + len(phrase) < LINE_LENGTH:
            lines[-1] += f" · {phrase}"
        else:
            lines.append(f"{opening} {phrase}")
        speaker = actor
    return lines


def _facts(wording: Wording, news: News, args: tuple[int, ...]) -> dict[str, int | str]:
    first = args[0]
    match news:
        case News.SENT:
            return {"settlers": f"{args[1]}{SETTLER}", "row": SITE_ROWS[first] if first != Site.FIGHT else ""}
        case News.RIVAL_SENT:
            return {"settlers": f"{args[1]}{SETTLER}", "site": wording.site(Site(first))}
        case News.BUILT:
            return {
                "name": wording.building(first),
                "street": args[1] // 3 + 1,
                "goods": icons(spent(args[2:])),
            }
        case News.EXPLORED | News.FORTIFIED:
            return {"name": wording.tile(first), "row": NUMERALS[args[1] // 3]}
        case News.MONSTER:
            return {"name": wording.monster(first)}
        case News.FOUGHT:
            return {"name": wording.monster(first), "goods": icons(BOUNTIES[first])}
        case News.REGION:
            return {"row": NUMERALS[first], "goods": icons(args[1:])}
        case News.STREET:
            return {"street": first + 1}
        case News.WORKED:
            points = f" → {wording.points(args[2])}" if args[2] else ""
            return {"name": wording.building(first), "change": change_icons(args[3:]) + points}
        case News.OUTPOST:
            return {"name": wording.tile(first), "goods": icons(args[2:])}
        case News.INVITED:
            return {"name": wording.hero(first), "goods": icons(spent(args[1:]))}
        case News.EXCHANGED:
            return {"change": change_icons(args)}
        case News.DISCARDED:
            return {"goods": icons(args)}
        case News.ARTIFACT:
            return {"name": wording.artifact(first)}
        case News.REWARDED:
            return {"name": wording.artifact(first), "goods": icons(args[1:])}
        case News.NEW_BUILDING:
            return {"name": wording.building(first)}
        case News.NEW_HERO | News.HERO_LEFT | News.RIVAL_HERO:
            return {"name": wording.hero(first)}
        case News.PASSED | News.ROUND:
            return {"n": first}
