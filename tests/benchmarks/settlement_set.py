"""How much of Settlement's house set comes into play, from the games that `tableside balance` would play.

python -m tests.benchmarks.settlement_set --players 2 --games 400 --seed 4000000
"""

import argparse
from collections import Counter
from statistics import fmean, quantiles

from games.ai.estimates import mean_of, share_of
from games.ai.fairness import misses, report_on
from games.ai.players import ComputerPlayer
from games.ai.records import play_and_record
from games.ai.selfplay import SelfPlay
from games.core import Chance
from games.registry import house_game
from games.settlement.ai.survey import merits
from games.settlement.kinds import Move
from games.settlement.scoring import solo_rank
from tests.benchmarks.bitoku_set import percent

EARLY_ROUNDS = 2


class LateInviter(ComputerPlayer):
    """`normal`, except that it invites nobody in the early rounds."""

    def choose(self, view):
        if view.known.round > EARLY_ROUNDS:
            return super().choose(view)
        lines = self.strategy.lines(view, view.seat, self.strategy.efforts[self.level], self.chance)
        return next(line.sure for line in lines if line.sure[-1].kind != Move.INVITE)


def average(values):
    mean = mean_of(values)
    return f"{mean.value:.1f} ({mean.low:.1f} to {mean.high:.1f}) of {mean.samples}"


def variety(game):
    c = game.components
    yield "tiles' yields, colour aside", len({(tile.gain, tile.per, tile.every) for tile in c.tiles})
    works = {
        (
            each.effect,
            each.per,
            tuple(sorted(each.pay.amounts[:3])),
            each.pay.amounts[3:],
            sum(each.gain.amounts[:3]),
            each.gain.amounts[3:],
        )
        for each in c.buildings
    }
    yield "buildings' effects, colour aside", len(works)
    markets = [game.setup(2, {"spaces": "shared"}, Chance.seeded(seed), []).market for seed in range(1000)]
    yield "kinds in a first market", f"{fmean(len(set(market)) for market in markets):.1f}"
    yield "artifacts' effects", dict(Counter(artifact.effect for artifact in c.artifacts))
    kinds = (
        "power" if h.power else "end" if h.end else "gain" if any(h.gain.amounts) else "plain"
        for h in c.heroes
    )
    yield "heroes", dict(Counter(kinds))


def figures(game, states, records):
    report = report_on(records, pieces=merits(game.catalogue))
    players = [player for state in states for player in state.players]
    yield "score", average([seat.score.total for record in records for seat in record.outcome.seats])
    if report.players == 1:
        ranks = Counter(solo_rank(game.catalogue, state) for state in states)
        yield "ranks", ", ".join(percent(share_of(ranks[rank], len(states))) for rank in range(4))
        yield "tenths of the scores", quantiles([game.scores(state)[0].total for state in states], n=10)
        return
    yield "win share by position", ", ".join(map(percent, report.positions))
    yield "winning margin", f"{report.margins.mean.value:.0f}"
    for index, building in enumerate(game.components.buildings):
        paid = [p.collected[lot] for p in players for lot in range(9) if p.town[lot] == index]
        if building.worth and paid:
            yield f"a {building.name.en} collects", average([building.worth * times for times in paid])
    yield "visits with more settlers", percent(report.actions["open spaces"]["with more settlers"].share)
    for name, use in report.actions["invitations"].items():
        yield f"heroes a seat invites {name}", f"{use.per_game.value / report.players:.2f}"
    picks = {name: use.per_game.value for name, use in report.actions["artifacts"].items()}
    yield (
        "artifacts' picks, against the favourite's",
        ", ".join(f"{name} {picks[name] / max(picks.values()):.2f}" for name in sorted(picks, key=picks.get)),
    )
    yield "targets missed", "; ".join(misses(report)) or "none"


def late_inviter(records):
    """Seats take the part in turn."""
    outcomes = [(record.outcome, record.outcome.seed % len(record.order)) for record in records]
    yield (
        "the late inviter wins",
        percent(share_of(sum(o.credit(seat) for o, seat in outcomes), len(records))),
    )
    totals = [([each.score.total for each in outcome.seats], seat) for outcome, seat in outcomes]
    yield "its margin", average([each[seat] - fmean(each[:seat] + each[seat + 1 :]) for each, seat in totals])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("players", 2), ("games", 400), ("seed", 4_000_000), ("edition", None)):
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument("--spaces", default="shared", choices=("shared", "personal"))
    parser.add_argument("--late-inviter", action="store_true", help="one seat invites nobody before round 3")
    args = parser.parse_args()
    game, seats = house_game("settlement", args.edition), ["normal"] * args.players
    states, records = [], []
    for seed in range(args.seed, args.seed + args.games):
        play = SelfPlay(game, seats, {"spaces": args.spaces}, seed)
        if args.late_inviter:
            play.players[seed % args.players] = LateInviter(game, "normal", seed)
        records.append(play_and_record(play, seats, seed))
        states.append(play.match.state)
    found = late_inviter(records) if args.late_inviter else (*variety(game), *figures(game, states, records))
    for name, value in found:
        print(f"{name}: {value}")


if __name__ == "__main__":
    main()
