"""Moves that a waiting player may queue: a pass, and the answer to the owner-bonus question."""

from games.bitoku.kinds import CancelReason, DecisionKind, Move, Plan
from games.bitoku.rules.context import TurnContext
from games.bitoku.rules.summer import PASS, why_not_pass
from games.bitoku.state import YEARS
from games.core import Cancelled, Decision, Due, Option


def _in_summer(turn: TurnContext) -> bool:
    return turn.state.phase == "summer" and not turn.player.passed


def _bonus_may_come(turn: TurnContext) -> bool:
    state, player = turn.state, turn.player
    if player.bonuses_owed:
        return state.phase != "winter" or player.draft.bonus_amulets is None
    summer_ahead = state.year < YEARS or state.phase in ("spring", "income", "summer")
    owns_one = any(turn.c.buildings[building].owner_bonus == "choice" for building in player.buildings)
    return summer_ahead and owns_one and (not state.tengu or turn.c.tengu.uses_buildings)


def on_offer(turn: TurnContext) -> list[Option]:
    plans = []
    if _in_summer(turn) and turn.state.active != turn.seat and not why_not_pass(turn):
        plans.append(Option(Plan.PASS, (turn.state.year,)))
    if _bonus_may_come(turn):
        plans += [Option(Plan.OWNER_BONUS, (0,)), Option(Plan.OWNER_BONUS, (1,))]
    return plans


def follow(turn: TurnContext, decision: Decision | None, plan: Option) -> Due | Cancelled | None:
    asked = decision.kind if decision else None
    if plan.kind == Plan.OWNER_BONUS:
        if asked == DecisionKind.OWNER_BONUS:
            owed = turn.player.bonuses_owed
            return Due((Option(Move.TAKE_BONUS, (owed, 0) if plan.args[0] else (0, owed)),))
        return None if _bonus_may_come(turn) else Cancelled(CancelReason.NO_MORE_BONUSES)
    if not _in_summer(turn) or plan.args != (turn.state.year,):
        return Cancelled(CancelReason.SUMMER_OVER)
    if why_not_pass(turn):
        return Cancelled(CancelReason.DIE_CAN_BE_PLACED)
    return Due((PASS,)) if asked == DecisionKind.TURN else None
