"""The drawing that stands for each emoji, in a box of 100 by 100. Each looks like its emoji does in chat."""

from rendering.bitoku.art.palette import GOLD, INK, PAPER, VERMILION
from rendering.bitoku.art.pieces import dragonfly, pilgrim, rock, seated_pilgrim
from rendering.bitoku.art.portraits import FAMILY_SIGNS, TENGU_MASK
from rendering.bitoku.art.shapes import drawing, stroked
from rendering.bitoku.notation import EMOJI, REGION_EMOJI
from rendering.kit.svg import circle, ellipse, line, path, rect, rotated


def _eyes(y: float, apart: float = 11, size: float = 5) -> str:
    return "".join(ellipse(50 + side, y, size, size * 1.4, INK, stroke="none") for side in (-apart, apart))


def _hall(wall: str, roof: str) -> str:
    return (
        rect(22, 52, 56, 40, wall)
        + rect(42, 66, 16, 26, "#5a3a22")
        + path("M4 54Q26 46 32 18H68Q74 46 96 54Q50 64 4 54Z", roof)
    )


def _heart(fill: str, cut: str) -> str:
    """A crystal. Each colour has a cut of its own, so that colour does not stand alone."""
    outline = "M50 26L66 10H82L96 26V48L50 94L4 48V26L18 10H34Z"
    return path(outline, fill) + cut + path(outline, "none")


def _crest(fill: str, sign: str) -> str:
    """A virtue: its sign on a round family crest."""
    return circle(50, 50, 46, fill) + sign


def _hammer(angle: float) -> str:
    return rotated(angle, 50, 54, rect(44, 24, 12, 78, "#c8874a", 4), rect(28, 6, 44, 24, "#aab3bb", 4))


_JADE = circle(50, 50, 40, "#4fbf62") + line("M26 46Q29 29 46 25", "#d3f7d2", 8)
_PETAL = path("M50 50Q24 26 40 5L50 13L60 5Q76 26 50 50Z", "#ffb3d1", stroke_width=3)
_GRAINS = ((62, 14, 70), (78, 24, 30), (86, 44, 10), (44, 22, -50), (62, 36, 20), (70, 56, 10))
_WOOD = (
    path("M20 50L68 14Q92 16 92 46L44 86Z", "#a5683a")
    + circle(31, 67, 23, "#ecc58d")
    + circle(31, 67, 9, "#cf9c5c")
)
_STONE = path("M6 72L20 34L56 20L86 36L95 72L66 86H28Z", "#a9b2ba") + path(
    "M23 37L56 24L80 37L50 52Z", "#dbe1e5", stroke="none"
)
_SAKE = path("M36 6H64L58 28Q82 44 80 72Q78 95 50 95Q22 95 20 72Q18 44 42 28Z", "#fbfbf5") + path(
    "M24 58H76L77 74H23Z", "#2f64b5", stroke="none"
)

BODIES = {
    **FAMILY_SIGNS,
    "tengu": TENGU_MASK,
    "vp": path("M50 5L63 35L96 38L71 60L79 93L50 75L21 93L29 60L4 38L37 35Z", "#ffcf4a"),
    "wood": _WOOD,
    "stone": _STONE,
    "jade": _JADE,
    "sake": _SAKE,
    "resource": line("M20 50Q50 -28 80 50", "#c8934f", 7)
    + circle(36, 44, 15, "#38b873")
    + circle(63, 44, 15, "#a9b2ba")
    + path("M6 50H94L80 94H20Z", "#dfa95e")
    + line("M14 71H86M38 52L42 92M62 52L58 92", "#8a5a26", 4),
    "amulet": rect(19, 5, 62, 90, "#e23b34", 7)
    + path("M19 14Q19 5 26 5H74Q81 5 81 14V26Q50 46 19 26Z", "#b92226")
    + path("M50 44L67 63L50 82L33 63Z", GOLD, stroke="none"),
    "move": ellipse(30, 48, 16, 25, "#f0c890")
    + ellipse(32, 85, 11, 10, "#f0c890")
    + ellipse(70, 30, 16, 25, "#f0c890")
    + ellipse(68, 67, 11, 10, "#f0c890"),
    "pilgrim": pilgrim(),
    "kodama": stroked("M50 70V40", "#5aa83c", 8)
    + path("M50 44Q46 10 6 14Q8 50 50 44Z", "#7fd04f")
    + path("M50 40Q52 2 95 6Q94 46 50 40Z", "#7fd04f")
    + path("M22 95Q20 62 50 62T78 95Z", "#b57a45")
    + _eyes(80, 10, 3.5),
    "rock": rock(),
    "rock_pilgrim": seated_pilgrim(),
    "enlightenment": path("M50 86Q8 90 3 52Q34 52 50 86Q66 52 97 52Q92 90 50 86Z", "#f590b8")
    + path("M50 86Q14 66 20 26Q46 38 50 86Q54 38 80 26Q86 66 50 86Z", "#f9b3cf")
    + path("M50 86Q20 48 50 12Q80 48 50 86Z", "#ffe0ec"),
    "gate": rect(22, 24, 13, 70, "#e04a30")
    + rect(65, 24, 13, 70, "#e04a30")
    + rect(11, 42, 78, 11, "#e04a30")
    + path("M3 10Q50 22 97 10L92 28Q50 34 8 28Z", "#e04a30"),
    "vision": path("M28 76L20 95H80L72 76Z", "#c8934f")
    + circle(50, 44, 38, "#8f7be8")
    + line("M26 40Q29 22 46 18", "#e3dbff", 6)
    + path("M58 30L62 42L74 46L62 50L58 62L54 50L42 46L54 42Z", "#fff", stroke="none"),
    "building": _hall(PAPER, "#66757f"),
    "temple": stroked("M50 22V4", INK, 1)
    + path("M50 3L68 9L50 15Z", "#e0432c", stroke_width=3)
    + path("M24 64Q28 28 50 17Q72 28 76 64Z", "#f5a03c")
    + line("M36 35H64M28 50H72", "#b85f1a", 4)
    + rect(12, 62, 76, 33, "#f8c473")
    + path("M39 95V80Q50 64 61 80V95Z", "#7a3418"),
    "onsen": stroked("M18 58Q-6 88 50 90Q106 88 82 58", "#f0503c", 9)
    + stroked("M33 64Q22 50 32 38T32 16M51 70Q40 52 51 36T51 8M69 64Q58 50 68 38T68 16", "#f0503c", 8),
    "farm": stroked("M36 94Q28 40 48 20Q76 6 84 40M38 94Q40 50 56 40Q68 40 70 54", "#8fb53a", 4)
    + path("M34 94Q30 58 6 44Q10 76 34 94Z M40 94Q56 70 84 76Q64 92 40 94Z", "#7dbb4a")
    + "".join(
        rotated(-turn, x, y, ellipse(x, y, 8, 13, "#f7cf4e", stroke_width=3)) for x, y, turn in _GRAINS
    ),
    "ryokan": rect(34, 5, 32, 90, "#3a2c28", 3)
    + rect(17, 15, 66, 70, "#ea4630", 28)
    + line("M22 34H78M20 50H80M22 66H78", "#ffb070", 3),
    "ancient": _hall("#b9bdb0", "#6f8a68") + line("M60 22L52 36L62 44L56 56", INK, 4),
    "crystal": path("M26 16H74L95 42L50 92L5 42Z", "#7fd6f2")
    + path("M30 19H70L66 42L50 86L34 42Z", "#d8f5ff", stroke="none"),
    "pink": _heart(
        "#f56fa8",
        path("M50 42L66 27H76L81 33V44L50 75L19 44V33L24 27H34Z", "#ffc4dd", stroke="none")
        + path("M50 52L60 43L66 47L50 63L34 47L40 43Z", "#e0347f", stroke="none"),
    ),
    "purple": _heart(
        "#9a63e0", path("M50 26L34 10H18L26 44L50 94Z M66 10L74 44L96 26L82 10Z", "#cdaef7", stroke="none")
    ),
    "yellow": _heart(
        "#f9c92e", path("M50 30L56 45L74 50L56 55L50 74L44 55L26 50L44 45Z", "#fffbe0", stroke="none")
    ),
    "mitama": path(
        "M20 44Q20 5 50 5T80 44L96 38Q96 58 82 64L86 94L68 84L52 95L36 84L15 94L18 64Q4 58 4 38Z", "#f4f4ff"
    )
    + _eyes(36, 12, 5.5)
    + path("M39 54H61Q60 70 50 70T39 54Z", "#e8607c", stroke_width=3),
    "ara": path(
        "M58 4Q54 22 70 32Q90 46 88 64Q84 95 50 95Q14 95 12 64Q12 44 28 30Q30 40 36 42Q34 16 58 4Z", "#f4692e"
    )
    + path("M50 44Q74 62 72 76Q68 92 50 92T28 76Q28 60 50 44Z", "#ffd75e", stroke="none")
    + _eyes(73, 9, 3.5),
    "nigi": path("M50 4Q84 46 84 64Q82 95 50 95T16 64Q16 46 50 4Z", "#58b2f4")
    + line("M28 58Q30 46 40 34", "#dcf1ff", 5)
    + _eyes(68, 11, 4),
    "saki": "".join(rotated(72 * petal, 50, 52, _PETAL) for petal in range(5))
    + circle(50, 52, 10, "#ee5f97", stroke="none"),
    "kushi": stroked(
        "M52 52Q62 46 54 38Q36 32 32 52Q34 74 58 70Q82 62 76 36Q66 8 36 14Q8 26 11 58Q20 92 58 89",
        "#4f8fe8",
        10,
    ),
    "shinigami": path("M12 46Q12 6 50 6T88 46Q88 64 72 70V92H28V70Q12 64 12 46Z", "#e4e6ea")
    + circle(34, 46, 10, INK)
    + circle(66, 46, 10, INK)
    + line("M50 60V65M42 79V91M58 79V91", INK, 5),
    "dragonfly": dragonfly(),
    "push": path(
        "M54 22Q76 8 84 32Q102 42 90 60Q90 84 64 78Q48 88 42 70L8 78L32 60L4 50L32 42L10 22L44 32Z", "#dcecf5"
    ),
    "gi": _crest(
        "#bcd9f5",
        line("M50 22V76M36 78H64M24 34H76", INK, 6) + path("M26 36L16 58H36Z M74 36L64 58H84Z", GOLD),
    ),
    "yu": _crest("#ffb9a6", line("M26 24L74 76M74 24L26 76M24 60L40 76M76 60L60 76", INK, 7)),
    "jin": _crest(
        "#ffd3e4",
        path("M50 78H34L18 52V28Q26 24 29 44L34 24H50Z M50 78H66L82 52V28Q74 24 71 44L66 24H50Z", "#ffcf5c"),
    ),
    "rei": _crest(
        "#cdeab0",
        path("M24 46H76Q76 78 50 78T24 46Z", "#4f9a4a")
        + line("M42 36Q36 28 42 20M58 36Q52 28 58 20", INK, 5),
    ),
    "makoto": _crest(
        "#dccdf7",
        line("M50 62V82", INK, 9) + ellipse(50, 42, 19, 23, "#fff") + line("M44 46L55 34", "#7fb6d9", 5),
    ),
    "chugi": _crest("#ffd9a0", line("M50 50Q26 22 20 48Q26 78 50 50Q74 22 80 48Q74 78 50 50Z", "#a82f20", 9)),
    "meiyo": _crest("#fff3b8", path("M26 72L20 34L38 48L50 24L62 48L80 34L74 72Z", "#f5b81f")),
    "yokai": rect(18, 5, 64, 90, VERMILION, 9) + circle(50, 38, 17, PAPER) + path("M20 90Q50 48 80 90Z", INK),
    "bitoku": rect(20, 14, 60, 72, PAPER)
    + rect(10, 6, 80, 14, "#b9772f", 7)
    + rect(10, 80, 80, 14, "#b9772f", 7)
    + line("M38 32V66M50 32V56M62 32V68", INK, 5),
}

_REGION_BODIES = (
    path("M62 6A45 45 0 1 0 94 66A36 36 0 0 1 62 6Z", "#ffeaa8"),
    stroked("M30 28H70M28 50H72M26 72H74", "#d9a566", 7) + stroked("M32 8L24 92M68 8L76 92", "#d9a566", 8),
    rect(42, 60, 16, 35, "#a5683a")
    + path("M26 70A19 19 0 0 1 20 34A30 28 0 0 1 80 34A19 19 0 0 1 74 70Z", "#5cc46f"),
    _hammer(-42) + _hammer(42),
    stroked("M40 44Q22 34 18 8M24 26L8 22M30 34L34 14M60 44Q78 34 82 8M76 26L92 22M70 34L66 14", GOLD, 5)
    + path("M34 48L12 44Q16 62 34 62L42 94H58L66 62Q84 62 88 44L66 48Q50 36 34 48Z", "#c98a52")
    + line("M42 62V65M58 62V65M48 87H52", INK, 6),
)

ICONS = {
    **{EMOJI[thing]: drawing(body) for thing, body in BODIES.items()},
    **{emoji: drawing(body) for emoji, body in zip(REGION_EMOJI, _REGION_BODIES, strict=True)},
    # Seen from a corner, so that nobody takes it for a value.
    "🎲": drawing(
        path("M50 4L92 26V74L50 96L8 74V26Z", "#e2dccb")
        + path("M50 4L92 26L50 48L8 26Z", "#fff")
        + line("M50 48V96", INK, 4)
        + ellipse(50, 26, 11, 6, VERMILION, stroke="none")
        + line("M20 48v2M37 74v2M62 76v2M71 61v2M81 46v2", INK, 9)
    ),
    "🌊": drawing(
        path("M4 92Q2 14 54 10Q84 10 92 36Q64 26 60 52Q62 78 96 76V92Z", "#3f9be0")
        + path("M22 32Q34 10 56 10Q84 10 92 36L78 32L72 40L62 30L50 36L44 26L32 36Z", "#fff")
    ),
    "⚡": drawing(path("M62 4L16 56H44L34 96L86 40H56Z", "#ffb62e")),
    "🔓": drawing(
        line("M34 48V26Q34 8 52 8T72 26", "#aab3bb", 11)
        + rect(16, 46, 66, 48, GOLD, 8)
        + line("M49 62V78", INK, 9)
    ),
    "🔐": drawing(
        line("M31 48V30Q31 10 50 10T69 30V48", "#aab3bb", 11)
        + rect(16, 46, 68, 48, "#aab3bb", 8)
        + line("M50 62V78", INK, 9)
    ),
    "✅": drawing(circle(50, 50, 44, "#2c9450") + line("M28 52L44 68L73 34", "#fff", 12)),
    "❌": drawing(circle(50, 50, 44, VERMILION) + line("M33 33L67 67M67 33L33 67", "#fff", 12)),
}
