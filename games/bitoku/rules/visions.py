"""Drawing visions, and keeping one in secret."""

from games.bitoku.kinds import DecisionKind, EventKind, Move
from games.bitoku.rules.context import SKIP, TurnContext
from games.bitoku.state import Task
from games.core import Offers, Option

VISIONS_DRAWN = 2


def offer_vision(turn: TurnContext, task: Task) -> Offers:
    if turn.state.vision_deck:
        yield Option(Move.DRAW_VISIONS)
    yield SKIP


def draw_visions(turn: TurnContext, task: Task) -> None:
    state = turn.state
    count = min(VISIONS_DRAWN, len(state.vision_deck))
    state.drawn_visions = sorted(state.chance.draw(state.vision_deck) for _ in range(count))
    turn.push_task(DecisionKind.KEEP_VISION)


def offer_drawn_visions(turn: TurnContext, task: Task) -> Offers:
    return (Option(Move.KEEP_VISION, (vision,)) for vision in turn.state.drawn_visions)


def keep_vision(turn: TurnContext, task: Task, vision: int) -> None:
    state = turn.state
    state.vision_deck[:0] = [other for other in state.drawn_visions if other != vision]
    state.drawn_visions = []
    turn.player.visions.append(vision)
    turn.log(EventKind.TOOK_VISION)
    turn.log_private(EventKind.KEPT_VISION, vision)
