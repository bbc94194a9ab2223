"""The emoji and marks that mean the same in chat and in the pictures."""

from games.settlement.components import Hero, Tile
from games.settlement.goods import Amounts, gained, spent
from rendering.kit.seats import letter

GOODS = ("🪵", "🪨", "🧱", "💎", "🪙", "🙋")
MONSTERS = ("🐺", "🦁", "🐍", "🐉")
TERRAINS = ("🌲", "🌾", "🌊", "⛰️")
SETTLER = "👷"
POINTS = "⭐"
BUILD = "🔨"
EXPLORE = "🧭"
FIGHT = "⚔️"
OUTPOST = "🏰"
HARVEST = "🧺"
STREET = "🏘️"
SUPPLY = "📦"
HERO = "🦸"
ARTIFACT = "🏺"
EXCHANGE = "🔄"
PASS = "💤"
TROPHY = "💀"
WINNER = "🏆"
START = "🚩"
RIVAL = "🤠"
CLOSED = "⛔"
DONE = "✅"
LASTING = "♾️"
AT_END = "🏁"
BUILDING = "🏠"
ARROW = "→"
PER = "/"

# Plots, lots and market slots have the first nine marks, and the heroes follow on.
FIRST_HERO = 9
NUMERALS = ("I", "II", "III")
# By site: its icon, and the row that it serves.
SITE_ICONS = (BUILD, *(EXPLORE,) * 3, OUTPOST, *(HARVEST,) * 3, *(STREET,) * 3, SUPPLY)
SITE_ROWS = ("", *NUMERALS, "", *NUMERALS, "1", "2", "3", "")
_TILE_TALLIES = {
    "buildings": BUILDING,
    "outposts": OUTPOST,
    "trophies": TROPHY,
    **dict(zip(("forests", "steppes", "waters", "caves"), TERRAINS, strict=True)),
}


def mark(index: int) -> str:
    """A to H and then J on, because I is a region."""
    return letter(index + (index >= 8))


def hero_mark(place: int) -> str:
    return mark(FIRST_HERO + place)


def hero_signs(hero: Hero) -> str:
    """What there is to a hero beyond its points."""
    return AT_END * bool(hero.end) + LASTING * bool(hero.power)


def icons(goods: Amounts) -> str:
    return " ".join(f"{count}{icon}" for count, icon in zip(goods, GOODS, strict=True) if count) or "0"


def tight_icons(goods: Amounts) -> str:
    """For small spaces: a single piece has no number."""
    piles = zip(goods, GOODS, strict=True)
    return "".join(f"{count if count > 1 else ''}{icon}" for count, icon in piles if count) or "0"


def yield_icons(tile: Tile) -> str:
    per = f"{PER}{tile.every if tile.every > 1 else ''}{_TILE_TALLIES[tile.per]}" if tile.per else ""
    return tight_icons(tile.gain.amounts) + per


def change_icons(change: Amounts) -> str:
    if min(change) >= 0:
        return f"+{icons(change)}"
    if max(change) <= 0:
        return f"−{icons(spent(change))}"
    return f"{icons(spent(change))} → {icons(gained(change))}"


def purse_icons(goods: Amounts) -> str:
    """Every pile, also the empty ones."""
    return "  ".join(f"{count}{icon}" for count, icon in zip(goods, GOODS, strict=True))
