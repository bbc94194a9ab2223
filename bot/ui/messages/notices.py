"""Reminders, nudges and calls to vote."""

from typing import NamedTuple

from bot.tables.model import Notice
from bot.tables.waits import overdue_seats
from bot.ui.controls import control_id
from bot.ui.markup import escape, small
from bot.ui.messages.parts import Button, Buttons, Message, Part, Text
from bot.ui.messages.proposals import proposal_parts
from bot.ui.snapshot import TableSnapshot


class Recipients(NamedTuple):
    """Whom a notice is for. It is worded when it is known where it goes."""

    notice: Notice
    people: list[int]
    # The seat that is waited for, unless this is a call to vote.
    seat: int | None


def recipients_of(snapshot: TableSnapshot, notice: Notice) -> Recipients | None:
    """None once the wait or the proposal has passed."""
    for proposal in snapshot.table.proposals:
        if proposal.number == notice.about:
            asked = [person for person in notice.people if person in proposal.undecided]
            return Recipients(notice, asked, None) if asked else None
    for index, seat in enumerate(snapshot.table.seats):
        if seat.wait and seat.wait.number == notice.about and seat.person is not None:
            return Recipients(notice, [seat.person], index)
    return None


def notice_message(snapshot: TableSnapshot, call: Recipients, language: str) -> Message:
    loaded, table, words = snapshot.loaded, snapshot.table, snapshot.presenter(language).table_words
    mentions = " ".join(f"<@{table.people[person].user_id}>" for person in call.people)
    link = f"[{escape(words('to-the-table'))}]({snapshot.link})"
    if call.seat is None:
        proposal = next(each for each in table.proposals if each.number == call.notice.about)
        return Message([Text(f"{mentions} {link}"), *proposal_parts(loaded, proposal, words)])
    said = escape(words(f"notice-{call.notice.kind}", game=words("game-name")))
    parts: list[Part] = [Text(f"🔔 {mentions} {said} {link}")]
    if call.seat in overdue_seats(loaded):
        parts.append(Text(small(words("notice-overdue"))))
    return Message([*parts, Buttons([Button(control_id("hand", loaded.id), words("my-hand"), "🖐️", "main")])])
