"""Why something is not on offer."""

from games.bitoku.components import TILE_KINDS
from games.bitoku.effects import ways
from games.bitoku.kinds import ANCIENT, AT_GATE, GIFTS, NOTHING, ON_PATH, Move
from games.bitoku.state import State
from games.core import Option, Refusal
from rendering.bitoku import marks
from rendering.bitoku.faces import face
from rendering.bitoku.text.names import Names
from rendering.kit.seats import letter


def explain_refusal(t: Names, state: State, seat: int, refused: Refusal) -> str:
    reason = t(f"why-{refused.reason}", n=refused.args[0] if refused.args else 0)
    return f"{_refused(t, state, seat, refused.option)}: {reason}"


def _refused(t: Names, state: State, seat: int, option: Option) -> str:
    """What was wanted. Its arguments may be placeholders, so this cannot be worded as a choice."""
    args, player = option.args, state.players[seat]
    match option.kind:
        case Move.TAKE_DIE:
            return t("do-place", value=args[1])
        case Move.CROSS:
            die = player.dice[args[0]]
            return t("not-cross", value=die.value, region=t.region(die.region))
        case Move.PLACE | Move.BUILD | Move.CLIMB:
            return t.region(args[0])
        case Move.PLAY_CARD | Move.SOCKET:
            return t("tell-slot", n=args[-1] + 1)
        case Move.USE:
            area = state.areas[args[0]]
            site = None if args[1] == ANCIENT else area.sites[args[1]]
            return t.name(t.c.buildings[site.building] if site else t.c.ancient_buildings[area.ancient or 0])
        case Move.BUY:
            shown = face(t, TILE_KINDS[args[0]], args[1])
            return f"{shown.name} ({t.goods(shown.cost)})"
        case Move.PAY_CARD:
            card = t.c.yokai[args[0]]
            return f"{t.name(card)} ({t.goods(card.cost.amounts)})"
        case Move.CHOOSE:
            return t.way(ways(state.tasks[-1].effects)[args[0]])
        case Move.TAKE_GIFTS:
            return " + ".join(t.thing(GIFTS[gift]) for gift in args) or t.thing("gifts")
        case Move.WALK:
            end = "pilgrim" if args[3] == ON_PATH else "gate" if args[3] == AT_GATE else "enlightenment"
            return f"{marks.spot(args[0], args[2])} · {t.thing(end)}"
        case Move.PUSH:
            return f"{t.who(args[0])}, {t.region(args[1])}"
        case Move.SEAT_PILGRIM:
            return t("not-seat", n=letter(args[0]))
        case Move.RETIRE:
            held = None if args[0] == NOTHING else player.slots[args[0]]
            return t.thing("retire") if held is None else t("not-retire", card=t.name(t.c.yokai[held]))
    return t(_PLAIN_REFUSALS[option.kind])


_PLAIN_REFUSALS: dict[str, str] = {
    Move.PLAY_YOKAI: "do-play-yokai",
    Move.PASS: "do-pass",
    Move.FOREST: "title-forest-action",
    Move.TAKE_BITOKU: "thing-bitoku",
    Move.TAKE_YOKAI: "thing-yokai",
    Move.FOLLOW_BITOKU: "title-bitoku",
}
