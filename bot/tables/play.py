"""Moves, undo and queued moves."""

from collections.abc import Sequence

from bot.storage.history import SavedState
from bot.tables import clocks
from bot.tables.loaded import LoadedTable
from bot.tables.model import Actor, Note, Refused, Stale
from bot.tables.turns import apply_option, renew_tokens, unpack
from games.core import Cancelled, Due, Option


def _require_running(loaded: LoadedTable, actor: Actor) -> int:
    loaded.require_playing()
    seat = loaded.require_seat(actor)
    if loaded.table.paused:
        raise Refused("paused")
    if loaded.table.stops_to_compare:
        raise Stale
    return seat


def require_token(loaded: LoadedTable, actor: Actor, token: int) -> int:
    """The actor's seat, if the control was drawn for the decision that it faces now."""
    seat, table = _require_running(loaded, actor), loaded.table
    if token == table.seats[seat].token:
        return seat
    if any(token == other.token for other in table.seats):
        raise Refused("not-your-turn")
    raise Stale


def _pick(options: Sequence[Option], index: int) -> Option:
    if not 0 <= index < len(options):
        raise Refused("unknown-control")
    return options[index]


def _play_by_hand(loaded: LoadedTable, actor: Actor, seat: int, option: Option) -> None:
    match = loaded.match
    drafting = match.game.simultaneous(match.state)
    apply_option(loaded, seat, option, by_hand=True)
    _was_active(loaded, actor, seat, begun=not drafting or seat in match.waiting)


def _was_active(loaded: LoadedTable, actor: Actor, seat: int, *, begun: bool) -> None:
    loaded.pressed(actor)
    if wait := loaded.table.seats[seat].wait:
        wait.since = wait.told_at = loaded.now
        wait.reminders, wait.alert = 0, "none"
        if begun and wait.unfinished == "no":
            wait.unfinished = "yes"
    proposals = loaded.table.proposals
    if any(each.kind == "replace" and each.seat == seat for each in proposals):
        clocks.extend_once(loaded, seat)
    # Those who have agreed to a take-back did not agree to lose this move too.
    loaded.lapse(
        [each for each in proposals if each.kind == "take-back" or (each.kind, each.seat) == ("hint", seat)]
    )


def move(loaded: LoadedTable, actor: Actor, token: int, index: int) -> Option:
    seat = require_token(loaded, actor, token)
    decision = loaded.match.decision(seat)
    if decision is None:
        raise Refused("not-your-turn")
    option = _pick(decision.offered, index)
    _play_by_hand(loaded, actor, seat, option)
    return option


def move_in_common(loaded: LoadedTable, actor: Actor, token: int, index: int) -> Option:
    """A secret choice made with the buttons that all seats share."""
    seat, match = _require_running(loaded, actor), loaded.match
    if token != loaded.table.common_token:
        raise Stale
    option = _pick(match.game.common_options(match.state), index)
    decision = match.decision(seat)
    if decision is None or option not in decision.offered:
        raise Refused("already-chosen")
    _play_by_hand(loaded, actor, seat, option)
    return option


def undo_target(loaded: LoadedTable, actor: Actor, token: int, *, whole_turn: bool) -> int:
    """The number of the undo saved to go back to."""
    if require_token(loaded, actor, token) not in loaded.waiting:
        raise Refused("not-your-turn")
    if not loaded.table.undo_depth:
        raise Refused("nothing-to-undo")
    return 0 if whole_turn else loaded.table.undo_depth - 1


def undo(loaded: LoadedTable, actor: Actor, saved: SavedState) -> None:
    loaded.started = unpack(loaded.match.game, saved.state)
    loaded.table.undo_depth = saved.number
    loaded.writes.erase_moves_after = saved.log_number
    renew_tokens(loaded)
    _was_active(loaded, actor, loaded.require_seat(actor), begun=True)


def queue(loaded: LoadedTable, seat: int, plan: Option) -> None:
    holder = loaded.table.seats[seat]
    holder.plans = [*(other for other in holder.plans if other.kind != plan.kind), plan]


def follow_plans(loaded: LoadedTable) -> None:
    """Play or cancel queued moves. While a press can still be undone, the situation has not changed yet."""
    while loaded.table.status == "playing" and not loaded.table.paused and _follow_one(loaded):
        pass


def _follow_one(loaded: LoadedTable) -> bool:
    table, match = loaded.table, loaded.match
    for seat, holder in enumerate(table.seats):
        if table.undo_depth and seat not in match.waiting:
            continue
        for plan in holder.plans:
            verdict = match.game.follow_plan(match.view(seat), plan)
            if isinstance(verdict, Cancelled):
                loaded.note(Note("plan-cancelled", seat=seat, reason=verdict.reason, audience=seat))
            elif isinstance(verdict, Due):
                loaded.note(Note("plan-played", holder.person, seat=seat))
                _play_plan(loaded, seat, verdict)
            else:
                continue
            holder.plans.remove(plan)
            return True
    return False


def _play_plan(loaded: LoadedTable, seat: int, due: Due) -> None:
    turn = loaded.match.state.turn
    for option in due.options:
        decision = loaded.match.decision(seat)
        # A step that had only one answer has already been taken.
        if loaded.match.state.turn == turn and decision and option in decision.offered:
            apply_option(loaded, seat, option, by_hand=False)
