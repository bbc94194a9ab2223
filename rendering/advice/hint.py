"""A hint's turns."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from games.ai.review.lines import press, seat_of
from games.ai.review.results import (
    Play,
    Suggestion,
)
from games.core import Chance, Match, View
from rendering.advice.differences import balance, later_text, points_text
from rendering.advice.plays import labels_of, log_of, shortened, steps_of
from rendering.clipping import clip
from rendering.registry import AnyPresenter

# For the best turn. The others get half of it.
_COURSE_LENGTH = 180


class HintText(NamedTuple):
    # What to press.
    title: str
    # How it stands, and why.
    reason: str
    # How the turn would go, if there is more to it.
    course: str
    warning: str


def hint_texts(presenter: AnyPresenter, view: View[Any], suggestions: Sequence[Suggestion]) -> list[HintText]:
    texts = []
    for rank, each in enumerate(suggestions):
        steps = list(steps_of(presenter, view, each.play.options))
        course = shortened(log_of(presenter, view, each.play.events), _COURSE_LENGTH // (2 if rank else 1))
        course = course and presenter.words("hint-course", play=course)
        texts.append(
            HintText(labels_of(steps), _hint_reason(presenter, view, each), course, steps[-1].warning)
        )
    return texts


def _hint_reason(presenter: AnyPresenter, view: View[Any], suggestion: Suggestion) -> str:
    words, contrast = presenter.words, suggestion.contrast
    if contrast is None:
        gains = balance(presenter, suggestion.gains, 2)
        why = f"{gains}." if gains else _piece_text(presenter, view, suggestion.play)
        return f"{presenter.table_words(f'motive-{suggestion.motive}')} {why}".strip()
    if contrast.at_once:
        why = words("hint-against", changes=balance(presenter, contrast.at_once, 2))
        if contrast.clear and all(each.helps for each in contrast.at_once):
            why += f" {later_text(presenter, contrast, 2)}"
    else:
        why = _piece_text(presenter, view, suggestion.play) or later_text(presenter, contrast, 2)
    standing = words(
        "hint-behind" if contrast.clear else "hint-close", points=points_text(presenter, contrast.points)
    )
    return f"{standing} {why}".strip()


def _piece_text(presenter: AnyPresenter, view: View[Any], play: Play) -> str:
    """The rule of the piece that it takes, if that is face up."""
    game, seat = presenter.game, seat_of(view)
    match = Match(game, game.sample(view, Chance()))
    on_offer = set(game.on_offer(match.state)) - set(game.holdings(match.state, seat))
    press(match, seat, play.options)
    taken = on_offer & set(game.holdings(match.state, seat))
    return (
        next((clip(card.text, _COURSE_LENGTH) for card in presenter.cards() if card.key in taken), "")
        if taken
        else ""
    )
