"""Chooses each page's colours: `python -m tests.rendering.make_palettes [GAME ...]`.

Run it after a change to a game's art or pages. `python -m tests.benchmarks pictures` judges the result.
"""

import sys

import msgspec
import numpy as np

from games.registry import game_names, house_game
from rendering.kit.palettes import ROUNDING, palette_file
from tests.rendering.samples import sample_pages

SEEDS, PICTURES_A_PAGE = range(100, 124), 32
# With all 256, the error is a little smaller, and the pictures 2% larger.
COLORS, ROUNDS = 224, 24
# Pillow maps all colours whose upper six bits agree to the same entry.
CELLS = 1 << 18
# Art that a page showed in none of the samples may turn up there yet, so the game's other pages count too.
OTHER_PAGES = 0.01


def histogram(draws):
    """For each cell, its share of the pixels, and that times their mean red, green and blue."""
    pixels = np.concatenate([np.asarray(draw().image)[::3, ::3].reshape(-1, 3) for draw in draws])
    cells = (pixels >> 2).astype(np.int32) @ np.array([1 << 12, 1 << 6, 1], np.int32)
    columns = [np.bincount(cells, weights, CELLS) for weights in (None, *pixels.T)]
    return (np.stack(columns, axis=1) / len(pixels)).astype(np.float32)


def palette(counted):
    """By k-means, which begins with the colours that lessen the error most."""
    used = counted[counted[:, 0] > 0]
    weights, colors = used[:, 0], used[:, 1:] / used[:, :1]
    chosen, distances = [], np.full(len(used), 3 * 255.0**2, np.float32)
    for _ in range(COLORS):
        chosen.append(colors[(distances * weights**0.7).argmax()])
        distances = np.minimum(distances, np.square(colors - chosen[-1]).sum(axis=1))
    entries, middles = np.array(chosen), colors.round() // 4 * 4 + ROUNDING
    for _ in range(ROUNDS):
        nearest = (np.square(entries).sum(axis=1) - 2 * middles @ entries.T).argmin(axis=1)
        sums = np.stack([np.bincount(nearest, column, COLORS) for column in used.T], axis=1)
        served = sums[:, 0] > 0
        entries[served] = sums[served, 1:] / sums[served, :1]
    return entries.round().astype(np.uint8).tobytes()


def make_palettes(name):
    samples = sample_pages(house_game(name), SEEDS, PICTURES_A_PAGE)
    counted = {page: histogram(draws) for page, draws in samples.items()}
    elsewhere = OTHER_PAGES * sum(counted.values()) / len(counted)
    palettes = {page: palette(own + elsewhere) for page, own in counted.items()}
    palette_file(name).write_bytes(msgspec.json.format(msgspec.json.encode(palettes)) + b"\n")
    print(f"{name}: {', '.join(f'{page} ({len(draws)})' for page, draws in samples.items())}")


if __name__ == "__main__":
    for game in sys.argv[1:] or game_names():
        make_palettes(game)
