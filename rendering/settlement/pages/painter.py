"""What a picture is drawn from, with the parts that every page shares."""

from collections.abc import Sequence

from games.core import Option, View
from games.settlement.kinds import ROUNDS, EventKind, Move, Submenu, option
from games.settlement.rules.decisions import menu_options
from games.settlement.rules.turn import TurnContext
from games.settlement.scoring import score
from games.settlement.state import State
from rendering.kit.canvas import WIDTH, Canvas
from rendering.kit.geometry import Box
from rendering.presenter import Focus
from rendering.settlement.art.icons import ICONS
from rendering.settlement.art.palette import CREAM, GOLD, INK, PAPER, TIMBER, TIMBER_DARK
from rendering.settlement.text import symbols
from rendering.settlement.text.names import Names

MARGIN = 12
_PLOT_EVENTS = (
    EventKind.EXPLORED,
    EventKind.MONSTER,
    EventKind.FOUGHT,
    EventKind.FORTIFIED,
    EventKind.OUTPOST,
)


class Painter:
    def __init__(
        self, names: Names, view: View[State], focus: Focus, seat_names: Sequence[str], status: str
    ) -> None:
        self.names = names
        self.words = names.words
        self.catalogue = names.catalogue
        self.state = view.known
        self.seat_names = seat_names
        self.status = status
        self.recent = focus.recent
        # Whose purse and prices the market shows.
        self.shopper = self.state.active if focus.decision or view.seat is None else view.seat
        self.buttons = frozenset(focus.decision.options if focus.decision else ())
        turn = TurnContext(self.catalogue, self.state)
        menus = [Submenu(button.args[0]) for button in self.buttons if button.kind == Move.MENU]
        self.within_reach: frozenset[Option] = self.buttons.union(
            *(menu_options(turn, menu) for menu in menus)
        )

    def offers(self, move: Move, index: int) -> bool:
        """Whether a button names this thing."""
        return option(move, index) in self.buttons

    def changed_plots(self, seat: int) -> set[int]:
        return {event.args[1] for event in self.recent if event.seat == seat and event.kind in _PLOT_EVENTS}

    def changed_lots(self, seat: int) -> set[int]:
        return {
            event.args[1] for event in self.recent if event.seat == seat and event.kind == EventKind.BUILT
        }

    def mentioned(self, kind: EventKind, argument: int = 0) -> set[int]:
        return {event.args[argument] for event in self.recent if event.kind == kind}

    def total(self, seat: int) -> int:
        return score(self.catalogue, self.state.players[seat]).total

    def canvas(self, height: int, background: str) -> Canvas:
        return Canvas(height, background, ICONS)

    def title(self, canvas: Canvas, text: str) -> None:
        canvas.text(text, 28, 42, 48, INK, bold=True, width=560, halo=CREAM)
        self.round_track(canvas)

    def round_track(self, canvas: Canvas) -> None:
        plate = Box(WIDTH - MARGIN - 316, 10, 316, 60)
        canvas.panel(plate, TIMBER_DARK, radius=30)
        for number in range(1, ROUNDS + 1):
            x, now = plate.x + 33 + (number - 1) * 50, number == self.state.round
            if now:
                canvas.disc(x, plate.cy, 54, GOLD)
            elif number < self.state.round:
                canvas.disc(x, plate.cy, 42, TIMBER)
            size, colour = (40, INK) if now else (28, CREAM)
            canvas.text(str(number), x, plate.cy, size, colour, bold=True, align="center")

    def purse(self, canvas: Canvas, seat: int, y: float) -> None:
        """A bar with the seat's settlers, goods and points."""
        player = self.state.players[seat]
        bar = Box(MARGIN, y, WIDTH - 2 * MARGIN, 64)
        canvas.panel(bar, PAPER, outline=TIMBER, radius=16, shadow=True)
        piles = [
            (symbols.PASS if player.passed else symbols.SETTLER, player.settlers),
            (symbols.GOODS[-1], player.goods[-1]),
            *zip(symbols.GOODS[:-1], player.goods, strict=False),
            (symbols.POINTS, self.total(seat)),
        ]
        for (icon, count), cell in zip(piles, Box(bar.x + 6, y, bar.width - 24, 64).grid(8, 1), strict=True):
            canvas.icon(icon, cell.x + 32, cell.cy, 52)
            canvas.text(
                str(count), cell.x + 62, cell.cy, 44, INK if count else "#6f6048", bold=count > 0, width=72
            )
