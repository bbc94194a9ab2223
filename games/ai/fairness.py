"""What many games say about a component set, and where it misses the targets for a fair one."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean, pstdev

from msgspec import Struct

from games.ai.estimates import Estimate, mean_of, share_of
from games.ai.merits import Merits, strictly_worse
from games.ai.records import GameRecord

POSITION_TOLERANCE = 0.06
MIN_TAKE_RATE = 0.05
# Win rates are judged only at a table of this size, where an even share is 25%.
JUDGED_PLAYERS = 4
MIN_TAKERS = 100
MAX_TAKER_WINS = 0.5
ROUTE_WINS = (0.15, 0.40)
ROUTE_LEAD = 1.5
# As parts of an even share: the most that a player who refuses a part of the game may win,
# and the least use that a space or action should have in its group.
MAX_REFUSER_WINS = 0.5
MIN_ACTION_USE = 0.25


class Spread(Struct, frozen=True):
    mean: Estimate
    deviation: float
    lowest: int
    tenth: int
    median: int
    ninetieth: int
    highest: int


class Source(Struct, frozen=True):
    """The points from one line of the score."""

    everyone: Estimate
    winners: Estimate | None


class Usage(Struct, frozen=True):
    # Of the games in which it was on offer. None for a piece that is only ever drawn unseen.
    taken: Estimate | None
    # Of the seats that took it.
    takers_win: Estimate | None


class ActionUse(Struct, frozen=True):
    per_game: Estimate
    # Of the uses in its group, in the games that have it. None if the whole group went unused.
    share: Estimate | None
    # What that would be if all were used alike.
    even_share: float


class RouteResult(Struct, frozen=True):
    name: str
    wins: Estimate
    progress: Estimate
    rivals_progress: Estimate
    # None if the rivals made no progress at all.
    ratio: float | None


class Report(Struct, frozen=True):
    players: int
    games: int
    # Win shares, start player first.
    positions: list[Estimate]
    scores: Spread
    best_scores: Spread
    # From the best score to the next. None in a solo game.
    margins: Spread | None
    sources: dict[str, Source]
    turns: Spread
    decisions: Spread
    components: dict[str, Usage]
    route: RouteResult | None
    # By group and name.
    actions: dict[str, dict[str, ActionUse]]
    # By component, those that are better in some way and worse in none.
    strictly_worse: dict[str, list[str]]


def report_on(
    records: Sequence[GameRecord], route: str | None = None, pieces: Mapping[str, Merits] | None = None
) -> Report:
    players = len(records[0].order)
    ranked = [sorted((seat.score.total for seat in each.outcome.seats), reverse=True) for each in records]
    return Report(
        players=players,
        games=len(records),
        positions=[
            share_of(sum(each.outcome.credit(each.order[place]) for each in records), len(records))
            for place in range(players)
        ],
        scores=_spread([total for totals in ranked for total in totals]),
        best_scores=_spread([totals[0] for totals in ranked]),
        margins=_spread([totals[0] - totals[1] for totals in ranked]) if players > 1 else None,
        sources=_sources(records),
        turns=_spread([each.turns for each in records]),
        decisions=_spread([each.outcome.decisions for each in records]),
        components=_usage(records),
        route=_route_result(records, route) if route else None,
        actions=_action_use(records),
        strictly_worse=strictly_worse(pieces or {}),
    )


def _spread(values: list[int]) -> Spread:
    values = sorted(values)
    marks = (values[round((len(values) - 1) * part)] for part in (0, 0.1, 0.5, 0.9, 1))
    return Spread(mean_of(values), pstdev(values), *marks)


def _sources(records: Sequence[GameRecord]) -> dict[str, Source]:
    everyone = [seat.score.lines for each in records for seat in each.outcome.seats]
    winners = [each.outcome.seats[seat].score.lines for each in records for seat in each.outcome.winners]
    return {
        name: Source(
            mean_of([lines.get(name, 0) for lines in everyone]),
            mean_of([lines.get(name, 0) for lines in winners]) if winners else None,
        )
        for name in dict.fromkeys(name for lines in everyone for name in lines)
    }


def _natural_order(key: str) -> str:
    """Puts `hero-2` before `hero-10`."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(6), key)


def _usage(records: Sequence[GameRecord]) -> dict[str, Usage]:
    offered: Counter[str] = Counter()
    taken: Counter[str] = Counter()
    credits: defaultdict[str, list[float]] = defaultdict(list)
    for record in records:
        offered.update(record.offered)
        taken.update(record.offered & set[str]().union(*record.taken))
        for seat, keys in enumerate(record.taken):
            for key in keys:
                credits[key].append(record.outcome.credit(seat))
    return {
        key: Usage(
            share_of(taken[key], offered[key]) if key in offered else None,
            share_of(sum(credits[key]), len(credits[key])) if key in credits else None,
        )
        for key in sorted({*offered, *credits}, key=_natural_order)
    }


def _action_use(records: Sequence[GameRecord]) -> dict[str, dict[str, ActionUse]]:
    # For each game that has the action: its uses, its group's uses, and its group's size.
    counts: defaultdict[tuple[str, str], list[tuple[int, int, int]]] = defaultdict(list)
    for record in records:
        groups: defaultdict[str, list[int]] = defaultdict(list)
        for (group, _), uses in record.actions.items():
            groups[group].append(uses)
        for (group, name), uses in record.actions.items():
            counts[group, name].append((uses, sum(groups[group]), len(groups[group])))
    found: dict[str, dict[str, ActionUse]] = {}
    for (group, name), games in counts.items():
        own, totals, sizes = zip(*games, strict=True)
        share = share_of(sum(own), sum(totals)) if any(totals) else None
        found.setdefault(group, {})[name] = ActionUse(mean_of(own), share, 1 / fmean(sizes))
    return found


def _route_result(records: Sequence[GameRecord], route: str) -> RouteResult:
    wins, own, rivals = 0.0, [], []
    for record in records:
        biased = [seat.player for seat in record.outcome.seats].index(f"normal:{route}")
        wins += record.outcome.credit(biased)
        own.append(record.progress[biased])
        rivals.append(fmean(value for seat, value in enumerate(record.progress) if seat != biased))
    ratio = fmean(own) / fmean(rivals) if fmean(rivals) > 0 else None
    return RouteResult(route, share_of(wins, len(records)), mean_of(own), mean_of(rivals), ratio)


def misses(report: Report) -> list[str]:
    """A biased player skews everything else, so with a route only the route is judged."""
    if report.route:
        judge = _refusal_misses if report.route.name.startswith("no-") else _route_misses
        return list(judge(report.route, report.players))
    return [
        *_position_misses(report),
        *_component_misses(report),
        *_action_misses(report),
        *(
            f"{key} is strictly worse than {', '.join(better)}"
            for key, better in report.strictly_worse.items()
        ),
    ]


def _position_misses(report: Report) -> Iterator[str]:
    even = 1 / report.players
    for place, share in enumerate(report.positions, 1):
        if report.players > 1 and round(abs(share.value - even), 9) > POSITION_TOLERANCE:
            doubt = ", though that may be chance" if share.low <= even <= share.high else ""
            yield (
                f"position {place} wins {share.value:.1%}, "
                f"more than {100 * POSITION_TOLERANCE:.0f} points from even{doubt}"
            )


def _component_misses(report: Report) -> Iterator[str]:
    for key, usage in report.components.items():
        taken, wins = usage.taken, usage.takers_win
        if taken and taken.value < MIN_TAKE_RATE:
            yield (
                f"{key} is taken in {taken.value:.1%} of the games that offer it ({taken.samples}), "
                f"under {MIN_TAKE_RATE:.0%}"
            )
        judged = report.players == JUDGED_PLAYERS
        if judged and wins and wins.samples >= MIN_TAKERS and wins.low > MAX_TAKER_WINS:
            yield f"the {wins.samples} takers of {key} win {wins.value:.1%}, surely over {MAX_TAKER_WINS:.0%}"


def _action_misses(report: Report) -> Iterator[str]:
    for group, actions in report.actions.items():
        for name, use in actions.items():
            least = MIN_ACTION_USE * use.even_share
            if not use.share or not use.share.value:
                yield f"{group}: {name} is never used"
            elif use.share.value < least:
                yield f"{group}: {name} has {use.share.value:.1%} of the uses, under {least:.1%}"


def _refusal_misses(route: RouteResult, players: int) -> Iterator[str]:
    most = MAX_REFUSER_WINS / players
    if route.wins.value > most:
        yield f"the route {route.name} wins {route.wins.value:.1%}, over {most:.1%}: that part is not needed"


def _route_misses(route: RouteResult, players: int) -> Iterator[str]:
    least, most = ROUTE_WINS
    if players == JUDGED_PLAYERS and not least <= route.wins.value <= most:
        yield f"the route {route.name} wins {route.wins.value:.1%}, outside {least:.0%}-{most:.0%}"
    if route.ratio is None:
        if route.progress.value <= 0:
            yield f"nobody makes progress on the route {route.name}"
    elif round(route.ratio, 1) < ROUTE_LEAD:
        yield f"the route {route.name} gets {route.ratio:.2f} times its rivals' progress, under {ROUTE_LEAD}"
