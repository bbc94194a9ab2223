"""All that a process which draws pictures runs."""

import gc
import pickle

from games.core import View
from games.registry import game_names
from rendering.kit.canvas import Canvas
from rendering.presenter import Focus
from rendering.registry import AnyPresenter, presenter_class
from rendering.words import DEFAULT_LANGUAGE, Words

# New objects. At Python's usual 700, a press meets several collections, which find next to nothing.
COLLECT_EVERY = 5000


def prepare() -> None:
    """Import the games and parse their words now, and not while somebody waits."""
    for game in game_names():
        presenter_class(game)
        Words(DEFAULT_LANGUAGE, game)("game-name")
    # What is loaded by now stays for good, so no later collection need pause to walk through it.
    gc.collect()
    gc.freeze()
    gc.set_threshold(COLLECT_EVERY, 2)


def paint(order: bytes) -> bytes:
    """The PNG of a pickled function that returns a canvas. Only the bot's own process sends these."""
    canvas: Canvas = pickle.loads(order)()
    return canvas.png()


def draw_page(presenter: AnyPresenter, seat: int | None, known: bytes, page: str, focus: Focus) -> Canvas:
    """From a view as the game dumps it, which is far quicker to send than its pickle."""
    return presenter.draw(View(seat, presenter.game.load(known)), page, focus)
