"""Which ideas the tutorial tells at each decision."""

from games.bitoku.kinds import DecisionKind, Move
from games.bitoku.state import YEARS, State
from games.core import Decision

LESSONS: dict[str, tuple[str, ...]] = {
    DecisionKind.DISCARD: ("goal", "spring"),
    DecisionKind.TURN: ("summer",),
    DecisionKind.CARD: ("slots",),
    DecisionKind.PLACE: ("regions", "home"),
    DecisionKind.VISIT: ("visit",),
    DecisionKind.RESOURCES: ("resources",),
    DecisionKind.FAVOUR: ("favours", "virtues"),
    DecisionKind.MOVE: ("paths",),
    DecisionKind.KODAMA: ("kodama",),
    DecisionKind.PUSH: ("kodama",),
    DecisionKind.ROCK: ("rocks",),
    DecisionKind.ROCK_PILGRIM: ("rocks",),
    DecisionKind.VISION: ("visions",),
    DecisionKind.KEEP_VISION: ("visions",),
    DecisionKind.OWNER_BONUS: ("buildings",),
    DecisionKind.RETIRE: ("winter",),
    DecisionKind.END: ("ending-a-turn",),
}
_TILE_LESSONS = ("buildings", "crystals", "spirits", "spirits")


def lessons(state: State, seat: int, decision: Decision) -> list[str]:
    player, options = state.players[seat], decision.options
    dice = [option.args for option in options if option.kind == Move.TAKE_DIE]
    kinds, turn = {option.kind for option in options}, decision.kind == DecisionKind.TURN
    ready = any(die.status == "ready" for die in player.dice)
    arising = {
        "tengu": turn and state.tengu is not None,
        "dice": turn and ready,
        "amulets": ready and any(any(args[2:]) for args in dice),
        "river": Move.CROSS in kinds,
        "passing": Move.PASS in kinds,
        "kodama": turn and any(player.kodama),
        "visions": decision.kind == DecisionKind.DISCARD and state.year > 1,
        "ascension": turn and state.year >= YEARS - 1,
    }
    shops = [_TILE_LESSONS[option.args[0]] for option in options if option.kind == Move.BUY]
    keys = [*LESSONS.get(decision.kind, ()), *shops, *(key for key, now in arising.items() if now)]
    return list(dict.fromkeys(keys))
