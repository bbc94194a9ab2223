"""The drawing that stands for each emoji in a picture, in a box of 100 by 100."""

from rendering.bitoku.art.palette import GOLD, INK, PAPER, VERMILION, WATER
from rendering.bitoku.art.pieces import die, dragonfly, pilgrim
from rendering.bitoku.art.portraits import FACES, TENGU_MASK
from rendering.bitoku.art.shapes import drawing, outlined
from rendering.bitoku.notation import EMOJI, REGION_EMOJI
from rendering.kit.svg import circle, ellipse, line, path, placed, rect, svg


def _kodama() -> str:
    return (
        path("M36 62L30 95H70L64 62Z", "#f3fbef")
        + path("M18 46Q16 20 50 22Q86 22 82 50Q78 72 48 71Q20 70 18 46Z", "#f3fbef")
        + path("M50 22Q44 2 24 6Q28 24 50 22Q56 0 78 4Q74 24 50 22Z", "#6cc24a")
        + circle(37, 45, 6, INK, stroke="none")
        + circle(63, 47, 7, INK, stroke="none")
        + ellipse(49, 60, 4, 3, INK, stroke="none")
    )


def _rock() -> str:
    return (
        path("M8 92L14 46L36 12L64 8L86 40L94 92Z", "#6d6a7c")
        + path("M37 14L63 11L76 30Q60 40 50 30Q36 42 24 34Z", "#7dbb5e", stroke="none")
        + line("M13 52Q50 68 88 50", "#f05a3c", 11)
        + path(
            "M30 60L38 62L34 72L41 74L33 88L26 76L31 73Z M62 62L70 59L68 70L75 72L67 87L60 75L65 72Z", "#fff"
        )
    )


def _hall(wall: str, roof: str) -> str:
    return (
        rect(22, 52, 56, 40, wall)
        + rect(42, 66, 16, 26, "#5a3a22")
        + path("M4 54Q26 46 32 18H68Q74 46 96 54Q50 64 4 54Z", roof)
    )


def _gem(fill: str, light: str, outline: str, facet: str) -> str:
    return path(outline, fill) + path(facet, light, stroke="none") + path(outline, "none")


def _flame(fill: str, sign: str) -> str:
    """A mitama: a soul-flame that carries the sign of its colour."""
    return (
        path(
            "M58 4Q54 22 70 32Q90 46 88 64Q84 95 50 95Q14 95 12 64Q12 44 28 30Q30 40 36 42Q34 16 58 4Z", fill
        )
        + sign
    )


def _crest(fill: str, sign: str) -> str:
    """A virtue: its sign on a round family crest."""
    return circle(50, 50, 46, fill) + sign


def _turned(body: str, count: int, x: float, y: float) -> str:
    return "".join(f'<g transform="rotate({360 * n / count} {x} {y})">{body}</g>' for n in range(count))


_EYES = ellipse(38, 64, 6, 9, INK, stroke="none") + ellipse(62, 64, 6, 9, INK, stroke="none")
_JADE = (
    circle(50, 50, 40, "#38b873") + circle(50, 50, 12, "#14532f") + line("M24 44Q28 28 44 23", "#c6f5d8", 7)
)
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
    **FACES,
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
    "amulet": path("M22 95V34L38 18H62L78 34V95Z", "#d9402e")
    + rect(39, 48, 22, 36, GOLD)
    + line("M50 28Q28 2 42 5Q50 8 50 28Q50 8 58 5Q72 2 50 28", GOLD, 6),
    "move": ellipse(30, 48, 16, 25, "#f0c890")
    + ellipse(32, 85, 11, 10, "#f0c890")
    + ellipse(70, 30, 16, 25, "#f0c890")
    + ellipse(68, 67, 11, 10, "#f0c890"),
    "pilgrim": pilgrim(),
    "kodama": _kodama(),
    "rock": _rock(),
    "rock_pilgrim": placed(34, 14, 0.68, _rock()) + placed(-6, 18, 0.82, pilgrim()),
    "enlightenment": path("M50 86Q8 90 3 52Q34 52 50 86Q66 52 97 52Q92 90 50 86Z", "#f590b8")
    + path("M50 86Q14 66 20 26Q46 38 50 86Q54 38 80 26Q86 66 50 86Z", "#f9b3cf")
    + path("M50 86Q20 48 50 12Q80 48 50 86Z", "#ffe0ec"),
    "gate": rect(22, 24, 13, 70, "#e04a30")
    + rect(65, 24, 13, 70, "#e04a30")
    + rect(11, 42, 78, 11, "#e04a30")
    + path("M3 10Q50 22 97 10L92 28Q50 34 8 28Z", "#e04a30"),
    "vision": path("M28 76L20 95H80L72 76Z", "#c8934f")
    + circle(50, 44, 38, "#8f7be8")
    + path("M24 44Q50 18 76 44Q50 70 24 44Z", "#fff")
    + circle(50, 44, 8, INK),
    "building": _hall(PAPER, "#66757f"),
    "temple": rect(28, 66, 44, 28, "#ffe3c4")
    + rect(34, 34, 32, 24, "#ffe3c4")
    + path(
        "M4 70Q24 66 32 50H68Q76 66 96 70Q50 80 4 70Z M16 38Q40 30 50 6Q60 30 84 38Q50 46 16 38Z", "#dd452e"
    ),
    "onsen": ellipse(50, 72, 45, 22, "#a9b2ba")
    + ellipse(50, 70, 33, 12, "#54c2ea")
    + line(
        "M28 54Q16 42 28 32Q38 24 30 14M50 58Q38 42 50 30Q60 20 52 6M72 54Q60 42 72 32Q82 24 74 14",
        "#38a6d8",
        8,
    ),
    "farm": rect(20, 58, 60, 35, "#f3dfb2")
    + rect(42, 72, 16, 21, "#5a3a22")
    + path("M5 66L38 10H62L95 66Z", "#a9c242")
    + line("M42 22L30 56M58 22L70 56M50 24V56", "#6b8420", 4),
    "ryokan": rect(36, 6, 28, 88, "#4a3423")
    + ellipse(50, 50, 35, 34, "#ffa53d")
    + line("M21 36H79M17 50H83M21 64H79", "#c96a14", 4),
    "ancient": _hall("#b9bdb0", "#6f8a68") + line("M60 22L52 36L62 44L56 56", INK, 4),
    "crystal": _gem("#7fd6f2", "#d8f5ff", "M26 16H74L95 42L50 92L5 42Z", "M26 16H74L66 42L50 92L34 42Z"),
    "pink": _gem(
        "#f56fa8", "#ffc4dd", "M50 28L68 12L94 26V50L50 92L6 50V26L32 12Z", "M50 28L32 12L22 44L50 92Z"
    ),
    "purple": _gem("#9a63e0", "#d7bcfa", "M50 4L76 26V74L50 96L24 74V26Z", "M50 4V96L36 70V30Z"),
    "yellow": _gem("#f7c52e", "#fff0a8", "M50 8L96 86H4Z", "M50 8V60L4 86Z"),
    "mitama": _flame("#b9c4ff", _EYES),
    "ara": _flame("#f0573a", path("M54 40L34 70H48L44 88L66 58H52Z", "#ffe89a", stroke="none")),
    "nigi": _flame("#4aa3f0", line("M28 60Q39 48 50 60T72 60M28 76Q39 64 50 76T72 76", "#fff", 7)),
    "saki": _flame("#f78fbd", _turned(circle(50, 52, 9, "#fff", stroke="none"), 5, 50, 66)),
    "kushi": _flame("#45bd83", line("M50 66Q60 62 54 54Q36 48 34 66Q38 86 58 80Q74 72 70 54", "#fff", 7)),
    "shinigami": _flame(
        "#6b657d", path("M28 62Q28 42 50 42T72 62L63 74V86H37V74Z", "#fff", stroke="none") + _EYES
    ),
    "dragonfly": dragonfly(),
    "push": line("M92 30H34Q14 30 18 16Q26 4 36 14M94 52H10M88 72H40Q22 72 26 86Q34 96 44 86", INK, 14)
    + line("M92 30H34Q14 30 18 16Q26 4 36 14M94 52H10M88 72H40Q22 72 26 86Q34 96 44 86", "#bfe6f2", 7),
    "gi": _crest(
        "#bcd9f5",
        line("M50 22V76M36 78H64M24 34H76", INK, 6) + path("M26 36L16 58H36Z M74 36L64 58H84Z", GOLD),
    ),
    "yu": _crest("#ffb9a6", line("M26 24L74 76M74 24L26 76M24 60L40 76M76 60L60 76", INK, 7)),
    "jin": _crest(
        "#ffd3e4",
        path("M50 56L36 40Q34 24 50 32Q66 24 64 40Z", "#e0455c")
        + line("M20 50Q26 76 46 74M80 50Q74 76 54 74", INK, 8),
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
    path("M6 92V70H28V50H50V30H72V10H94V92Z", "#c5d6e3"),
    rect(42, 60, 16, 35, "#a5683a")
    + path("M26 70A19 19 0 0 1 20 34A30 28 0 0 1 80 34A19 19 0 0 1 74 70Z", "#5cc46f"),
    path("M4 44H92V58Q66 60 66 76L82 92H26L42 76Q42 62 28 62Q12 58 4 44Z", "#aab3bb")
    + path("M40 40Q32 24 48 6Q50 20 60 22L66 12Q80 32 66 40Z", "#ff9b3d"),
    line("M40 44Q22 34 18 6M24 26L6 22M30 34L34 12M60 44Q78 34 82 6M76 26L94 22M70 34L66 12", GOLD, 6)
    + path("M34 48L12 44Q16 62 34 62L42 92H58L66 62Q84 62 88 44L66 48Q50 36 34 48Z", "#fbf6e8")
    + line("M41 62V65M59 62V65M48 86H52", INK, 6),
)

ICONS = {
    **{EMOJI[thing]: drawing(body) for thing, body in BODIES.items()},
    **{emoji: drawing(body) for emoji, body in zip(REGION_EMOJI, _REGION_BODIES, strict=True)},
    "🎲": die(5),
    "⛰️": drawing(path("M3 86Q20 22 50 20T97 86Z", "#6cb57e") + line("M10 90Q30 80 50 90T90 90", WATER, 12)),
    "🔓": drawing(
        line("M34 48V26Q34 8 52 8T72 26", "#aab3bb", 11)
        + rect(16, 46, 66, 48, GOLD, 8)
        + line("M49 62V78", INK, 9)
    ),
    "🔒": drawing(
        line("M31 48V30Q31 10 50 10T69 30V48", "#aab3bb", 11)
        + rect(16, 46, 68, 48, "#aab3bb", 8)
        + line("M50 62V78", INK, 9)
    ),
    "✅": drawing(circle(50, 50, 44, "#2c9450") + line("M28 52L44 68L73 34", "#fff", 12)),
    "❌": drawing(circle(50, 50, 44, VERMILION) + line("M33 33L67 67M67 33L33 67", "#fff", 12)),
}


def plot(colour: str) -> str:
    """A clearing, with the ghost of what may be built there."""
    ground = ellipse(38, 50, 37, 14, "#000")
    ghost = placed(12, 4, 0.52, outlined(BODIES[colour]))
    return svg(76, 68, f'<g opacity="0.25">{ground}</g><g opacity="0.7">{ghost}</g>')
