import pytest

from rendering.history.rating_chart import rating_chart
from rendering.kit.audit import auditing
from tests.support.playing import GAMES

CASES = {
    "one loss": (GAMES[0], "Ada", [1000, 919], "en"),
    "flat": (GAMES[1], "山田太郎", [1000] * 4, "de"),
    "early peak": (GAMES[2], "W" * 32, [1000, 1200, *range(1190, 700, -1)], "es"),
    "late peak": (GAMES[0], "@everyone", [*range(1000, 2000), 1999, 1998], "de"),
}


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_any_run_of_ratings_can_be_read(case):
    with auditing() as faults:
        rating_chart(*case)
    assert faults == []
