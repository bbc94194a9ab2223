"""Who is owed an alert, and by which route. One wait or vote makes one alert, however many were missed."""

from typing import Literal, NamedTuple

from bot.tables.model import Notice
from bot.ui.delivery.record import Delivery
from bot.ui.messages.notices import Recipients, recipients_of
from bot.ui.snapshot import TableSnapshot

BOARD, NOTICES = "board", "notices"
# `board` is a ping on the next table message, `shown` a notice without a ping, and `none` nothing at all.
Route = Literal["board", "ping", "dm", "shown", "none"]
# After this many failures in a row, a place is treated as one that refuses.
PATIENCE = 2


class Alert(NamedTuple):
    person: int
    user_id: int
    call: Recipients

    @property
    def notice(self) -> Notice:
        return self.call.notice

    @property
    def subject(self) -> str:
        return f"{self.person}:{self.notice.about}"


def dm_name(person: int) -> str:
    return f"DM {person}"


def is_down(delivery: Delivery, name: str) -> bool:
    retry = delivery.retries.get(name)
    return retry is not None and (retry.refused or retry.failures >= PATIENCE)


def channel_is_down(delivery: Delivery) -> bool:
    return is_down(delivery, BOARD) or is_down(delivery, NOTICES)


def needs_new_board(snapshot: TableSnapshot) -> bool:
    board, table = snapshot.delivery.board, snapshot.table
    return board is None or (board.board_number, board.channel_id) != (table.board_number, table.channel_id)


def open_alerts(snapshot: TableSnapshot) -> list[Alert]:
    """The newest alert for each person and each thing that still waits for them, oldest first."""
    table, delivery = snapshot.table, snapshot.delivery
    turns = [
        Notice(wait.number, "turn", wait.number)
        for seat in table.seats
        if (wait := seat.wait) and wait.alert == "now" and wait.number not in delivery.alerted
    ]
    newest: dict[str, Alert] = {}
    for notice in [*turns, *(each for each in table.notices if each.number > delivery.notice)]:
        if call := recipients_of(snapshot, notice):
            for person in call.people:
                if user_id := table.people[person].user_id:
                    alert = Alert(person, user_id, call)
                    newest[alert.subject] = alert
    return sorted(newest.values(), key=lambda alert: alert.notice.number)


def may_ping(snapshot: TableSnapshot, user_id: int, now: float) -> bool:
    preferences = snapshot.loaded.preferences_of(user_id)
    return preferences.ping != "none" and not preferences.is_quiet(now)


def route_of(snapshot: TableSnapshot, alert: Alert, now: float, *, dm_works: bool) -> Route:
    """The person's own choice, or else the route that works. If none does, the channel is tried again."""
    if not may_ping(snapshot, alert.user_id, now):
        return "shown" if alert.notice.is_always_shown else "none"
    prefers_dm = snapshot.loaded.preferences_of(alert.user_id).ping == "dm"
    if dm_works and (prefers_dm or channel_is_down(snapshot.delivery)):
        return "dm"
    return "board" if alert.notice.kind == "turn" and needs_new_board(snapshot) else "ping"
