import pytest

from games.ai.estimates import mean_of, share_of


@pytest.mark.parametrize(
    ("successes", "trials", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 10, 0, 0.2775), (10, 10, 0.7225, 1)],
)
def test_a_share_has_wilsons_interval(successes, trials, low, high):
    share = share_of(successes, trials)
    assert (share.value, share.low, share.high) == pytest.approx((successes / trials, low, high), abs=1e-4)


def test_a_mean_has_an_interval_of_about_two_standard_errors():
    mean = mean_of([2, 4, 4, 6])
    assert (mean.value, mean.low, mean.high) == pytest.approx((4, 2.4, 5.6), abs=1e-3)
    assert mean_of([7]).value == 7
