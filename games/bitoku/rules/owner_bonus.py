"""What a building's owner gets when a rival uses it."""

from games.bitoku.kinds import OWNER_BONUSES, EventKind, Move
from games.bitoku.rules.context import TurnContext
from games.bitoku.state import TENGU, YEARS, OwnedBuilding, Task
from games.core import Event, Offers, Option


def reward_owner(turn: TurnContext, site: OwnedBuilding) -> None:
    if turn.state.tengu and site.owner == TENGU:
        turn.state.tengu.vp += 1
        turn.events.append(Event(EventKind.TENGU_PAID, None, (1,)))
        return
    owner = TurnContext(turn.c, turn.state, site.owner, turn.events)
    bonus = turn.c.buildings[site.building].owner_bonus
    if bonus == "choice":
        owner.player.bonuses_owed += 1
        owner.log(EventKind.OWNER_OWED)
    else:
        _pay_owner(owner, amulets=int(bonus == "both"), vp=1)


def offer_owner_bonuses(turn: TurnContext, task: Task) -> Offers:
    owed = turn.player.bonuses_owed
    return (Option(Move.TAKE_BONUS, (amulets, owed - amulets)) for amulets in range(owed + 1))


def _pay_owner(owner: TurnContext, amulets: int, vp: int) -> None:
    owner.player.amulets[0] += amulets
    if vp:
        owner.earn(vp, OWNER_BONUSES)
    owner.log(EventKind.OWNER_PAID, amulets, vp)


def settle_bonuses(turn: TurnContext, amulets: int) -> None:
    _pay_owner(turn, amulets, turn.player.bonuses_owed - amulets)
    turn.player.bonuses_owed = 0


def settle_if_no_choice(turn: TurnContext) -> None:
    """Nobody is asked whether they would rather have amulets once they have placed their last die."""
    player = turn.player
    if player.bonuses_owed and turn.state.year == YEARS:
        waiting = any(die.status in ("locked", "ready") for die in player.dice)
        if player.passed or not waiting:
            settle_bonuses(turn, amulets=0)


def take_bonus(turn: TurnContext, task: Task, amulets: int, vp: int) -> None:
    settle_bonuses(turn, amulets)
