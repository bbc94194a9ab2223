"""A page of a game as a picture, or in text mode as structured text."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import msgspec
from cachetools import LRUCache

from bot.tables.naming import visible_events
from bot.ui.markup import bold, lines
from bot.ui.messages.parts import Part, Picture, Text, fingerprint
from bot.ui.snapshot import TableSnapshot
from games.core import Event, View
from rendering.painting import draw_page
from rendering.presenter import Focus
from rendering.registry import AnyPresenter

# By the whole view and the page. A board and the panels beside it mostly show the same.
_alts: LRUCache[str, str] = LRUCache(64)


def last_changes(snapshot: TableSnapshot) -> Sequence[Event]:
    """What this turn has done so far, or until it has done anything, what led up to it."""
    start, posted = snapshot.board_span()
    return visible_events(snapshot.entries(posted), None) or visible_events(snapshot.entries(start), None)


def page_picture(
    components: str, presenter: AnyPresenter, view: View[Any], page: str, focus: Focus, *, with_alt: bool
) -> Picture:
    """The alt text is not needed for drawing, and may be left out."""
    known = presenter.game.dump(view.known)
    subject = msgspec.json.encode(
        (components, presenter.table_words.language, presenter.names, page, view.seat)
    )
    position, is_marked, alt = fingerprint(subject + known), focus.decision or focus.recent, ""
    if with_alt or not is_marked:
        alt = _alts[position] = _alts.get(position) or _alt(presenter, view, page)
    # With nothing marked, a page that is described alike looks alike, and so needs no new upload.
    key = fingerprint(subject + msgspec.json.encode((position, focus) if is_marked else alt))
    return Picture(key, alt, partial(draw_page, presenter, view.seat, known, page, focus))


def _alt(presenter: AnyPresenter, view: View[Any], page: str) -> str:
    return "\n".join(f"{s.title}: {'; '.join(s.lines)}" for s in presenter.describe(view, page))


def page_text(presenter: AnyPresenter, view: View[Any], page: str) -> str:
    return "\n".join(f"{bold(s.title)}\n{lines(s.lines)}" for s in presenter.describe(view, page))


def page_part(
    components: str, presenter: AnyPresenter, view: View[Any], page: str, focus: Focus, *, as_text: bool
) -> Part:
    if as_text:
        return Text(page_text(presenter, view, page), spare=1)
    return page_picture(components, presenter, view, page, focus, with_alt=True)
