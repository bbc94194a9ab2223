"""What a seat's artifact and heroes do between them."""

from collections.abc import Iterable
from typing import get_args

from games.settlement.ai.features import WAGE, worth
from games.settlement.ai.routes import Route
from games.settlement.components import Occasion, Power
from games.settlement.goods import NOTHING, plus

_OCCASIONS: tuple[Occasion, ...] = get_args(Occasion)
# In basic resources.
_POINT = 0.7
_USUAL_HARVEST = 5.0
_USUAL_SURCHARGE = 1.5


class Powers:
    def __init__(self, powers: Iterable[Power], route: Route) -> None:
        # By occasion: what is given, and about what all of it is worth.
        self.goods = dict.fromkeys(_OCCASIONS, NOTHING)
        self.points = dict.fromkeys(_OCCASIONS, 0)
        self.harvests = dict.fromkeys(_OCCASIONS, 0)
        self.worth = dict.fromkeys(_OCCASIONS, 0.0)
        self.fight_help = self.storage = 0
        self.calm = self.no_crowding = False
        for power in powers:
            self._add(power)
        for occasion in _OCCASIONS:
            if occasion in route.useless:
                self.worth[occasion] = 0.0

    def _add(self, power: Power) -> None:
        when = power.when or "invite"
        match power.effect:
            case "reward":
                self.goods[when] = plus(self.goods[when], power.goods.amounts)
                self.worth[when] += worth(power.goods.amounts)
            case "score":
                self.points[when] += power.amount
                self.worth[when] += _POINT * power.amount
            case "harvest":
                self.harvests[when] += 1
            case "discount":
                self.worth[when] += 0.8 * worth(power.goods.amounts)
            case "fewer_settlers" if when == "fight":
                self.fight_help += power.amount
            case "fewer_settlers":
                self.worth[when] += 0.7 * WAGE * min(2, power.amount)
            case "no_surcharge":
                self.worth[when] += _USUAL_SURCHARGE
            case "storage":
                self.storage += power.amount
            case "calm":
                self.calm = True
            case "no_crowding":
                self.no_crowding = True

    def usual(self, when: Occasion) -> float:
        """The worth on an occasion whose tile is not known."""
        helped = 0.7 * WAGE * min(3, self.fight_help) if when == "fight" else 0.0
        return self.worth[when] + _USUAL_HARVEST * self.harvests[when] + helped
