"""Every kind of page in many positions, and how far a PNG is from what was drawn."""

import io
import math
import random
from collections import defaultdict
from functools import partial

from PIL import Image, ImageChops, ImageStat

from games.ai.selfplay import SelfPlay
from rendering.presenter import Focus
from rendering.registry import presenter_for
from rendering.words import LANGUAGES

NAMES = ("Ada", "Ben", "Cyril", "Dee")


def _positions(game, seed, rng):
    counts = game.player_counts
    players = counts[-1] if seed % 2 else counts[seed // 2 % len(counts)]
    settings = {option.name: rng.choice(option.values) for option in game.table_options}
    play = SelfPlay(game, [rng.choice(("random", "easy", "easy")) for _ in range(players)], settings, seed)
    for _, _, step in play.moves():
        yield play.match.fork(), step.events


def sample_pages(game, seeds, each):
    """By page, up to `each` functions that draw it. Half show a decision, if the page ever does."""
    rng, asking, plain = random.Random(seeds[0]), defaultdict(list), defaultdict(list)
    for seed in seeds:
        presenter = presenter_for(game, LANGUAGES[seed % len(LANGUAGES)], NAMES)
        for match, events in _positions(game, seed, rng):
            seat = (match.waiting or [0])[0]
            view, recent = match.view(seat), [event for event in events if event.visible_to(seat)]
            focus = Focus(seat, match.decision(seat), recent)
            key = presenter.table_page(view, focus)
            asking[key].append(partial(presenter.draw, view, key, focus))
            for page in presenter.pages(view) if rng.random() < 0.1 else ():
                plain[page.key].append(partial(presenter.draw, view, page.key, Focus(recent=recent)))

    def some(draws, count):
        return rng.sample(draws, min(count, len(draws)))

    samples = {}
    for key in sorted(asking | plain):
        chosen = some(asking[key], max(-(-each // 2), each - len(plain[key])))
        samples[key] = chosen + some(plain[key], each - len(chosen))
    return samples


def error(image, png):
    """The root mean square of the differences in red, green and blue, out of 255."""
    difference = ImageChops.difference(image, Image.open(io.BytesIO(png)).convert("RGB"))
    return math.sqrt(sum(rms**2 for rms in ImageStat.Stat(difference).rms) / 3)
