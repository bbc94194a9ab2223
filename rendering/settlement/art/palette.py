"""Frontier colours: timber, canvas, prairie grass and an evening sky."""

INK = "#2b1c10"
CREAM = "#fff6e0"
PAPER = "#f7ead0"
SAND = "#e9d3a4"
GOLD = "#f4b93c"
RUST = "#983a16"
TIMBER = "#7a4e28"
TIMBER_DARK = "#3d2715"
PLANK = "#54361d"

# By colour: gnoll, manticore, hydra and dragon.
MONSTER_COLOURS = ("#1f7a34", "#c08a00", "#1c62b8", "#c22a1e")
MONSTER_TINTS = ("#a9e08c", "#ffe873", "#9ad2ff", "#ffa898")
