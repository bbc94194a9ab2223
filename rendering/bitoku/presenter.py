"""Bitoku behind the interface that the bot shows every game through."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

from games.bitoku.components import BUILDING, CRYSTAL, DRAGONFLY, MITAMA, SHOPS, TENGU_LEVELS
from games.bitoku.kinds import DecisionKind, EventKind
from games.bitoku.rules.context import effect_of
from games.bitoku.scoring import tengu_score
from games.bitoku.state import State
from games.core import Decision, Event, Option, Refusal, View
from rendering.bitoku.art import scenery
from rendering.bitoku.pages import card, legend
from rendering.bitoku.pages.board import draw_board
from rendering.bitoku.pages.displays import draw_displays
from rendering.bitoku.pages.forest import draw_forest
from rendering.bitoku.pages.garden import draw_garden
from rendering.bitoku.pages.hand import draw_hand
from rendering.bitoku.pages.hills import draw_hills
from rendering.bitoku.pages.kodama import draw_kodama
from rendering.bitoku.pages.painter import Painter
from rendering.bitoku.pages.paths import draw_paths
from rendering.bitoku.pages.prices import draw_prices
from rendering.bitoku.pages.region import draw_region
from rendering.bitoku.pages.scores import draw_scores
from rendering.bitoku.pages.tengu import draw_tengu
from rendering.bitoku.text import (
    describe,
    describe_players,
    lessons,
    log,
    lookup,
    prompts,
    refusals,
    score_items,
)
from rendering.bitoku.text.choices import Choices, plan_choice
from rendering.bitoku.text.names import Names
from rendering.kit.canvas import Canvas
from rendering.presenter import (
    Card,
    Choice,
    Focus,
    PageSource,
    Presenter,
    Prompt,
    RivalScore,
    ScoreItem,
    Section,
)

FOREST, HAND, HILLS, GARDEN, PATHS, KODAMA = "forest", "hand", "hills", "garden", "paths", "kodama"
WORKSHOP, SPIRITS, PRICES, SCORES, TENGU = "workshop", "spirits", "prices", "scores", "tengu"
REGIONS = tuple(f"region-{region}" for region in range(4))
BOARDS = tuple(f"board-{seat}" for seat in range(4))

_Draw = Callable[..., None]
_Tell = Callable[..., list[Section]]
_DISPLAYS = {WORKSHOP: (BUILDING, CRYSTAL), SPIRITS: (MITAMA, DRAGONFLY)}
_BACKDROPS = {FOREST: scenery.forest, PATHS: scenery.mountain, KODAMA: scenery.lake}
_PAGE_FOR: dict[str, str] = {
    DecisionKind.RESOURCES: PRICES,
    DecisionKind.FAVOUR: HILLS,
    DecisionKind.MOVE: PATHS,
    DecisionKind.ROCK: GARDEN,
    **dict.fromkeys((DecisionKind.KODAMA, DecisionKind.PUSH), KODAMA),
    **dict.fromkeys((DecisionKind.TURN, DecisionKind.PLACE, DecisionKind.SITE), FOREST),
    **dict.fromkeys((DecisionKind.DISCARD, DecisionKind.CARD, DecisionKind.KEEP_VISION), HAND),
}
# At the end of a turn, the last of these events picks the page that shows what came of it.
_OUTCOMES: dict[str, str] = {
    EventKind.WALKED: PATHS,
    EventKind.PUSHED: KODAMA,
    **dict.fromkeys((EventKind.BUILT, EventKind.PLACED, EventKind.CROSSED), FOREST),
    **dict.fromkeys((EventKind.PLAYED, EventKind.SOCKETED, EventKind.JOINED), "board-{seat}"),
    **dict.fromkeys((EventKind.TOOK_ROCK, EventKind.SEATED_PILGRIM, EventKind.TOOK_BITOKU), "board-{seat}"),
}


def _shop_page(tile: int) -> str:
    return WORKSHOP if tile in _DISPLAYS[WORKSHOP] else SPIRITS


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
        return Choices(self.piece_names, view.known, seat).offer(options)

    def narrate(self, events: Sequence[Event]) -> Sequence[str]:
        return log.narrate(self.piece_names, events)

    def page_sources(self, view: View[State]) -> dict[str, PageSource]:
        t, state, over = self.piece_names, view.known, view.known.phase == "over"
        sources: dict[str, PageSource] = {}

        def add(key: str, draw: _Draw, tell: _Tell, *args: object, title: str = "") -> None:
            """`args` say which seat, region or displays the page shows."""

            def drawn(focus: Focus) -> Canvas:
                painter = Painter(t, view, focus, _BACKDROPS.get(key, scenery.dusk)())
                draw(painter, *args)
                return painter

            sources[key] = PageSource(title or t(f"page-{key}"), drawn, lambda: tell(t, state, *args))

        add(FOREST, draw_forest, describe.forest)
        if view.seat is not None:
            add(HAND, draw_hand, describe_players.hand, view.seat)
        for key, kinds in _DISPLAYS.items():
            add(key, partial(draw_displays, title=t(f"page-{key}")), describe.displays, kinds)
        add(PRICES, draw_prices, describe.prices)
        add(HILLS, draw_hills, describe.hills)
        add(GARDEN, draw_garden, describe.garden)
        add(PATHS, draw_paths, describe.paths)
        add(KODAMA, draw_kodama, describe.kodama)
        for seat in range(len(state.players)):
            title = t("page-board", who=self.who(seat))
            add(BOARDS[seat], draw_board, describe_players.player_board, seat, title=title)
        if state.tengu:
            add(TENGU, draw_tengu, describe.tengu)
        for region, key in enumerate(REGIONS):
            add(key, draw_region, describe.region, region, title=t.region(region))
        add(SCORES, draw_scores, describe_players.scores, title=t("page-final") if over else "")
        return sources

    def table_page(self, view: View[State], focus: Focus) -> str:
        state, decision, seat = view.known, focus.decision, focus.seat
        if state.phase == "over":
            return SCORES
        if decision is None or seat is None or (decision.secret and view.seat != seat):
            return FOREST
        kind = decision.kind
        if kind == DecisionKind.DRAFTED and state.phase == "spring":
            return HAND
        if kind == DecisionKind.VISIT:
            return REGIONS[state.tasks[-1].args[0]]
        if kind == DecisionKind.PAY:
            return _shop_page(state.tasks[-1].args[0])
        if kind == DecisionKind.BUY:
            return _shop_page(SHOPS[effect_of(state.tasks[-1]).kind][0])
        if kind == DecisionKind.END:
            own = [_OUTCOMES[e.kind] for e in focus.recent if e.seat == seat and e.kind in _OUTCOMES]
            return own[-1].format(seat=seat) if own else FOREST
        return _PAGE_FOR.get(kind, BOARDS[seat])

    def own_page(self, view: View[State]) -> str:
        return SCORES if view.known.phase == "over" else HAND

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
        for key in TENGU_LEVELS:
            level = c.tengu.level(key)
            values[key] = self.words(
                "tengu-level", turns=level.turns, bonus=level.die_bonus, start=level.head_start
            )
        return values


def _viewer(view: View[State]) -> int:
    return view.known.active if view.seat is None else view.seat
