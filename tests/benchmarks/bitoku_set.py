"""How much of Bitoku's house set comes into play, from the same games that `tableside balance` would play.

python -m tests.benchmarks.bitoku_set --players 4 --games 400 --seed 5000000
"""

import argparse
from collections import Counter
from statistics import fmean

from games.ai.estimates import share_of
from games.ai.fairness import misses, report_on
from games.ai.records import play_and_record
from games.ai.selfplay import SelfPlay
from games.bitoku.ai.survey import merits
from games.bitoku.assignment import best_assignment
from games.bitoku.components import TENGU_LEVELS
from games.bitoku.scoring import tengu_score
from games.bitoku.state import YEARS
from games.registry import house_game
from tests.fitting.played import settings_for

# A vision worth this much is a gamble.
GAMBLE_VP = 9


class WatchedPlay(SelfPlay):
    garden_lasted = False

    def moves(self):
        for move in super().moves():
            state = self.match.state
            self.garden_lasted |= state.year == YEARS and any(rock is not None for rock in state.garden)
            yield move


def percent(share):
    return f"{share.value:.1%} ({100 * share.low:.0f}-{100 * share.high:.0f})"


def figures(game, plays, records):
    c, report = game.components, report_on(records, pieces=merits(game.components))
    players = [player for play in plays for player in play.match.state.players]
    uses = sum((Counter(record.actions) for record in records), Counter())
    years = YEARS * len(plays)
    yield "win share by position", ", ".join(map(percent, report.positions))
    yield "mean score, and best", f"{report.scores.mean.value:.1f}, {report.best_scores.mean.value:.1f}"
    yield "a rock is left in year 4", percent(share_of(sum(play.garden_lasted for play in plays), len(plays)))
    yield "years with a die on the top Home space", percent(share_of(uses["home spaces", "1"], years))
    for group in ("home spaces", "buildings used"):
        yield group, ", ".join(f"{name} {use.share.value:.0%}" for name, use in report.actions[group].items())
    yield "points from virtues", f"{report.sources['virtues'].everyone.value:.1f}"
    yield "hills' bitoku cards taken", f"{uses['favours', 'bitoku card'] / (years * len(c.regions)):.0%}"
    gates = [usage.taken.value for key, usage in report.components.items() if key.startswith("gate-")]
    yield "games in which a gate is claimed, least and most", f"{min(gates):.0%}, {max(gates):.0%}"
    bonuses = (
        uses["owner bonuses", "from the Tengu"] if report.players == 1 else uses["buildings used", "rival's"]
    )
    yield "owner bonuses a seat", f"{bonuses / len(players):.1f}"
    yield "pilgrims given up a seat", f"{fmean(player.departed for player in players):.1f}"
    met = {"safe visions": [], "gambles": []}
    for player in players:
        fulfilled = best_assignment(c, player).fulfilled
        for vision in player.visions:
            met["gambles" if c.visions[vision].vp >= GAMBLE_VP else "safe visions"].append(
                vision in fulfilled
            )
    yield from (
        (f"{kind} fulfilled", f"{fmean(each):.0%} of {len(each)}") for kind, each in met.items() if each
    )
    for level in TENGU_LEVELS if report.players == 1 else ():
        if ends := [play.match.state for play in plays if play.match.state.tengu.level == level]:
            wins = share_of(sum(bool(game.winners(end)) for end in ends), len(ends))
            yield f"wins against the {level} Tengu", f"{percent(wins)} of {len(ends)}"
            yield f"the {level} Tengu's mean score", f"{fmean(tengu_score(c, end).total for end in ends):.0f}"
    yield "targets missed", "; ".join(misses(report)) or "none"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("players", 4), ("games", 400), ("seed", 5_000_000), ("edition", None)):
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument("--tengu", choices=TENGU_LEVELS, help="by default, the levels in turn")
    args = parser.parse_args()
    game, seats = house_game("bitoku", args.edition), ["normal"] * args.players
    seeds = range(args.seed, args.seed + args.games)
    chosen = {"tengu": args.tengu} if args.tengu else {}
    plays = [WatchedPlay(game, seats, settings_for(game, seed) | chosen, seed) for seed in seeds]
    records = [play_and_record(play, seats, seed) for play, seed in zip(plays, seeds, strict=True)]
    for name, value in figures(game, plays, records):
        print(f"{name}: {value}")


if __name__ == "__main__":
    main()
