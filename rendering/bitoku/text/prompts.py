"""The question put with each decision."""

from games.bitoku import board
from games.bitoku.components import DRAGONFLY, PRICES
from games.bitoku.effects import ways
from games.bitoku.kinds import NOTHING, DecisionKind, Move
from games.bitoku.rules import market
from games.bitoku.state import HAND_KEPT, YEARS, Player, State, Task
from games.core import Decision
from rendering.bitoku import notation
from rendering.bitoku.public_score import public_score
from rendering.bitoku.text.names import Names
from rendering.bitoku.text.warnings import retirement_loss
from rendering.clipping import clip
from rendering.presenter import Prompt

Variables = dict[str, int | str]
_TITLE, _HELP = 160, 240
_TOLD_LINES = 3


def prompt(t: Names, state: State, seat: int, decision: Decision) -> Prompt:
    player, key = state.players[seat], f"ask-{decision.kind}"
    values: Variables = {}
    if decision.kind == DecisionKind.DISCARD:
        values = {"n": len(player.hand) - len(player.draft.discards) - HAND_KEPT}
    elif decision.kind == DecisionKind.OWNER_BONUS:
        values = {"n": player.bonuses_owed}
    elif decision.kind == DecisionKind.TURN:
        return Prompt(t(key), _turn_help(t, player, decision))
    elif decision.kind == DecisionKind.FAVOUR:
        gifts = {option.kind == Move.TAKE_GIFTS for option in decision.options}
        said = [t(f"{key}.gifts" if each else f"{key}.help") for each in sorted(gifts)]
        return Prompt(t(key, region=t.short_region(state.tasks[-1].args[0])), " ".join(said))
    elif decision.kind == DecisionKind.END:
        values = _standing(t, state, seat)
    elif decision.kind == DecisionKind.RETIRE:
        return Prompt(t(key), _retire_help(t, state, seat, decision))
    elif decision.kind == DecisionKind.ARRANGE and state.year == YEARS:
        return Prompt(t(key), t(f"{key}.last"))
    elif decision.kind == DecisionKind.ARRANGE:
        return Prompt(t(key), f"{_retiring(t, player)} {t(f'{key}.help')}".lstrip())
    elif state.tasks and decision.kind == state.tasks[-1].kind:
        values = {"stock": notation.stock(player.resources), "tile": t.task_piece(state.tasks[-1])}
        values |= _task_values(t, state, state.tasks[-1], decision)
    title, told = key, f"{key}.help"
    if decision.kind == DecisionKind.MOVE and (more := _movement_waiting(state)):
        title, values["more"] = f"{key}.waiting", more
    if decision.kind == DecisionKind.PLACE and state.year == YEARS:
        told = f"{key}.last"
    if decision.kind == DecisionKind.BUY and _unjoined(player, decision) and state.year < YEARS:
        told = f"{key}.unjoined"
    return Prompt(clip(t(title, **values), _TITLE), clip(t(told, **values), _HELP))


def _movement_waiting(state: State) -> int:
    """What is left of the move whose reward this one is."""
    return sum(task.effect.amount for task in state.tasks[:-1] if task.effect and task.effect.kind == "move")


def _unjoined(player: Player, decision: Decision) -> bool:
    offered = any(option.kind == Move.BUY and option.args[0] == DRAGONFLY for option in decision.options)
    return offered and not board.unpaired_mitama(player)


def _retire_help(t: Names, state: State, seat: int, decision: Decision) -> str:
    told = t("ask-retire.last" if state.year == YEARS else "ask-retire.help")
    slots = [option.args[0] for option in decision.options if option.args != (NOTHING,)]
    losing = any(retirement_loss(t.c, state.players[seat], slot) for slot in slots)
    return f"{told} {t('ask-retire.loss')}" if losing else told


def _retiring(t: Names, player: Player) -> str:
    """The picture still shows the card."""
    slot = player.draft.retirement
    card = None if slot is None or slot == NOTHING else player.slots[slot]
    return "" if card is None else t("ask-arrange.retiring", card=t.name(t.c.yokai[card]))


def _standing(t: Names, state: State, seat: int) -> Variables:
    """The picture's score counts what only the end will pay, and so needs its largest lines named."""
    now, secret = public_score(t.c, state, seat), len(state.players[seat].visions[1:])
    ranked = sorted((line for line in now.lines.items() if line[1]), key=lambda line: -line[1])
    told = [f"{t(f'score-{line}')} {points}" for line, points in ranked[:_TOLD_LINES]]
    told += ["…"] * (len(ranked) > _TOLD_LINES)
    return {"total": now.total, "secret": secret, "lines": f" ({', '.join(told)})" if told else ""}


def _turn_help(t: Names, player: Player, decision: Decision) -> str:
    """A few words on each kind of move that is on offer, but for the rare one with a locked die."""
    usual = [
        o for o in decision.options if o.kind != Move.TAKE_DIE or player.dice[o.args[0]].status != "locked"
    ]
    return " ".join(t(f"ask-turn.{kind}") for kind in dict.fromkeys(option.kind for option in usual))


def _task_values(t: Names, state: State, task: Task, decision: Decision) -> Variables:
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
            kinds = {option.kind for option in decision.options}
            left = "building" if Move.FOREST not in kinds else "both" if Move.USE in kinds else "forest"
            return {"region": t.short_region(args[0]), "value": args[1], "left": left}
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
