"""Twelve houses. A set with more kinds of building uses them again in order."""

from functools import cache

from rendering.kit.svg import circle, ellipse, line, path, rect, svg
from rendering.settlement.art.icons import ICONS
from rendering.settlement.art.shapes import inked

_LOG, _PLASTER, _STONE, _BRICK = "#b57a3e", "#fbf0d5", "#b9bfc4", "#c9603a"
_DOOR, _GLASS = "#5b3a1e", "#ffd966"


def _cabin(x: int, y: int, width: int, wall: str, roof: str, pitch: int = 30) -> str:
    """Walls from y down to the ground, under a gable."""
    middle = x + width / 2
    courses = "".join(f"M{x + 2} {level}H{x + width - 2}" for level in range(y + 9, 100, 9))
    return (
        inked(rect(x, y, width, 102 - y, wall))
        + (line(courses, "#8a5628", 1.6) if wall == _LOG else "")
        + inked(path(f"M{x - 8} {y + 2}L{middle} {y - pitch}L{x + width + 8} {y + 2}Z", roof))
    )


def _door(x: int, width: int = 16, fill: str = _DOOR) -> str:
    return inked(path(f"M{x} 102V84a{width / 2} {width / 2} 0 0 1 {width} 0V102Z", fill), width=2)


def _windows(y: int, *lefts: int) -> str:
    return inked(*(rect(x, y, 11, 12, _GLASS, 1) for x in lefts), width=2)


def _goods(emoji: str, x: int, y: int, size: int) -> str:
    return ICONS[emoji].replace("<svg ", f'<svg x="{x}" y="{y}" width="{size}" height="{size}" ', 1)


def _smoke(x: int, y: int) -> str:
    return circle(x, y, 5, "#cfc8bd") + circle(x + 8, y - 6, 6.5, "#cfc8bd")


def _sawmill() -> str:
    wheel = inked(circle(92, 78, 22, "#d9a760")) + line(
        "M70 78H114M92 56V100M76 62L108 94M108 62L76 94", _DOOR
    )
    return _cabin(16, 54, 62, _LOG, "#4f7f45") + _door(48) + wheel + _goods("🪵", 2, 68, 40)


def _quarry() -> str:
    cliff = inked(path("M8 102L14 52H36L42 34H68L74 62H88L96 102Z", _STONE)) + line(
        "M22 70H58V86H84M44 52H64", "#7d8791"
    )
    crane = line("M104 102V16L66 22M104 44L84 20", _DOOR, 5) + line("M80 20V40", "#2b1c10", 2)
    return cliff + crane + inked(rect(71, 40, 18, 13, "#e3e7ea")) + _goods("🪨", 70, 68, 40)


def _clay_pit() -> str:
    kiln = inked(rect(44, 20, 18, 26, "#a94a2a"), path("M12 102Q12 38 53 38T94 102Z", _BRICK))
    return (
        _smoke(58, 14)
        + kiln
        + line("M30 58H48M58 66H80M20 78H36", "#f0a073")
        + _door(41, 24, "#ffb12e")
        + _goods("🧱", 76, 66, 42)
    )


def _trading_post() -> str:
    front = inked(path("M18 102V34H36V22H84V34H102V102Z", _LOG), rect(40, 32, 40, 13, _PLASTER, 2))
    stripes = "".join(
        path(f"M{12 + 16 * n} 56h16v12a8 6 0 0 1-16 0Z", "#c4472b" if n % 2 else _PLASTER) for n in range(6)
    )
    return front + _door(52) + _windows(81, 28, 81) + inked(stripes, width=2)


def _gem_cutter() -> str:
    return (
        _cabin(28, 48, 64, _PLASTER, "#2e8c96", 38) + _door(66) + _windows(78, 40) + _goods("💎", 44, 44, 32)
    )


def _smelter() -> str:
    stack = inked(path("M72 70L76 18H94L98 70Z", "#77707a"))
    return (
        _smoke(88, 13)
        + stack
        + _cabin(16, 62, 86, "#9a939b", "#4a4450", 24)
        + _door(42, 32, "#ff8a24")
        + ellipse(58, 95, 9, 6, _GLASS)
    )


def _tavern() -> str:
    beams = line("M16 70H86M30 46V70M72 46V70M30 70L16 48M72 70L86 48", _DOOR)
    sign = line("M86 54H114", _DOOR) + inked(
        rect(96, 58, 14, 17, _GLASS, 2), ellipse(103, 58, 8, 4, "#fff"), width=2
    )
    return (
        _cabin(14, 44, 74, _PLASTER, "#b3402a", 32)
        + beams
        + _windows(52, 45)
        + _door(43)
        + _windows(80, 22, 69)
        + sign
    )


def _lodge() -> str:
    frame = inked(path("M8 102L60 24L112 102Z", "#3d6b3a"), path("M28 102L60 52L92 102Z", _LOG))
    antlers = line(
        "M60 34Q42 30 38 10M48 28L34 24M43 20L48 9M60 34Q78 30 82 10M72 28L86 24M77 20L72 9", "#8a5628", 4
    )
    return frame + antlers + inked(ellipse(60, 38, 6, 8, _PLASTER), width=2) + _door(52)


def _map_house() -> str:
    tower = inked(
        rect(66, 38, 36, 64, _PLASTER),
        path("M62 39a22 22 0 0 1 44 0Z", "#3f6f8f"),
        path("M88 22L108 6L113 13L94 28Z", "#f4b93c"),
    )
    return _cabin(14, 68, 54, _LOG, "#3f6f8f", 24) + tower + _door(32) + _windows(50, 78) + _windows(76, 78)


def _treasury() -> str:
    columns = inked(
        *(rect(x, 52, 10, 42, _PLASTER) for x in (20, 40, 70, 90)), rect(10, 94, 100, 8, _STONE), width=2
    )
    return _cabin(18, 50, 84, "#8f969d", "#e4d8bc", 34) + columns + _goods("🪙", 47, 24, 26)


def _gem_hall() -> str:
    dome = inked(
        path("M30 58Q28 26 60 22Q92 26 90 58Z", "#8257b0"),
        rect(16, 58, 88, 44, _PLASTER),
        rect(12, 54, 96, 8, "#5f3d86", 2),
    )
    return dome + _door(50, 20) + _windows(74, 26, 83) + _goods("💎", 47, 0, 26)


def _town_hall() -> str:
    wings = inked(rect(8, 66, 104, 36, _BRICK), path("M4 67L14 50H106L116 67Z", "#4a4450"))
    clock = inked(circle(60, 48, 9, "#fff"), width=2) + line("M60 43V48H64", "#2b1c10", 2)
    return (
        wings + _cabin(44, 32, 32, _PLASTER, "#b3402a", 28) + clock + _door(52) + _windows(76, 14, 29, 80, 95)
    )


_HOUSES = (
    _sawmill,
    _quarry,
    _clay_pit,
    _trading_post,
    _gem_cutter,
    _smelter,
    _tavern,
    _lodge,
    _map_house,
    _treasury,
    _gem_hall,
    _town_hall,
)


@cache
def house(building: int) -> str:
    return svg(120, 110, ellipse(60, 102, 58, 7, "#6f7a3c") + _HOUSES[building % len(_HOUSES)]())
