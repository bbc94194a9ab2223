"""Reviews, second tries and hints in plain text."""

from collections.abc import Sequence
from typing import Any

from games.ai.review.results import (
    Contrast,
    Difference,
    Play,
    Retry,
    Review,
    Suggestion,
    TurningPoint,
    Verdict,
)
from games.ai.review.retry import view_of
from games.ai.review.reviewer import MOST_MISTAKES
from games.core import Chance, Match, View
from rendering.clipping import clip
from rendering.presenter import Choice, Section
from rendering.registry import AnyPresenter

PLAY_LENGTH = 260
# How many differences are told, of those for a move and of those against it.
_MOST_FOR, _MOST_AGAINST = 3, 2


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
    return lines


def turning_point_line(presenter: AnyPresenter, view: View[Any], point: TurningPoint) -> str:
    """The view is any of the frame before the point's."""
    return presenter.words(
        "review-swing" if point.mover is None else "review-swing-own",
        when=presenter.status(view),
        who=presenter.who(point.seat),
        before=round(100 * point.before),
        after=round(100 * point.after),
    )


def mistake_section(presenter: AnyPresenter, verdict: Verdict) -> Section:
    words, view = presenter.words, view_of(presenter.game, verdict)
    played, better = _told_apart(presenter, view, verdict.played, verdict.other)
    return Section(
        words(
            "review-mistake", when=presenter.status(view), points=_points(presenter, verdict.contrast.points)
        ),
        [
            words("review-played", play=played),
            words("review-better", play=better),
            *_reasons(presenter, verdict.contrast),
        ],
    )


def best_turn_section(presenter: AnyPresenter, verdict: Verdict) -> Section:
    words, view, contrast = presenter.words, view_of(presenter.game, verdict), verdict.contrast
    played, other = _told_apart(presenter, view, verdict.played, verdict.other)
    gain = _points(presenter, contrast.points)
    return Section(
        words(
            "review-best" if contrast.clear else "review-best-close", when=presenter.status(view), points=gain
        ),
        [
            words("review-played", play=played),
            words("review-next-best", play=other),
            *(_reasons(presenter, contrast) if contrast.clear else ()),
        ],
    )


def retry_section(presenter: AnyPresenter, verdict: Verdict, retry: Retry) -> Section:
    words, view = presenter.words, view_of(presenter.game, verdict)
    tried, suggested = _told_apart(presenter, view, retry.tried, verdict.other)
    lines = [words("review-tried", play=tried)]
    if retry.repeats == "played":
        return Section(words("review-tried-same"), [*lines, words("review-better", play=suggested)])
    title = _standing(presenter, "review-over-played", retry.over_played)
    if retry.over_played.clear:
        lines += _reasons(presenter, retry.over_played)
    if retry.repeats == "suggested":
        return Section(title, [*lines, words("review-tried-suggested")])
    against = _standing(presenter, "review-over-suggested", retry.over_suggested, play=suggested)
    return Section(title, [*lines, against])


def hint_sections(
    presenter: AnyPresenter, view: View[Any], suggestions: Sequence[Suggestion]
) -> list[Section]:
    """For each, what to press, and under it how it stands and why."""
    words, sections, motives = presenter.words, [], set()
    for rank, each in enumerate(suggestions):
        standing = "hint-best" if not rank else "hint-close" if each.close else "hint-behind"
        parts = [words(standing, points=_points(presenter, each.behind))] if len(suggestions) > 1 else []
        changes = _balance(presenter, each.changes)
        # A motive speaks for the best move, and would not be true of the rest.
        if not rank or (not changes and each.close and each.motive not in motives):
            parts.append(presenter.table_words(f"motive-{each.motive}"))
        if changes:
            parts.append(words("hint-changes", changes=changes))
        motives.add(each.motive)
        sections.append(Section(_labels(presenter, view, each.play), [" ".join(parts)]))
    return sections


def steps_of(presenter: AnyPresenter, view: View[Any], play: Play) -> list[Choice]:
    """How its options are offered, for as long as today's rules offer them."""
    seat, steps = view.seat, []
    assert seat is not None
    match = Match(presenter.game, presenter.game.sample(view, Chance()))
    for option in play.options:
        decision = match.decision(seat)
        if decision is None or option not in decision.offered:
            break
        steps.append(
            presenter.choices(match.view(seat), seat, decision.offered)[decision.offered.index(option)]
        )
        match.apply(seat, option, hold_turn=True)
    return steps


def _labels(presenter: AnyPresenter, view: View[Any], play: Play) -> str:
    labels = (f"{step.emoji} {step.label}".strip() for step in steps_of(presenter, view, play))
    return clip(" → ".join(labels), PLAY_LENGTH)


def _told_apart(presenter: AnyPresenter, view: View[Any], *plays: Play) -> list[str]:
    """As the log would tell them, or where that says nothing or the same of both, as their buttons do."""
    assert view.seat is not None
    who = presenter.who(view.seat)
    told = [
        clip(
            " · ".join(line.removeprefix(who).lstrip(" ·:") for line in presenter.narrate(play.events)),
            PLAY_LENGTH,
        )
        for play in plays
    ]
    if all(told) and len(set(told)) == len({play.options for play in plays}):
        return told
    return [_labels(presenter, view, play) for play in plays]


def _points(presenter: AnyPresenter, points: float) -> str:
    return presenter.words("advice-points", n=max(1, round(abs(points))))


def _standing(presenter: AnyPresenter, key: str, contrast: Contrast, **more: str) -> str:
    way = "level" if not contrast.clear else "better" if contrast.points > 0 else "worse"
    return presenter.words(f"{key}.{way}", points=_points(presenter, contrast.points), **more)


def _reasons(presenter: AnyPresenter, contrast: Contrast) -> list[str]:
    words = presenter.words
    at_once = _balance(presenter, contrast.at_once)
    later = _balance(presenter, [each for each in contrast.later if each.helps == (contrast.points > 0)])
    lines = [words("review-at-once", changes=at_once)] if at_once else []
    lines += [words("review-later", changes=later, later=words("advice-later"))] if later else []
    return lines or [words("review-prospects")]


def _balance(presenter: AnyPresenter, differences: Sequence[Difference]) -> str:
    words = presenter.words
    gains = [_difference(presenter, each) for each in differences if each.helps][:_MOST_FOR]
    costs = [_difference(presenter, each) for each in differences if not each.helps][:_MOST_AGAINST]
    if gains and costs:
        return words("advice-but", gains=words.join(gains), costs=words.join(costs))
    return words.join(gains or costs)


def _difference(presenter: AnyPresenter, difference: Difference) -> str:
    words, sign = presenter.words, "+" if difference.amount > 0 else "−"
    if difference.measure == "tally":
        return sign + words(f"tally-{difference.key}", n=max(1, round(abs(difference.amount))))
    points = sign + _points(presenter, difference.amount)
    if difference.measure == "rivals":
        return words("advice-rivals", points=points, n=len(presenter.names) - 1)
    return words("advice-line", points=points, line=words(f"score-{difference.key}"))
