"""Whether reviews tell the truth, and how much CPU time they take."""

import itertools
import time
from collections import defaultdict
from statistics import fmean

from games.ai.estimates import mean_of, share_of
from games.ai.review.moves import frames_of
from games.ai.review.retry import view_of
from games.ai.review.reviewer import mean_loss, review
from games.ai.selfplay import SelfPlay
from games.core import Chance
from games.registry import game_names, house_game
from tests.benchmarks.report import print_table, verdict
from tests.support.blunders import final_margin, game_with_a_blunder

FIRST_SEED = 6_000_000
LEVELS = ("random", "easy", "normal")
LOSS_GAMES, BLUNDER_GAMES, TIMED_GAMES = 6, 20, 2
# How often each named mistake and its suggestion are played on to the end.
ENDINGS = 4


def _mean(values):
    mean = mean_of(values)
    return f"{mean.value:.2f} ± {mean.high - mean.value:.2f} ({mean.samples})"


def _frames(game, seats, seed):
    play = SelfPlay(game, seats, {}, seed)
    return frames_of(play.match, (step for _, _, step in play.moves()))


def loss_rows(game, games):
    losses = defaultdict(list)
    for number in range(games):
        seats, seed = LEVELS[number % 3 :] + LEVELS[: number % 3], FIRST_SEED + number
        frames = _frames(game, seats, seed)
        for seat, level in enumerate(seats):
            losses[level].append(mean_loss(game, frames, seat, seed))
    yield from ((f"loss of {level}", _mean(losses[level]), "") for level in LEVELS)
    ordered = sum(a > b > c for a, b, c in zip(*(losses[level] for level in LEVELS), strict=True))
    means = [fmean(losses[level]) for level in LEVELS]
    yield "games with the three in order", f"{ordered} of {games}", verdict(means[0] > means[1] > means[2])


def gain_at_the_end(game, mistake, endings, chance):
    """Both moves meet the same states, sampled afresh from what the player knew."""
    gains = []
    for _ in range(endings):
        world, seed = game.sample(view_of(game, mistake), chance), chance.below(1 << 32)
        played, better = (
            final_margin(game, world, mistake.seat, play.options, seed)
            for play in (mistake.played, mistake.other)
        )
        gains.append(better - played)
    return fmean(gains)


def blunder_rows(game, games, endings):
    chance, found, first, seconds = Chance.seeded(FIRST_SEED), 0, 0, []
    # What was claimed and what was gained, for planted turns and for the player's own.
    results = {True: [], False: []}
    made = ((seed, *game_with_a_blunder(game, 2, seed)) for seed in itertools.count(FIRST_SEED + 1000))
    for seed, frames, planted in itertools.islice((each for each in made if each[2] is not None), games):
        began = time.process_time()
        mistakes = review(game, frames, 0, seed).mistakes
        seconds.append(time.process_time() - began)
        found += any(mistake.frame == planted for mistake in mistakes)
        first += any(mistake.frame == planted for mistake in mistakes[:1])
        for mistake in mistakes:
            gain = gain_at_the_end(game, mistake, endings, chance)
            results[mistake.frame == planted].append((mistake.contrast.points, gain))
    share = share_of(found, games)
    told = f"{found} of {games} ({share.low:.0%}-{share.high:.0%}), first in {first}"
    yield "planted blunder among the three", told, verdict(found >= 0.9 * games)
    for planted, name in ((True, "planted blunder"), (False, "normal's own mistakes")):
        if results[planted]:
            claims, gains = zip(*results[planted], strict=True)
            yield f"{name}: cost stated", _mean(claims), ""
            yield f"{name}: gain at the end", _mean(gains), verdict(mean_of(gains).low > 0)
    yield "seconds for a seat of two", f"{fmean(seconds):.1f}, at most {max(seconds):.1f}", ""


def time_rows(game, games):
    seconds = []
    for seed in range(FIRST_SEED + 2000, FIRST_SEED + 2000 + games):
        frames = _frames(game, [LEVELS[1 + seed % 2], "normal", "normal", "normal"], seed)
        began = time.process_time()
        review(game, frames, 0, seed)
        seconds.append(time.process_time() - began)
    told = f"{fmean(seconds):.1f}, at most {max(seconds):.1f} ({games})"
    yield "seconds for a seat of four", told, verdict(max(seconds) < 30)


async def run(folder, quick):
    for name in game_names():
        game = house_game(name)
        rows = itertools.chain(
            loss_rows(game, 1 if quick else LOSS_GAMES),
            blunder_rows(game, 1 if quick else BLUNDER_GAMES, 1 if quick else ENDINGS),
            time_rows(game, 1 if quick else TIMED_GAMES),
        )
        print_table((name, "measured", "aim"), list(rows))
