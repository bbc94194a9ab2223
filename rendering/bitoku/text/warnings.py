"""What is said of an option that gives less than it seems to, and which options cannot matter."""

from msgspec.structs import replace

from games.bitoku import board, outlook, previews
from games.bitoku.assignment import best_assignment, vision_progress
from games.bitoku.collection import retirement_vp
from games.bitoku.components import DOUBLE_PURCHASES, DRAGONFLY, HOME, RESOURCES, SHOPS, Components
from games.bitoku.kinds import NOTHING, ON_PATH, DecisionKind, Move
from games.bitoku.rules import drafts, tasks
from games.bitoku.rules.context import TurnContext
from games.bitoku.state import YEARS, Player
from games.core import Option, allowed
from rendering.bitoku import notation
from rendering.bitoku.text.names import Names

_GOODS = frozenset({*RESOURCES, "resource"})


def warning(t: Names, turn: TurnContext, option: Option) -> str:
    state, player, args = turn.state, turn.player, option.args
    match option.kind:
        case Move.PLACE if args[0] != HOME:
            value = player.dice[state.tasks[-1].args[0]].value
            if not previews.placement(turn.c, state, args[0], value).forest:
                return t("warn-too-low")
            if lower := _lower_action(turn, option, value):
                signs = notation.effects(turn.c.regions[args[0]].forest[lower - 1], args[0])
                shopping = any(effect.kind in SHOPS for effect in turn.c.regions[args[0]].forest[value - 1])
                return t("warn-only-lower" if shopping else "warn-only-lower.use", value=lower, signs=signs)
        case Move.PASS if any(other.kind == Move.CROSS for other in allowed(tasks.offers(turn))):
            return t("warn-can-cross")
        # In earlier years that is an investment, and the question tells of it.
        case Move.BUY if args[0] == DRAGONFLY and state.year == YEARS and not board.unpaired_mitama(player):
            return t("warn-no-partner")
        case Move.TAKE_YOKAI if state.year == YEARS and None not in player.slots:
            return t("warn-never-played")
        case Move.KEEP_VISION if all(vision_progress(turn.c, player, args[0])):
            if (gain := _vision_gain(turn, args[0])) < turn.c.visions[args[0]].vp:
                return t("warn-shared-piece", n=str(gain).replace("-", "−"))
        case Move.RETIRE if args[0] != NOTHING and (card := player.slots[args[0]]) is not None:
            if (loss := retirement_loss(turn.c, player, args[0])) >= max(
                1, retirement_vp(turn.c, player, card)
            ):
                return t("warn-retirement", n=loss)
        case Move.RETIRE if args[0] == NOTHING and state.year == YEARS and (gain := _best_retirement(turn)):
            return t("warn-not-retiring", n=gain)
    lost = outlook.lost(turn, option)
    if not lost:
        return ""
    if outlook.UNPAID in lost:
        return t("warn-unpaid")
    if lost[0] == outlook.UNTRADED:
        return t("warn-untraded")
    if lost[0] in ("move", "unlock"):
        return t(f"warn-no-{lost[0]}")
    if lost[0] not in SHOPS:
        return t("warn-wasted", what=t.inline("yokai" if lost[0] == "draw" else lost[0]))
    double = any(effect.kind in DOUBLE_PURCHASES for effect in outlook.promised(turn, option))
    return t("warn-one-purchase" if double and lost[0] not in DOUBLE_PURCHASES else "warn-no-purchase")


def _lower_action(turn: TurnContext, option: Option, value: int) -> int | None:
    """The lower value whose action can be had in full, where the die's own cannot."""
    region = option.args[0]
    _, *lower = previews.forest_choices(turn.c.regions[region].forest, value)
    if not lower:
        return None
    placed = TurnContext(turn.c, turn.state.copy(), turn.seat, [])
    tasks.answer(placed, option)
    if not outlook.lost(placed, Option(Move.FOREST, (region, value))):
        return None
    # A building that is used first may pay for the rest.
    for use in allowed(tasks.offers(placed)):
        if use.kind == Move.USE and not _GOODS.isdisjoint(e.kind for e in outlook.promised(placed, use)):
            return None
    return next(
        (each for each in lower if not outlook.lost(placed, Option(Move.FOREST, (region, each)))), None
    )


def retirement_loss(c: Components, player: Player, slot: int) -> int:
    """The VP that rocks and visions would lose with the slot's yokai."""
    without = replace(player, yokai=[card for card in player.yokai if card != player.slots[slot]])
    now, then = best_assignment(c, player), best_assignment(c, without)
    return sum(now.rocks) + now.vision_vp - sum(then.rocks) - then.vision_vp


def _vision_gain(turn: TurnContext, vision: int) -> int:
    """What keeping the vision would add now, though it may take pieces from rocks and other visions."""
    keeping = replace(turn.player, visions=[*turn.player.visions, vision])
    now, then = (best_assignment(turn.c, player) for player in (turn.player, keeping))
    return sum(then.rocks) + then.vision_vp - sum(now.rocks) - now.vision_vp


def _best_retirement(turn: TurnContext) -> int:
    """The most VP that retiring a yokai would add to the final score."""
    offered = allowed(drafts.offers(turn))
    gains = [
        retirement_vp(turn.c, turn.player, card) - retirement_loss(turn.c, turn.player, slot)
        for slot, card in enumerate(turn.player.slots)
        if card is not None and Option(Move.RETIRE, (slot,)) in offered
    ]
    return max([0, *gains])


def _slot(turn: TurnContext, slot: int) -> tuple[int | None, ...]:
    """All that tells one slot from another."""
    player, die = turn.player, turn.player.dice[slot]
    locked = die.value if die.status == "locked" else None
    return player.slots[slot], locked, player.crystals[slot], turn.c.board.crystal_spaces[slot].vp


def cannot_matter(turn: TurnContext, option: Option) -> bool:
    state = turn.state
    if option.kind == Move.SKIP:
        # A step up a track never hurts, and every die is unlocked sooner or later.
        return state.tasks[-1].kind in (DecisionKind.KODAMA, DecisionKind.UNLOCK)
    if option.kind == Move.PLAY_CARD:
        slot = option.args[1]
        return any(_slot(turn, earlier) == _slot(turn, slot) for earlier in range(slot))
    if option.kind == Move.JOIN and state.tasks[-1].args[0] == DRAGONFLY:
        # A pair gives the dragonfly's reward, whichever mitama is in it.
        return option.args[0] != board.unpaired_mitama(turn.player)[0]
    if option.kind == Move.CROSS:
        return has_earlier_twin(turn.player, option.args[0])
    last_move = state.phase == "ascension" and len(state.tasks) == 1
    return last_move and option.kind == Move.WALK and option.args[3] == ON_PATH


def has_earlier_twin(player: Player, index: int) -> bool:
    """Winter lets the dice be arranged freely, so like dice in one region are as one."""
    dice = [replace(die, space=0) for die in player.dice]
    return dice[index] in dice[:index]
