"""What is told of the latest moves under a picture. A phone does not show the log, which stands above it."""

import re
from collections.abc import Sequence
from itertools import takewhile

from msgspec import Struct

from rendering.offering import (
    BUTTON_GAP,
    FULL_WIDTH,
    NARROWED,
    NARROWEST,
    TEXT_BUDGET,
    height,
    room_under,
    text_height,
    text_length,
)
from rendering.presenter import Brief, Choice, Prompt

_SMALL_LINE = 13 * 1.4
_SQUEEZED_LINES, _MOST_LINES = 2, 3
# Of whoever is asked, before the question.
_NAME_LENGTH = 16
# A shorter part of a line is little more than a name.
_LEAST_NEWS = 20
# A comma within brackets, or before an amount, parts no deeds.
_BETWEEN_DEEDS = re.compile(r" · |, (?!\d)(?![^(]*\))")


class Room(Struct, frozen=True):
    """What a question leaves under its picture, in lines of small text and in characters."""

    lines: int = 0
    characters: int = 0
    # With the picture at its narrowest.
    urgent_lines: int = 0

    def holds(self, news: Sequence[str], *, urgent: bool = False) -> bool:
        lines = sum(round(text_height(line, 13) / _SMALL_LINE) for line in news)
        most = max(self.lines, self.urgent_lines * urgent)
        return lines <= most and sum(map(len, news)) <= self.characters


def room_for_news(prompt: Prompt, choices: Sequence[Choice], picture_height: int, *, unseen: bool) -> Room:
    """Only what the player has had no chance to see is worth a narrower picture."""
    taken = height(prompt, choices) + BUTTON_GAP
    free, squeezed, most = (
        max(0, int((room_under(picture_height, width) - taken) / _SMALL_LINE))
        for width in (FULL_WIDTH, NARROWED, NARROWEST)
    )
    lines = max(free, min(_SQUEEZED_LINES, squeezed), min(1, most)) if unseen else free
    return Room(
        min(_MOST_LINES, lines),
        TEXT_BUDGET - _NAME_LENGTH - text_length(prompt, choices),
        min(_SQUEEZED_LINES, most),
    )


def _recap(briefs: Sequence[Brief], room: Room) -> list[str]:
    """One paragraph, in order of time. The urgent have the first claim on the room, and then the newest."""
    kept: list[int] = []
    told: list[str] = []
    for index in sorted(range(len(briefs)), key=lambda index: (not briefs[index].urgent, -index)):
        tried = sorted([*kept, index])
        paragraph = " · ".join(f"{briefs[each].sign} {briefs[each].text}".lstrip() for each in tried)
        if room.holds([paragraph], urgent=briefs[index].urgent):
            kept, told = tried, [paragraph]
    return told


def split_news(
    log: Sequence[str],
    briefs: Sequence[Brief],
    room: Room,
    seat: int | None,
    own: str = "",
    routine: tuple[str, ...] = (),
) -> tuple[list[str], list[str]]:
    """What of the log stays above the picture, and the news for under it.

    That is a few words on each move since the seat's own, or with no more than one, the log's last lines.
    A line that begins with `own` can be cut to what the last press did. One of `routine` is no news.
    """
    fresh = list(takewhile(lambda brief: seat is None or brief.seat != seat, reversed(briefs)))[::-1]
    moves = sum(not brief.urgent for brief in fresh)
    telling = [index for index, line in enumerate(log) if not line.startswith(routine)]
    alerts = _recap([brief for brief in fresh if brief.urgent], room)
    if moves and not (moves == 1 and telling and room.holds([*alerts, *(log[index] for index in telling)])):
        return list(log), _recap(fresh, room)
    older, news = list(log), list[str]()
    for index in reversed(telling):
        line = log[index]
        if room.holds([*alerts, line, *news]):
            news.insert(0, older.pop(index))
            continue
        # The log above keeps all of a line that has to be cut.
        ends = (f"… {line[gap.end() :]}" for gap in _BETWEEN_DEEDS.finditer(line))
        fitting = [end for end in ends if len(end) > _LEAST_NEWS and room.holds([*alerts, end, *news])]
        news[:0] = fitting[:1] if own and line.startswith(own) else []
        break
    return older, [*alerts, *news]
