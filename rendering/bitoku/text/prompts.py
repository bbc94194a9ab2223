"""The question put with each decision."""

from games.bitoku import board
from games.bitoku.components import PRICES
from games.bitoku.effects import ways
from games.bitoku.kinds import DecisionKind, Move
from games.bitoku.rules import market
from games.bitoku.state import HAND_KEPT, YEARS, Player, State, Task
from games.core import Decision
from rendering.bitoku import notation
from rendering.bitoku.text.names import Names
from rendering.clipping import clip
from rendering.presenter import Prompt

Variables = dict[str, int | str]
_TITLE, _HELP = 160, 240


def prompt(t: Names, state: State, seat: int, decision: Decision) -> Prompt:
    player, key = state.players[seat], f"ask-{decision.kind}"
    values: Variables = {}
    if decision.kind == DecisionKind.DISCARD:
        values = {"n": len(player.hand) - len(player.draft.discards) - HAND_KEPT}
    elif decision.kind == DecisionKind.OWNER_BONUS:
        values = {"n": player.bonuses_owed}
    elif decision.kind == DecisionKind.TURN:
        return Prompt(t(key), _turn_help(t, player, decision))
    elif decision.kind in (DecisionKind.RETIRE, DecisionKind.ARRANGE) and state.year == YEARS:
        return Prompt(t(key), t(f"{key}.last"))
    elif state.tasks and decision.kind == state.tasks[-1].kind:
        values = {"stock": notation.stock(player.resources), "tile": t.task_piece(state.tasks[-1])}
        values |= _task_values(t, state, state.tasks[-1])
    return Prompt(clip(t(key, **values), _TITLE), clip(t(f"{key}.help", **values), _HELP))


def _turn_help(t: Names, player: Player, decision: Decision) -> str:
    """A few words on each kind of move that is on offer, but for the rare one with a locked die."""
    usual = [
        o for o in decision.options if o.kind != Move.TAKE_DIE or player.dice[o.args[0]].status != "locked"
    ]
    return " ".join(t(f"ask-turn.{kind}") for kind in dict.fromkeys(option.kind for option in usual))


def _task_values(t: Names, state: State, task: Task) -> Variables:
    player, args = state.players[state.active], task.args
    if task.effect:
        return {"n": task.effect.amount, "what": t.effect(task.effect)}
    match task.kind:
        case DecisionKind.CHOOSE:
            priced = any(effect.kind in PRICES for effect in task.effects)
            return {
                "what": t.effects(task.effects),
                "ways": len(ways(task.effects)),
                "priced": "yes" if priced else "no",
            }
        case DecisionKind.PLACE:
            return {"value": player.dice[args[0]].value}
        case DecisionKind.VISIT:
            forest = args[2] and args[1] >= board.highest_dice(state)[args[0]]
            left = "both" if forest and args[3] else "forest" if forest else "building"
            return {"region": t.short_region(args[0]), "value": args[1], "left": left}
        case DecisionKind.FAVOUR:
            return {"region": t.short_region(args[0])}
        case DecisionKind.PAY:
            cost = t.c.tiles(args[0])[args[1]].cost
            return {"n": market.price(cost, args[2]), "cost": t.goods(cost.amounts)}
        case DecisionKind.SITE:
            building = t.c.buildings[args[0]]
            return {"colour": notation.EMOJI[building.colour], "die": building.die}
        case DecisionKind.SOCKET:
            return {"does": t.effects(t.c.crystals[args[0]].reward)}
    return {}


def private_prompt(t: Names, state: State) -> Prompt:
    if state.phase in ("spring", "winter"):
        key = f"wait-{state.phase}"
    else:
        key = "wait-vision" if state.drawn_visions else "wait-card"
    return Prompt(t(key), t(f"{key}.help"))
