"""Events as log lines. What one player does in a row shares a line."""

from collections.abc import Sequence

from games.bitoku.components import EFFECT_KINDS, FAVOURS, HOME, SHOPS, TILE_KINDS
from games.bitoku.kinds import AT_ENLIGHTENMENT, GIFTS, NOTHING, ON_PATH, EventKind
from games.bitoku.state import TENGU
from games.core import Event
from rendering.bitoku import notation
from rendering.bitoku.text.names import Names
from rendering.log import Clause, join_log

_SEASONS = ("spring", "summer", "autumn", "winter")
# Each of these is a move of its own, and so begins a line.
_OPENERS = (EventKind.PLAYED, EventKind.CROSSED, EventKind.PASSED, EventKind.TENGU_CARD)
_LONG_LINE = 220


def narrate(t: Names, events: Sequence[Event]) -> list[str]:
    entries: list[Clause | str] = []
    for event in events:
        if headline := _headline(t, event):
            entries.append(headline)
        elif deed := _deed(t, event):
            who = t.who(TENGU if event.seat is None else event.seat)
            entries.append(Clause(who, deed, starts_line=event.kind in _OPENERS))
    return join_log(entries, wrap_at=_LONG_LINE)


def _headline(t: Names, event: Event) -> str:
    match event.kind:
        case EventKind.SEASON:
            return t(f"log-{_SEASONS[event.args[1]]}", year=event.args[0])
        case EventKind.ORDER:
            return t("log-order", order=", ".join(map(t.who, event.args)))
        case EventKind.ASCENSION | EventKind.GAME_OVER:
            return t(f"log-{event.kind}")
    return ""


def _deed(t: Names, event: Event) -> str:
    """What the player did, without their name. Nothing for an event that the next one makes plain."""
    kind, args = event.kind, event.args
    if kind in (EventKind.DRAFT_IN, EventKind.FOREST):
        return ""
    if kind == EventKind.FORWENT:
        effect = EFFECT_KINDS[args[0]]
        # Movement that is left over is too common to be news.
        if effect == "move":
            return ""
        return (
            t("log-bought-nothing")
            if effect in SHOPS
            else t("log-forwent", what=t.inline({"draw": "yokai"}.get(effect, effect)))
        )
    if kind == EventKind.WALKED:
        end = {ON_PATH: "path", AT_ENLIGHTENMENT: "enlightenment"}.get(args[3], "gate")
        return t("log-walked", end=end, spot=t.spot(args[0], args[2]))
    return t(f"log-{kind}", **(_pieces(t, kind, args) | _places(t, kind, args) | _numbers(t, kind, args)))


def _pieces(t: Names, kind: str, args: tuple[int, ...]) -> dict[str, int | str]:
    c = t.c
    match kind:
        case EventKind.DEALT | EventKind.DISCARDED | EventKind.DREW_CARD:
            return {"piece": t.words.join([t.name(c.yokai[card]) for card in args])}
        case EventKind.RETIRED | EventKind.PLAYED | EventKind.TOOK_YOKAI:
            return {"piece": t.name(c.yokai[args[0]])}
        case EventKind.CRYSTAL_PAID | EventKind.SOCKETED:
            return {"piece": f"{notation.EMOJI[c.crystals[args[0]].colour]} {t.name(c.crystals[args[0]])}"}
        case EventKind.USED:
            return {"piece": t.name(c.buildings[args[1]])}
        case EventKind.USED_ANCIENT:
            return {"piece": t.name(c.ancient_buildings[args[1]])}
        case EventKind.TOOK_BITOKU | EventKind.BITOKU_STEP:
            return {"piece": t.name(c.bitoku_cards[args[0]])}
        case EventKind.TOOK_GIFTS:
            return {"piece": t.words.join([t(f"effect-{GIFTS[gift]}", n=1) for gift in args[:2]])}
        case EventKind.BOUGHT | EventKind.TENGU_TOOK:
            return {"piece": f"{notation.EMOJI[TILE_KINDS[args[0]]]} {t.name(c.tiles(args[0])[args[1]])}"}
        case EventKind.JOINED:
            return {"piece": t.name(c.mitama[args[0]]), "other": t.name(c.dragonflies[args[1]])}
        case EventKind.GATE:
            return {"piece": t.name(c.gates[args[0]])}
        case EventKind.TOOK_ROCK | EventKind.TENGU_ROCK:
            return {"piece": t.name(c.rocks[args[0]])}
        case EventKind.KEPT_VISION:
            return {"piece": t.name(c.visions[args[0]])}
        case EventKind.TENGU_CARD:
            return {"piece": t.name(c.tengu.cards[args[0]])}
        case EventKind.TENGU_CROSSED:
            favour = FAVOURS[args[1]]
            deck = c.bitoku_cards if favour == "bitoku" else c.yokai
            name = t.thing("gifts") if args[2] == NOTHING else t.name(deck[args[2]])
            return {"piece": f"{notation.EMOJI[favour]} {name}"}
    return {}


# Which argument of an event is a region or a track.
_REGION_AT: dict[str, int] = {
    EventKind.PLACED: 2,
    EventKind.CROSSED: 1,
    EventKind.BUILT: 1,
    EventKind.CLIMBED: 0,
    EventKind.PUSHED: 1,
    EventKind.TENGU_PLACED: 1,
    EventKind.TENGU_CROSSED: 0,
    EventKind.TENGU_BUILT: 1,
    EventKind.TENGU_CLIMBED: 0,
}


def _places(t: Names, kind: str, args: tuple[int, ...]) -> dict[str, int | str]:
    if kind == EventKind.TENGU_ENLIGHTENED:
        return {"spot": t.spot(*args)}
    if kind not in _REGION_AT:
        return {}
    region = args[_REGION_AT[kind]]
    at_home = region == HOME and kind in (EventKind.PLACED, EventKind.TENGU_PLACED)
    return {"region": t("home-space", n=args[-1] + 1) if at_home else t.region(region)}


def _numbers(t: Names, kind: str, args: tuple[int, ...]) -> dict[str, int | str]:
    match kind:
        case EventKind.RETIRED | EventKind.UNLOCKED | EventKind.PILGRIM_LEFT | EventKind.PLACED:
            return {"n": args[1]}
        case EventKind.PLAYED:
            return {"n": args[1] + 1}
        case EventKind.SCORED | EventKind.AMULET | EventKind.TENGU_PLACED | EventKind.TENGU_PAID:
            return {"n": args[0]}
        case EventKind.ARRANGED:
            return {"values": "-".join(map(str, args))}
        case EventKind.RAISED:
            return {"old": args[1], "new": args[2], "amulets": notation.amulet_values(args[3:])}
        case EventKind.CROSSED | EventKind.CLIMBED | EventKind.TENGU_CLIMBED:
            return {"old": args[-2], "new": args[-1]}
        case EventKind.PUSHED:
            return {"rival": t.who(args[0]), "old": args[2], "new": args[3]}
        case EventKind.OWNER_PAID:
            return {"bonus": t.owner_bonus(*args)}
        case EventKind.GAINED | EventKind.PAID:
            return {"goods": t.goods(args)}
        case EventKind.BOUGHT:
            return {"goods": t.goods(args[2:]), "n": sum(args[2:])}
    return {}
