import tomllib

import pytest

from games.registry import house_game
from games.settlement.ai.features import GROUPS
from games.settlement.ai.weights import leaned, read_weights, weights_file


@pytest.mark.parametrize(("edition", "name"), [(1, "lean.toml"), (2, "rich.toml")])
def test_each_edition_has_the_weights_that_were_fitted_on_it_for_every_feature(edition, name):
    file = weights_file(house_game("settlement", edition).catalogue)
    assert file.name == name
    stored = tomllib.loads(file.read_text(encoding="utf-8"))
    assert {group: tuple(stored[group]) for group in stored} == {
        group: kind.__struct_fields__ for group, kind in GROUPS.items()
    }


def test_a_leaning_moves_one_weight_in_every_round_and_spares_the_shared_weights():
    plain = read_weights(weights_file(house_game("settlement").catalogue))
    biased = leaned(plain, [("stock", "gnolls", 2.0)])
    for before, after in zip(plain, biased, strict=True):
        changes = {
            (group, name): new - old
            for group, kind in GROUPS.items()
            for name, old, new in zip(kind.__struct_fields__, before[group], after[group], strict=True)
            if new != old
        }
        assert changes == {("stock", "gnolls"): pytest.approx(2.0)}
