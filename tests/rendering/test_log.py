from rendering.log import LONGEST_LINE, Clause, join_log


def test_a_line_lasts_until_somebody_or_something_comes_between():
    builds, pays = Clause("Ann", "builds"), Clause("Ann", "pays")
    entries = [builds, pays, "Round 2", pays, Clause("Ann", "passes", starts_line=True), Clause("Bo", "pays")]
    assert join_log(entries) == ["Ann builds · pays", "Round 2", "Ann pays", "Ann passes", "Bo pays"]


def test_a_heading_stands_before_the_clauses():
    entries = [Clause("Ann", "", True, " · Build"), Clause("Ann", "buys"), Clause("Ann", "pays")]
    assert join_log(entries, after_actor=": ", between=", ") == ["Ann · Build: buys, pays"]


def test_long_lines_wrap_and_a_long_clause_is_clipped():
    assert join_log([Clause("Ann", "pays")] * 3, wrap_at=15) == ["Ann pays · pays", "Ann pays"]
    assert len(join_log([Clause("Ann", "x" * 900)])[0]) == LONGEST_LINE
