"""Bitoku behind the interface that the bot shows every game through."""

from collections.abc import Sequence
from functools import cached_property

from games.bitoku.actor import effect_of
from games.bitoku.components import BUILDING, CRYSTAL, DRAGONFLY, MITAMA, SHOPS, TENGU_LEVELS
from games.bitoku.scoring import tengu_score
from games.bitoku.state import State
from games.bitoku.vocabulary import Ask, Told
from games.core import Decision, Event, Option, Refusal, View
from rendering.bitoku import catalogue, log, prompts, scenery, telling_players, telling_table
from rendering.bitoku.board_page import draw_board
from rendering.bitoku.choices import Chooser, plan_choice
from rendering.bitoku.forest_page import draw_forest
from rendering.bitoku.hand_page import draw_hand
from rendering.bitoku.lake_page import draw_lake
from rendering.bitoku.market_pages import draw_displays, draw_garden, draw_hills, draw_prices
from rendering.bitoku.paths_page import draw_paths
from rendering.bitoku.region_page import draw_region
from rendering.bitoku.score_pages import draw_scores, draw_tengu
from rendering.bitoku.sheet import Sheet
from rendering.bitoku.terms import Terms, clipped
from rendering.kit.canvas import Canvas
from rendering.presenter import Card, Choice, Focus, Page, Presenter, Prompt, Section

FOREST, HAND, HILLS, GARDEN, PATHS, KODAMA = "forest", "hand", "hills", "garden", "paths", "kodama"
WORKSHOP, SPIRITS, PRICES, SCORES, TENGU = "workshop", "spirits", "prices", "scores", "tengu"
REGIONS = tuple(f"region-{region}" for region in range(4))
BOARDS = tuple(f"board-{seat}" for seat in range(4))

_DISPLAYS = {WORKSHOP: (BUILDING, CRYSTAL), SPIRITS: (MITAMA, DRAGONFLY)}
_BACKDROPS = {FOREST: scenery.forest, PATHS: scenery.mountain, KODAMA: scenery.lake}
_PAGE_FOR = {
    Ask.RESOURCES: PRICES,
    Ask.FAVOUR: HILLS,
    Ask.MOVE: PATHS,
    Ask.KODAMA: KODAMA,
    Ask.PUSH: KODAMA,
    Ask.ROCK: GARDEN,
}
_ON_THE_HAND = (Ask.DISCARD, Ask.CARD, Ask.KEEP_VISION)
_ON_THE_BOARD = (
    Ask.RETIRE,
    Ask.ARRANGE,
    Ask.SOCKET,
    Ask.JOIN,
    Ask.ROCK_PILGRIM,
    Ask.UNLOCK,
    Ask.CARD_COST,
    Ask.DRAW,
    Ask.VISION,
)
# At the end of a turn, the last of these events picks the page that shows what came of it.
_OUTCOMES = {
    Told.WALKED: PATHS,
    Told.PUSHED: KODAMA,
    Told.BUILT: FOREST,
    Told.PLACED: FOREST,
    Told.CROSSED: FOREST,
}
_BOARD_OUTCOMES = (
    Told.PLAYED,
    Told.SOCKETED,
    Told.JOINED,
    Told.TOOK_ROCK,
    Told.SEATED_PILGRIM,
    Told.TOOK_BITOKU,
)
_DESCRIPTION_LIMIT = 2380


def _shop_page(tile: int) -> str:
    return WORKSHOP if tile in _DISPLAYS[WORKSHOP] else SPIRITS


def _within_limit(sections: list[Section]) -> list[Section]:
    """Shorten the longest lines until all of it fits, so that no line is lost whole."""
    longest = _DESCRIPTION_LIMIT
    while (
        sum(len(s.title) + sum(min(len(line), longest) for line in s.lines) for s in sections)
        > _DESCRIPTION_LIMIT
    ):
        longest = longest * 19 // 20
    return [Section(s.title, [clipped(line, longest) for line in s.lines]) for s in sections]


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
    def terms(self) -> Terms:
        return Terms(self)

    def status(self, view: View[State]) -> str:
        return self.terms.status(view.known)

    def prompt(self, view: View[State], seat: int, decision: Decision) -> Prompt:
        return prompts.prompt(self.terms, view.known, seat, decision)

    def private_prompt(self, view: View[State]) -> Prompt:
        return prompts.private_prompt(self.terms, view.known)

    def choices(self, view: View[State], seat: int | None, options: Sequence[Option]) -> Sequence[Choice]:
        if seat is None:
            # No two hands are alike, so there are no common options.
            return []
        chooser = Chooser(self.terms, view.known, seat)
        return [chooser.choice(option) for option in options]

    def narrate(self, events: Sequence[Event]) -> Sequence[str]:
        return log.narrate(self.terms, events)

    def pages(self, view: View[State]) -> Sequence[Page]:
        t, state = self.terms, view.known
        shared = [
            FOREST,
            *([] if view.seat is None else [HAND]),
            WORKSHOP,
            SPIRITS,
            PRICES,
            HILLS,
            GARDEN,
            PATHS,
            KODAMA,
        ]
        return [
            *(Page(key, t(f"page-{key}")) for key in shared),
            *(Page(BOARDS[seat], t("page-board", who=self.who(seat))) for seat in range(len(state.players))),
            *([Page(TENGU, t("page-tengu"))] if state.tengu else []),
            *(Page(key, t.region(region)) for region, key in enumerate(REGIONS)),
            Page(SCORES, t("page-final" if state.phase == "over" else "page-scores")),
        ]

    def table_page(self, view: View[State], focus: Focus) -> str:
        state, decision, seat = view.known, focus.decision, focus.seat
        if state.phase == "over":
            return SCORES
        if decision is None or seat is None or (decision.secret and view.seat != seat):
            return FOREST
        kind = decision.kind
        if kind in _ON_THE_HAND or (kind == Ask.DRAFTED and state.phase == "spring"):
            return HAND
        if kind in _ON_THE_BOARD or kind in (Ask.DRAFTED, Ask.OWNER_BONUS):
            return BOARDS[seat]
        if kind == Ask.VISIT:
            return REGIONS[state.tasks[-1].args[0]]
        if kind == Ask.PAY:
            return _shop_page(state.tasks[-1].args[0])
        if kind == Ask.BUY:
            return _shop_page(SHOPS[effect_of(state.tasks[-1]).kind][0])
        if kind == Ask.END:
            outcomes = _OUTCOMES | dict.fromkeys(_BOARD_OUTCOMES, BOARDS[seat])
            own = [outcomes[e.kind] for e in focus.recent if e.seat == seat and e.kind in outcomes]
            return own[-1] if own else FOREST
        return _PAGE_FOR.get(kind, FOREST)

    def own_page(self, view: View[State]) -> str:
        return SCORES if view.known.phase == "over" else HAND

    def draw(self, view: View[State], page: str, focus: Focus) -> Canvas:
        if page == HAND and view.seat is None:
            page = FOREST
        sheet = Sheet(self.terms, view, focus, _BACKDROPS.get(page, scenery.dusk)())
        if page == HAND and view.seat is not None:
            draw_hand(sheet, view.seat)
        elif page in BOARDS:
            draw_board(sheet, BOARDS.index(page))
        elif page in REGIONS:
            draw_region(sheet, REGIONS.index(page))
        elif page in _DISPLAYS:
            draw_displays(sheet, self.words(f"page-{page}"), _DISPLAYS[page])
        else:
            _DRAWINGS[page](sheet)
        return sheet

    def describe(self, view: View[State], page: str) -> Sequence[Section]:
        t, state = self.terms, view.known
        if page == HAND and view.seat is not None:
            sections = telling_players.hand(t, state, view.seat)
        elif page in BOARDS:
            sections = telling_players.player_board(t, state, BOARDS.index(page))
        elif page in REGIONS:
            sections = telling_table.region(t, state, REGIONS.index(page))
        elif page in _DISPLAYS:
            sections = telling_table.displays(t, state, _DISPLAYS[page])
        else:
            sections = _TELLINGS.get(page, telling_table.forest)(t, state)
        return _within_limit(sections)

    def summary(self, view: View[State]) -> Sequence[str]:
        return [] if view.seat is None else telling_players.summary(self.terms, view.known, view.seat)

    def hand_key(self, view: View[State]) -> int:
        return view.known.year

    def explain_refusal(self, view: View[State], refusal: Refusal) -> str:
        return prompts.refusal(self.terms, view.known, _viewer(view), refusal)

    def plan_choice(self, view: View[State], plan: Option) -> Choice:
        return plan_choice(self.terms, plan)

    def lessons(self, view: View[State], decision: Decision) -> Sequence[str]:
        return prompts.lessons(view.known, _viewer(view), decision)

    def cards(self) -> Sequence[Card]:
        return catalogue.entries(self.terms)

    def draw_card(self, key: str) -> Canvas:
        return catalogue.draw_card(self.terms, key)

    def legend(self) -> Sequence[tuple[str, str]]:
        return catalogue.legend(self.terms)

    def draw_legend(self) -> Canvas:
        return catalogue.draw_legend(self.terms)

    def verdict(self, view: View[State]) -> Sequence[str]:
        t, state = self.terms, view.known
        lines = [f"🔮 {self.who(s)}: {telling_players.assignment(t, p)}" for s, p in enumerate(state.players)]
        if state.tengu:
            key = "verdict-won" if self.game.winners(state) else "verdict-lost"
            level = t(f"option-tengu-{state.tengu.level}")
            lines.insert(0, t(key, level=level, vp=tengu_score(t.c, state).total))
        return [clipped(line, 300) for line in lines]

    def rule_values(self) -> dict[str, int | str]:
        c = self.terms.c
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


_DRAWINGS = {
    FOREST: draw_forest,
    PRICES: draw_prices,
    HILLS: draw_hills,
    GARDEN: draw_garden,
    PATHS: draw_paths,
    KODAMA: draw_lake,
    SCORES: draw_scores,
    TENGU: draw_tengu,
}
_TELLINGS = {
    PRICES: telling_table.prices,
    HILLS: telling_table.hills,
    GARDEN: telling_table.garden,
    PATHS: telling_table.paths,
    KODAMA: telling_table.lake,
    SCORES: telling_players.scores,
    TENGU: telling_table.tengu,
}
