"""Finished games and careers, in words."""

from collections.abc import Sequence
from functools import partial
from statistics import mean

from bot.storage.outcomes import FinishedGame, Finisher, Selection
from bot.storage.people import Rating
from bot.tables.careers import Career, HeadToHead, opponents
from bot.tables.ratings import is_provisional, shown_rating
from bot.tables.records import rating_step
from bot.ui.controls import control_id
from bot.ui.markup import bold, escape, lines, small
from bot.ui.messages.clocks import timestamp
from bot.ui.messages.parts import Button, Item, Menu, Part, Picture, Text, fingerprint
from rendering.history.rating_chart import rating_chart
from rendering.presenter import MEDALS
from rendering.registry import presenter_class
from rendering.words import Words

OPPONENTS_SHOWN = 5
RATINGS_TOLD = 8


def game_label(game: str, language: str) -> str:
    return f"{presenter_class(game).emoji} {Words(language, game)('game-name')}"


def _called(name: str, words: Words) -> str:
    return name or words("forgotten")


def selection_id(kind: str, selection: Selection, *arguments: int | str) -> str:
    """It leaves out the server, which is always the one in which the control is pressed."""
    return control_id(kind, 0, selection.user_id or "", selection.game or "", *arguments)


def csv_button(selection: Selection, words: Words) -> Button:
    return Button(selection_id("csv", selection), words("results-csv"), "📄")


def _placing(game: FinishedGame, own: Finisher, words: Words) -> str:
    if game.voided:
        return f"🚫 {words('played-voided')}"
    if game.seats == 1:
        return words("played-solo")
    return f"{MEDALS[own.place]} {words('played-place', place=own.place + 1, seats=game.seats)}"


def _company(game: FinishedGame, own: Finisher, words: Words) -> str:
    names = [_called(each.name, words) for each in opponents(game, own)]
    return words("played-with", names=words.join(names)) if names else ""


def _dotted(*pieces: str) -> str:
    return " · ".join(filter(None, pieces))


def history_parts(games: Sequence[FinishedGame], user_id: int, words: Words) -> list[Part]:
    """Two lines for each game, and menus that open its result and its review."""
    said, items = [], []
    for index, game in enumerate(games, start=1):
        own = game.of(user_id)
        assert own
        name, rating = f"{index} · {game_label(game.game, words.language)}", ""
        if step := rating_step(game, own):
            change = f"{step[1] - step[0]:+}".replace("-", "\N{MINUS SIGN}")
            rating = words("rating-now", rating=str(step[1]), change=change)
        how = words(f"forfeit-{own.forfeit}") if own.forfeit else words("points", count=own.score)
        placing, company = _dotted(_placing(game, own, words), how), _company(game, own, words)
        said += [
            _dotted(bold(name), escape(placing)),
            "-# " + _dotted(timestamp(game.finished_at, "d"), escape(company), escape(rating)),
        ]
        items.append(Item(str(game.table_id), _dotted(name, placing), company))
    return [
        Text("\n".join(said), spare=1),
        Menu(control_id("result", 0), words("open-result"), items),
        Menu(control_id("review", 0), words("coach-review.menu"), items),
    ]


def totals_text(game: str, career: Career, rating: Rating | None, words: Words) -> str:
    said = [words("stats-line", played=len(career.results), won=career.won)]
    if scores := [each.value for each in career.scores]:
        said.append(words("stats-scores", best=max(scores), mean=round(mean(scores))))
    if rating:
        key = "stats-provisional" if is_provisional(rating.games) else "stats-rating"
        said.append(words(key, rating=shown_rating(rating), games=rating.games))
    else:
        said.append(words("stats-unrated"))
    return f"{bold(game_label(game, words.language))}\n{escape(' '.join(said))}"


def _told_ratings(ratings: Sequence[int], words: Words) -> list[str]:
    """Evenly spaced games, with the highest and the lowest rating."""
    last = len(ratings) - 1
    counts = {last * step // RATINGS_TOLD for step in range(RATINGS_TOLD + 1)}
    counts |= {ratings.index(max(ratings)), ratings.index(min(ratings))}
    return [words("rating-chart.row", games=count, rating=str(ratings[count])) for count in sorted(counts)]


def rating_part(game: str, name: str, career: Career, words: Words, *, as_text: bool) -> Part:
    if not (ratings := career.ratings()):
        return Text("")
    told, title = _told_ratings(ratings, words), words("rating-chart")
    if as_text:
        return Text(f"{bold(title)}\n{lines(told)}")
    key = fingerprint(repr(("rating", game, name, ratings, words.language)).encode())
    return Picture(
        key, f"{title}. {'; '.join(told)}", partial(rating_chart, game, name, ratings, words.language)
    )


def bests_parts(career: Career, words: Words) -> tuple[Text, Menu]:
    """The lines, and a menu that opens each one's game."""
    said: list[str] = []
    by_table: dict[int, list[str]] = {}
    for kind, best in career.bests().items():
        line = words(f"bests.{kind}", value=str(best.value))
        said.append(f"{escape(line)} · {timestamp(best.game.finished_at, 'd')}")
        by_table.setdefault(best.game.table_id, []).append(line)
    items = [Item(str(table_id), first, _dotted(*more)) for table_id, (first, *more) in by_table.items()]
    text = Text("\n".join([bold(words("bests")), *said]) if said else "")
    return text, Menu(control_id("result", 0), words("bests.menu"), items)


def head_to_head_text(career: Career, viewer_id: int, words: Words) -> Text:
    """The most frequent opponents, and the reader in any case."""

    def line(each: HeadToHead) -> str:
        counts = {"ahead": each.ahead, "level": each.level, "behind": each.behind}
        return words("head-to-head.row", name=_called(each.name, words), **counts)

    met = career.head_to_head()
    shown = [each for rank, each in enumerate(met) if rank < OPPONENTS_SHOWN or each.user_id == viewer_id]
    return Text(f"{bold(words('head-to-head'))}\n{lines(map(line, shown))}" if shown else "")


def leader_line(place: int, rating: Rating, words: Words, *, own: bool) -> str:
    key = "leader-provisional" if is_provisional(rating.games) else "leader-line"
    line = words(key, place=place, name=rating.name, rating=shown_rating(rating), games=rating.games)
    if not own:
        return escape(line)
    # The number stays outside the bold, or the line would drop out of Markdown's list.
    number, _, rest = line.partition(" ")
    return f"{number} {bold(rest)} ← {escape(words('leader-you'))}"


def visibility_note(words: Words, *, own: bool, incomplete: bool) -> Text:
    if own:
        return Text("")
    return Text(small(words("only-visible.incomplete" if incomplete else "only-visible")))
