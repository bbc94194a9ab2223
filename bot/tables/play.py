"""Moves, undo and queued moves."""

from collections.abc import Sequence

from bot.storage.history import Snapshot
from bot.tables.model import Actor, Note, Refused, Stale
from bot.tables.sitting import Sitting, unpack
from games.core import Cancelled, Due, Option


def _require_running(sitting: Sitting, actor: Actor) -> int:
    sitting.require_playing()
    seat = sitting.require_seat(actor)
    if sitting.table.paused:
        raise Refused("paused")
    return seat


def require_token(sitting: Sitting, actor: Actor, token: int) -> int:
    """The actor's seat, if the control was drawn for the decision that it faces now."""
    seat, table = _require_running(sitting, actor), sitting.table
    if token == table.seats[seat].token:
        return seat
    if any(token == other.token for other in table.seats):
        raise Refused("not-your-turn")
    raise Stale


def _pick(options: Sequence[Option], index: int) -> Option:
    if not 0 <= index < len(options):
        raise Refused("unknown-control")
    return options[index]


def _play_by_hand(sitting: Sitting, actor: Actor, seat: int, option: Option) -> None:
    match = sitting.match
    drafting = match.game.simultaneous(match.state)
    sitting.play(seat, option, by_hand=True)
    _was_active(sitting, actor, seat, begun=not drafting or seat in match.waiting)


def _was_active(sitting: Sitting, actor: Actor, seat: int, *, begun: bool) -> None:
    sitting.pressed(actor)
    if wait := sitting.table.seats[seat].wait:
        wait.since = wait.told_at = sitting.now
        wait.reminders, wait.alert = 0, "none"
        if begun and wait.unfinished == "no":
            wait.unfinished = "yes"
    # Those who have agreed to a take-back did not agree to lose this move too.
    sitting.lapse([proposal for proposal in sitting.table.proposals if proposal.kind == "take-back"])


def move(sitting: Sitting, actor: Actor, token: int, index: int) -> Option:
    seat = require_token(sitting, actor, token)
    decision = sitting.match.decision(seat)
    if decision is None:
        raise Refused("not-your-turn")
    option = _pick(decision.offered, index)
    _play_by_hand(sitting, actor, seat, option)
    return option


def move_in_common(sitting: Sitting, actor: Actor, token: int, index: int) -> Option:
    """A secret choice made with the buttons that all seats share."""
    seat, match = _require_running(sitting, actor), sitting.match
    if token != sitting.table.common_token:
        raise Stale
    option = _pick(match.game.common_options(match.state), index)
    decision = match.decision(seat)
    if decision is None or option not in decision.offered:
        raise Refused("already-chosen")
    _play_by_hand(sitting, actor, seat, option)
    return option


def undo_target(sitting: Sitting, actor: Actor, token: int, *, whole_turn: bool) -> int:
    """The number of the undo snapshot to go back to."""
    if require_token(sitting, actor, token) not in sitting.waiting:
        raise Refused("not-your-turn")
    if not sitting.table.undo_depth:
        raise Refused("nothing-to-undo")
    return 0 if whole_turn else sitting.table.undo_depth - 1


def undo(sitting: Sitting, actor: Actor, snapshot: Snapshot) -> None:
    sitting.started = unpack(sitting.match.game, snapshot.state)
    sitting.table.undo_depth = snapshot.number
    sitting.writes.erase_moves_after = snapshot.log_number
    sitting.renew_tokens()
    _was_active(sitting, actor, sitting.require_seat(actor), begun=True)


def queue(sitting: Sitting, seat: int, plan: Option) -> None:
    holder = sitting.table.seats[seat]
    holder.plans = [*(other for other in holder.plans if other.kind != plan.kind), plan]


def follow_plans(sitting: Sitting) -> None:
    """Play or cancel queued moves. While a press can still be undone, the situation has not changed yet."""
    while sitting.table.status == "playing" and not sitting.table.paused and _follow_one(sitting):
        pass


def _follow_one(sitting: Sitting) -> bool:
    table, match = sitting.table, sitting.match
    for seat, holder in enumerate(table.seats):
        if table.undo_depth and seat not in match.waiting:
            continue
        for plan in holder.plans:
            verdict = match.game.follow_plan(match.view(seat), plan)
            if isinstance(verdict, Cancelled):
                sitting.note(Note("plan-cancelled", seat=seat, reason=verdict.reason, audience=seat))
            elif isinstance(verdict, Due):
                sitting.note(Note("plan-played", holder.person, seat=seat))
                _play_plan(sitting, seat, verdict)
            else:
                continue
            holder.plans.remove(plan)
            return True
    return False


def _play_plan(sitting: Sitting, seat: int, due: Due) -> None:
    turn = sitting.match.state.turn
    for option in due.options:
        decision = sitting.match.decision(seat)
        # A step that had only one answer has already been taken.
        if sitting.match.state.turn == turn and decision and option in decision.offered:
            sitting.play(seat, option, by_hand=False)
