"""Why one move is better than another: the points and pieces that differ."""

from collections.abc import Sequence

from games.ai.review.results import (
    Contrast,
    Difference,
)
from rendering.registry import AnyPresenter

# How many differences are told, of those that help and of those that hurt.
_MOST_FOR, _MOST_AGAINST = 4, 2


def reasons(presenter: AnyPresenter, contrast: Contrast) -> list[str]:
    words, lines = presenter.words, []
    if contrast.at_once:
        lines.append(words("review-at-once", changes=balance(presenter, contrast.at_once, _MOST_FOR)))
    told = {_rounded(each) for each in contrast.at_once}
    if any(_rounded(each) not in told for each in _explaining(contrast, contrast.later)):
        lines.append(later_text(presenter, contrast, _MOST_FOR))
    if not _explaining(contrast, (*contrast.at_once, *contrast.later)):
        lines.append(words("review-prospects"))
    elif contrast.horizon is not None and _scored(contrast) < abs(contrast.points) / 2:
        lines.append(words("review-estimate"))
    return lines


def _scored(contrast: Contrast) -> float:
    """The points of the difference that are in hand at the horizon."""
    counted = (each for each in contrast.later if each.measure != "tally")
    return sum(abs(each.amount) * (1 if each.helps == (contrast.points > 0) else -1) for each in counted)


def later_text(presenter: AnyPresenter, contrast: Contrast, most: int) -> str:
    words, changes = presenter.words, balance(presenter, _explaining(contrast, contrast.later), most)
    when = words("review-end") if contrast.horizon is None else words("advice-later", n=contrast.horizon)
    return changes and words("review-later", changes=changes, later=when)


def balance(presenter: AnyPresenter, differences: Sequence[Difference], most_gains: int) -> str:
    words = presenter.words
    gains = _amounts(presenter, [each for each in differences if each.helps])[:most_gains]
    costs = _amounts(presenter, [each for each in differences if not each.helps])[:_MOST_AGAINST]
    if gains and costs:
        return words("advice-but", gains=words.join(gains), costs=words.join(costs))
    return words.join(gains or costs)


def points_text(presenter: AnyPresenter, points: float) -> str:
    return presenter.words("advice-points", n=max(1, round(abs(points))))


def _explaining(contrast: Contrast, differences: Sequence[Difference]) -> list[Difference]:
    """Those that point the way that the points do."""
    return [each for each in differences if each.helps == (contrast.points > 0)]


def _rounded(difference: Difference) -> tuple[str, str, int]:
    return difference.measure, difference.key, round(difference.amount)


def _amounts(presenter: AnyPresenter, differences: Sequence[Difference]) -> list[str]:
    """They all help, or all hurt. The lines of the score are told as one."""
    words, amounts = presenter.words, []
    if lines := [each for each in differences if each.measure == "score"]:
        total = sum(each.amount for each in lines)
        names = ", ".join(_line_name(presenter, each.key) for each in lines[:3])
        amounts.append(_sign(total) + words("advice-line", points=points_text(presenter, total), line=names))
    for each in differences:
        if each.measure == "tally":
            amounts.append(_sign(each.amount) + words(f"tally-{each.key}", n=max(1, round(abs(each.amount)))))
        elif each.measure == "rivals":
            points = _sign(each.amount) + points_text(presenter, each.amount)
            amounts.append(words("advice-rivals", points=points, n=len(presenter.names) - 1))
    return amounts


def _line_name(presenter: AnyPresenter, line: str) -> str:
    short = f"advice-score-{line}"
    return presenter.words(short if presenter.words.has(short) else f"score-{line}")


def _sign(amount: float) -> str:
    return "+" if amount > 0 else "−"
