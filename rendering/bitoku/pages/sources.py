"""Which pages there are, and which of them each decision is shown on."""

from collections.abc import Callable, Sequence
from functools import partial

from games.bitoku.components import BUILDING, CRYSTAL, DRAGONFLY, HOME, MITAMA, SHOPS
from games.bitoku.kinds import DecisionKind, EventKind
from games.bitoku.rules.context import effect_of
from games.bitoku.state import State
from games.core import View
from rendering.bitoku.art import map as forest_map
from rendering.bitoku.art import scenery
from rendering.bitoku.art.palette import GROUNDS
from rendering.bitoku.pages import contents
from rendering.bitoku.pages.board import draw_board
from rendering.bitoku.pages.forest import draw_forest
from rendering.bitoku.pages.garden import draw_garden
from rendering.bitoku.pages.hand import draw_hand
from rendering.bitoku.pages.hills import draw_favours, draw_hills
from rendering.bitoku.pages.kodama import draw_kodama
from rendering.bitoku.pages.market import draw_market, draw_stalls
from rendering.bitoku.pages.painter import Painter
from rendering.bitoku.pages.paths import draw_paths
from rendering.bitoku.pages.region import draw_region, draw_regions
from rendering.bitoku.pages.scores import draw_scores
from rendering.bitoku.pages.tengu import draw_tengu
from rendering.bitoku.text import describe, describe_players
from rendering.bitoku.text.names import Names
from rendering.kit.canvas import Canvas
from rendering.presenter import Focus, PageSource, Piece, Section

FOREST, HAND, REGIONS, MARKET, HILLS = "forest", "hand", "regions", "market", "hills"
PATHS, KODAMA, TENGU, SCORES = "paths", "kodama", "tengu", "scores"
WORKSHOP, SPIRITS, GARDEN = "workshop", "spirits", "garden"
# Old messages may still ask for these.
FORMER_KEYS = {"prices": MARKET}

_STALLS = {WORKSHOP: (BUILDING, CRYSTAL), SPIRITS: (MITAMA, DRAGONFLY)}
_PAGE_FOR: dict[str, str] = {
    DecisionKind.RESOURCES: MARKET,
    DecisionKind.MOVE: PATHS,
    **dict.fromkeys((DecisionKind.KODAMA, DecisionKind.PUSH), KODAMA),
    **dict.fromkeys((DecisionKind.TURN, DecisionKind.PLACE, DecisionKind.SITE), FOREST),
    **dict.fromkeys((DecisionKind.DISCARD, DecisionKind.CARD, DecisionKind.KEEP_VISION), HAND),
}
_LESSON_PAGES = {
    **dict.fromkeys(("wares", "kinds", "buildings", "crystals"), MARKET),
    **dict.fromkeys(("keepsakes", "virtues", "rocks"), HILLS),
    **dict.fromkeys(("kodama", "neutral-kodama"), KODAMA),
    "goal": FOREST,
    "steps": PATHS,
    "regions": REGIONS,
    "ascension": SCORES,
}
# At the end of a turn, the last of these events picks the page that shows what came of it.
_OUTCOMES: dict[str, str] = {
    EventKind.WALKED: PATHS,
    EventKind.PUSHED: KODAMA,
    EventKind.DREW_BITOKU: "board-{seat}",
    **dict.fromkeys((EventKind.BUILT, EventKind.PLACED, EventKind.CROSSED), FOREST),
    **dict.fromkeys((EventKind.PLAYED, EventKind.SOCKETED, EventKind.JOINED), "board-{seat}"),
    **dict.fromkeys((EventKind.TOOK_ROCK, EventKind.SEATED_PILGRIM, EventKind.TOOK_BITOKU), "board-{seat}"),
}


class Pages:
    """The pages of one view."""

    def __init__(self, t: Names, view: View[State]) -> None:
        self.t = t
        self.view = view
        self.state = view.known

    def _page(
        self,
        title: str,
        backdrop: Callable[[], str],
        draw: Callable[..., None],
        tell: Callable[..., Sequence[Section]],
        pieces: Callable[..., Sequence[Piece]],
        *args: object,
    ) -> PageSource:
        """`args` say which seat, region or displays the page shows."""

        def drawn(focus: Focus) -> Canvas:
            painter = Painter(self.t, self.view, focus, backdrop())
            draw(painter, *args)
            return painter

        given = (self.t, self.state, *args)
        return PageSource(title, drawn, partial(tell, *given), partial(pieces, *given))

    def listed(self) -> dict[str, PageSource]:
        """What Look offers. A close-up is among them only while its decision is open."""
        t, state, seat, page = self.t, self.state, self.view.seat, self._page
        walker = state.active if seat is None else seat
        pages = {
            FOREST: page(t("page-forest"), forest_map.forest, draw_forest, describe.forest, contents.forest)
        }
        if seat is not None:
            pages[HAND] = page(
                t("page-hand"), scenery.dusk, draw_hand, describe_players.hand, contents.hand, seat
            )
        if (key := _close_up(state)) and (source := self.close_up(key)):
            pages[key] = source
        pages |= {
            REGIONS: page(t("page-regions"), scenery.regions, draw_regions, _tell_regions, contents.regions),
            MARKET: page(t("page-market"), scenery.dusk, draw_market, describe.prices, contents.displays),
            HILLS: page(t("page-hills"), scenery.hills, draw_hills, _tell_hills, contents.hills),
            PATHS: page(
                t("page-paths"),
                scenery.mountain,
                draw_paths,
                describe.paths,
                partial(contents.paths, seat=walker),
            ),
            KODAMA: page(t("page-kodama"), scenery.lake, draw_kodama, describe.kodama, contents.kodama),
        }
        for owner in range(len(state.players)):
            title, tell = t("page-board", who=t.who(owner)), describe_players.player_board
            pages[f"board-{owner}"] = page(title, scenery.grove, draw_board, tell, contents.board, owner)
        if state.tengu:
            pages[TENGU] = page(t("page-tengu"), scenery.dusk, draw_tengu, describe.tengu, contents.tengu)
        title = t("page-final" if state.phase == "over" else "page-scores")
        pages[SCORES] = page(title, scenery.dusk, draw_scores, describe_players.scores, contents.scores)
        return pages

    def close_up(self, key: str) -> PageSource | None:
        t, page = self.t, self._page
        if key == GARDEN:
            pieces = partial(
                contents.garden, seat=self.state.active if self.view.seat is None else self.view.seat
            )
            return page(t("page-garden"), scenery.dusk, draw_garden, describe.garden, pieces)
        if key in _STALLS:
            draw = partial(draw_stalls, title=t(f"page-{key}"))
            return page(
                t(f"page-{key}"), scenery.dusk, draw, describe.displays, contents.displays, _STALLS[key]
            )
        for region in range(HOME):
            if key == f"region-{region}":
                ground = partial(GROUNDS.__getitem__, region)
                return page(t.region(region), ground, draw_region, describe.region, contents.region, region)
            if key == f"hill-{region}":
                title = t("page-hill", region=t.region(region))
                return page(title, scenery.dusk, draw_favours, _tell_hill, contents.hill, region)
        return None


def _tell_regions(t: Names, state: State) -> list[Section]:
    return [section for region in range(HOME) for section in describe.region(t, state, region)]


def _tell_hills(t: Names, state: State) -> list[Section]:
    return [*describe.hills(t, state), *describe.garden(t, state)]


def _tell_hill(t: Names, state: State, region: int) -> list[Section]:
    hill = [section for section in describe.hills(t, state) if section.title == t.region(region)]
    return [*hill, *describe.garden(t, state)]


def _close_up(state: State) -> str | None:
    """The page that exists for the sake of the present task."""
    task = state.tasks[-1] if state.tasks else None
    if task is None:
        return None
    if task.kind == DecisionKind.VISIT:
        return f"region-{task.args[0]}"
    if task.kind == DecisionKind.FAVOUR:
        return f"hill-{task.args[0]}"
    if task.kind in (DecisionKind.PAY, DecisionKind.BUY):
        tile = task.args[0] if task.kind == DecisionKind.PAY else SHOPS[effect_of(task).kind][0]
        return WORKSHOP if tile in _STALLS[WORKSHOP] else SPIRITS
    return GARDEN if task.kind == DecisionKind.ROCK else None


def table_page(view: View[State], focus: Focus) -> str:
    state, decision, seat = view.known, focus.decision, focus.seat
    if state.phase == "over":
        return SCORES
    if decision is None or seat is None or (decision.secret and view.seat != seat):
        return FOREST
    if decision.kind == DecisionKind.DRAFTED and state.phase == "spring":
        return HAND
    if decision.kind == DecisionKind.END:
        own = [_OUTCOMES[e.kind] for e in focus.recent if e.seat == seat and e.kind in _OUTCOMES]
        return own[-1].format(seat=seat) if own else FOREST
    return _close_up(state) or _PAGE_FOR.get(decision.kind, f"board-{seat}")


def lesson_page(state: State, lesson: str) -> str | None:
    """A close-up already shows the things that its lessons are about, and larger."""
    return None if _close_up(state) else _LESSON_PAGES.get(lesson)


def whole_table(state: State) -> list[str]:
    boards = [f"board-{seat}" for seat in range(len(state.players))]
    return [FOREST, REGIONS, MARKET, HILLS, PATHS, KODAMA, *boards, *([TENGU] if state.tengu else [])]
