"""Bitoku behind the interface that the bot shows every game through."""

from collections.abc import Sequence
from functools import cached_property

from games.bitoku.components import TENGU_LEVELS
from games.bitoku.scoring import tengu_score
from games.bitoku.state import State
from games.core import Decision, Event, Option, Refusal, View
from rendering.bitoku.pages import card, legend, sources
from rendering.bitoku.text import describe_players, lessons, log, lookup, prompts, refusals, score_items
from rendering.bitoku.text.briefs import SEASON_SIGN, briefs
from rendering.bitoku.text.choices import Choices, plan_choice
from rendering.bitoku.text.names import Names
from rendering.kit.canvas import Canvas
from rendering.presenter import (
    Brief,
    Card,
    Choice,
    Focus,
    PageSource,
    Presenter,
    Prompt,
    RivalScore,
    ScoreItem,
)


class BitokuPresenter(Presenter[State]):
    accent = 0x2F8F6B
    emoji = "⛩️"
    rule_topics = (
        "overview",
        "setup",
        "spring",
        "summer",
        "dice",
        "river",
        "buildings",
        "crystals",
        "spirits",
        "paths",
        "kodama",
        "rocks",
        "visions",
        "winter",
        "ascension",
        "solo",
        "general",
    )

    minor_events = log.MINOR_EVENTS

    @cached_property
    def piece_names(self) -> Names:
        return Names(self)

    def status(self, view: View[State]) -> str:
        return self.piece_names.status(view.known)

    def prompt(self, view: View[State], seat: int, decision: Decision) -> Prompt:
        return prompts.prompt(self.piece_names, view.known, seat, decision)

    def private_prompt(self, view: View[State]) -> Prompt:
        return prompts.private_prompt(self.piece_names, view.known)

    def choices(self, view: View[State], seat: int | None, options: Sequence[Option]) -> Sequence[Choice]:
        if seat is None:
            # No two hands are alike, so there are no common options.
            return []
        decision = self.game.decision(view.known, seat)
        prompt = self.prompt(view, seat, decision) if decision else Prompt("", "")
        return Choices(self.piece_names, view.known, seat).offer(prompt, options)

    def narrate(self, events: Sequence[Event]) -> Sequence[str]:
        return log.narrate(self.piece_names, events)

    def briefs(self, view: View[State], events: Sequence[Event], seat: int | None) -> Sequence[Brief]:
        return briefs(self.piece_names, view.known, events, seat)

    def routine_lines(self) -> tuple[str, ...]:
        return (SEASON_SIGN, self.words("log-order", order=""))

    def page_sources(self, view: View[State]) -> dict[str, PageSource]:
        return sources.Pages(self.piece_names, view).listed()

    def _source(self, view: View[State], page: str) -> tuple[str, PageSource]:
        """A close-up still opens from an old message, after its decision has gone."""
        close_up = sources.Pages(self.piece_names, view).close_up(page)
        return (page, close_up) if close_up else super()._source(view, sources.FORMER_KEYS.get(page, page))

    def table_page(self, view: View[State], focus: Focus) -> str:
        return sources.table_page(view, focus)

    def whole_table(self, view: View[State]) -> Sequence[str]:
        return sources.whole_table(view.known)

    def own_page(self, view: View[State]) -> str:
        return sources.SCORES if view.known.phase == "over" else sources.HAND

    def summary(self, view: View[State]) -> Sequence[str]:
        return [] if view.seat is None else describe_players.summary(self.piece_names, view.known, view.seat)

    def hand_key(self, view: View[State]) -> int:
        return view.known.year

    def explain_refusal(self, view: View[State], refusal: Refusal) -> str:
        return refusals.explain_refusal(self.piece_names, view.known, _viewer(view), refusal)

    def plan_choice(self, view: View[State], plan: Option) -> Choice:
        return plan_choice(self.piece_names, plan)

    def lessons(self, view: View[State], decision: Decision) -> Sequence[str]:
        return lessons.lessons(view.known, _viewer(view), decision)

    def lesson_page(self, view: View[State], lesson: str) -> str | None:
        return sources.lesson_page(view.known, lesson)

    def cards(self) -> Sequence[Card]:
        return lookup.entries(self.piece_names)

    def draw_card(self, key: str) -> Canvas:
        return card.draw_card(self.piece_names, key)

    def legend(self) -> Sequence[tuple[str, str]]:
        return lookup.legend(self.piece_names)

    def draw_legend(self) -> Canvas:
        return legend.draw_legend(self.piece_names)

    def score_items(self, view: View[State], seat: int) -> dict[str, Sequence[ScoreItem]]:
        return score_items.player_items(self.piece_names, view.known, seat)

    def rival_score(self, view: View[State]) -> RivalScore | None:
        return score_items.tengu_items(self.piece_names, view.known)

    def score_note(self, view: View[State]) -> str:
        return score_items.note(self.piece_names, view.known, view.seat)

    def tie_break(self, view: View[State]) -> str:
        return score_items.tie_break(self.piece_names, view.known)

    def verdict(self, view: View[State]) -> Sequence[str]:
        t, state = self.piece_names, view.known
        if not state.tengu:
            return ()
        key = "verdict-won" if self.game.winners(state) else "verdict-lost"
        return [t(key, level=t(f"option-tengu-{state.tengu.level}"), vp=tengu_score(t.c, state).total)]

    def rule_values(self) -> dict[str, int | str]:
        c = self.piece_names.c
        lists = {
            "spaces": c.board.die_spaces,
            "home": c.board.home_spaces,
            "display": c.board.display_size,
            "markers": c.board.marker_vp,
        }
        values: dict[str, int | str] = {key: " / ".join(map(str, each)) for key, each in lists.items()}
        values |= {"garden": c.board.garden_size, "track": c.board.kodama_track, "rocks": c.board.rock_spaces}
        values["visits"] = f" {self.words('tengu-uses-buildings')}" if c.tengu.uses_buildings else ""
        for key in TENGU_LEVELS:
            level = c.tengu.level(key)
            values[key] = self.words(
                "tengu-level", turns=level.turns, bonus=level.die_bonus, start=level.head_start
            )
        return values


def _viewer(view: View[State]) -> int:
    return view.known.active if view.seat is None else view.seat
