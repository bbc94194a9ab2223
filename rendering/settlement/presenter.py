"""Settlement behind the interface that the bot knows."""

from collections.abc import Sequence
from typing import Any

from games.core import Decision, Event, Game, Option, Refusal, View
from games.settlement.components import MONSTERS, TERRAINS, Exchange
from games.settlement.plans import NO_ARTIFACT, planned_artifact
from games.settlement.rules import Settlement
from games.settlement.scoring import rank_thresholds, solo_rank
from games.settlement.state import ROUNDS, Job, Menu, Stage, State
from rendering.kit.canvas import Canvas
from rendering.kit.legend import legend_sheet
from rendering.presenter import Card, Choice, Focus, Page, Presenter, Prompt, Section
from rendering.settlement import guidance, symbols
from rendering.settlement.art.icons import ICONS
from rendering.settlement.art.palette import PAPER
from rendering.settlement.board import draw_board, draw_turn
from rendering.settlement.cards import draw_lookup
from rendering.settlement.choices import DETAIL_LENGTH, Choices
from rendering.settlement.description import Description, within_limit
from rendering.settlement.market import draw_artifacts, draw_market
from rendering.settlement.narration import narrate
from rendering.settlement.overview import draw_overview
from rendering.settlement.scene import Scene
from rendering.settlement.scores import draw_scores
from rendering.settlement.wording import GOOD_KEYS, Wording, clip
from rendering.words import Words

# The pages that belong to no seat: how each is drawn, and how it is told.
_PAGES = {
    "overview": (draw_overview, Description.overview),
    "turn": (draw_turn, Description.turn),
    "market": (draw_market, Description.market),
    "artifacts": (draw_artifacts, Description.artifacts),
    "scores": (draw_scores, Description.scores),
}
_BOARD = "board-"
_LEGEND = {
    symbols.SETTLER: "settler",
    symbols.POINTS: "points",
    symbols.BUILD: "build",
    symbols.EXPLORE: "explore",
    symbols.OUTPOST: "outpost",
    symbols.HARVEST: "region",
    symbols.STREET: "street",
    symbols.SUPPLY: "supply",
    symbols.HERO: "hero",
    symbols.EXCHANGE: "exchange",
    symbols.CLOSED: "closed",
    symbols.DONE: "done",
    symbols.TROPHY: "trophy",
    symbols.PASS: "passed",
    symbols.START: "start",
    symbols.RIVAL: "rival",
}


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
        self.wording = Wording(self.catalogue, words)
        self.spoken = Wording(self.catalogue, words, spoken=True)

    def status(self, view: View[State]) -> str:
        state = view.known
        if state.stage is Stage.GAME_OVER:
            return self.words("status-over")
        return (
            self.words("status-round", n=state.round, of=ROUNDS)
            if state.round
            else self.words("status-setup")
        )

    def prompt(self, view: View[State], seat: int, decision: Decision) -> Prompt:
        return guidance.prompt(self.wording, view.known)

    def private_prompt(self, view: View[State]) -> Prompt:
        """No decision of this game is secret."""
        return guidance.prompt(self.wording, view.known)

    def choices(self, view: View[State], seat: int | None, options: Sequence[Option]) -> Sequence[Choice]:
        choices = Choices(self.wording, view.known)
        return [choices.of(option) for option in options]

    def narrate(self, events: Sequence[Event]) -> Sequence[str]:
        return narrate(self.wording, self.who, events)

    def pages(self, view: View[State]) -> Sequence[Page]:
        over = view.known.stage is Stage.GAME_OVER
        shared = [Page(key, self.words(f"page-{key}")) for key in _PAGES if not (over and key == "turn")]
        boards = [
            Page(f"{_BOARD}{seat}", self.words("page-board", who=self.who(seat)))
            for seat in range(len(view.known.boards))
        ]
        return [*shared, *boards]

    def table_page(self, view: View[State], focus: Focus) -> str:
        state = view.known
        if state.stage is Stage.GAME_OVER:
            return "scores"
        if focus.decision is None or (state.stage is Stage.CLOSING and not state.tasks):
            return "overview"
        if state.tasks:
            task = state.tasks[-1]
            if task.job is Job.PICK_ARTIFACT:
                return "artifacts"
            if task.job is Job.MENU and task.subject == Menu.BUILD:
                return "market"
        return "turn"

    def own_page(self, view: View[State]) -> str:
        return f"{_BOARD}{view.seat}"

    def draw(self, view: View[State], page: str, focus: Focus) -> Canvas:
        names = [self.drawn_name(seat) for seat in range(len(view.known.boards))]
        scene = Scene(self.wording, view, focus, names, self.status(view))
        if page.startswith(_BOARD):
            return draw_board(scene, int(page.removeprefix(_BOARD)))
        return _PAGES[page][0](scene)

    def describe(self, view: View[State], page: str) -> Sequence[Section]:
        description = Description(self.spoken, self.who, view.known)
        if page.startswith(_BOARD):
            return within_limit(description.board(int(page.removeprefix(_BOARD))))
        return within_limit(_PAGES[page][1](description))

    def summary(self, view: View[State]) -> Sequence[str]:
        assert view.seat is not None
        board = view.known.boards[view.seat]
        settlers = (
            f"{symbols.PASS} {self.words('passed')}" if board.passed else f"{board.settlers}{symbols.SETTLER}"
        )
        lines = [f"{settlers} · {symbols.purse_icons(board.goods)}"]
        if board.artifact is not None:
            effect = self.wording.artifact_effect(self.catalogue.artifacts[board.artifact])
            lines.append(f"{symbols.ARTIFACT} {self.wording.artifact(board.artifact)}: {effect}")
        return [*lines, self.words("summary-storage", n=self.catalogue.storage(board))]

    def hand_key(self, view: View[State]) -> None:
        return None

    def explain_refusal(self, view: View[State], refusal: Refusal) -> str:
        return guidance.explain(self.wording, view.known, refusal, self.game.refusals(view))

    def plan_choice(self, view: View[State], plan: Option) -> Choice:
        artifact = planned_artifact(plan)
        if artifact == NO_ARTIFACT:
            return Choice(self.words("plan-pass"), self.words("plan-pass.detail"), symbols.PASS)
        effect = self.wording.artifact_effect(self.catalogue.artifacts[artifact])
        label = self.words("plan-pass-for", name=self.wording.artifact(artifact))
        return Choice(label, clip(effect, DETAIL_LENGTH), symbols.PASS)

    def lessons(self, view: View[State], decision: Decision) -> Sequence[str]:
        return guidance.lessons(view.known, decision)

    def cards(self) -> Sequence[Card]:
        wording, catalogue = self.wording, self.catalogue

        def artifact_text(index: int) -> str:
            return wording.artifact_effect(catalogue.artifacts[index])

        kinds = (
            ("building", len(catalogue.buildings), wording.building, wording.building_text),
            ("tile", len(catalogue.tiles), wording.tile, wording.tile_text),
            ("hero", len(catalogue.heroes), wording.hero, wording.hero_text),
            ("artifact", len(catalogue.artifacts), wording.artifact, artifact_text),
        )
        return [
            Card(f"{kind}-{index}", name(index), self.words(f"kind-{kind}"), text(index))
            for kind, count, name, text in kinds
            for index in range(count)
        ]

    def draw_card(self, key: str) -> Canvas:
        kind, _, index = key.partition("-")
        return draw_lookup(self.wording, kind, int(index))

    def legend(self) -> Sequence[tuple[str, str]]:
        words = self.words
        return [
            *((icon, words(f"legend-{key}")) for icon, key in zip(symbols.GOODS, GOOD_KEYS, strict=True)),
            *((icon, words(f"legend-{key}")) for icon, key in _LEGEND.items()),
            *((icon, words(f"legend-{key}")) for icon, key in zip(symbols.MONSTERS, MONSTERS, strict=True)),
            *((icon, words(f"terrain-{key}")) for icon, key in zip(symbols.TERRAINS, TERRAINS, strict=True)),
        ]

    def draw_legend(self) -> Canvas:
        return legend_sheet(self.words("legend-title"), self.legend(), PAPER, ICONS)

    def verdict(self, view: View[State]) -> Sequence[str]:
        state = view.known
        if len(state.boards) > 1:
            totals = sorted(score.total for score in self.game.scores(state))
            return [self.words("verdict-tie")] if totals[-1] == totals[-2] else []
        ranks, rank = self.catalogue.components.solo.ranks, solo_rank(self.catalogue, state)
        lines = [
            self.words("verdict-rank", name=self.words.name(ranks[rank].name), n=rank + 1, of=len(ranks))
        ]
        if rank + 1 < len(ranks):
            needed = rank_thresholds(self.catalogue, state)[rank + 1]
            lines.append(self.words("verdict-next", name=self.words.name(ranks[rank + 1].name), n=needed))
        return lines

    def rule_values(self) -> dict[str, int | str]:
        parts, words = self.catalogue.components, self.words
        spaces = parts.spaces
        counts = {
            "build": spaces.build,
            "explore": spaces.explore,
            "fortify": spaces.build_outpost,
            "region": spaces.region,
            "street": spaces.street,
            "outpost": spaces.outpost,
        }
        ranks = [f"{words.name(rank.name)} {rank.shared} ({rank.personal})" for rank in parts.solo.ranks]
        return {
            **{action: "/".join(map(str, by_players)) for action, by_players in counts.items()},
            "exchanges": "; ".join(map(self._exchange_rate, parts.exchanges)) or words("none"),
            "orders": parts.solo.orders_per_round,
            "ranks": ", ".join(ranks),
        }

    def _exchange_rate(self, rule: Exchange) -> str:
        give = self.words(f"goods-{rule.give}", n=rule.give_count)
        return f"{give} → {self.words(f'goods-{rule.get}', n=rule.get_count)}"
