"""Tables that nobody touches: a lobby expires, and a game is put away until a player brings it back.

This goes by the calendar, whatever stops the clocks.
"""

from bot.tables import endings, pauses, seating
from bot.tables.loaded import LoadedTable
from bot.tables.model import Actor, Note, Refused, Table
from bot.tables.options import DAY, pace_of
from bot.tables.turns import renew_tokens

GAME_LIFE, TUTORIAL_LIFE = 30 * DAY, 3 * DAY
NOTICE_BEFORE = DAY


def closes_at(table: Table) -> float:
    if table.status == "lobby":
        return table.changed_at + pace_of(table).lobby_life
    return table.changed_at + (TUTORIAL_LIFE if table.tutorial or table.second_try else GAME_LIFE)


def _notice_at(table: Table) -> float | None:
    owed = table.status == "playing" and table.idle_told != table.changed_at and not table.is_practice
    return closes_at(table) - NOTICE_BEFORE if owed else None


def due_moments(loaded: LoadedTable) -> list[float | None]:
    table = loaded.table
    return [] if any(seat.ping_owed for seat in table.seats) else [_notice_at(table), closes_at(table)]


def fire_timers(loaded: LoadedTable) -> None:
    table, notice_at = loaded.table, _notice_at(loaded.table)
    if notice_at is not None and notice_at <= loaded.now:
        table.idle_told = table.changed_at
        loaded.notify("idle", 0, [seat.owner for seat in table.seats if seat.owner is not None])
    if closes_at(table) > loaded.now or any(seat.ping_owed for seat in table.seats):
        return
    if table.status == "lobby":
        table.status = "ended"
        loaded.note(Note("expired"))
    elif table.second_try:
        endings.end(loaded, Note("second-try-over"))
    elif table.rated and endings.is_decided(table):
        endings.finish(loaded, Note("decided"))
    else:
        table.status = "put-away"
        loaded.note(Note("put-away"))


def may_bring_back(table: Table, user_id: int) -> bool:
    seated = table.seat_of(user_id) is not None or table.kept_seat(user_id) is not None
    return table.status == "put-away" and seated


def bring_back(loaded: LoadedTable, actor: Actor) -> None:
    """The game goes on where it stood. Nobody was expecting it, so the clocks begin afresh."""
    table = loaded.table
    if table.status != "put-away":
        raise Refused("not-put-away" if table.is_open else "over")
    if not may_bring_back(table, actor.user_id):
        raise Refused("spectator")
    table.status = "playing"
    table.board_number += 1
    pauses.unpause(loaded)
    for seat in table.seats:
        seat.clock, seat.unreachable = None, False
    renew_tokens(loaded)
    loaded.note(Note("brought-back", loaded.register(actor)))
    if table.seat_of(actor.user_id) is None:
        seating.reclaim(loaded, actor)
    loaded.pressed(actor)
