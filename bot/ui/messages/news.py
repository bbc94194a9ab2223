"""The latest moves, told under the picture."""

from collections.abc import Sequence
from typing import Any

from bot.tables.naming import visible_events
from bot.ui.markup import small
from bot.ui.messages.parts import Text
from bot.ui.snapshot import TableSnapshot
from games.core import View
from rendering.news import Room, split_news
from rendering.registry import AnyPresenter


def news_under_picture(
    snapshot: TableSnapshot,
    presenter: AnyPresenter,
    view: View[Any],
    seat: int | None,
    log: Sequence[str],
    room: Room,
) -> tuple[list[str], Text]:
    """What is left of the log, and what the seat has missed as far as the view knows it."""
    if not room.lines and not room.urgent_lines:
        return list(log), Text("")
    # The press that ended the seat's turn also holds whatever followed by itself.
    after = snapshot.board_span()[0] if seat is None else snapshot.table.seats[seat].seen - 1
    briefs = presenter.briefs(view, visible_events(snapshot.entries(after), view.seat), seat)
    own = "" if seat is None else presenter.who(seat)
    older, news = split_news(log, briefs, room, seat, own, presenter.routine_lines())
    return older, Text("\n".join(map(small, news)))
