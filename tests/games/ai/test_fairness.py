import pytest
from msgspec.structs import replace

from games.ai.fairness import misses, report_on
from games.ai.merits import Merits
from games.ai.records import GameRecord, SeatOutcome, SelfPlayResult
from games.core import Score


def record(winners, *, order=(0, 1, 2, 3), offered=(), taken=None, biased=None, progress=(), route="land"):
    seats = [
        SeatOutcome(
            f"normal:{route}" if seat == biased else "normal",
            Score({"land": 10, "town": 5 if seat in winners else 0}),
            {},
        )
        for seat in range(len(order))
    ]
    held = [set((taken or {}).get(seat, ())) for seat in range(len(order))]
    return GameRecord(
        SelfPlayResult(0, 90, winners, seats), 30, list(order), set(offered), held, list(progress)
    )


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


@pytest.mark.parametrize(("wins", "flagged"), [(0, False), (5, False), (6, True)])
def test_a_player_who_refuses_a_part_may_win_half_of_an_even_share(wins, flagged):
    records = [
        record([int(n >= wins)], order=(0, 1), biased=0, progress=[0, 4], route="no-town") for n in range(20)
    ]
    assert ["not needed" in line for line in misses(report_on(records, "no-town"))] == [True] * flagged


def test_an_action_is_judged_within_its_group_in_the_games_that_have_it():
    usual = {("spaces", "top"): 1, ("spaces", "low"): 19, ("tricks", "swap"): 0}
    rare = {("spaces", "low"): 15, ("spaces", "gate"): 5}
    report = report_on([replace(record([n]), actions=usual if n else rare) for n in range(4)])
    spaces = report.actions["spaces"]
    assert (spaces["top"].share.value, spaces["gate"].share.value, spaces["low"].per_game.value) == (
        0.05,
        0.25,
        18,
    )
    assert misses(report) == ["spaces: top has 5.0% of the uses, under 12.5%", "tricks: swap is never used"]


def test_a_piece_is_strictly_worse_only_if_it_is_better_in_nothing():
    pieces = {
        "plain": Merits("hero", {"price": -2, "points": 5}),
        "twin": Merits("hero", {"price": -2, "points": 5, "gift": 0}),
        "dear": Merits("hero", {"price": -3, "points": 5}),
        "giver": Merits("hero", {"price": -3, "points": 4, "gift": 1}),
        "hut": Merits("building", {"price": -9}),
    }
    report = report_on([record([seat]) for seat in range(4)], pieces=pieces)
    assert misses(report) == ["dear is strictly worse than plain, twin"]
