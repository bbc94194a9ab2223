"""Moves that a waiting player may queue: a pass, and the answer to the owner-bonus question."""

from games.bitoku.actor import Actor
from games.bitoku.state import YEARS
from games.bitoku.summer import PASS, bar_to_passing
from games.bitoku.vocabulary import Ask, Cancel, Do, Plan
from games.core import Cancelled, Decision, Due, Option


def _in_summer(actor: Actor) -> bool:
    return actor.state.phase == "summer" and not actor.player.passed


def _bonus_may_come(actor: Actor) -> bool:
    state, player = actor.state, actor.player
    if player.bonuses_owed:
        return state.phase != "winter" or player.draft.bonus_amulets is None
    summer_ahead = state.year < YEARS or state.phase in ("spring", "income", "summer")
    owns_one = any(actor.c.buildings[building].owner_bonus == "choice" for building in player.buildings)
    return summer_ahead and owns_one and not state.tengu


def on_offer(actor: Actor) -> list[Option]:
    plans = []
    if _in_summer(actor) and actor.state.active != actor.seat and not bar_to_passing(actor):
        plans.append(Option(Plan.PASS, (actor.state.year,)))
    if _bonus_may_come(actor):
        plans += [Option(Plan.OWNER_BONUS, (0,)), Option(Plan.OWNER_BONUS, (1,))]
    return plans


def follow(actor: Actor, decision: Decision | None, plan: Option) -> Due | Cancelled | None:
    asked = decision.kind if decision else None
    if plan.kind == Plan.OWNER_BONUS:
        if asked == Ask.OWNER_BONUS:
            owed = actor.player.bonuses_owed
            return Due((Option(Do.TAKE_BONUS, (owed, 0) if plan.args[0] else (0, owed)),))
        return None if _bonus_may_come(actor) else Cancelled(Cancel.NO_MORE_BONUSES)
    if not _in_summer(actor) or plan.args != (actor.state.year,):
        return Cancelled(Cancel.SUMMER_OVER)
    if bar_to_passing(actor):
        return Cancelled(Cancel.DIE_CAN_BE_PLACED)
    return Due((PASS,)) if asked == Ask.TURN else None
