"""What a tower gives the network, and the points that it has.

From the second group on, each adds the same to the group count's score. So a group has a worth of its own,
and each colour can be studied apart from the others.
"""

from collections.abc import Sequence
from math import log
from statistics import fmean
from typing import NamedTuple

from msgspec import Struct

from games.yak.ai import features
from games.yak.ai.features import FAR, LARGEST_CLUSTER, LARGEST_STEP, OPEN, SOON
from games.yak.ai.network import Inputs
from games.yak.ai.offers import Offers, OfferStudy
from games.yak.ai.outlines import OUTLINES, reachable
from games.yak.components import Scoring
from games.yak.kinds import CART_LOAD, CRYSTAL, GROUP_COUNT_POINTS
from games.yak.scoring import group_points
from games.yak.tower import FULL, SPOT_COUNT, TOUCHING, around, clusters, spots_in

PER_GROUP = GROUP_COUNT_POINTS[-1] - GROUP_COUNT_POINTS[-2]
# `Tower.counts` has this many bits for each colour.
COUNT_BITS = 4
_MOST_KEPT = 2500


class Tower(Struct, gc=False):
    """Many are kept, so the garbage collector is told to leave them alone."""

    # The spots of each colour, and then of the crystals.
    masks: tuple[int, ...]
    filled: int
    gaps: int
    # With PER_GROUP for every group, the first two included.
    points: float
    groups: int
    inputs: int
    offers: Offers
    counts: int
    # For each colour that can grow: its place in `counts`, and its inputs by how many are used up.
    growing: tuple[tuple[int, tuple[int, ...]], ...]


class _Colour(NamedTuple):
    points: float
    groups: int
    inputs: int
    fit: int
    # Of its main cluster, which is the largest that can grow.
    size: int
    room: int


def group_worths(scoring: Scoring) -> list[float]:
    """By size."""
    return [0, 0, *(group_points(scoring, size) + PER_GROUP for size in range(2, SPOT_COUNT + 1))]


def _reach(room: int, filled: int) -> int:
    now, soon = reachable(filled)
    return OPEN if room & now else SOON if room & soon else FAR


class TowerStudy:
    """Keeps what it has worked out, which depends on nothing but the tower and the set's scoring."""

    def __init__(self, inputs: Inputs, scoring: Scoring, size_bias: Sequence[float] = ()) -> None:
        self.inputs = inputs
        self.worths = group_worths(scoring)
        # The network's unit, so that its hopes keep their proportion in any set.
        self.stone_worth = fmean(self.worths[size] / size for size in range(2, 6))
        for size, bias in enumerate(size_bias):
            self.worths[size] += bias
        worths = self.worths
        self.steps = [self._halves(worths[size + 1] - worths[size]) for size in range(LARGEST_CLUSTER + 2)]
        self.traits = (
            *self.steps[1:LARGEST_CLUSTER],
            self._halves(scoring.stupa),
            self._halves(6 / scoring.food_per_point),
        )
        self.offers = OfferStudy(inputs, self.steps).offers
        self._towers: dict[tuple[int, ...], Tower] = {}
        self._colours: dict[int, _Colour] = {}

    def tower(self, masks: tuple[int, ...]) -> Tower:
        known = self._towers.get(masks)
        if known is None:
            if len(self._towers) > _MOST_KEPT:
                self._towers.clear()
            known = self._towers[masks] = self._study(masks)
        return known

    def with_stone(self, tower: Tower, stone: int, spot: int) -> Tower:
        masks = list(tower.masks)
        masks[stone] |= 1 << spot
        return self.tower(tuple(masks))

    def _halves(self, points: float) -> int:
        return max(0, min(LARGEST_STEP, int(2 * points / self.stone_worth + 0.5)))

    def _study(self, masks: tuple[int, ...]) -> Tower:
        inputs, filled = self.inputs, sum(masks)
        gaps, now = SPOT_COUNT - filled.bit_count(), reachable(filled)[0]
        joined, otherwise = masks, features.NO_FIT
        total = inputs["gaps"][gaps] + inputs["outline"][OUTLINES[filled]]
        if masks[CRYSTAL]:
            joined, crystal_inputs, otherwise = self._use_crystals(masks, filled)
            total += crystal_inputs
        fits = [otherwise] * CRYSTAL + [features.WILD]
        points = 0.0
        groups = counts = wanted = contested = lone = lone_room = fitting = 0
        growing, rooms = [], []
        for stone in range(CRYSTAL):
            if mask := joined[stone]:
                worth, own_groups, colour_inputs, fit, size, room = self._colour(mask, filled)
                points += worth
                groups += own_groups
                total += colour_inputs
                counts += masks[stone].bit_count() << COUNT_BITS * stone
                if room:
                    if fit > features.FITS_LATER or not otherwise:
                        fits[stone] = fit
                    fitting += fit > features.FITS_LATER
                    contested |= wanted & room
                    wanted |= room
                    if size == 1:
                        lone += 1
                        lone_room |= room
                    grade = size - 1 if size < 5 else 4
                    rooms.append((inputs["own_room"][grade], room))
                    growing.append((COUNT_BITS * stone, inputs["used_up"][grade]))
        for by_room, room in rooms:
            total += by_room[min(2, (room & ~contested).bit_count())]
        total += (
            inputs["open_spots"][min(3, now.bit_count())][min(2, (now & ~wanted).bit_count())]
            + inputs["crowding"][min(3, lone)][min(4, lone_room.bit_count())]
            + inputs["colours_that_fit"][min(4, fitting)]
        )
        offers = self.offers(tuple(fits), min(CART_LOAD, gaps))
        return Tower(masks, filled, gaps, points, groups, total, offers, counts, tuple(growing))

    def _colour(self, mask: int, filled: int) -> _Colour:
        key = mask << SPOT_COUNT | filled
        if known := self._colours.get(key):
            return known
        if len(self._colours) > _MOST_KEPT:
            self._colours.clear()
        points, total, fit, main = 0.0, 0, features.NO_FIT, (0, 0)
        for cluster in sorted(clusters(mask), key=int.bit_count, reverse=True):
            size, room = cluster.bit_count(), around(cluster) & ~filled
            points += self.worths[size]
            if not room:
                continue
            reach = _reach(room, filled)
            if main[0]:
                total += self.inputs["lesser_cluster"][min(3, size) - 1][reach]
            else:
                main = size, room
                grade, spots = min(LARGEST_CLUSTER, size), room.bit_count()
                total += (
                    self.inputs["cluster"][grade - 1][min(3, spots) - 1][reach]
                    + self.inputs["next_step"][self.steps[grade]][reach]
                    + self.inputs["later_step"][self.steps[grade + 1]][spots > 1]
                )
            if fit <= features.FITS_LATER and size < LARGEST_CLUSTER:
                fit = features.FITS_LATER + (min(4, size) if reach == OPEN else 0)
        groups = sum(cluster.bit_count() > 1 for cluster in clusters(mask))
        known = self._colours[key] = _Colour(points, groups, total, fit, *main)
        return known

    def _use_crystals(self, masks: tuple[int, ...], filled: int) -> tuple[tuple[int, ...], int, int]:
        """The masks with the crystals where they score most, their inputs, and any other colour's fit."""
        crystals = spots_in(masks[CRYSTAL])
        # By the colours that have a crystal: the most that they gain, and which spot each takes.
        best: dict[int, tuple[float, tuple[tuple[int, int], ...]]] = {0: (0.0, ())}
        for spot in crystals:
            earlier, touching = list(best.items()), TOUCHING[spot]
            for colour in range(CRYSTAL):
                if touching & (mask := masks[colour]):
                    after = self._colour(mask | 1 << spot, filled)
                    # Among equals, the crystal joins the group that can grow largest.
                    gain = after.points - self._colour(mask, filled).points + after.size / 100
                    # The fitting has its own code for this, which must settle ties alike.
                    gain += log(2 + SPOT_COUNT * colour + spot) / 1e4
                    for used, (gained, uses) in earlier:
                        more = used | 1 << colour
                        if more != used and (more not in best or gained + gain > best[more][0]):
                            best[more] = gained + gain, (*uses, (colour, spot))
        joined, spare, empty = list(masks), masks[CRYSTAL], FULL & ~filled
        total, fit = 0, features.NO_FIT
        for colour, spot in max(best.values())[1]:
            joined[colour] |= 1 << spot
            spare ^= 1 << spot
            for cluster in clusters(joined[colour]):
                if cluster >> spot & 1:
                    by_room = self.inputs["joined_crystal"][min(5, cluster.bit_count()) - 2]
                    total += by_room[bool(TOUCHING[spot] & empty)]
        for spot in spots_in(spare):
            if room := TOUCHING[spot] & empty:
                reach = _reach(room, filled)
                total += self.inputs["spare_crystal"][reach]
                if reach == OPEN:
                    fit = features.JOINS_CRYSTAL
        return tuple(joined), total, fit
