"""Which ideas the tutorial tells at each decision. Each comes after those whose words it uses."""

from games.bitoku import board
from games.bitoku.kinds import DecisionKind, Move
from games.bitoku.state import YEARS, State
from games.core import Decision

# The first decision of a game is a discard, and the second a turn, so the others can build on these two.
LESSONS: dict[str, tuple[str, ...]] = {
    DecisionKind.DISCARD: ("goal", "wares", "steps", "spring"),
    DecisionKind.TURN: ("summer", "regions", "screen"),
    DecisionKind.CARD: ("keepsakes",),
    DecisionKind.PLACE: ("keepsakes", "home"),
    DecisionKind.VISIT: ("visit",),
    DecisionKind.RESOURCES: ("resources",),
    DecisionKind.BUY: ("kinds",),
    DecisionKind.FAVOUR: ("favours", "virtues"),
    DecisionKind.BITOKU: ("virtues",),
    DecisionKind.MOVE: ("paths",),
    DecisionKind.KODAMA: ("kodama",),
    DecisionKind.PUSH: ("kodama",),
    DecisionKind.ROCK: ("kinds", "virtues", "rocks"),
    DecisionKind.ROCK_PILGRIM: ("kinds", "virtues", "rocks"),
    DecisionKind.VISION: ("visions",),
    DecisionKind.KEEP_VISION: ("kinds", "visions"),
    DecisionKind.RETIRE: ("winter",),
    DecisionKind.END: ("ending-a-turn",),
}
_TILE_LESSONS = ("buildings", "crystals", "spirits", "spirits")
# Ways to score that have not come up by themselves are told in the spring of these years.
_BY_YEAR = {2: ("visions", "kodama", "rocks"), 3: ("virtues", "buildings", "crystals")}


def lessons(state: State, seat: int, decision: Decision) -> list[str]:
    player, options = state.players[seat], decision.options
    dice = [option.args for option in options if option.kind == Move.TAKE_DIE]
    kinds, turn = {option.kind for option in options}, decision.kind == DecisionKind.TURN
    at_tracks = decision.kind in (DecisionKind.KODAMA, DecisionKind.PUSH)
    # Most steps come with a region's action and ask nothing, yet the score jumps.
    stepped = decision.kind in (DecisionKind.TURN, DecisionKind.END) and any(player.kodama)
    arising = {
        "kodama": stepped,
        "neutral-kodama": (at_tracks or stepped) and board.neutral_kodama(state) is not None,
        "tengu": turn and state.tengu is not None and any(card is not None for card in player.slots),
        "amulets": any(any(args[2:]) and player.dice[args[0]].status == "ready" for args in dice),
        "river": Move.CROSS in kinds,
        "passing": Move.PASS in kinds,
        "ascension": turn and state.year >= YEARS - 1,
    }
    shops = [_TILE_LESSONS[option.args[0]] for option in options if option.kind == Move.BUY]
    overdue = _BY_YEAR.get(state.year, ()) if decision.kind == DecisionKind.DISCARD else ()
    keys = [*LESSONS.get(decision.kind, ()), *shops, *overdue, *(key for key, now in arising.items() if now)]
    return list(dict.fromkeys(keys))
