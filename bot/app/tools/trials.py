"""The test games and drawings of `components check`. Each returns the texts that did not fit."""

from collections.abc import Iterator, Sequence
from typing import Any, cast

from bot.app.tools.pictures import Position, draw_pages, start_middle_end
from bot.app.tools.series import Series
from games.ai.selfplay import SelfPlay
from games.core import Event, Match, Wording
from games.registry import AnyGame
from rendering.kit.audit import auditing
from rendering.presenter import Focus
from rendering.registry import AnyPresenter, presenter_for

MAX_DECISIONS = 5000

_NAMES = ("Ada", "Benedikt", "Carmen", "Dev")


class Unplayable(Exception):
    """A test game did not reach its end."""

    @property
    def cause(self) -> Wording:
        return cast(Wording, self.args[0])


def play_out(play: SelfPlay) -> list[Position]:
    """Every position of the game."""
    match = play.match
    positions: list[Position] = [(match.fork(), play.opening)]
    moves = play.moves()
    while not match.over:
        if stuck := [seat for seat in match.waiting if not match.options(seat)]:
            raise Unplayable(Wording("trial-stuck", seat=stuck[0] + 1, decisions=play.decisions))
        if play.decisions == MAX_DECISIONS:
            raise Unplayable(Wording("trial-endless", decisions=MAX_DECISIONS))
        _, _, step = next(moves)
        positions.append((match.fork(), step.events))
    match.game.ranking(match.state)
    return positions


def try_game(series: Series, language: str, *, drawn: bool) -> list[Wording]:
    """Play the series' first game and put all of it into words and, if `drawn`, some of it into pictures."""
    positions = play_out(series.begin(series.seeds[0]))
    presenter = presenter_for(series.game, language, _NAMES[: len(series.seats)])
    for match, events in positions:
        _word_position(presenter, match, events)
    if not drawn:
        return []
    named = []
    with auditing() as faults:
        for page in _draw(presenter, positions):
            named += [
                Wording("misfit-in-picture", page=repr(page), language=language, fault=fault)
                for fault in faults
            ]
            faults.clear()
    return named


def _word_position(presenter: AnyPresenter, match: Match[Any], events: Sequence[Event]) -> None:
    presenter.narrate([event for event in events if event.visible_to(None)])
    for seat in match.waiting:
        if decision := match.decision(seat):
            view = match.view(seat)
            presenter.prompt(view, seat, decision)
            presenter.choices(view, seat, decision.offered)


def _draw(presenter: AnyPresenter, positions: Sequence[Position]) -> Iterator[str]:
    """Every page at three positions, and the picture for each kind of decision. Yields their keys."""
    for position in start_middle_end(positions).values():
        for page, _ in draw_pages(presenter, position, 0):
            presenter.describe(position[0].view(0), page)
            yield page
    kinds = set()
    for match, _ in reversed(positions[:-1]):
        seat = match.waiting[0]
        if (decision := match.decision(seat)) and decision.kind not in kinds:
            kinds.add(decision.kind)
            view, focus = match.view(seat), Focus(seat, decision)
            page = presenter.table_page(view, focus)
            presenter.draw(view, page, focus)
            yield page


def try_cards(series: Series, language: str) -> list[Wording]:
    """Draw every card and the legend, and word the rules with the set's values."""
    presenter = presenter_for(series.game, language)
    for topic in presenter.rule_topics:
        presenter.words(f"rules-{topic}", **presenter.rule_values())
    with auditing() as faults:
        presenter.draw_legend()
    for card in presenter.cards():
        with auditing() as on_card:
            presenter.draw_card(card.key)
        faults += (Wording("misfit-on-card", card=repr(card.name), fault=fault) for fault in on_card)
    return faults


def trial_series(game: AnyGame, players: int, index: int) -> Series:
    """Table options take their values in turn. Games 1 and 2 of every 6 are played with purpose."""
    settings = {option.name: option.values[-1 - index % len(option.values)] for option in game.table_options}
    seats = [("normal", "easy")[index % 6] if index % 6 < 2 else "random"] * players
    return Series.of(game, seats, settings, index, 1)
