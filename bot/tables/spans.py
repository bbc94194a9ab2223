"""Counting time with stretches left out of it: outages and holidays, which may overlap."""

from collections.abc import Iterable
from typing import NamedTuple


class Span(NamedTuple):
    start: float
    end: float


def time_between(start: float, end: float, left_out: Iterable[Span]) -> float:
    counted = 0.0
    for span in sorted(left_out):
        counted += max(0, min(span.start, end) - start)
        start = max(start, span.end)
    return counted + max(0, end - start)


def moment_after(start: float, seconds: float, left_out: Iterable[Span]) -> float:
    """When that many seconds will have been counted."""
    for span in sorted(left_out):
        if start + seconds <= span.start:
            break
        seconds -= max(0, span.start - start)
        start = max(start, span.end)
    return start + seconds
