"""The question put with each decision, the reasons for what is not on offer, and the tutorial's order."""

from games.bitoku import board, market
from games.bitoku.components import TILE_KINDS
from games.bitoku.state import HAND_KEPT, TOP_PIPS, YEARS, Player, State, Task
from games.bitoku.vocabulary import ANCIENT, AT_GATE, GIFTS, NOTHING, ON_PATH, Ask, Do
from games.core import Decision, Option, Refusal
from rendering.bitoku import icons, marks
from rendering.bitoku.faces import face
from rendering.bitoku.terms import Terms, clipped
from rendering.presenter import Prompt

Variables = dict[str, int | str]
_TITLE, _HELP = 160, 240


def prompt(t: Terms, state: State, seat: int, decision: Decision) -> Prompt:
    player, key = state.players[seat], f"ask-{decision.kind}"
    values: Variables = {}
    if decision.kind == Ask.DISCARD:
        values = {"n": len(player.hand) - len(player.draft.discards) - HAND_KEPT}
    elif decision.kind == Ask.OWNER_BONUS:
        values = {"n": player.bonuses_owed}
    elif decision.kind == Ask.TURN:
        return Prompt(t(key), _turn_help(t, player, decision))
    elif decision.kind == Ask.CARD:
        faces = [face(t, "yokai", card) for card in player.hand]
        actions = " ".join(f"{shown.name}: {shown.does}." for shown in faces)
        return Prompt(t(key), actions if len(actions) <= _HELP else t(f"{key}.help"))
    elif decision.kind in (Ask.RETIRE, Ask.ARRANGE) and state.year == YEARS:
        return Prompt(t(key), t(f"{key}.last"))
    elif state.tasks and decision.kind == state.tasks[-1].kind:
        values = _task_values(t, state, state.tasks[-1])
    return Prompt(clipped(t(key, **values), _TITLE), clipped(t(f"{key}.help", **values), _HELP))


def _turn_help(t: Terms, player: Player, decision: Decision) -> str:
    """A few words on each kind of move that is on offer."""
    kinds = dict.fromkeys(
        "locked"
        if option.kind == Do.TAKE_DIE and player.dice[option.args[0]].status == "locked"
        else option.kind
        for option in decision.options
    )
    return " ".join(t(f"ask-turn.{kind}") for kind in kinds)


def _task_values(t: Terms, state: State, task: Task) -> Variables:
    player, args = state.players[state.active], task.args
    if task.effect:
        return {
            "n": task.effect.amount,
            "what": t.effect(task.effect),
            "stock": icons.stock(player.resources),
        }
    match task.kind:
        case Ask.CARD_COST:
            return {"card": t.name(t.c.yokai[args[0]]), "stock": icons.stock(player.resources)}
        case Ask.PLACE:
            value = player.dice[args[0]].value
            return {"value": value, "amulets": sum(player.amulets) if value < TOP_PIPS else 0}
        case Ask.VISIT:
            forest = args[2] and args[1] >= board.highest_dice(state)[args[0]]
            left = "both" if forest and args[3] else "forest" if forest else "building"
            return {"region": t.region(args[0]), "value": args[1], "left": left}
        case Ask.FAVOUR:
            return {"region": t.region(args[0])}
        case Ask.PAY:
            tile = t.c.tiles(args[0])[args[1]]
            price = market.price(tile.cost, args[2])
            return {
                "tile": t.name(tile),
                "n": price,
                "cost": t.goods(tile.cost.amounts),
                "stock": icons.stock(player.resources),
            }
        case Ask.SITE:
            building = t.c.buildings[args[0]]
            return {
                "tile": t.name(building),
                "colour": icons.EMOJI[building.colour],
                "does": t.effects(building.bonus),
            }
        case Ask.SOCKET:
            shown = face(t, "crystal", args[0])
            return {"tile": shown.name, "does": shown.does}
        case Ask.JOIN:
            return {"tile": t.name(t.c.tiles(args[0])[args[1]])}
    return {}


def private_prompt(t: Terms, state: State) -> Prompt:
    if state.phase in ("spring", "winter"):
        key = f"wait-{state.phase}"
    else:
        key = "wait-vision" if state.drawn_visions else "wait-card"
    return Prompt(t(key), t(f"{key}.help"))


def refusal(t: Terms, state: State, seat: int, refused: Refusal) -> str:
    reason = t(f"why-{refused.reason}", n=refused.args[0] if refused.args else 0)
    return f"{_refused(t, state, seat, refused.option)}: {reason}"


def _refused(t: Terms, state: State, seat: int, option: Option) -> str:
    """What was wanted. Its arguments may be placeholders, so this cannot be worded as a choice."""
    args, player = option.args, state.players[seat]
    match option.kind:
        case Do.TAKE_DIE:
            return t("do-place", value=args[1])
        case Do.CROSS:
            die = player.dice[args[0]]
            return t("not-cross", value=die.value, region=t.region(die.region))
        case Do.PLACE | Do.BUILD | Do.CLIMB:
            return t.region(args[0])
        case Do.PLAY_CARD | Do.SOCKET:
            return t("draw-slot", n=args[-1] + 1)
        case Do.USE:
            area = state.areas[args[0]]
            site = None if args[1] == ANCIENT else area.sites[args[1]]
            return t.name(t.c.buildings[site.building] if site else t.c.ancient_buildings[area.ancient or 0])
        case Do.BUY:
            shown = face(t, TILE_KINDS[args[0]], args[1])
            return f"{shown.name} ({t.goods(shown.cost)})"
        case Do.PAY_CARD:
            card = t.c.yokai[args[0]]
            return f"{t.name(card)} ({t.goods(card.cost.amounts)})"
        case Do.TAKE_GIFTS:
            return " + ".join(t.thing(GIFTS[gift]) for gift in args) or t.thing("gifts")
        case Do.WALK:
            end = "pilgrim" if args[3] == ON_PATH else "gate" if args[3] == AT_GATE else "enlightenment"
            return f"{marks.spot(args[0], args[2])} · {t.thing(end)}"
        case Do.PUSH:
            return f"{t.who(args[0])}, {t.region(args[1])}"
        case Do.SEAT_PILGRIM:
            return t("not-seat", n=args[0] + 1)
        case Do.RETIRE:
            held = None if args[0] == NOTHING else player.slots[args[0]]
            return t.thing("retire") if held is None else t("not-retire", card=t.name(t.c.yokai[held]))
    return t(_PLAIN_REFUSALS[option.kind])


_PLAIN_REFUSALS = {
    Do.PLAY_YOKAI: "do-play-yokai",
    Do.PASS: "do-pass",
    Do.FOREST: "title-forest-action",
    Do.TAKE_BITOKU: "thing-bitoku",
    Do.TAKE_YOKAI: "thing-yokai",
    Do.FOLLOW_BITOKU: "title-bitoku",
}
LESSONS = {
    Ask.DISCARD: ("goal", "spring"),
    Ask.TURN: ("summer",),
    Ask.CARD: ("slots",),
    Ask.PLACE: ("regions", "home"),
    Ask.VISIT: ("visit",),
    Ask.RESOURCES: ("resources",),
    Ask.FAVOUR: ("favours", "virtues"),
    Ask.MOVE: ("paths",),
    Ask.KODAMA: ("kodama",),
    Ask.PUSH: ("kodama",),
    Ask.ROCK: ("rocks",),
    Ask.ROCK_PILGRIM: ("rocks",),
    Ask.VISION: ("visions",),
    Ask.KEEP_VISION: ("visions",),
    Ask.OWNER_BONUS: ("buildings",),
    Ask.RETIRE: ("winter",),
    Ask.END: ("ending-a-turn",),
}
_TILE_LESSONS = ("buildings", "crystals", "spirits", "spirits")


def lessons(state: State, seat: int, decision: Decision) -> list[str]:
    player, options = state.players[seat], decision.options
    dice = [option.args for option in options if option.kind == Do.TAKE_DIE]
    kinds, turn = {option.kind for option in options}, decision.kind == Ask.TURN
    ready = any(die.status == "ready" for die in player.dice)
    arising = {
        "tengu": turn and state.tengu is not None,
        "dice": turn and ready,
        "amulets": ready and any(any(args[2:]) for args in dice),
        "river": Do.CROSS in kinds,
        "passing": Do.PASS in kinds,
        "kodama": turn and any(player.kodama),
        "visions": decision.kind == Ask.DISCARD and state.year > 1,
        "ascension": turn and state.year >= YEARS - 1,
    }
    shops = [_TILE_LESSONS[option.args[0]] for option in options if option.kind == Do.BUY]
    keys = [*LESSONS.get(decision.kind, ()), *shops, *(key for key, now in arising.items() if now)]
    return list(dict.fromkeys(keys))
