"""The spirit forest's colours: paper and lantern light against a wood at dusk."""

from games.bitoku.state import NEUTRAL, TENGU
from rendering.kit.seats import SEAT_COLORS, SEAT_TINTS

NIGHT = "#12302f"
PINE = "#1b4540"
MOSS = "#2c6350"
FERN = "#4f9460"
MEADOW = "#9ccb7c"
MIST = "#dcefe2"
PAPER = "#fbf3df"
FADED = "#e3d9bf"
SAND = "#eadcb6"
INK = "#22201f"
SOFT_INK = "#514a40"
GOLD = "#f7cd6b"
VERMILION = "#bd3a26"
LACQUER = "#e04a30"
TIMBER = "#b9824a"
BARK = "#54351f"
WATER = "#62c3d6"
GOOD = "#1f6b3a"

# Yomi, the Stairs, the Glade, the Forges and the Home.
GROUNDS = ("#8377c0", "#74aec4", "#86c274", "#dd9f62", "#b9dc8c")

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
    "place": "#2f6b4f",
    "vision": "#4a3d8f",
    "treasure": "#1d6079",
    "tengu": "#96202b",
}

OWNER_COLORS = {**dict(enumerate(SEAT_COLORS)), TENGU: "#2e2635", NEUTRAL: "#5c6460"}
OWNER_TINTS = {**dict(enumerate(SEAT_TINTS)), TENGU: "#e9dfe0", NEUTRAL: "#c5ccc8"}
