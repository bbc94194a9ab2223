"""The plain line that a phone shows of an alert, and mentions that ping nobody."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.tables.model import Table
from bot.tables.naming import person_name
from bot.ui.markup import bold, escape
from bot.ui.messages.parts import Message, Text
from bot.ui.snapshot import TableSnapshot
from rendering.words import Words

_MENTION = re.compile(r"<@(\d+)>")


def alert_line(snapshot: TableSnapshot, kind: str, language: str, ping: Sequence[int] = ()) -> str:
    """Which game it is, and what is wanted."""
    presenter = snapshot.presenter(language)
    words = presenter.table_words
    said = f"{presenter.emoji} {words('game-name')}: {words(f'alert-{kind}')}"
    return " ".join([escape(said), *(f"<@{user_id}>" for user_id in ping)])


def with_names(message: Message, table: Table, pinged: Sequence[int]) -> Message:
    """Discord sends a client only the users whom a message may ping, and any other shows as a raw id."""

    def named(mention: re.Match[str]) -> str:
        user_id = int(mention[1])
        if user_id in pinged or (person := table.person_of(user_id)) is None:
            return mention[0]
        return bold(person_name(table, person, Words(table.language)))

    parts = [
        replace(part, markup=_MENTION.sub(named, part.markup)) if isinstance(part, Text) else part
        for part in message.parts
    ]
    return replace(message, parts=parts)
