"""The pieces that come in several colours, values or sizes. Unless a size is given, it is 100 by 100."""

from functools import cache, lru_cache

from rendering.bitoku.art.palette import GOLD, INK, LACQUER, PAPER, SAND, TIMBER, WATER
from rendering.bitoku.art.shapes import drawing, mirrored, plain, stroked
from rendering.kit.svg import circle, ellipse, line, path, placed, rect, svg

_PIPS = {
    0: (),
    1: ((50, 50),),
    2: ((30, 30), (70, 70)),
    3: ((27, 27), (50, 50), (73, 73)),
    4: ((30, 30), (70, 30), (30, 70), (70, 70)),
    5: ((27, 27), (73, 27), (50, 50), (27, 73), (73, 73)),
    6: ((31, 25), (69, 25), (31, 50), (69, 50), (31, 75), (69, 75)),
}
_SKIN, _STRAW = "#ffe0bd", "#e8bf68"


@cache
def die(value: int, fill: str = PAPER, pips: str = INK) -> str:
    """A value of 0 is a die that has none yet."""
    dots = "".join(circle(x, y, 13 if value == 1 else 9.5, pips, stroke="none") for x, y in _PIPS[value])
    return drawing(rect(4, 4, 92, 92, fill, 20, stroke=pips) + dots)


def pilgrim(robe: str = "#4f8fd0") -> str:
    return (
        stroked("M46 68L32 92M52 68L62 80L64 93", "#4a4258", 7)
        + line("M20 38L16 95", "#8a5a26", 5)
        + path("M40 40L32 74H68L60 40Z", robe)
        + stroked("M44 48L22 58", robe, 6)
        + circle(48, 30, 13, _SKIN)
        + path("M20 26L49 3L78 26Q49 33 20 26Z", _STRAW)
    )


def seated_pilgrim(robe: str = "#9a6fd0") -> str:
    return (
        path("M38 44L14 72L22 78L34 66V80H66V66L78 78L86 72L62 44Z", robe)
        + path("M8 86Q10 72 50 78Q90 72 92 86Q90 97 50 94Q10 97 8 86Z", robe)
        + circle(50, 32, 14, _SKIN)
        + path("M21 27L50 3L79 27Q50 34 21 27Z", _STRAW)
    )


def dragonfly() -> str:
    wing = path("M48 40Q26 2 5 12Q0 44 48 46Q8 46 12 72Q34 82 48 48Z", "#4fb0f2")
    wing += path("M40 37Q26 16 14 19Q14 34 40 37Z", "#c9ecff", stroke="none")
    return wing + mirrored(wing, 50) + path("M45 30H55L53 95H47Z", "#27407a") + circle(50, 24, 8, "#27407a")


def rock() -> str:
    return (
        path("M20 95L26 74L24 14Q50 0 76 14L74 74L80 95Z", "#9ea3ab")
        + path("M27 32H73V43H27Z", "#5d626d", stroke="none")
        + path("M27 15Q50 3 73 15V22Q60 28 52 20Q40 28 27 22Z", "#7dbb5e", stroke="none")
        + path("M45 32L39 62H61L55 32", "#bcc1c8")
        + line("M38 75H62M26 32H74", INK, 4)
    )


@cache
def figure(robe: str, *, seated: bool = False) -> str:
    """A pilgrim in a seat's colour."""
    return drawing((seated_pilgrim if seated else pilgrim)(robe))


@lru_cache(maxsize=64)
def roof(tiles: str, width: int, height: int) -> str:
    slope, eaves = min(26, width // 5), height - 8
    top = f"M3 {eaves}Q{slope - 4} {eaves - 6} {slope} 6H{width - slope}"
    top += f"Q{width - slope + 4} {eaves - 6} {width - 3} {eaves}Q{width / 2} {eaves + 10} 3 {eaves}Z"
    return drawing(
        path(top, tiles) + rect(slope - 5, 2, width - 2 * slope + 10, 7, tiles, 3), width, height, 3
    )


@lru_cache(maxsize=16)
def torii(width: int, height: int) -> str:
    post = rect(16, 20, 15, height - 22, LACQUER) + rect(13, height - 16, 21, 14, "#3a2c28")
    lintel = f"M2 4Q{width / 2} 18 {width - 2} 4L{width - 8} 22Q{width / 2} 30 8 22Z"
    body = post + mirrored(post, width / 2) + rect(7, 34, width - 14, 10, LACQUER) + path(lintel, LACQUER)
    return drawing(body, width, height, 3)


@cache
def curtain(cloth: str) -> str:
    """Hangs in a card slot until a yokai comes, 200 by 250."""
    strips = "".join(path(f"M{x} 12h60v196q-30 14 -60 0Z", cloth) for x in (8, 70, 132))
    hem = line("M12 184q14 -12 28 0t26 0M74 184q14 -12 28 0t26 0M136 184q14 -12 28 0t26 0", PAPER, 4)
    crest = rect(8, 12, 184, 130, cloth, stroke="none") + circle(100, 92, 46, PAPER)
    return drawing(strips + hem + crest + rect(2, 4, 196, 13, TIMBER, 6), 200, 250, 3)


@lru_cache(maxsize=32)
def niche(rim: str, blanket: str, width: int) -> str:
    """A crystal's empty place, 132 high, with a pilgrim asleep in it."""
    arch = path(f"M3 129V56Q3 3 {width / 2} 3T{width - 3} 56V129Z", "#2a2540", stroke=rim, stroke_width=5)
    sleeper = (
        circle(-28, 76, 13, _SKIN)
        + line("M-32 78q4 4 8 0", INK, 2)
        + path("M-52 80L-46 54L-18 60Z", _STRAW)
        + path("M-18 90Q-18 62 8 64Q44 62 46 90Z", blanket, stroke=PAPER, stroke_width=2)
    )
    return drawing(arch + placed(width / 2 + 3, 0, 1, sleeper), width, 132, 2.5)


@cache
def pennant(cloth: str) -> str:
    """A building marker, or the stake of a free plot."""
    ground = ellipse(44, 88, 38, 10, "#000", stroke="none", fill_opacity=0.18)
    return drawing(
        ground + stroked("M26 88V8", TIMBER, 4, 2.5) + path("M29 10H84L72 34L84 58H29Z", cloth), line=3
    )


@lru_cache(maxsize=32)
def awning(cloth: str, width: int) -> str:
    """A stall's roof, 64 high."""
    step = (width - 6) / 14
    stripes = "".join(
        path(
            f"M{3 + n * step:.0f} 4h{step:.0f}v42q{-step / 2:.0f} 26 {-step:.0f} 0Z",
            PAPER if n % 2 else cloth,
        )
        for n in range(14)
    )
    return drawing(stripes, width, 64, 3)


# A free die space: a tree stump, seen from above.
STUMP = drawing(
    path("M7 46V66Q2 78 12 80Q28 96 50 94Q72 96 88 80Q98 78 93 66V46Z", "#8a5a34")
    + ellipse(50, 45, 43, 36, "#ecc992")
    + plain(
        ellipse(50, 45, 29, 23, "#e3bb80", stroke="none") + ellipse(50, 45, 15, 11, "#ecc992", stroke="none")
    ),
    line=3,
)
LILY_PAD = svg(100, 100, path("M51 38L66 5A48 48 0 1 1 42 3Z", "#8fd48a"))
STEPPING_STONE = drawing(
    path("M5 50Q4 14 50 12Q96 14 95 50V60Q92 90 50 90Q8 90 5 60Z", "#b3a88e")
    + path("M5 50Q4 14 50 12Q96 14 95 50Q92 80 50 80Q8 80 5 50Z", "#efe6cf"),
    line=3,
)
CHEST = drawing(
    path("M8 50Q8 18 30 18H70Q92 18 92 50Z", "#b5472f")
    + rect(8, 50, 84, 38, "#93361f", 4)
    + path("M22 20H32V88H22Z M68 20H78V88H68Z", GOLD)
    + rect(42, 42, 16, 20, GOLD, 4),
    line=3,
)
GLOW = svg(100, 100, *(plain(circle(50, 50, radius, "#fff8d8", fill_opacity=0.25)) for radius in (50, 40)))
CUSHION = drawing(rect(4, 8, 76, 26, "#c9a24e", 13) + line("M18 19H66", "#a37d2c", 3), 84, 40, 3)
RAKED_RINGS = svg(
    140,
    84,
    *(plain(ellipse(70, 42, r, r * 0.58, SAND, stroke="#cfbd8b", stroke_width=3)) for r in (66, 46, 26)),
)
LOTUS_POND = svg(
    190,
    116,
    plain(
        ellipse(95, 62, 91, 50, WATER, stroke="#e3d5a4", stroke_width=6) + ellipse(95, 46, 46, 16, "#4fa572")
    ),
)
