"""The spirit forest's colours: paper and lantern light against a wood at dusk."""

from games.bitoku.state import NEUTRAL, TENGU
from rendering.kit.seats import SEAT_COLORS, SEAT_TINTS

NIGHT = "#0f2629"
PINE = "#173a3a"
MOSS = "#245049"
FERN = "#3f7a5c"
MIST = "#cfe6d8"
PAPER = "#f8f0dc"
FADED = "#d9d2bd"
INK = "#22201f"
SOFT_INK = "#514a40"
GOLD = "#f2c56b"
VERMILION = "#bd3a26"
WATER = "#58b7c6"
GOOD = "#1f6b3a"

# Yomi, the Stairs, the Glade, the Forges and the Home. Paper-coloured text reads on all of them.
GROUNDS = ("#3c3768", "#2c5270", "#28603f", "#6b3a2a", "#1d4742")

# White text reads on all of these.
BANDS = {
    "temple": "#b03523",
    "onsen": "#1f6d92",
    "farm": "#55701c",
    "ryokan": "#8a5216",
    "ancient": "#5c6460",
    "pink": "#b53670",
    "purple": "#6b3fa6",
    "yellow": "#866400",
    "ara": "#b8371f",
    "nigi": "#1f65a8",
    "saki": "#ad3a73",
    "kushi": "#26734d",
    "shinigami": "#3a3645",
    "dragonfly": "#146f78",
    "kappa": "#2b7048",
    "imomushi": "#66701a",
    "nezumi": "#725a7d",
    "kitsune": "#b5471c",
    "ookami": "#3b5485",
    "bitoku": "#7a4a21",
    "rock": "#565f66",
    "gate": VERMILION,
    "vision": "#4a3d8f",
    "treasure": "#1d6079",
    "tengu": "#96202b",
}

OWNER_COLORS = {**dict(enumerate(SEAT_COLORS)), TENGU: "#2e2635", NEUTRAL: "#5c6460"}
OWNER_TINTS = {**dict(enumerate(SEAT_TINTS)), TENGU: "#e9dfe0", NEUTRAL: "#c5ccc8"}
