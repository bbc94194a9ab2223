"""Events as log lines. What one player does in a row shares a line."""

from collections.abc import Sequence

from games.bitoku.components import EFFECT_KINDS, FAVOURS, HOME, SHOPS, TILE_KINDS
from games.bitoku.kinds import AT_ENLIGHTENMENT, GIFTS, ON_PATH, SOURCES, EventKind
from games.bitoku.state import TENGU
from games.core import Event
from rendering.bitoku.notation import EMOJI, amulet_values
from rendering.bitoku.text.names import Names
from rendering.bitoku.text.score_items import source_names
from rendering.log import Clause, join_log

_SEASONS = ("spring", "summer", "autumn", "winter")
# Each of these is a move of its own, and so begins a line.
_OPENERS = (EventKind.PLAYED, EventKind.CROSSED, EventKind.PASSED, EventKind.TENGU_CARD)
MINOR_EVENTS = frozenset(
    {
        EventKind.UNLOCKED,
        EventKind.RAISED,
        EventKind.CRYSTAL_PAID,
        EventKind.GAINED,
        EventKind.PAID,
        EventKind.SCORED,
        EventKind.AMULET,
        EventKind.OWNER_PAID,
        EventKind.OWNER_OWED,
        EventKind.TENGU_PAID,
        EventKind.BUILT,
        EventKind.SOCKETED,
        EventKind.CLIMBED,
        EventKind.TOOK_GIFTS,
        EventKind.DREW_CARD,
        EventKind.RESHUFFLED,
    }
)
_LONG_LINE = 220
# The variable that each argument of a plain event fills. One of the set's lists names a `piece` from it.
_ARGUMENTS: dict[str, str] = {
    **dict.fromkeys((EventKind.SCORED, EventKind.AMULET, EventKind.TENGU_PAID), "n"),
    **dict.fromkeys((EventKind.UNLOCKED, EventKind.PILGRIM_LEFT), "die n"),
    **dict.fromkeys((EventKind.RETIRED, EventKind.TOOK_YOKAI), "yokai n"),
    **dict.fromkeys((EventKind.TOOK_BITOKU, EventKind.DREW_BITOKU, EventKind.BITOKU_STEP), "bitoku_cards"),
    **dict.fromkeys((EventKind.TOOK_ROCK, EventKind.TENGU_ROCK), "rocks"),
    **dict.fromkeys((EventKind.BUILT, EventKind.TENGU_BUILT), "buildings region"),
    **dict.fromkeys((EventKind.CLIMBED, EventKind.TENGU_CLIMBED), "region old new"),
    EventKind.CROSSED: "die region old new",
    **dict.fromkeys((EventKind.USED, EventKind.TENGU_USED), "region buildings"),
    EventKind.USED_ANCIENT: "region ancient_buildings",
    EventKind.GATE: "gates",
    EventKind.KEPT_VISION: "visions",
}


def narrate(t: Names, events: Sequence[Event]) -> list[str]:
    entries: list[Clause | str] = []
    last = ""
    for event in events:
        if headline := _headline(t, event):
            entries.append(headline)
        elif deed := _deed(t, event):
            if event.kind == EventKind.SCORED and (source := _source(t, event.args[1:])) not in last:
                deed = f"{deed} ({source})"
            last, who = deed, t.who(TENGU if event.seat is None else event.seat)
            entries.append(Clause(who, deed, starts_line=event.kind in _OPENERS))
    return join_log(entries, wrap_at=_LONG_LINE)


def _source(t: Names, args: tuple[int, ...]) -> str:
    """What gave some VP, if that is recorded."""
    if not args:
        return ""
    kind, *indexes = args
    name, sort = source_names(t, "-".join(map(str, (SOURCES[kind], *indexes))))
    return sort if SOURCES[kind] == "region" else name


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
        if effect in SHOPS:
            return t("log-bought-nothing")
        # Movement that is left over is too common to be news.
        return (
            "" if effect == "move" else t("log-forwent", what=t.inline({"draw": "yokai"}.get(effect, effect)))
        )
    return t(f"log-{kind}", **_variables(t, kind, args))


def _variables(t: Names, kind: str, args: tuple[int, ...]) -> dict[str, int | str]:
    """The variables of the event's message."""
    match kind:
        case EventKind.DEALT | EventKind.DISCARDED | EventKind.DREW_CARD:
            return {"piece": t.words.join([t.name(t.c.yokai[card]) for card in args])}
        case EventKind.CRYSTAL_PAID | EventKind.SOCKETED:
            crystal = t.c.crystals[args[0]]
            return {"piece": f"{EMOJI[crystal.colour]} {t.name(crystal)}"}
        case EventKind.TOOK_GIFTS:
            return {"piece": t.words.join([t(f"effect-{GIFTS[gift]}", n=1) for gift in args[:2]])}
        case EventKind.BOUGHT | EventKind.TENGU_TOOK:
            piece = f"{EMOJI[TILE_KINDS[args[0]]]} {t.name(t.c.tiles(args[0])[args[1]])}"
            return {"piece": piece, "goods": t.goods(args[2:]) if args[2:] else "", "n": sum(args[2:])}
        case EventKind.JOINED:
            return {"piece": t.name(t.c.mitama[args[0]]), "other": t.name(t.c.dragonflies[args[1]])}
        case EventKind.TENGU_CARD:
            return {"piece": t.name(t.c.tengu.cards[args[0]])}
        case EventKind.TENGU_CROSSED:
            favour = FAVOURS[args[1]]
            return {"region": t.region(args[0]), "piece": f"{EMOJI[favour]} {t.favour(favour, args[2])}"}
        case EventKind.PLACED | EventKind.TENGU_PLACED:
            value, region, space = args[-3:]
            return {
                "n": value,
                "region": t("home-space", n=space + 1) if region == HOME else t.region(region),
            }
        case EventKind.TENGU_ENLIGHTENED:
            return {"spot": t.spot(*args)}
        case EventKind.PLAYED:
            return {"piece": t.name(t.c.yokai[args[0]]), "n": args[1] + 1}
        case EventKind.ARRANGED:
            return {"values": "-".join(map(str, args))}
        case EventKind.RAISED:
            return {"old": args[1], "new": args[2], "amulets": amulet_values(args[3:])}
        case EventKind.PUSHED:
            return {"rival": t.who(args[0]), "region": t.region(args[1]), "old": args[2], "new": args[3]}
        case EventKind.OWNER_PAID:
            return {"bonus": t.owner_bonus(*args)}
        case EventKind.GAINED | EventKind.PAID:
            return {"goods": t.goods(args)}
        case EventKind.WALKED:
            end = {ON_PATH: "path", AT_ENLIGHTENMENT: "enlightenment"}.get(args[3], "gate")
            return {"end": end, "spot": t.spot(args[0], args[2])}
    variables: dict[str, int | str] = {}
    for name, value in zip(_ARGUMENTS.get(kind, "").split(), args, strict=False):
        if name in t.c.__struct_fields__:
            variables["piece"] = t.name(getattr(t.c, name)[value])
        else:
            variables[name] = t.region(value) if name == "region" else value
    return variables
