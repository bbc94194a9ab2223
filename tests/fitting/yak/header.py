"""The header for the C code: every number, table and feature's place comes from the player's own modules."""

from itertools import accumulate
from math import prod

from games.yak import kinds, tower
from games.yak.ai import features, network
from games.yak.ai.features import ARRIVALS, FEATURES, JOINED_SIZES
from games.yak.ai.outlines import OUTLINES, reachable
from games.yak.ai.towers import PER_GROUP

FEATURE_COUNT = sum(map(prod, FEATURES.values()))
# By name, the number of the first feature.
STARTS = dict(zip(FEATURES, accumulate(map(prod, FEATURES.values()), initial=0), strict=False))


def _numbers():
    named = {"PER_GROUP": PER_GROUP, "FEATURE_COUNT": FEATURE_COUNT}
    for module in (kinds, tower, features, network):
        named |= {name: value for name, value in vars(module).items() if name[0].isupper()}
    return (f"#define {name} {value}" for name, value in named.items() if type(value) is int)


def _features():
    for name, shape in FEATURES.items():
        indexes = "abc"[: len(shape)]
        terms = (f"({index}) * {prod(shape[axis + 1 :])}" for axis, index in enumerate(indexes))
        yield f"#define F_{name}({', '.join(indexes)}) ({STARTS[name]} + {' + '.join(terms)})"


def _tables():
    tables = {
        "AROUND[]": {mask: tower.around(mask) for mask in range(tower.FULL + 1)},
        "OPEN_NOW[]": {filled: reachable(filled)[0] for filled in OUTLINES},
        "OPEN_SOON[]": {filled: reachable(filled)[1] for filled in OUTLINES},
        "OUTLINE[]": OUTLINES,
        "JOINED_SIZES[]": dict(enumerate(JOINED_SIZES)),
        "ARRIVAL[][3]": {f"{wait}][{visits}": place for place, (wait, visits) in enumerate(ARRIVALS)},
    }
    for name, values in tables.items():
        entries = ", ".join(f"[{key}] = {value}" for key, value in values.items())
        yield f"static const short {name} = {{{entries}}};"


def header():
    return "\n".join((*_numbers(), *_features(), *_tables())) + "\n"
