"""Whether reviews tell the truth, and how much CPU time they take."""

import itertools
import time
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
LOSS_GAMES, BLUNDER_GAMES = 3, 10
# How often each named mistake and its suggestion are played on to the end. Yak's mistakes are small.
ENDINGS = {"yak": 16, "settlement": 3, "bitoku": 3}


def _mean(values):
    mean = mean_of(values)
    return f"{mean.value:.2f} ± {mean.high - mean.value:.2f} ({mean.samples})"


def _frames(game, seats, seed):
    play = SelfPlay(game, seats, {}, seed)
    return frames_of(play.match, (step for _, _, step in play.moves()))


def losses_in(game, number):
    """By level, in one game of all three."""
    seats, seed = LEVELS[number % 3 :] + LEVELS[: number % 3], FIRST_SEED + number
    frames = _frames(game, seats, seed)
    return {level: mean_loss(game, frames, seat, seed) for seat, level in enumerate(seats)}


def loss_rows(games):
    yield from ((f"loss of {level}", _mean([each[level] for each in games]), "") for level in LEVELS)
    ordered = sum(each["random"] > each["easy"] > each["normal"] for each in games)
    means = [fmean(each[level] for each in games) for level in LEVELS]
    yield (
        "games with the three in order",
        f"{ordered} of {len(games)}",
        verdict(means[0] > means[1] > means[2]),
    )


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


def named_mistakes(game, number, endings):
    """For each that a review names: whether it was planted, its stated cost, and the gain at the end."""
    for seed in itertools.count(FIRST_SEED + 1000 + 20 * number):
        frames, planted = game_with_a_blunder(game, 2, seed)
        if planted is not None:
            break
    chance = Chance.seeded(seed)
    return [
        (each.frame == planted, each.contrast.points, gain_at_the_end(game, each, endings, chance))
        for each in review(game, frames, 0, seed).mistakes
    ]


def blunder_rows(games):
    found = sum(any(planted for planted, *_ in mistakes) for mistakes in games)
    share = share_of(found, len(games))
    told = f"{found} of {len(games)} ({share.low:.0%}-{share.high:.0%})"
    yield "planted blunder among the three", told, verdict(share.value >= 0.9)
    for name, kinds in (("all", (True, False)), ("planted", (True,)), ("normal's own", (False,))):
        if named := [each for mistakes in games for each in mistakes if each[0] in kinds]:
            _, costs, gains = zip(*named, strict=True)
            yield f"{name}: cost stated", _mean(costs), ""
            yield f"{name}: gain at the end", _mean(gains), verdict(mean_of(gains).low > 0)


def seconds_for_a_seat_of_four(game):
    frames = _frames(game, ["easy", "normal", "normal", "normal"], FIRST_SEED + 100)
    began = time.process_time()
    review(game, frames, 0, FIRST_SEED)
    return time.process_time() - began


async def run(folder, quick):
    losses, blunders = (1, 1) if quick else (LOSS_GAMES, BLUNDER_GAMES)
    for name in game_names():
        game, endings = house_game(name), 1 if quick else ENDINGS[name]
        seconds = seconds_for_a_seat_of_four(game)
        rows = [
            *loss_rows([losses_in(game, number) for number in range(losses)]),
            *blunder_rows([named_mistakes(game, number, endings) for number in range(blunders)]),
            ("seconds for a seat of four", f"{seconds:.1f}", verdict(seconds < 30)),
        ]
        print_table((name, "measured", "aim"), rows)
