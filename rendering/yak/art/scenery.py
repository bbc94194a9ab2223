"""The backdrops: sky, ranges, meadow and road. None changes during a game, so each is rasterised once."""

from functools import cache

from rendering.kit.canvas import WIDTH
from rendering.kit.geometry import Box
from rendering.kit.seats import SEAT_COLORS, SEAT_TINTS
from rendering.kit.svg import circle, clipped, element, group, line, path, placed, rect, svg
from rendering.yak.art.palette import DARK_WOOD, DUSK, MEADOW, ROAD, SKY, WOOD, inked

_VERGE = "#c5a56d"
_FLAGS = ("#2c66c9", "#fff", "#d63c34", "#3d9a4a", "#f7ce3e")
# Where each peak of a range stands, as a share of the width, and how tall it is.
_PEAKS = ((0.02, 0.7), (0.36, 0.78), (0.19, 1.0), (0.66, 0.72), (0.52, 0.95), (0.99, 0.75), (0.83, 1.0))

RING_TOP, RING_BOTTOM = 578, 1018
RING_LEFT, RING_RIGHT = 52, WIDTH - 52
# The middle of each stop, clockwise from the top left, by the number of carts. The first two are at the top.
STOPS = {3: (272, 808, 540), 4: (272, 808, 808, 272)}


def _peak(x: float, foot: float, height: float, half: float, rock: str, shade: str, snow: str) -> str:
    shape = group(
        path("M-100 100L-52 46L-40 44L0 0L34 36L46 40L100 100Z", rock),
        path("M0 0L34 36L46 40L100 100H22L4 62L12 40Z", shade),
        path("M0 0L28 30L17 27L11 38L1 27L-11 36L-17 28L-30 33Z", snow),
    )
    return group(shape, transform=f"translate({x} {foot - height}) scale({half / 100} {height / 100})")


def _range(width: float, foot: float, height: float, rock: str, shade: str, snow: str = "#fff") -> str:
    return "".join(
        _peak(width * at, foot, height * tall, max(height * tall, width / 6), rock, shade, snow)
        for at, tall in _PEAKS
    )


def _bunting(left: float, top: float, right: float, bottom: float, count: int) -> str:
    """A sagging string of prayer flags."""
    steps = [index / (count + 1) for index in range(count + 2)]
    points = [(left + (right - left) * t, top + (bottom - top) * t + 90 * t * (1 - t)) for t in steps]
    cord = " ".join(f"{x:.0f},{y:.0f}" for x, y in points)
    flags = "".join(
        path(f"M{x - 11:.0f} {y:.0f}h22v27l-22 2Z", _FLAGS[index % len(_FLAGS)])
        for index, (x, y) in enumerate(points[1:-1])
    )
    return group(element("polyline", points=cord, fill="none", stroke=DARK_WOOD, stroke_width=2), flags)


def _pine(x: float, y: float, scale: float = 1.0) -> str:
    return placed(
        x,
        y,
        scale,
        path("M-4 0V-14H4V0Z", DARK_WOOD),
        path("M0-78L15-52H9L22-31H14L28-10H-28L-14-31H-22L-9-52H-15Z", "#4c7d52"),
        path("M0-78L15-52H9L22-31H14L28-10H0Z", "#396645"),
    )


def _meadow(top: float, height: float) -> str:
    tufts = "".join(
        f"M{index * 397 % WIDTH} {top + 40 + index * 211 % max(1, height - top - 40)}l-5-9m9 9v-13m4 13l5-9"
        for index in range(int(height - top) // 14)
    )
    return group(
        path(f"M0 {top}Q270 {top - 36} 540 {top - 6}T{WIDTH} {top - 12}V{height}H0Z", MEADOW),
        line(tufts, "#93b268", 3),
    )


def _road(shape: str) -> str:
    return group(
        group(shape, stroke=_VERGE, stroke_width=76),
        group(shape, stroke=ROAD, stroke_width=64),
        group(shape, stroke="#dbbf8a", stroke_width=4, stroke_dasharray="20 22"),
        fill="none",
    )


def terrace_boxes(players: int) -> list[Box]:
    stops = STOPS[max(3, players)][:players]
    return [Box(x - 260, 84 if seat < 2 else 1052, 520, 290) for seat, x in enumerate(stops)]


def _framed_terrace(seat: int, box: Box) -> str:
    """With a pointer toward the cart at its stop."""
    width, height, colour = round(box.width), round(box.height), SEAT_COLORS[seat]
    edge, tip = (height - 2, 28) if seat < 2 else (2, -28)
    return placed(
        box.x,
        box.y,
        1,
        _terrace(width, height, height - 14, SEAT_TINTS[seat]),
        rect(2, 2, width - 4, height - 4, "none", radius=18, stroke=colour, stroke_width=4),
        path(f"M{width / 2 - 34} {edge}l34 {tip}l34 {-tip}Z", colour),
    )


@cache
def ring_road(height: int, players: int) -> str:
    ring = rect(RING_LEFT, RING_TOP, RING_RIGHT - RING_LEFT, RING_BOTTOM - RING_TOP, radius=150)
    pines = [(905, 740, 1.0), (948, 765, 0.8)]
    if players < 4:
        pines += [(160, 930, 1.1), (215, 965, 0.9), (860, 950, 1.2), (925, 915, 0.85)]
    if players == 3:
        pines += [(80, 1210, 1.4), (175, 1290, 1.7), (900, 1230, 1.6), (1000, 1310, 1.3)]
    return svg(
        WIDTH,
        height,
        rect(0, 0, WIDTH, height, SKY),
        _range(WIDTH, 480, 470, "#a9bfdc", "#91a9cc"),
        _meadow(470, height),
        _road(ring),
        _peak(590, 826, 236, 270, "#7f8fae", "#64739a", "#fff"),
        "".join(_pine(*pine) for pine in pines),
        "".join(_framed_terrace(seat, box) for seat, box in enumerate(terrace_boxes(players))),
    )


@cache
def building_site(height: int) -> str:
    """A tower's hill below the range, with the road in front."""
    return svg(
        WIDTH,
        height,
        rect(0, 0, WIDTH, height, SKY),
        _range(WIDTH, 640, 330, "#b9cce4", "#a5badb"),
        _bunting(540, 150, -10, 250, 14),
        _bunting(540, 150, WIDTH + 10, 250, 14),
        line("M540 138V230", DARK_WOOD, 7),
        _meadow(630, height),
        _pine(60, 660, 1.6),
        _pine(1025, 655, 1.4),
        inked(path("M150 644H930L948 672H132Z", "#a39d92")),
        _road(path(f"M0 1022H{WIDTH}")),
    )


def _terrace(width: int, height: int, ground: int, sky: str) -> str:
    return clipped(
        f"frame-{sky[1:]}",
        rect(0, 0, width, height, radius=20),
        rect(0, 0, width, height, sky),
        group(_range(width, ground, ground * 0.62, DUSK, DUSK), opacity=0.13),
        rect(0, ground, width, height - ground, "#8fb068"),
    )


@cache
def terrace(width: int, height: int, ground: int, sky: str) -> str:
    """A rounded window on one hill."""
    return svg(width, height, _terrace(width, height, ground, sky))


@cache
def evening(height: int) -> str:
    stars = "".join(circle(index * 397 % WIDTH, index * 131 % 420, 2, "#8795c4") for index in range(40))
    ranges = _range(WIDTH, height, height * 0.6, "#3c4b7c", "#32406d", "#8795c4")
    return svg(WIDTH, height, rect(0, 0, WIDTH, height, DUSK), stars, ranges)


def _awning(stripe: int) -> str:
    shape = f"M{30 + stripe * 32.9:.1f} 4h32.9L{2 + (stripe + 1) * 40.9:.1f} 58a20.4 17 0 0 1-40.9 0Z"
    return path(shape, "#fff" if stripe % 2 else "#c43a3a")


MARKET_STALL = svg(
    290,
    190,
    path("M16 50H24V130H16ZM266 50H274V130H266Z", DARK_WOOD),
    inked(path("M4 104H286V184H4Z", WOOD)),
    path("M0 98H290V108H0Z", DARK_WOOD),
    inked(*map(_awning, range(7))),
)
