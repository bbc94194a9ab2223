"""Whether reviews tell the truth, and how much CPU time they take.

`python -m tests.benchmarks.reviews GAME` measures one game, with counts of your choice.
"""

import argparse
import itertools
import time
from functools import partial
from statistics import fmean
from typing import NamedTuple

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


class Counts(NamedTuple):
    # Games of all three levels, and games with a planted blunder.
    ordered: int
    blunders: int
    # How often each named mistake and its suggestion are played on to the end.
    endings: int
    # Games of four in which a review is timed.
    timed: int


# Small mistakes need more endings to stand out from the luck of the rest of the game.
COUNTS = {
    "yak": Counts(ordered=10, blunders=20, endings=48, timed=1),
    "settlement": Counts(ordered=3, blunders=10, endings=3, timed=1),
    "bitoku": Counts(ordered=4, blunders=20, endings=12, timed=1),
}
QUICK = Counts(1, 1, 1, 1)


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
    for level in LEVELS:
        losses = [each[level] for each in games]
        yield f"loss of {level}", f"{fmean(losses):.2f} ({min(losses):.2f}-{max(losses):.2f})", ""
    ordered = sum(each["random"] > each["easy"] > each["normal"] for each in games)
    yield "games with the three in order", f"{ordered} of {len(games)}", verdict(ordered == len(games))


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
        (each.frame == planted, each.contrast.points, round(gain_at_the_end(game, each, endings, chance), 2))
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
            yield f"{name}: stated less gained", _mean([cost - gain for _, cost, gain in named]), ""


def seconds_for_a_seat_of_four(game, number):
    frames = _frames(game, ["easy", "normal", "normal", "normal"], FIRST_SEED + 100 + number)
    began = time.process_time()
    review(game, frames, 0, FIRST_SEED)
    return time.process_time() - began


def time_rows(seconds):
    yield "seconds for a seat of four, at most", f"{max(seconds):.1f}", verdict(max(seconds) < 30)


def measure(game, counts, first=0):
    """Each game's result is printed as it comes, so that a run cut short still counts."""
    rows = []
    for label, count, result_of, rows_of in (
        ("losses", counts.ordered, losses_in, loss_rows),
        ("mistakes", counts.blunders, partial(named_mistakes, endings=counts.endings), blunder_rows),
        ("seconds", counts.timed, seconds_for_a_seat_of_four, time_rows),
    ):
        results = []
        for number in range(first, first + count):
            results.append(result_of(game, number))
            print(f"  {game.name} {label} {number}: {results[-1]}", flush=True)
        rows += rows_of(results) if results else ()
    print_table((game.name, "measured", "aim"), rows)


async def run(folder, quick):
    for name in game_names():
        measure(house_game(name), QUICK if quick else COUNTS[name])


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.reviews", description=__doc__)
    add = parser.add_argument
    add("game", choices=game_names())
    add("--ordered", type=int, help="games of random, easy and normal at one table")
    add("--blunders", type=int, help="games with a planted blunder")
    add("--endings", type=int, help="how often each named mistake is played on to the end")
    add("--timed", type=int, help="games of four in which a review is timed")
    add("--first", type=int, default=0, help="the number of the first game of each kind, for other seeds")
    arguments = parser.parse_args()
    chosen = {name: count for name in Counts._fields if (count := getattr(arguments, name)) is not None}
    counts = COUNTS[arguments.game]._replace(**chosen)
    if min(counts) < 0 or not counts.endings:
        parser.error("no count can be below 0, and a mistake needs at least one ending")
    measure(house_game(arguments.game), counts, arguments.first)


if __name__ == "__main__":
    main()
