"""Joining a game's log into lines: what one actor does in a row shares a line."""

from collections.abc import Iterable

from msgspec import Struct

from rendering.clipping import clip

LONGEST_LINE = 400


class Clause(Struct, frozen=True):
    """One thing that somebody did."""

    # How a line of theirs begins, such as `Presenter.who`. No two actors have the same.
    actor: str
    # May be empty when the clause starts a line, which then has only its heading.
    text: str
    starts_line: bool = False
    # Follows the actor, if this clause begins a line.
    heading: str = ""


def join_log(
    entries: Iterable[Clause | str],
    *,
    after_actor: str = " ",
    between: str = " · ",
    wrap_at: int = LONGEST_LINE,
) -> list[str]:
    """A string is a line of its own. A clause that would take its line to `wrap_at` begins another."""
    lines: list[str] = []
    actor, joiner = None, after_actor
    for entry in entries:
        if isinstance(entry, str):
            lines.append(entry)
            actor = None
            continue
        if entry.starts_line or entry.actor != actor or len(lines[-1]) + len(entry.text) >= wrap_at:
            lines.append(entry.actor + entry.heading)
            actor, joiner = entry.actor, after_actor
        if entry.text:
            lines[-1] = clip(lines[-1] + joiner + entry.text, LONGEST_LINE)
            joiner = between
    return lines
