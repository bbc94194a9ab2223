"""The fitted weights of the features, for sets with rich far land and for leaner ones."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from statistics import fmean

import msgspec

from games.settlement.ai.features import GROUPS, WAGE, worth
from games.settlement.catalogue import Catalogue
from games.settlement.kinds import ROUNDS
from games.settlement.state import with_item

# By round, from 0, and by group: a weight for each of the group's features.
Weights = list[dict[str, tuple[float, ...]]]


def weights_file(catalogue: Catalogue) -> Path:
    far = [worth(tile.gain.amounts) for tile in catalogue.tiles if tile.region == 3 and not tile.per]
    return Path(__file__).with_name("rich.toml" if far and fmean(far) > 2 * WAGE else "lean.toml")


def by_round(table: dict[str, dict[str, list[float]]]) -> Weights:
    return [
        {
            group: tuple(table[group][name][number] for name in kind.__struct_fields__)
            for group, kind in GROUPS.items()
        }
        for number in range(ROUNDS + 1)
    ]


@cache
def read_weights(file: Path) -> Weights:
    return by_round(msgspec.toml.decode(file.read_bytes(), type=dict[str, dict[str, list[float]]]))


def leaned(weights: Weights, leanings: Iterable[tuple[str, str, float]]) -> Weights:
    """With the points added to those features' weights in every round."""
    found = [dict(groups) for groups in weights]
    for group, name, points in leanings:
        index = GROUPS[group].__struct_fields__.index(name)
        for groups in found:
            groups[group] = with_item(groups[group], index, groups[group][index] + points)
    return found
