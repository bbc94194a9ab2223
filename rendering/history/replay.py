"""A whole game as an animated GIF."""

import zlib
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from PIL import Image

from games.core import Event, View
from rendering.history.colors import darkened, lightened
from rendering.history.gif import animation
from rendering.kit.canvas import WIDTH, Canvas
from rendering.kit.geometry import Box
from rendering.presenter import Focus
from rendering.registry import AnyPresenter

T = TypeVar("T")

# Discord takes 10 MiB, and the rest of the request counts too.
MAX_BYTES = 9 << 20
MAX_FRAMES = 120
FRAME_MS, LAST_FRAME_MS = 700, 5000

_SCALE = 2 / 3
_BAR_HEIGHT = 72


class _DrawnPage(NamedTuple):
    """A drawn page. It waits compressed, because the frame's height is known only once all are drawn."""

    number: int
    size: tuple[int, int]
    pixels: bytes


def replay(
    presenter: AnyPresenter,
    frames: Sequence[tuple[View[Any], Sequence[Event]]],
    names: Sequence[Sequence[str]] = (),
) -> bytes:
    """Each frame is a view and the events that led to it. The first and the last are always shown.

    With `names`, each frame has the players of its own time.
    """
    if not frames:
        raise ValueError("a replay needs at least one frame")
    presenters = [type(presenter)(presenter.game, presenter.words, each) for each in names] or [
        presenter
    ] * len(frames)
    pages = [_draw(presenters[i], *frames[i], i + 1) for i in _evenly_picked(range(len(frames)), MAX_FRAMES)]
    # A frame is under 1 MiB even if it is pure noise, so thinning always gets there.
    while len(gif := animation(_gif_frames(presenter, pages))) > MAX_BYTES and len(pages) > 2:
        pages = _evenly_picked(pages, max(2, int(0.9 * len(pages) * MAX_BYTES / len(gif))))
    return gif


def _evenly_picked(items: Sequence[T], most: int) -> list[T]:
    if len(items) <= most:
        return list(items)
    return [items[round(index * (len(items) - 1) / (most - 1))] for index in range(most)]


def _scaled(canvas: Canvas) -> Image.Image:
    image = canvas.image
    return image.resize((round(image.width * _SCALE), round(image.height * _SCALE)), Image.Resampling.HAMMING)


def _draw(presenter: AnyPresenter, view: View[Any], events: Sequence[Event], number: int) -> _DrawnPage:
    focus = Focus(recent=[event for event in events if event.visible_to(view.seat)])
    page = _scaled(presenter.draw(view, presenter.table_page(view, focus), focus))
    return _DrawnPage(number, page.size, zlib.compress(page.tobytes(), 1))


def _gif_frames(presenter: AnyPresenter, pages: Sequence[_DrawnPage]) -> Iterator[tuple[Image.Image, int]]:
    tallest, total = max(page.size[1] for page in pages), pages[-1].number
    for page in pages:
        bar = _scaled(_progress_bar(presenter, page.number, total))
        picture = Image.frombytes("RGB", page.size, zlib.decompress(page.pixels))
        frame = Image.new("RGB", (bar.width, bar.height + tallest), darkened(presenter.accent))
        frame.paste(bar)
        frame.paste(picture, ((bar.width - picture.width) // 2, bar.height + (tallest - picture.height) // 2))
        yield frame, LAST_FRAME_MS if page.number == total else FRAME_MS


def _progress_bar(presenter: AnyPresenter, number: int, total: int) -> Canvas:
    accent, middle = presenter.accent, _BAR_HEIGHT / 2
    canvas = Canvas(_BAR_HEIGHT, darkened(accent))
    title = canvas.text(presenter.words("history-replay-title"), 24, middle, 38, "#fff", bold=True, width=260)
    canvas.text(f"{number}/{total}", WIDTH - 24, middle, 38, "#fff", align="right", width=160)
    track = Box(title.right + 36, middle - 8, WIDTH - 210 - title.right - 36, 16)
    reached = track.width * ((number - 1) / (total - 1) if total > 1 else 1)
    canvas.panel(track, darkened(accent, 0.85), radius=8)
    canvas.panel(track._replace(width=max(track.height, reached)), lightened(accent, 0.55), radius=8)
    canvas.disc(track.x + reached, middle, 34, "#fff")
    return canvas
