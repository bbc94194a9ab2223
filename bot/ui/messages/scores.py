"""Scores: the result of a game, and each line opened into its pieces."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from bot.tables.loaded import LoadedTable
from bot.tables.naming import played_set
from bot.tables.results import final_places
from bot.ui.controls import control_id
from bot.ui.markup import bold, escape, heading, small
from bot.ui.messages.outcome import rating_footnote, seat_outcome
from bot.ui.messages.parts import Button, Buttons, Item, Menu, Part, Text
from games.core import Score, View
from rendering.presenter import MEDALS, ScoreItem
from rendering.registry import AnyPresenter
from rendering.words import Words

RIVAL = "rival"
# A score with more pieces than a phone shows opens one line at a time.
MOST_OPEN_ITEMS = 12


class Scorer(NamedTuple):
    """A seat, or a solo game's rival."""

    key: str
    name: str
    score: Score


def scorers(presenter: AnyPresenter, view: View[Any]) -> list[Scorer]:
    scores = presenter.game.scores(view.known)
    seats = [Scorer(str(seat), presenter.who(seat), score) for seat, score in enumerate(scores)]
    rival = presenter.rival_score(view)
    return [*seats, Scorer(RIVAL, rival.name, rival.score)] if rival else seats


def points_button(table_id: int, words: Words) -> Button:
    return Button(control_id("points", table_id), words("trace-points"), "🧮")


def _total(name: str, score: Score, words: Words) -> str:
    return f"{name}: {words('points', count=score.total)}"


def running_score(presenter: AnyPresenter, view: View[Any], seat: int) -> str:
    words, found = presenter.table_words, scorers(presenter, view)
    said = [words("score-now", count=found[seat].score.total)]
    if found[-1].key == RIVAL:
        said.append(words("rival-score-now", name=found[-1].name, count=found[-1].score.total))
    return " ".join(filter(None, [*said, presenter.score_note(view)]))


def _by_line(score: Score, words: Words) -> str:
    return " · ".join(f"{words(f'score-{line}')} {points}" for line, points in score.lines.items())


def result_parts(
    loaded: LoadedTable, presenter: AnyPresenter, view: View[Any], picture: Part | None
) -> list[Part]:
    """The lines of the scores stand above a picture that repeats them, to leave it on a phone's screen."""
    if picture is None:
        return [_result_text(loaded, presenter, view, with_lines=True)]
    words = presenter.table_words
    told = [small(f"{each.name}: {_by_line(each.score, words)}") for each in scorers(presenter, view)]
    return [Text("\n".join(told)), picture, _result_text(loaded, presenter, view, with_lines=False)]


def _result_text(loaded: LoadedTable, presenter: AnyPresenter, view: View[Any], *, with_lines: bool) -> Text:
    """Verdicts and tie-breaks are the game's own, and hold only if it was played out by all."""
    match, words, places = loaded.match, presenter.table_words, final_places(loaded)
    played_out = match.over and not loaded.table.has_forfeit
    winners = [presenter.who(seat) for seat, place in enumerate(places) if place == 0]
    won = f"🏆 {words('winners', names=words.join(winners), count=len(winners))}"
    said = [heading(won if winners else words("no-winner"))]
    said += map(escape, presenter.verdict(view) if played_out else ())
    rows = []
    for seat, score in enumerate(match.game.scores(match.state)):
        medal = presenter.medal(view, seat) if played_out else MEDALS[places[seat]] if winners else ""
        named = bold(_total(presenter.who(seat), score, words))
        rows.append((places[seat], f"{medal} {named}{seat_outcome(loaded, seat, words)}".lstrip(), score))
    if rival := presenter.rival_score(view):
        # It has whichever of the two places the player has not.
        rows.append((len(winners), bold(_total(rival.name, rival.score, words)), rival.score))
    for _, total, score in sorted(rows, key=lambda row: row[0]):
        said += [total, small(_by_line(score, words))] if with_lines else [total]
    if played_out and (tie_break := presenter.tie_break(view)):
        said.append(f"⚖️ {escape(tie_break)}")
    played = small(f"{words('option-components')}: {played_set(loaded.table, loaded.match.game, words)}")
    return Text("\n".join([*said, played, *rating_footnote(loaded, words)]))


def _items(presenter: AnyPresenter, view: View[Any], scorer: Scorer) -> Mapping[str, Sequence[ScoreItem]]:
    rival = presenter.rival_score(view) if scorer.key == RIVAL else None
    return rival.items if rival else presenter.score_items(view, int(scorer.key))


def _item_line(item: ScoreItem) -> str:
    why = f" ({item.why})" if item.why else ""
    return small(f"• {item.what}: {item.points:+}{why}")


def traced_parts(
    presenter: AnyPresenter, view: View[Any], table_id: int, whose: str, line: str | None
) -> list[Part]:
    """One score line by line, with every line open if they fit, and otherwise the one asked for."""
    words, found = presenter.table_words, scorers(presenter, view)
    scorer = next((each for each in found if each.key == whose), found[0])
    items = {key: some for key, some in _items(presenter, view, scorer).items() if some}
    all_open = sum(map(len, items.values())) <= MOST_OPEN_ITEMS
    totals = {key: f"{words(f'score-{key}')}: {points}" for key, points in scorer.score.lines.items()}
    said = [heading(_total(scorer.name, scorer.score, words))]
    for key, total in totals.items():
        opened = items.get(key, ()) if all_open or key == line else ()
        said += [bold(total), *map(_item_line, opened)]
    remark = presenter.score_note(view) if presenter.game.waiting(view.known) else presenter.tie_break(view)
    closed = [] if all_open else [Item(key, total) for key, total in totals.items() if key in items]
    others = [
        Button(
            control_id("points", table_id, each.key),
            f"{each.name}: {each.score.total}",
            style="main" if each is scorer else "plain",
        )
        for each in found
    ]
    return [
        Text("\n".join(said), spare=1),
        Text(small(remark) if remark else ""),
        Menu(control_id("points", table_id, scorer.key, "line"), words("trace-points.menu"), closed),
        Buttons(others if len(others) > 1 else []),
    ]
