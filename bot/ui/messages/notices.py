"""Reminders, nudges and calls to vote."""

from typing import NamedTuple

from bot.tables.model import Notice
from bot.tables.waits import overdue_seats
from bot.ui.controls import control_id
from bot.ui.markup import escape, small
from bot.ui.messages.parts import Button, Buttons, Message, Part, Text
from bot.ui.messages.proposals import proposal_parts
from bot.ui.scene import Scene


class Call(NamedTuple):
    """Whom a notice is for. It is worded when it is known where it goes."""

    notice: Notice
    people: list[int]
    # The seat that is waited for, unless this is a call to vote.
    seat: int | None


def call_for(scene: Scene, notice: Notice) -> Call | None:
    """None once the wait or the proposal has passed."""
    for proposal in scene.table.proposals:
        if proposal.number == notice.about:
            asked = [person for person in notice.people if person in proposal.undecided]
            return Call(notice, asked, None) if asked else None
    for index, seat in enumerate(scene.table.seats):
        if seat.wait and seat.wait.number == notice.about and seat.person is not None:
            return Call(notice, [seat.person], index)
    return None


def notice_message(scene: Scene, call: Call, language: str) -> Message:
    sitting, table, words = scene.sitting, scene.table, scene.presenter(language).table_words
    mentions = " ".join(f"<@{table.people[person].user_id}>" for person in call.people)
    link = f"[{escape(words('to-the-table'))}]({scene.link})"
    if call.seat is None:
        proposal = next(each for each in table.proposals if each.number == call.notice.about)
        return Message([Text(f"{mentions} {link}"), *proposal_parts(sitting, proposal, words)])
    said = escape(words(f"notice-{call.notice.kind}", game=words("game-name")))
    parts: list[Part] = [Text(f"🔔 {mentions} {said} {link}")]
    if call.seat in overdue_seats(sitting):
        parts.append(Text(small(words("notice-overdue"))))
    return Message([*parts, Buttons([Button(control_id("hand", sitting.id), words("my-hand"), "🖐️", "main")])])
