"""Reminders, nudges, warnings, late invitations and calls to vote."""

from typing import NamedTuple

from bot.tables import clocks, idle
from bot.tables.model import Notice
from bot.ui.controls import control_id
from bot.ui.markup import escape, small
from bot.ui.messages.clocks import with_time
from bot.ui.messages.outcome import bring_back_button
from bot.ui.messages.parts import Button, Buttons, Message, Part, Text
from bot.ui.messages.proposals import proposal_parts
from bot.ui.snapshot import TableSnapshot
from rendering.words import Words


class Recipients(NamedTuple):
    """Whom a notice is for. It is worded when it is known where it goes."""

    notice: Notice
    people: list[int]
    # The seat that is waited for, unless this is a call to vote or about the whole table.
    seat: int | None


def recipients_of(snapshot: TableSnapshot, notice: Notice) -> Recipients | None:
    """None once the wait or the proposal has passed."""
    table = snapshot.table
    if notice.kind == "idle":
        still_idle = table.status in ("playing", "put-away") and table.idle_told == table.changed_at
        people = [person for person in notice.people if table.people[person].user_id]
        return Recipients(notice, people, None) if still_idle else None
    for proposal in snapshot.table.proposals:
        if proposal.number == notice.about:
            asked = [person for person in notice.people if person in proposal.undecided]
            return Recipients(notice, asked, None) if asked else None
    for index, seat in enumerate(snapshot.table.seats):
        waited_for = seat.wait and seat.wait.number == notice.about
        invited = table.is_open and seat.reserved and seat.token == notice.about
        if (waited_for or invited) and seat.person is not None:
            return Recipients(notice, [seat.person], index)
    return None


def _vote_parts(snapshot: TableSnapshot, number: int, mentions: str, link: str, words: Words) -> list[Part]:
    table = snapshot.table
    for proposal in table.proposals:
        if proposal.number == number:
            return [Text(f"{mentions} {link}"), *proposal_parts(snapshot.loaded, proposal, words)]
    outcome = table.closed_votes.get(number, "closed")
    return [Text(f"🗳️ {escape(words(f'vote-{outcome}'))} {link}")]


def _idle_parts(snapshot: TableSnapshot, mentions: str, link: str, words: Words) -> list[Part]:
    table, game = snapshot.table, words("game-name")
    if table.status == "put-away":
        said = escape(words("notice-put-away", game=game))
        return [
            Text(f"📦 {mentions} {said}"),
            Buttons([bring_back_button(snapshot.loaded.id, words("bring-back"))]),
        ]
    return [Text(f"📦 {mentions} {with_time(words, 'notice-idle', idle.closes_at(table), game=game)} {link}")]


def notice_message(snapshot: TableSnapshot, call: Recipients, language: str) -> Message:
    """A call to vote can be worded again at any time. Once the vote is closed, it tells how that ended."""
    loaded, table, words = snapshot.loaded, snapshot.table, snapshot.presenter(language).table_words
    kind, game = call.notice.kind, words("game-name")
    mentions = " ".join(f"<@{user}>" for person in call.people if (user := table.people[person].user_id))
    link = f"[{escape(words('to-the-table'))}]({snapshot.link})"
    if kind == "idle":
        return Message(_idle_parts(snapshot, mentions, link, words))
    if call.seat is None:
        return Message(_vote_parts(snapshot, call.notice.about, mentions, link, words))
    parts: list[Part] = [Text(f"🔔 {mentions} {escape(words(f'notice-{kind}', game=game))} {link}")]
    if kind == "invited":
        return Message(
            [*parts, Buttons([Button(control_id("join", loaded.id), words("join"), style="main")])]
        )
    if deadline := clocks.deadline(loaded, call.seat):
        if kind == "warning":
            parts.append(
                Text(
                    with_time(
                        words, "notice-stand-in-rated" if table.has_stakes else "notice-stand-in", deadline
                    )
                )
            )
        elif call.seat in clocks.overdue_seats(loaded):
            parts.append(Text(small(words("notice-overdue"))))
        else:
            parts.append(Text(f"-# {with_time(words, 'notice-deadline', deadline)}"))
    return Message([*parts, Buttons([Button(control_id("hand", loaded.id), words("my-hand"), "🖐️", "main")])])
