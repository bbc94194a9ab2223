"""What an option would lead to, where its piece alone does not tell."""

from typing import NamedTuple

from games.settlement.catalogue import Catalogue, built_lots, piece_at
from games.settlement.components import Power
from games.settlement.goods import NOTHING, Amounts, plus
from games.settlement.kinds import ROUNDS, Submenu, TaskKind
from games.settlement.state import Player, State, Task

_MOST_ABOVE_HEROES = 5


class StreetOutlook(NamedTuple):
    # What its buildings give for nothing.
    gain: Amounts
    # Those that ask for a payment.
    payable: list[int]
    unpayable: list[int]


def street(catalogue: Catalogue, player: Player, row: int) -> StreetOutlook:
    """A building can be paid if some way of using those to its left leaves enough."""
    gain, payable, unpayable = NOTHING, [], []
    purses = {plus(player.goods, catalogue.reward(player, "street"))}
    for lot in built_lots(player, row):
        index, made = piece_at(player.town, lot), catalogue.production(player, lot)
        building = catalogue.buildings[index]
        gain, purses = plus(gain, made), {plus(purse, made) for purse in purses}
        if building.effect in ("convert", "collect"):
            traded = {
                after for purse in purses for after in catalogue.useful_trades(purse, building).values()
            }
            if traded:
                payable.append(index)
            else:
                unpayable.append(index)
            purses |= traded
    return StreetOutlook(gain, payable, unpayable)


def waking_colours(catalogue: Catalogue, state: State, tiles: list[int]) -> list[int]:
    """The monsters that the active seat would wake by finding these tiles."""
    if catalogue.powers(state.players[state.active], "calm"):
        return []
    return sorted(catalogue.live_colours(state) & {catalogue.tile_colours[tile] for tile in tiles})


def idle_power(state: State, power: Power, from_round: int) -> str:
    """Why the power would do nothing for the active seat, as a message's key, or else nothing."""
    player = state.players[state.active]
    reasons = {
        "too-late": (power.when == "round" and state.round == ROUNDS)
        or (power.effect == "storage" and from_round == ROUNDS),
        "town-full": power.when == "build" and None not in player.town,
        "land-full": power.when == "explore" and None not in player.land,
        "no-outpost": power.when == "outpost" and not player.outposts,
        "no-crowding": power.effect == "no_crowding" and state.personal_spaces,
    }
    return next((key for key, holds in reasons.items() if holds), "")


def choosing_a_building(state: State) -> bool:
    """The market then leaves out its heroes, to make room for the buildings' names."""
    return bool(state.tasks) and state.tasks[-1] == Task(TaskKind.MENU, Submenu.BUILD)


def swapping_artifacts(state: State) -> bool:
    """Their page then has the heroes, whose prices and monsters decide what most artifacts are worth."""
    picking = bool(state.tasks) and state.tasks[-1].kind is TaskKind.PICK_ARTIFACT
    return picking and state.round > 0 and len(state.artifacts) <= _MOST_ABOVE_HEROES
