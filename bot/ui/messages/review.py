"""A review's screens: its progress, the chart, and one for each turn that it singles out."""

from collections.abc import Sequence
from functools import partial

from bot.tables.archive import Archive
from bot.tables.naming import presenter_at, visible_events
from bot.tables.review_workers import NO_SEAT
from bot.tables.reviews import Progress
from bot.ui.controls import control_id
from bot.ui.markup import bold, escape, lines, small
from bot.ui.messages.board import title
from bot.ui.messages.decision import in_rows
from bot.ui.messages.parts import Button, Buttons, Message, Part, Picture, Text, fingerprint
from bot.ui.messages.pictures import page_part
from games.ai.review.results import Review, Verdict
from games.ai.review.retry import view_of
from games.core import Match
from rendering.advice.differences import points_text
from rendering.advice.review import best_turn_section, mistake_section, review_summary, turning_point_line
from rendering.history.chances import chances_chart
from rendering.kit.seats import letter
from rendering.presenter import Focus
from rendering.registry import AnyPresenter
from rendering.words import Words

TOLD_CHANCES = 8
# In characters: about six lines on a phone.
LONG_TURNS = 240
_SIGNS = ("1️⃣", "2️⃣", "3️⃣")
_BEST = "⭐"


def singled_out(review: Review) -> list[Verdict]:
    """The screens after the chart, which is screen 0."""
    return [*review.mistakes, *([review.best] if review.best else [])]


def _screen_id(table_id: int, screen: int) -> str:
    return control_id("review", table_id, screen)


def try_again_button(table_id: int, turn: int, words: Words, *, after_a_try: bool = False) -> Button:
    control = control_id("try-again", table_id, turn, *(["new"] if after_a_try else []))
    return Button(control, words("coach-try-again"), "🔁", "plain" if after_a_try else "main")


def paragraphs(said: Sequence[str]) -> list[Text]:
    """Each with what leads up to its colon in bold. Long ones are set small, to leave room for the board."""
    size = "-# " if sum(map(len, said)) > LONG_TURNS else ""
    split = (line.partition(": ") for line in said)
    return [
        Text(size + (f"{bold(f'{lead}:')} {escape(rest)}" if colon else escape(lead)))
        for lead, colon, rest in split
    ]


def progress_message(presenter: AnyPresenter, table_id: int, progress: Progress) -> Message:
    words, filled = presenter.table_words, progress.percent // 10
    if progress.ahead:
        state = escape(words("coach-queued", count=progress.ahead))
    else:
        state = (
            f"{'▰' * filled}{'▱' * (10 - filled)} {escape(words('coach-working', percent=progress.percent))}"
        )
    parts: list[Part] = [
        Text(f"{title(presenter, words('coach-review'))}\n{state}\n{small(words('coach-working.help'))}"),
        Buttons([Button(_screen_id(table_id, 0), words("refresh"), "🔄")]),
    ]
    return Message(parts, presenter.accent)


def failure_message(table_id: int, words: Words) -> Message:
    again = Button(_screen_id(table_id, 0), words("coach-failed.again"), "🔄")
    return Message([Text(escape(words("coach-failed"))), Buttons([again])])


def _told_chances(found: Archive, presenter: AnyPresenter, review: Review) -> list[str]:
    words, last, told = presenter.table_words, len(review.chances) - 1, []
    for turn in sorted({last * step // TOLD_CHANCES for step in range(TOLD_CHANCES + 1)}):
        chances = ", ".join(
            words("coach-chance", who=presenter.who(seat), percent=round(100 * chance))
            for seat, chance in enumerate(review.chances[turn])
        )
        status = presenter.status(found.position(found.frames[turn]).view(None))
        told.append(words("chart-row", turn=turn + 1, status=status, scores=chances))
    return told


def _chart(found: Archive, presenter: AnyPresenter, review: Review, *, as_text: bool) -> Part:
    name, told = presenter.table_words("coach-chart"), _told_chances(found, presenter, review)
    if as_text:
        return Text(f"{bold(name)}\n{lines(told)}", spare=1)
    rival = presenter.rival_score(found.loaded.match.view(None))
    drawn = (
        review.chances,
        max(0, review.seat),
        [point.frame for point in review.turning_points],
        [mistake.frame for mistake in review.mistakes],
        rival.name if rival else "",
    )
    key = fingerprint(repr((drawn, presenter.names, presenter.words.language, presenter.accent)).encode())
    return Picture(key, f"{name}. {'; '.join(told)}", partial(chances_chart, presenter, *drawn))


def _turning_points(found: Archive, presenter: AnyPresenter, review: Review) -> str:
    said = []
    for index, point in enumerate(review.turning_points):
        before, after = found.frames[point.frame - 1 : point.frame + 1]
        then = presenter_at(found.loaded.table, presenter, before.log_number + 1)
        views = found.position(before).view(None), found.position(after).view(None)
        line = turning_point_line(then, *views, point, visible_events(after.entries, None))
        said.append(f"-# {bold(letter(index))} {escape(line)}")
    return "\n".join(said) or small(presenter.table_words("coach-no-turning-point"))


def _screen_buttons(table_id: int, presenter: AnyPresenter, review: Review) -> list[Button]:
    words = presenter.table_words
    labels = [
        (sign, f"−{points_text(presenter, mistake.contrast.points)}")
        for sign, mistake in zip(_SIGNS, review.mistakes, strict=False)
    ]
    labels += [(_BEST, words("coach-best"))] if review.best else []
    return [
        Button(_screen_id(table_id, screen), label, sign, "main" if screen == 1 else "plain")
        for screen, (sign, label) in enumerate(labels, start=1)
    ]


def overview(found: Archive, presenter: AnyPresenter, review: Review, *, as_text: bool) -> Message:
    words = presenter.table_words
    if review.seat == NO_SEAT:
        said = [small(words("coach-onlooker"))]
    elif review.mistakes:
        said = [bold(words("coach-costliest", count=len(review.mistakes)))]
        said.append(small(" ".join(review_summary(presenter, review))))
    else:
        *remarks, verdict = review_summary(presenter, review)
        said = [bold(verdict), *map(small, remarks)]
    parts = [
        Text(title(presenter, words("coach-review"))),
        _chart(found, presenter, review, as_text=as_text),
        Text(_turning_points(found, presenter, review)),
        Text("\n".join(said)),
        *in_rows(_screen_buttons(found.loaded.id, presenter, review)),
    ]
    return Message(parts, presenter.accent)


def turn_message(
    found: Archive, presenter: AnyPresenter, review: Review, screen: int, *, as_text: bool
) -> Message:
    """The board is drawn from the verdict's own view, which holds only what its player knew."""
    table, table_id, words = found.loaded.table, found.loaded.id, presenter.table_words
    verdict, is_mistake = singled_out(review)[screen - 1], screen <= len(review.mistakes)
    then = presenter_at(table, presenter, found.frames[verdict.frame].log_number + 1)
    view = view_of(then.game, verdict)
    focus = Focus(verdict.seat, Match(then.game, view.known).decision(verdict.seat))
    section = (mistake_section if is_mistake else best_turn_section)(then, verdict)
    played, other, *reasons = section.lines
    signs = ("❌", "✅") if is_mistake else ("✅", "▫️")
    onward = (
        Button(_screen_id(table_id, screen + 1), words("coach-next"), "▶️")
        if screen < len(singled_out(review))
        else Button(_screen_id(table_id, 0), words("coach-overview"), "📈")
    )
    buttons = [
        *([try_again_button(table_id, verdict.frame, words)] if is_mistake else []),
        Button(control_id("step", table_id, verdict.frame), words("look"), "🔍"),
        onward,
    ]
    # A phone shows a message from its foot, so the verdict stands under the picture.
    name = f"{_SIGNS[screen - 1] if is_mistake else _BEST} {bold(section.title)}"
    parts = [
        page_part(table.components, then, view, then.table_page(view, focus), focus, as_text=as_text),
        Text(name),
        *paragraphs([f"{sign} {play}" for sign, play in zip(signs, (played, other), strict=True)]),
        Text("\n".join(map(small, reasons))),
        *in_rows(buttons),
    ]
    return Message(parts, then.accent)
