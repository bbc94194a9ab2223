"""`tableside balance`: how fair a component set is."""

import json
from functools import partial

import msgspec
import typer

from bot.app.tools.output import average, percent, print_table
from bot.app.tools.series import Series, play_surveyed
from bot.app.tools.workers import play_all
from games.ai.fairness import Report, RouteResult, Usage, misses, report_on
from games.registry import AnyGame, strategy_class
from rendering.registry import presenter_for
from rendering.words import DEFAULT_LANGUAGE


def run(series: Series, route: str | None, jobs: int | None, *, as_json: bool) -> None:
    records = list(play_all(partial(play_surveyed, route), series, jobs))
    report = report_on(records, route, strategy_class(series.name)(series.game).merits())
    missed = misses(report)
    if as_json:
        played = {
            "game": series.name,
            "seed": series.seeds[0],
            "seats": series.seats,
            "options": series.settings,
        }
        typer.echo(json.dumps({**played, **msgspec.to_builtins(report), "misses": missed}))
        return
    typer.echo(series.headline())
    typer.echo(f"Seats: {', '.join(series.seats)}. Intervals are 95%, and a shared win is split.")
    _print_spreads(report)
    _print_sources(report)
    if report.route:
        _print_route(report.route)
    else:
        positions = enumerate(map(percent, report.positions), 1)
        print_table("Starting positions", ("position", "win share"), positions)
        _print_components(series.game, report.components)
        _print_actions(report)
    typer.echo("\n  ".join(["\nTargets missed:", *missed]) if missed else "\nNo target is missed.")


def _print_spreads(report: Report) -> None:
    spreads = {
        "score": report.scores,
        "best score": report.best_scores,
        "winning margin": report.margins,
        "turns": report.turns,
        "decisions": report.decisions,
    }
    print_table(
        "Scores and length",
        ("", "mean", "s.d.", "min", "10%", "median", "90%", "max"),
        (
            (name, average(s.mean), f"{s.deviation:.1f}", s.lowest, s.tenth, s.median, s.ninetieth, s.highest)
            for name, s in spreads.items()
            if s
        ),
    )


def _print_sources(report: Report) -> None:
    total = report.scores.mean.value
    print_table(
        "Where the points come from",
        ("line", "everyone", "of the score", "winners"),
        (
            (
                name,
                average(source.everyone),
                f"{source.everyone.value / total:.0%}" if total > 0 else "-",
                average(source.winners) if source.winners else "-",
            )
            for name, source in report.sources.items()
        ),
    )


def _print_components(game: AnyGame, components: dict[str, Usage]) -> None:
    names = {card.key: card.name for card in presenter_for(game, DEFAULT_LANGUAGE).cards()}
    print_table(
        "Components",
        ("component", "games offered", "taken in", "takers", "takers win"),
        (
            (
                f"{key} {names.get(key, '')}",
                usage.taken.samples if usage.taken else 0,
                percent(usage.taken),
                usage.takers_win.samples if usage.takers_win else 0,
                percent(usage.takers_win),
            )
            for key, usage in components.items()
        ),
    )


def _print_actions(report: Report) -> None:
    for group, actions in report.actions.items():
        rows = ((name, average(use.per_game), percent(use.share)) for name, use in actions.items())
        print_table(f"Use of {group}", ("", "in a game", "share"), rows)


def _print_route(route: RouteResult) -> None:
    ratio = "-" if route.ratio is None else f"{route.ratio:.2f}"
    row = (route.name, percent(route.wins), average(route.progress), average(route.rivals_progress), ratio)
    print_table("The biased player", ("route", "win share", "progress", "rivals' progress", "ratio"), [row])
