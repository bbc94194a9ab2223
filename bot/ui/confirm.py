"""Asking before what cannot be taken back.

A handler calls `require_confirmation` once it knows that the act is allowed, best inside `Tables.change`,
which the question rolls back. The control `confirm:TABLE:STAMP:KIND:...` then runs the handler of KIND again.
"""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

from bot.tables.model import SeatKept
from bot.ui.controls import Press, control_id
from bot.ui.markup import bold, escape, lines
from bot.ui.messages.parts import Button, Buttons, Message, Text, fingerprint
from bot.ui.remedies import SEND_ERRORS
from bot.ui.responder import Responder
from bot.ui.services import Services


class Question(NamedTuple):
    """In plain text. If any of it has changed by the time of the answer, it is asked again."""

    title: str
    consequences: Sequence[str]
    label: str
    # Whatever else must still be the same.
    context: str = ""

    @property
    def stamp(self) -> str:
        return fingerprint(repr(self).encode())[:8]


class Unconfirmed(Exception):
    def __init__(self, press: Press, question: Question) -> None:
        super().__init__(question.title)
        self.press = press
        self.question = question


def require_confirmation(press: Press, question: Question) -> None:
    if press.confirmed != question.stamp:
        raise Unconfirmed(press, question)


def confirmed_press(press: Press) -> Press:
    """The press that a `confirm` control stands for."""
    return Press(press.argument(1), press.table_id, press.arguments[2:], confirmed=press.argument(0))


async def say_outcome(responder: Responder, press: Press, key: str) -> None:
    """In place of the question, if there was one."""
    if not press.confirmed:
        await responder.say(key)
        return
    with suppress(*SEND_ERRORS):
        await responder.turn_page(Message.of(escape(responder.words(key))))


async def cancel(services: Services, responder: Responder, press: Press) -> None:
    await responder.turn_page(Message.of(escape(responder.words("nothing-changed"))))


@asynccontextmanager
async def asking_back(responder: Responder) -> AsyncIterator[None]:
    """Around a handler: puts the questions that it raises."""
    words = responder.words
    try:
        yield
    except Unconfirmed as asked:
        press, question = asked.press, asked.question
        yes = control_id("confirm", press.table_id, question.stamp, press.kind, *press.arguments)
        buttons = [
            Button(yes, question.label, style="risky"),
            Button(control_id("cancel", press.table_id), words("cancel")),
        ]
        message = Message([Text(f"{bold(question.title)}\n{lines(question.consequences)}"), Buttons(buttons)])
        await (responder.turn_page(message) if press.confirmed else responder.show(message))
    except SeatKept as kept:
        said = [words("refused-seat-kept"), *([words("stays-last")] if kept.placed_last else [])]
        reclaim = Button(control_id("reclaim", kept.table_id), words("reclaim"), "🪑", "main")
        await responder.show(Message([Text(lines(said)), Buttons([reclaim])]))
