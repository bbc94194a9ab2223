"""The numbers behind the evaluation, for sets with rich far land and for leaner ones."""

from statistics import fmean

from msgspec import Struct

from games.settlement.catalogue import Catalogue
from games.settlement.goods import BONUS_SETTLER, DIAMOND, GOLD, Amounts


class Weights(Struct, frozen=True):
    """Tuned by self-play on the second edition."""

    # Points for a basic resource's worth of goods, in the first round and the last.
    early_rate: float = 2.2
    late_rate: float = 1.32
    basic: float = 1.14
    bonus_settler: float = 3.9
    # What a settler earns elsewhere: in later rounds, and when left over in this one.
    wage: float = 3.26
    idle: float = 0.97
    idle_per_round: float = 0.12
    # How much of an activation's value counts before it is taken, on a safe and on a contested space.
    patience: float = 0.84
    contested_patience: float = 0.58
    contested_share: float = 0.84
    # Later rounds: the part of a row's value above the wage, of all of it, and the fall to each next row.
    surplus: float = 0.24
    promise: float = 0.6
    crowding: float = 0.94
    monster_chance: float = 0.26
    monster_drag: float = 0.52
    # How often a building's price can be met when nothing to its left provides it.
    unfed: float = 0.14
    # The same for diamonds and gold, which are usually in the purse.
    stocked: float = 0.65
    # Goods beyond this worth count for less, because good heroes may not turn up in time to spend them.
    hoard: float = 18.00
    hoard_loss: float = 0.17
    # Points for what heroes not yet invited may count.
    tile: float = 0.9
    building: float = 2.0
    trophy: float = 0.7
    outpost: float = 0.55
    growth: float = 0.98
    # How much of what a hero's power should bring in later rounds counts.
    lasting: float = 0.85
    # Of what a tile yields beyond two wages: the part that counts once more, since an outpost can double it,
    # and the part that counts for a way into region III.
    rich: float = 1.0
    reach: float = 0.7

    def rate(self, early: float) -> float:
        """`early` falls from 1 to 0 over the game."""
        return self.late_rate + (self.early_rate - self.late_rate) * early

    def worth(self, goods: Amounts) -> float:
        return (
            (goods[0] + goods[1] + goods[2]) * self.basic
            + 2 * goods[DIAMOND]
            + 4 * goods[GOLD]
            + goods[BONUS_SETTLER] * self.bonus_settler
        )

    def far_surplus(self, catalogue: Catalogue) -> float:
        """What a usual tile of region III yields beyond two wages."""
        far = [self.worth(tile.gain.amounts) for tile in catalogue.tiles if tile.region == 3 and not tile.per]
        return max(0.0, fmean(far) - 2 * self.wage) if far else 0.0


# Tuned on the first edition, where goods grow more slowly.
_LEAN = Weights(
    early_rate=1.44,
    late_rate=1.29,
    basic=1.26,
    bonus_settler=3.41,
    idle=1.11,
    idle_per_round=0.23,
    patience=0.85,
    contested_patience=0.61,
    surplus=0.13,
    promise=0.56,
    crowding=0.9,
    monster_chance=0.37,
    monster_drag=0.61,
    unfed=0.22,
    stocked=0.9,
    hoard_loss=0.15,
    tile=1.53,
    building=1.1,
    trophy=1.6,
    outpost=1.0,
    growth=0.57,
    rich=0.0,
)


def weights_for(catalogue: Catalogue) -> Weights:
    return Weights() if Weights().far_surplus(catalogue) else _LEAN
