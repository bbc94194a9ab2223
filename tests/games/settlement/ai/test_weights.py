import tomllib

import pytest

from games.registry import house_game
from games.settlement.ai.features import GROUPS
from games.settlement.ai.weights import weights_file


@pytest.mark.parametrize(("edition", "name"), [(1, "lean.toml"), (2, "rich.toml")])
def test_each_edition_has_the_weights_that_were_fitted_on_it_for_every_feature(edition, name):
    file = weights_file(house_game("settlement", edition).catalogue)
    assert file.name == name
    stored = tomllib.loads(file.read_text(encoding="utf-8"))
    assert {group: tuple(stored[group]) for group in stored} == {
        group: kind.__struct_fields__ for group, kind in GROUPS.items()
    }
