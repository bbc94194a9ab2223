"""`python -m tests.fitting fit GAME` writes its outlook.toml, and `check GAME` tries it on other seeds."""

import argparse
from pathlib import Path

import msgspec
import numpy as np
import tomlkit

from games.ai.estimates import mean_of
from games.ai.outlook import weights_file
from games.registry import game_names, house_game, strategy_class
from tests.fitting import calibration, regression
from tests.fitting.played import HELD_OUT_SEEDS, TUNING_SEEDS, kept_games, play_missing


def fit(strategy, games, arguments):
    name = strategy.game.name
    samples = [regression.sample_of(strategy, played, arguments.positions) for played in games]
    for players in strategy.game.player_counts:
        if sum(len(sample.points) == players for sample in samples) < regression.FOLDS:
            raise SystemExit(f"A fit needs at least {regression.FOLDS} games of {players} players.")
    weights, quality = regression.fit(samples, arguments.carry, arguments.ridge)
    print("On games left out of the fit:\nplayers  games  error of the margin  log loss")
    for players, (count, error, loss) in sorted(quality.items()):
        print(f"{players:7}  {count:5}  {error:19.2f}  {loss:8.4f}")
    heading = f"# Written by `python -m tests.fitting fit {name}`, from {len(samples)} games.\n\n"
    text = tomlkit.dumps(msgspec.to_builtins(weights, str_keys=True))
    weights_file(name).write_text(heading + text, encoding="utf-8")


def check(strategy, games, arguments):
    found = [calibration.forecasts_of(strategy, played, arguments.positions) for played in games]
    if not found:
        raise SystemExit("There are no games to check.")
    print("tenth     games  stated  happened  difference, with its 95% interval")
    for number, count, stated, happened, doubt in calibration.tenths(found):
        gap = 100 * (happened - stated)
        print(
            f"{10 * number:2}-{10 * number + 10:3}%  {count:6}  {stated:6.1%}  {happened:8.1%}  "
            f"{gap:+5.1f} ± {100 * doubt:.1f}{'  missed' if abs(gap) > 5 else ''}"
        )
    print("\nplayers  games  names the winner  the score does  gain, in points   margin's error  the score's")
    for players in (*sorted({len(each.wins) for each in found}), "all"):
        own = [each for each in found if players in (len(each.wins), "all")]
        fitted = np.array([calibration.named_winner(each.margins, each.wins) for each in own])
        scored = np.array([calibration.named_winner(each.present, each.wins) for each in own])
        gain = mean_of((100 * (fitted - scored)).tolist())
        errors = np.sqrt(
            np.mean(
                [[np.mean((m - each.final) ** 2) for m in (each.margins, each.present)] for each in own], 0
            )
        )
        print(
            f"{players:>7}  {len(own):5}  {fitted.mean():16.1%}  {scored.mean():14.1%}  "
            f"{gain.value:+9.1f} ± {gain.high - gain.value:4.1f}  {errors[0]:14.1f}  {errors[1]:11.1f}"
        )


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.fitting", description=__doc__)
    add = parser.add_argument
    add("command", choices=("fit", "check", "play"), help="`play` only adds games for tuning to the folder")
    add("game", choices=game_names())
    add("--games", type=int, default=200, help="for each number of players; those not yet kept are played")
    add("--players", type=int, nargs="+", help="the numbers of players to play with; by default all")
    add("--level", default="normal", choices=("easy", "normal", "hard"), help="who plays them")
    add("--folder", type=Path, default=Path(".selfplay"), help="all its games in the range of seeds are used")
    add("--positions", type=int, default=24, help="how many to take from each game")
    add("--carry", type=float, default=regression.CARRY, help="TD's lambda; 1 fits final scores alone")
    add("--ridge", type=float, default=regression.RIDGE, help="how hard weights are drawn to 0")
    arguments = parser.parse_args()
    game = house_game(arguments.game)
    if not set(arguments.players or ()) <= set(game.player_counts):
        parser.error(f"{game.name} is for {game.player_counts[0]} to {game.player_counts[-1]} players")
    seeds = HELD_OUT_SEEDS if arguments.command == "check" else TUNING_SEEDS
    for players in arguments.players or game.player_counts:
        play_missing(game, arguments.folder, [arguments.level] * players, seeds[: arguments.games])
    if command := {"fit": fit, "check": check}.get(arguments.command):
        command(strategy_class(game.name)(game), kept_games(game, arguments.folder, seeds), arguments)


if __name__ == "__main__":
    main()
