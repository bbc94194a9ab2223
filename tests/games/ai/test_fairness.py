import pytest

from games.ai.fairness import misses, report_on
from games.ai.records import GameRecord, Outcome, SeatOutcome
from games.core import Score


def record(winners, *, order=(0, 1, 2, 3), offered=(), taken=None, biased=None, progress=()):
    seats = [
        SeatOutcome(
            "normal:land" if seat == biased else "normal",
            Score({"land": 10, "town": 5 if seat in winners else 0}),
            {},
        )
        for seat in range(len(order))
    ]
    held = [set((taken or {}).get(seat, ())) for seat in range(len(order))]
    return GameRecord(Outcome(0, 90, winners, seats), 30, list(order), set(offered), held, list(progress))


def test_wins_count_by_starting_position_not_by_seat_and_shared_wins_are_split():
    report = report_on([record([2], order=(2, 3, 0, 1)), record([0, 1])])
    assert [share.value for share in report.positions] == [0.75, 0.25, 0, 0]
    assert [line.split(" wins")[0] for line in misses(report)] == ["position 1", "position 3", "position 4"]


def test_scores_are_spread_and_traced_to_their_lines():
    report = report_on([record([seat]) for seat in range(4)])
    assert (report.scores.lowest, report.scores.mean.value, report.scores.highest) == (10, 11.25, 15)
    assert (report.best_scores.median, report.margins.median) == (15, 5)
    assert (report.sources["town"].everyone.value, report.sources["town"].winners.value) == (1.25, 5)
    assert (report.turns.median, report.decisions.median) == (30, 90)
    assert misses(report) == []


@pytest.mark.parametrize(("takes", "flagged"), [(1, True), (2, False)])
def test_a_component_is_judged_by_the_games_that_offer_it(takes, flagged):
    records = [
        record(
            [n % 4], offered=["mill"] if n < 40 else [], taken={0: ["mill"], 1: ["mill"]} if n < takes else {}
        )
        for n in range(100)
    ]
    report = report_on(records)
    assert report.components["mill"].taken.value == takes / 40
    assert report.components["mill"].takers_win.samples == 2 * takes
    assert len(misses(report)) == flagged


@pytest.mark.parametrize(("games", "wins", "flagged"), [(100, 60, True), (100, 59, False), (96, 96, False)])
def test_a_component_is_too_strong_only_with_enough_takers_and_a_whole_interval_over_half(
    games, wins, flagged
):
    records = [record([n % 4], taken={(n + (n >= wins)) % 4: ["crown"]}) for n in range(games)]
    report = report_on(records)
    assert report.components["crown"].taken is None
    assert ["crown" in line for line in misses(report)] == [True] * flagged


@pytest.mark.parametrize(
    ("wins", "own", "expected"), [(5, 6, []), (2, 6, ["wins 10.0%"]), (9, 5, ["wins 45.0%", "1.25 times"])]
)
def test_a_route_is_followed_from_seat_to_seat(wins, own, expected):
    records = [
        record([(n + (n >= wins)) % 4], biased=n % 4, progress=[own if s == n % 4 else 4 for s in range(4)])
        for n in range(20)
    ]
    report = report_on(records, "land")
    assert (report.route.wins.value, report.route.ratio) == (wins / 20, own / 4)
    assert all(part in line for part, line in zip(expected, misses(report), strict=True))


def test_solo_games_that_are_all_lost_still_make_a_report():
    report = report_on([record([], order=(0,))])
    assert (report.positions[0].value, report.margins, report.sources["land"].winners) == (0, None, None)
    assert misses(report) == []
