"""The fitted weights of the features, for sets with rich far land and for leaner ones."""

from functools import cache
from pathlib import Path
from statistics import fmean

import msgspec

from games.settlement.ai.features import GROUPS, WAGE, worth
from games.settlement.catalogue import Catalogue
from games.settlement.kinds import ROUNDS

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
