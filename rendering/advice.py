"""Reviews, second tries and hints in plain text."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from operator import eq
from typing import Any, NamedTuple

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
from games.core import Chance, Event, Match, Option, View
from rendering.clipping import clip
from rendering.presenter import Choice, Section
from rendering.registry import AnyPresenter

PLAY_LENGTH = 400
# For a hint's best turn. The others get half of it.
_COURSE_LENGTH = 180
# How many differences are told, of those for a move and of those against it.
_MOST_FOR, _MOST_AGAINST = 4, 2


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


class HintText(NamedTuple):
    # What to press.
    title: str
    # How it stands, and why.
    reason: str
    # How the turn would go, if there is more to it.
    course: str
    warning: str


def hint_texts(presenter: AnyPresenter, view: View[Any], suggestions: Sequence[Suggestion]) -> list[HintText]:
    words, texts = presenter.words, []
    for rank, each in enumerate(suggestions):
        steps, changes = (
            list(_steps(presenter, view, each.play.options)),
            _balance(presenter, each.changes, 2),
        )
        if rank:
            standing = words(
                "hint-close" if each.close else "hint-behind", points=_points(presenter, each.behind)
            )
            parts = [standing, changes and words("hint-against", changes=changes)]
        else:
            parts = [presenter.table_words(f"motive-{each.motive}"), changes and f"{changes}."]
        course = clip(_log(presenter, view, each.play.events), _COURSE_LENGTH // (2 if rank else 1))
        warning = steps[-1].warning
        texts.append(HintText(_labels(steps), " ".join(filter(None, parts)), course, warning))
    return texts


def _steps(presenter: AnyPresenter, view: View[Any], options: Sequence[Option]) -> Iterator[Choice]:
    """How the options are offered, for as long as today's rules offer them."""
    seat = view.seat
    assert seat is not None
    match = Match(presenter.game, presenter.game.sample(view, Chance()))
    for option in options:
        decision = match.decision(seat)
        if decision is None or option not in decision.offered:
            return
        yield presenter.choices(match.view(seat), seat, decision.offered)[decision.offered.index(option)]
        match.apply(seat, option, hold_turn=True)


def _labels(steps: Iterable[Choice]) -> str:
    return clip(" → ".join(f"{step.emoji} {step.label}".strip() for step in steps), PLAY_LENGTH)


def _log(presenter: AnyPresenter, view: View[Any], events: Sequence[Event]) -> str:
    assert view.seat is not None
    who = presenter.who(view.seat)
    return " · ".join(line.removeprefix(who).lstrip(" ·:") for line in presenter.narrate(events))


def _told_apart(presenter: AnyPresenter, view: View[Any], first: Play, second: Play) -> list[str]:
    """As the log would tell them, or where that says nothing or the same of both, as their buttons do."""
    logs = [_log(presenter, view, play.events) for play in (first, second)]
    if logs[0] == logs[1] and first.options != second.options:
        logs = ["", ""]
    shared = len(list(takewhile(bool, map(eq, first.events, second.events))))
    if all(logs) and shared > 1 and (rest := _log(presenter, view, second.events[shared:])):
        logs[1] = presenter.words("review-same-start", rest=rest)
    return [
        clip(log, PLAY_LENGTH) or _labels(_steps(presenter, view, play.options))
        for play, log in zip((first, second), logs, strict=True)
    ]


def _points(presenter: AnyPresenter, points: float) -> str:
    return presenter.words("advice-points", n=max(1, round(abs(points))))


def _standing(presenter: AnyPresenter, key: str, contrast: Contrast, **more: str) -> str:
    way = "level" if not contrast.clear else "better" if contrast.points > 0 else "worse"
    return presenter.words(f"{key}.{way}", points=_points(presenter, contrast.points), **more)


def _reasons(presenter: AnyPresenter, contrast: Contrast) -> list[str]:
    words, lines = presenter.words, []
    if contrast.at_once:
        lines.append(words("review-at-once", changes=_balance(presenter, contrast.at_once, _MOST_FOR)))
    told = {_rounded(each) for each in contrast.at_once}
    later = [each for each in contrast.later if each.helps == (contrast.points > 0)]
    if any(_rounded(each) not in told for each in later):
        when = words("review-end") if contrast.horizon is None else words("advice-later", n=contrast.horizon)
        lines.append(words("review-later", changes=_balance(presenter, later, _MOST_FOR), later=when))
    if not any(each.helps == (contrast.points > 0) for each in (*contrast.at_once, *contrast.later)):
        lines.append(words("review-prospects"))
    return lines


def _rounded(difference: Difference) -> tuple[str, str, int]:
    return difference.measure, difference.key, round(difference.amount)


def _balance(presenter: AnyPresenter, differences: Sequence[Difference], most_gains: int) -> str:
    words = presenter.words
    gains = _amounts(presenter, [each for each in differences if each.helps])[:most_gains]
    costs = _amounts(presenter, [each for each in differences if not each.helps])[:_MOST_AGAINST]
    if gains and costs:
        return words("advice-but", gains=words.join(gains), costs=words.join(costs))
    return words.join(gains or costs)


def _amounts(presenter: AnyPresenter, differences: Sequence[Difference]) -> list[str]:
    """They all help, or all hurt. The lines of the score are told as one."""
    words, amounts = presenter.words, []
    if lines := [each for each in differences if each.measure == "score"]:
        total = sum(each.amount for each in lines)
        names = ", ".join(_line_name(presenter, each.key) for each in lines[:3])
        amounts.append(_sign(total) + words("advice-line", points=_points(presenter, total), line=names))
    for each in differences:
        if each.measure == "tally":
            amounts.append(_sign(each.amount) + words(f"tally-{each.key}", n=max(1, round(abs(each.amount)))))
        elif each.measure == "rivals":
            points = _sign(each.amount) + _points(presenter, each.amount)
            amounts.append(words("advice-rivals", points=points, n=len(presenter.names) - 1))
    return amounts


def _line_name(presenter: AnyPresenter, line: str) -> str:
    short = f"advice-score-{line}"
    return presenter.words(short if presenter.words.has(short) else f"score-{line}")


def _sign(amount: float) -> str:
    return "+" if amount > 0 else "−"
