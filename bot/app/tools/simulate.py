"""`tableside simulate`: whole games, as a summary or as one line of JSON each."""

import json
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from statistics import fmean

import typer

from bot.app.tools.output import average, percent, print_table
from bot.app.tools.series import Series, play_timed
from bot.app.tools.workers import play_all
from games.ai.estimates import mean_of, share_of
from games.ai.records import SelfPlayResult


def run(series: Series, jobs: int | None, *, as_json: bool, review: bool) -> None:
    outcomes = []
    turn_times: defaultdict[str, list[float]] = defaultdict(list)
    losses: defaultdict[str, list[float]] = defaultdict(list)
    with closing(play_all(partial(play_timed, review=review), series, jobs)) as results:
        for outcome, times, seat_losses in results:
            if as_json:
                print(json.dumps(_line(outcome, seat_losses)), flush=True)
                continue
            outcomes.append(outcome)
            for seat, spent in zip(outcome.seats, times, strict=True):
                turn_times[seat.player] += spent
            for seat, loss in zip(outcome.seats, seat_losses, strict=False):
                losses[seat.player].append(loss)
    if not as_json:
        typer.echo(series.headline())
        typer.echo(f"Decisions a game: {average(mean_of([outcome.decisions for outcome in outcomes]))}")
        _print_results(series, outcomes)
        _print_turn_times(turn_times)
        if review:
            rows = [(player, average(mean_of(own), 2)) for player, own in losses.items()]
            print_table("Points given away in a turn, by the review.", ("player", "loss"), rows)


def _line(outcome: SelfPlayResult, losses: Sequence[float]) -> dict[str, object]:
    return {
        "seed": outcome.seed,
        "decisions": outcome.decisions,
        "winners": outcome.winners,
        "seats": [
            {"player": seat.player, "score": seat.score.total, "lines": seat.score.lines, **seat.report}
            | ({"loss": losses[index]} if losses else {})
            for index, seat in enumerate(outcome.seats)
        ],
    }


def _print_results(series: Series, outcomes: Sequence[SelfPlayResult]) -> None:
    """By seat, or by player when they change seats."""
    wins: defaultdict[str, float] = defaultdict(float)
    scores: defaultdict[str, list[int]] = defaultdict(list)
    for outcome in outcomes:
        for index, seat in enumerate(outcome.seats):
            label = f"{index + 1} {seat.player}"
            if series.rotate:
                copies = series.seats.count(seat.player)
                label = f"{seat.player} ({copies} seats)" if copies > 1 else seat.player
            wins[label] += outcome.credit(index)
            scores[label].append(seat.score.total)
    print_table(
        "Results, with 95% intervals. A shared win is split.",
        ("player" if series.rotate else "seat", "wins", "win share", "mean score", "lowest", "highest"),
        (
            (
                label,
                f"{round(wins[label], 1):g}",
                percent(share_of(wins[label], len(outcomes))),
                average(mean_of(totals)),
                min(totals),
                max(totals),
            )
            for label, totals in scores.items()
        ),
    )


def _print_turn_times(turn_times: dict[str, list[float]]) -> None:
    rows = [
        (player, len(turns), f"{1000 * fmean(turns):.1f} ms", f"{1000 * max(turns):.1f} ms")
        for player, turns in turn_times.items()
        if turns
    ]
    title = "CPU time a turn. A simultaneous phase counts as a turn."
    print_table(title, ("player", "turns", "mean", "worst"), rows)
