"""A page of a game as a picture, or in text mode as structured text."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import msgspec

from bot.tables.naming import visible_events
from bot.ui.markup import bold, lines
from bot.ui.messages.parts import Part, Picture, Text, fingerprint
from bot.ui.snapshot import TableSnapshot
from games.core import Event, View
from rendering.presenter import Focus
from rendering.registry import AnyPresenter


def last_changes(snapshot: TableSnapshot) -> Sequence[Event]:
    """What this turn has done so far, or until it has done anything, what led up to it."""
    start, posted = snapshot.board_span()
    return visible_events(snapshot.entries(posted), None) or visible_events(snapshot.entries(start), None)


def _alt(presenter: AnyPresenter, view: View[Any], page: str) -> str:
    return "\n".join(f"{s.title}: {'; '.join(s.lines)}" for s in presenter.describe(view, page))


def page_picture(
    components: str, presenter: AnyPresenter, view: View[Any], page: str, focus: Focus, alt: str = ""
) -> Picture:
    """The alt text is not needed for drawing, and may be left out."""
    # With nothing marked, a page that is described alike looks alike, and so needs no new upload.
    shown = (
        (view, focus) if focus.decision or focus.recent else (view.seat, alt or _alt(presenter, view, page))
    )
    key = fingerprint(
        msgspec.json.encode((components, presenter.table_words.language, presenter.names, page, shown))
    )
    return Picture(key, alt, partial(presenter.draw, view, page, focus))


def page_text(presenter: AnyPresenter, view: View[Any], page: str) -> str:
    return "\n".join(f"{bold(s.title)}\n{lines(s.lines)}" for s in presenter.describe(view, page))


def page_part(
    components: str, presenter: AnyPresenter, view: View[Any], page: str, focus: Focus, *, as_text: bool
) -> Part:
    if as_text:
        return Text(page_text(presenter, view, page), spare=1)
    return page_picture(components, presenter, view, page, focus, _alt(presenter, view, page))
