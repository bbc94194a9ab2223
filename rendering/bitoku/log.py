"""Events as log lines. What one player does in a row shares a line."""

from collections.abc import Sequence

from games.bitoku.components import EFFECT_KINDS, FAVOURS, HOME, SHOPS, TILE_KINDS
from games.bitoku.state import TENGU
from games.bitoku.vocabulary import AT_ENLIGHTENMENT, GIFTS, NOTHING, ON_PATH, Told
from games.core import Event
from rendering.bitoku import icons
from rendering.bitoku.terms import Terms, clipped

_SEASONS = ("spring", "summer", "autumn", "winter")
# Each of these is a move of its own, and so begins a line.
_OPENERS = (Told.PLAYED, Told.CROSSED, Told.PASSED, Told.TENGU_CARD)
_LONG_LINE = 220


def narrate(t: Terms, events: Sequence[Event]) -> list[str]:
    lines: list[str] = []
    speaker: int | None = None
    for event in events:
        if headline := _headline(t, event):
            lines.append(headline)
            speaker = None
        elif deed := _deed(t, event):
            owner = TENGU if event.seat is None else event.seat
            if owner == speaker and event.kind not in _OPENERS and len(lines[-1]) + len(deed) < _LONG_LINE:
                lines[-1] += f" · {deed}"
            else:
                lines.append(clipped(f"{t.who(owner)} {deed}", 400))
            speaker = owner
    return lines


def _headline(t: Terms, event: Event) -> str:
    match event.kind:
        case Told.SEASON:
            return t(f"log-{_SEASONS[event.args[1]]}", year=event.args[0])
        case Told.ORDER:
            return t("log-order", order=", ".join(map(t.who, event.args)))
        case Told.ASCENSION | Told.GAME_OVER:
            return t(f"log-{event.kind}")
    return ""


def _deed(t: Terms, event: Event) -> str:
    """What the player did, without their name. Nothing for an event that the next one makes plain."""
    kind, args = event.kind, event.args
    if kind in (Told.DRAFT_IN, Told.FOREST):
        return ""
    if kind == Told.FORWENT:
        effect = EFFECT_KINDS[args[0]]
        # Movement that is left over is too common to be news.
        if effect == "move":
            return ""
        return (
            t("log-bought-nothing")
            if effect in SHOPS
            else t("log-forwent", what=t.inline({"draw": "yokai"}.get(effect, effect)))
        )
    if kind == Told.WALKED:
        end = {ON_PATH: "path", AT_ENLIGHTENMENT: "enlightenment"}.get(args[3], "gate")
        return t("log-walked", end=end, spot=t.spot(args[0], args[2]))
    return t(f"log-{kind}", **(_pieces(t, kind, args) | _places(t, kind, args) | _numbers(t, kind, args)))


def _pieces(t: Terms, kind: str, args: tuple[int, ...]) -> dict[str, int | str]:
    c = t.c
    match kind:
        case Told.DEALT | Told.DISCARDED | Told.DREW_CARD:
            return {"piece": t.words.join([t.name(c.yokai[card]) for card in args])}
        case Told.RETIRED | Told.PLAYED | Told.TOOK_YOKAI:
            return {"piece": t.name(c.yokai[args[0]])}
        case Told.CRYSTAL_PAID | Told.SOCKETED:
            return {"piece": f"{icons.EMOJI[c.crystals[args[0]].colour]} {t.name(c.crystals[args[0]])}"}
        case Told.USED:
            return {"piece": t.name(c.buildings[args[1]])}
        case Told.USED_ANCIENT:
            return {"piece": t.name(c.ancient_buildings[args[1]])}
        case Told.TOOK_BITOKU | Told.BITOKU_STEP:
            return {"piece": t.name(c.bitoku_cards[args[0]])}
        case Told.TOOK_GIFTS:
            return {"piece": t.words.join([t(f"effect-{GIFTS[gift]}", n=1) for gift in args[:2]])}
        case Told.BOUGHT | Told.TENGU_TOOK:
            return {"piece": f"{icons.EMOJI[TILE_KINDS[args[0]]]} {t.name(c.tiles(args[0])[args[1]])}"}
        case Told.JOINED:
            return {"piece": t.name(c.mitama[args[0]]), "other": t.name(c.dragonflies[args[1]])}
        case Told.GATE:
            return {"piece": t.name(c.gates[args[0]])}
        case Told.TOOK_ROCK | Told.TENGU_ROCK:
            return {"piece": t.name(c.rocks[args[0]])}
        case Told.KEPT_VISION:
            return {"piece": t.name(c.visions[args[0]])}
        case Told.TENGU_CARD:
            return {"piece": t.name(c.tengu.cards[args[0]])}
        case Told.TENGU_CROSSED:
            favour = FAVOURS[args[1]]
            deck = c.bitoku_cards if favour == "bitoku" else c.yokai
            name = t.thing("gifts") if args[2] == NOTHING else t.name(deck[args[2]])
            return {"piece": f"{icons.EMOJI[favour]} {name}"}
    return {}


# Which argument of an event is a region or a track.
_REGION_AT = {
    Told.PLACED: 2,
    Told.CROSSED: 1,
    Told.BUILT: 1,
    Told.CLIMBED: 0,
    Told.PUSHED: 1,
    Told.TENGU_PLACED: 1,
    Told.TENGU_CROSSED: 0,
    Told.TENGU_BUILT: 1,
    Told.TENGU_CLIMBED: 0,
}


def _places(t: Terms, kind: str, args: tuple[int, ...]) -> dict[str, int | str]:
    if kind == Told.TENGU_ENLIGHTENED:
        return {"spot": t.spot(*args)}
    if kind not in _REGION_AT:
        return {}
    region = args[_REGION_AT[kind]]
    at_home = region == HOME and kind in (Told.PLACED, Told.TENGU_PLACED)
    return {"region": t("home-space", n=args[-1] + 1) if at_home else t.region(region)}


def _numbers(t: Terms, kind: str, args: tuple[int, ...]) -> dict[str, int | str]:
    match kind:
        case Told.RETIRED | Told.UNLOCKED | Told.PILGRIM_LEFT | Told.PLACED:
            return {"n": args[1]}
        case Told.PLAYED:
            return {"n": args[1] + 1}
        case Told.SCORED | Told.AMULET | Told.TENGU_PLACED | Told.TENGU_PAID:
            return {"n": args[0]}
        case Told.ARRANGED:
            return {"values": "-".join(map(str, args))}
        case Told.RAISED:
            return {"old": args[1], "new": args[2], "amulets": icons.amulet_values(args[3:])}
        case Told.CROSSED | Told.CLIMBED | Told.TENGU_CLIMBED:
            return {"old": args[-2], "new": args[-1]}
        case Told.PUSHED:
            return {"rival": t.who(args[0]), "old": args[2], "new": args[3]}
        case Told.OWNER_PAID:
            return {"bonus": t.owner_bonus(*args)}
        case Told.GAINED | Told.PAID:
            return {"goods": t.goods(args)}
        case Told.BOUGHT:
            return {"goods": t.goods(args[2:]), "n": sum(args[2:])}
    return {}
