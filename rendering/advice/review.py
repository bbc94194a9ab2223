"""A review, and a second try at one of its turns."""

from collections.abc import Sequence
from typing import Any

from games.ai.review.results import (
    Contrast,
    Retry,
    Review,
    TurningPoint,
    Verdict,
)
from games.ai.review.retry import view_of
from games.ai.review.reviewer import MOST_MISTAKES
from games.core import Event, View
from rendering.advice.differences import points_text, reasons
from rendering.advice.plays import told_apart
from rendering.presenter import Section
from rendering.registry import AnyPresenter


def review_summary(presenter: AnyPresenter, review: Review) -> list[str]:
    """What goes with the mistakes, or stands in their place."""
    words = presenter.words
    if not review.judged:
        return [words("review-nothing-judged")]
    lines = [words("review-judged", n=review.judged)]
    if review.unjudged:
        lines.append(words("review-unjudged", n=review.unjudged))
    if len(review.mistakes) < MOST_MISTAKES:
        lines.append(words("review-no-other-mistake" if review.mistakes else "review-no-mistake"))
    if review.best is None:
        lines.append(words("review-no-best"))
    return lines


def turning_point_line(
    presenter: AnyPresenter, before: View[Any], after: View[Any], point: TurningPoint, events: Sequence[Event]
) -> str:
    """The views and the events between them are an onlooker's."""
    briefs = presenter.briefs(after, events, None) if point.mover is not None else ()
    play = " · ".join(brief.text for brief in briefs if brief.seat == point.mover or brief.urgent)
    return presenter.words(
        "review-swing-own" if play else "review-swing",
        when=presenter.status(before),
        who=presenter.who(point.seat),
        before=round(100 * point.before),
        after=round(100 * point.after),
        play=play,
    )


def mistake_section(presenter: AnyPresenter, verdict: Verdict) -> Section:
    words, view = presenter.words, view_of(presenter.game, verdict)
    played, better = told_apart(presenter, view, verdict.played, verdict.other)
    return Section(
        words(
            "review-mistake",
            when=presenter.status(view),
            points=points_text(presenter, verdict.contrast.points),
        ),
        [
            words("review-played", play=played),
            words("review-better", play=better),
            *reasons(presenter, verdict.contrast),
        ],
    )


def best_turn_section(presenter: AnyPresenter, verdict: Verdict) -> Section:
    words, view, contrast = presenter.words, view_of(presenter.game, verdict), verdict.contrast
    played, other = told_apart(presenter, view, verdict.played, verdict.other)
    gain = points_text(presenter, contrast.points)
    return Section(
        words(
            "review-best" if contrast.clear else "review-best-close", when=presenter.status(view), points=gain
        ),
        [
            words("review-played", play=played),
            words("review-next-best", play=other),
            *(reasons(presenter, contrast) if contrast.clear else ()),
        ],
    )


def retry_section(presenter: AnyPresenter, verdict: Verdict, retry: Retry) -> Section:
    words, view = presenter.words, view_of(presenter.game, verdict)
    tried, suggested = told_apart(presenter, view, retry.tried, verdict.other)
    lines = [words("review-tried", play=tried)]
    if retry.repeats == "played":
        return Section(words("review-tried-same"), [*lines, words("review-better", play=suggested)])
    title = _standing(presenter, "review-over-played", retry.over_played)
    if retry.over_played.clear:
        lines += reasons(presenter, retry.over_played)
    if retry.repeats == "suggested":
        return Section(title, [*lines, words("review-tried-suggested")])
    against = _standing(presenter, "review-over-suggested", retry.over_suggested, play=suggested)
    return Section(title, [*lines, against])


def _standing(presenter: AnyPresenter, key: str, contrast: Contrast, **more: str) -> str:
    way = "level" if not contrast.clear else "better" if contrast.points > 0 else "worse"
    return presenter.words(f"{key}.{way}", points=points_text(presenter, contrast.points), **more)
