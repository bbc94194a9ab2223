"""What an option promises, and how much of that cannot be had. All of it works on a view's state too."""

from collections.abc import Sequence

from games.bitoku import previews
from games.bitoku.components import (
    BUILDING,
    DOUBLE_PURCHASES,
    EFFECT_KINDS,
    HOME,
    MITAMA,
    PRICES,
    SHOPS,
    TILE_KINDS,
    Effect,
)
from games.bitoku.effects import ways
from games.bitoku.kinds import AT_ENLIGHTENMENT, AT_GATE, GIFTS, AutoTask, DecisionKind, EventKind, Move
from games.bitoku.rules import tasks
from games.bitoku.rules.context import SKIP, TurnContext
from games.bitoku.state import Task
from games.core import Option, allowed

# In place of a kind of effect: a yokai's whole action, whose cost cannot be paid.
UNPAID = "unpaid"
# Likewise: the part of a reward that has a price, when no way of it can be paid.
UNTRADED = "untraded"
# The effects that need something: goods, room, a piece to take or a step left on a track.
_FALLIBLE = frozenset(
    {*SHOPS, "move", "kodama", "push", "rock", "rock_pilgrim", "vision", "unlock", "draw", "bitoku"}
)
# Stands for any use of movement.
_MOVED = Option("moved")
# These are not played out. A view does not know the card that a draw would turn over.
_USED_AT_ONCE = (Move.DRAW_VISIONS, Move.DRAW_YOKAI, Move.DRAW_BITOKU, _MOVED.kind)
# Tasks that have effects still to come.
_LEADING_ON = (
    AutoTask.ACTION,
    AutoTask.BITOKU_STEP,
    DecisionKind.CARD_COST,
    DecisionKind.CHOOSE,
    DecisionKind.PAY,
    DecisionKind.SITE,
)
# How many positions are tried for one option. If they do not settle it, nothing counts as lost.
_POSITIONS = 400


def promised(turn: TurnContext, option: Option) -> Sequence[Effect]:
    """The effects printed on what the option takes or sets off."""
    c, state, args = turn.c, turn.state, option.args
    match option.kind:
        case Move.PLAY_CARD:
            crystal = turn.player.crystals[args[1]]
            return (*(() if crystal is None else c.crystals[crystal].reward), *c.yokai[args[0]].action)
        case Move.PAY_CARD:
            return c.yokai[args[0]].action
        case Move.CHOOSE:
            return ways(state.tasks[-1].effects)[args[0]].gains
        case Move.PLACE if args[0] == HOME:
            return c.home[args[1]].reward
        case Move.PLACE:
            value = turn.player.dice[state.tasks[-1].args[0]].value
            return previews.placement(c, state, args[0], value).forest
        case Move.FOREST:
            return c.regions[args[0]].forest[args[1] - 1]
        case Move.USE:
            return previews.building_action(c, state, *args)
        case Move.BUY if args[0] == BUILDING:
            return c.buildings[args[1]].bonus
        case Move.BUY if args[0] == MITAMA:
            return c.mitama[args[1]].reward
        case Move.JOIN:
            return c.dragonflies[args[1]].reward
        case Move.TAKE_GIFTS:
            return [Effect(GIFTS[gift]) for gift in args]
        case Move.FOLLOW_BITOKU:
            ahead = turn.player.bitoku[turn.player.bitoku_marker :][: args[0]]
            return [effect for card in ahead for effect in c.bitoku_cards[card].reward]
        case Move.WALK if args[3] == AT_ENLIGHTENMENT:
            return c.paths[args[0]].spaces[args[2]].enlightenment
        case Move.WALK if args[3] == AT_GATE:
            return c.gates[state.gates[args[0]][args[2]] or 0].reward
    return ()


def lost(turn: TurnContext, option: Option) -> tuple[str, ...]:
    """The kinds of promised effect that go unused even if every later question is answered for their sake.

    The second half of a double purchase counts under the kind of its tile.
    """
    kinds = {effect.kind for effect in promised(turn, option)}
    watched = set(_FALLIBLE & kinds)
    if option.kind in (Move.WALK, Move.FOLLOW_BITOKU):
        # A reward of movement cannot be told from the points that are left over.
        watched.discard("move")
    watched |= {TILE_KINDS[tile] for kind in kinds & DOUBLE_PURCHASES for tile in SHOPS[kind]}
    if option.kind == Move.PLAY_CARD and any(turn.c.yokai[option.args[0]].cost.amounts):
        watched.add(UNPAID)
    if not kinds.isdisjoint(PRICES):
        watched.add(UNTRADED)
    if not watched:
        return ()
    alone = TurnContext(turn.c, turn.state.copy(), turn.seat, [])
    # What was waiting before the option is no part of its promise, and nor is the rest of a visit.
    del alone.state.tasks[:-1]
    if option.kind == Move.USE:
        alone.state.tasks = [Task(DecisionKind.VISIT, (*turn.state.tasks[-1].args[:2], 0, 1))]
    return _Search(watched).after(alone, option)


class _Search:
    """Depth first through the questions that an option leads to, for the line that loses least."""

    def __init__(self, watched: set[str]) -> None:
        self.watched = watched
        self.positions = _POSITIONS

    def after(self, before: TurnContext, option: Option) -> tuple[str, ...]:
        self.positions -= 1
        if self.positions < 0:
            return ()
        turn = TurnContext(before.c, before.state.copy(), before.seat, [])
        if option.kind in _USED_AT_ONCE:
            turn.state.tasks.pop()
            tasks.run_to_question(turn)
        else:
            tasks.answer(turn, option)
        forgone = [EFFECT_KINDS[event.args[0]] for event in turn.events if event.kind == EventKind.FORWENT]
        return (*(kind for kind in forgone if kind in self.watched), *self.onward(turn))

    def onward(self, turn: TurnContext) -> tuple[str, ...]:
        if not any(map(self.at_stake, turn.state.tasks)):
            return ()
        asked, options = turn.state.tasks[-1].kind, allowed(tasks.offers(turn))
        if asked == DecisionKind.CARD_COST:
            if options == [SKIP]:
                return (UNPAID,)
            options.remove(SKIP)
        elif asked == DecisionKind.CHOOSE:
            if options == [SKIP] and UNTRADED in self.watched:
                return (UNTRADED, *self.after(turn, SKIP))
            options = [option for option in options if option != SKIP] or options
        elif asked == DecisionKind.MOVE and options != [SKIP]:
            # One step is a use, and what becomes of the other points is the player's own affair.
            options = [_MOVED]
        least = self.after(turn, options[0])
        for option in options[1:]:
            if not least:
                break
            least = min(least, self.after(turn, option), key=_weight)
        return least

    def at_stake(self, task: Task) -> bool:
        if task.effect:
            return task.effect.kind in self.watched
        # A visit whose forest action is still open, or a yokai whose action is still to come.
        return bool(task.args[2]) if task.kind == DecisionKind.VISIT else task.kind in _LEADING_ON


def _weight(kinds: Sequence[str]) -> int:
    return sum(2 if kind in DOUBLE_PURCHASES or kind == UNPAID else 1 for kind in kinds)
