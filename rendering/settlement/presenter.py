"""Settlement behind the interface that the bot knows."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from games.core import Decision, Event, Game, Option, Refusal, View
from games.settlement.game import Settlement
from games.settlement.kinds import ROUNDS, TaskKind
from games.settlement.plans import NO_ARTIFACT, planned_artifact
from games.settlement.state import Phase, State
from rendering.clipping import clip
from rendering.kit.canvas import Canvas
from rendering.kit.legend import legend_sheet
from rendering.presenter import (
    Brief,
    Card,
    Choice,
    Focus,
    PageSource,
    Piece,
    Presenter,
    Prompt,
    ScoreItem,
    Section,
)
from rendering.settlement.art.icons import ICONS
from rendering.settlement.art.palette import PAPER
from rendering.settlement.pages.artifacts import draw_artifacts
from rendering.settlement.pages.board import draw_board, draw_turn
from rendering.settlement.pages.card import draw_card
from rendering.settlement.pages.market import draw_market
from rendering.settlement.pages.overview import draw_overview
from rendering.settlement.pages.painter import Painter
from rendering.settlement.pages.scores import draw_scores
from rendering.settlement.text import lookup, points, symbols
from rendering.settlement.text.briefs import briefs
from rendering.settlement.text.choices import DETAIL_LENGTH
from rendering.settlement.text.contents import Contents, limited
from rendering.settlement.text.describe import Description
from rendering.settlement.text.fitting import fitted_choices, picture_height
from rendering.settlement.text.lessons import LESSON_PAGES, lessons
from rendering.settlement.text.log import narrate
from rendering.settlement.text.names import Names
from rendering.settlement.text.outlook import choosing_a_building
from rendering.settlement.text.prompts import prompt
from rendering.settlement.text.refusals import explain
from rendering.words import Words

# The pages that belong to no seat: how each is drawn, how it is told, and what is on it.
_PAGES = {
    "overview": (draw_overview, Description.overview, Contents.overview),
    "turn": (draw_turn, Description.turn, Contents.turn),
    "market": (draw_market, Description.market, Contents.market),
    "artifacts": (draw_artifacts, Description.artifacts, Contents.artifacts),
    "scores": (draw_scores, Description.scores, Contents.scores),
}
_BOARD = "board-"
_POWERS_LENGTH = 400


class SettlementPresenter(Presenter[State]):
    accent = 0xC8742B
    emoji = symbols.STREET
    rule_topics = (
        "overview",
        "turn",
        "spaces",
        "land",
        "monsters",
        "town",
        "heroes",
        "exchange",
        "passing",
        "scoring",
        "solo",
        "house",
    )

    def __init__(self, game: Game[State, Any], words: Words, names: Sequence[str]) -> None:
        super().__init__(game, words, names)
        assert isinstance(game, Settlement)
        self.catalogue = game.catalogue
        self.piece_names = Names(self.catalogue, words)
        self.spoken = Names(self.catalogue, words, spoken=True)

    def status(self, view: View[State]) -> str:
        state = view.known
        if state.phase is Phase.GAME_OVER:
            return self.words("status-over")
        return (
            self.words("status-round", n=state.round, of=ROUNDS)
            if state.round
            else self.words("status-setup")
        )

    def prompt(self, view: View[State], seat: int, decision: Decision) -> Prompt:
        return prompt(self.piece_names, view.known)

    def private_prompt(self, view: View[State]) -> Prompt:
        """No decision of this game is secret."""
        return prompt(self.piece_names, view.known)

    def choices(self, view: View[State], seat: int | None, options: Sequence[Option]) -> Sequence[Choice]:
        return fitted_choices(self.piece_names, view.known, prompt(self.piece_names, view.known), options)

    def narrate(self, events: Sequence[Event]) -> Sequence[str]:
        return narrate(self.piece_names, self.who, events)

    def briefs(self, view: View[State], events: Sequence[Event], seat: int | None) -> Sequence[Brief]:
        return list(briefs(self.piece_names, events))

    def page_sources(self, view: View[State]) -> dict[str, PageSource]:
        description = Description(self.spoken, self.who, view.known)
        contents = Contents(self.piece_names, self.who, view.known)

        def source(
            title: str,
            draw: Callable[[Painter], Canvas],
            tell: Callable[[], list[Section]],
            pieces: Callable[[], list[Piece]],
        ) -> PageSource:
            return PageSource(
                title,
                lambda focus: draw(self._painter(view, focus)),
                lambda: [section for section in tell() if section.lines],
                lambda: limited(pieces()),
            )

        sources = {
            key: source(
                self.words(f"page-{key}"), draw, partial(tell, description), partial(pieces, contents)
            )
            for key, (draw, tell, pieces) in _PAGES.items()
            if key != "turn" or view.known.phase is not Phase.GAME_OVER
        }
        for seat in range(len(view.known.players)):
            title = self.words("page-board", who=self.who(seat))
            sources[f"{_BOARD}{seat}"] = source(
                title,
                partial(draw_board, seat=seat),
                partial(description.seat_board, seat),
                partial(contents.seat_board, seat),
            )
        return sources

    def table_page(self, view: View[State], focus: Focus) -> str:
        state = view.known
        if state.phase is Phase.GAME_OVER:
            return "scores"
        if focus.decision is None or (state.phase is Phase.CLOSING and not state.tasks):
            return "overview"
        if state.tasks and state.tasks[-1].kind is TaskKind.PICK_ARTIFACT:
            return "artifacts"
        return "market" if choosing_a_building(state) else "turn"

    def whole_table(self, view: View[State]) -> Sequence[str]:
        return [key for key in self.page_sources(view) if key not in ("turn", "scores")]

    def own_page(self, view: View[State]) -> str:
        return f"{_BOARD}{view.seat}"

    def _painter(self, view: View[State], focus: Focus) -> Painter:
        seat_names = [self.drawn_name(seat) for seat in range(len(view.known.players))]
        return Painter(self.piece_names, view, focus, seat_names, self.status(view))

    def summary(self, view: View[State]) -> Sequence[str]:
        assert view.seat is not None
        player = view.known.players[view.seat]
        settlers = (
            f"{symbols.PASS} {self.words('passed')}"
            if player.passed
            else f"{player.settlers}{symbols.SETTLER}"
        )
        lines = [f"{settlers} · {symbols.purse_icons(player.goods)}"]
        if player.artifact is not None:
            effect = self.piece_names.held_artifact(view.known, player)
            lines.append(f"{symbols.ARTIFACT} {self.piece_names.artifact(player.artifact)}: {effect}")
        heroes = [self.catalogue.heroes[index] for index in player.heroes]
        if powers := [self.piece_names.lasting_effect(hero) for hero in heroes if hero.power]:
            lines.append(clip(" · ".join(powers), _POWERS_LENGTH))
        if not player.passed and view.known.round < ROUNDS:
            lines.append(self.words("summary-storage", n=self.catalogue.storage(player)))
        return lines

    def hand_key(self, view: View[State]) -> None:
        return None

    def explain_refusal(self, view: View[State], refusal: Refusal) -> str:
        return explain(self.piece_names, view.known, refusal, self.game.refusals(view))

    def plan_choice(self, view: View[State], plan: Option) -> Choice:
        artifact = planned_artifact(plan)
        if artifact == NO_ARTIFACT:
            return Choice(self.words("plan-pass"), self.words("plan-pass.detail"), symbols.PASS)
        effect = self.piece_names.artifact_effect(self.catalogue.artifacts[artifact])
        label = self.words("plan-pass-for", name=self.piece_names.artifact(artifact))
        return Choice(label, clip(effect, DETAIL_LENGTH), symbols.PASS)

    def lessons(self, view: View[State], decision: Decision) -> Sequence[str]:
        return lessons(self.catalogue, view.known, decision)

    def picture_height(self, view: View[State]) -> int:
        return picture_height(view.known)

    def routine_lines(self) -> tuple[str, ...]:
        before_the_number = self.words("log-round", n=1, who="").partition("1")[0]
        return (self.words("log-market"), before_the_number)

    def lesson_page(self, view: View[State], lesson: str) -> str | None:
        return LESSON_PAGES.get(lesson)

    def cards(self) -> Sequence[Card]:
        return lookup.cards(self.piece_names)

    def draw_card(self, key: str) -> Canvas:
        kind, _, index = key.partition("-")
        return draw_card(self.piece_names, kind, int(index))

    def legend(self) -> Sequence[tuple[str, str]]:
        return lookup.legend(self.words)

    def draw_legend(self) -> Canvas:
        return legend_sheet(self.words("legend-title"), self.legend(), PAPER, ICONS)

    def score_items(self, view: View[State], seat: int) -> Mapping[str, Sequence[ScoreItem]]:
        return points.score_items(self.piece_names, view.known.players[seat])

    def tie_break(self, view: View[State]) -> str:
        return points.tie_break(self.piece_names, self.who, view.known)

    def medal(self, view: View[State], seat: int) -> str:
        if len(view.known.players) == 1:
            return points.solo_medal(self.piece_names, view.known)
        return super().medal(view, seat)

    def verdict(self, view: View[State]) -> Sequence[str]:
        return points.solo_verdict(self.piece_names, view.known) if len(view.known.players) == 1 else ()

    def rule_values(self) -> dict[str, int | str]:
        return lookup.rule_values(self.piece_names)
