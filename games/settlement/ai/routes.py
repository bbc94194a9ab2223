"""The plans that a player can be biased toward, and the parts of the game that it can refuse."""

from msgspec import Struct

from games.settlement.components import Tally
from games.settlement.kinds import ActionSite


class Route(Struct, frozen=True):
    # What progress on it is.
    tally: Tally = "heroes"
    # Points that the player imagines for each of those.
    liking: float = 0.0
    # The same for what leads to them: a group of features, one of its features, and the points.
    leanings: tuple[tuple[str, str, float], ...] = ()
    # Where it never sends a settler, and the occasions and tallies that are then of no use to it.
    refused: ActionSite | None = None
    useless: tuple[str, ...] = ()


ROUTES = {
    "land": Route(
        "tiles",
        11.5,
        (("income", "explore", 6.0), ("next_round", "explore", 5.0), ("pieces", "far_tiles", -3.0)),
    ),
    "town": Route("buildings", 12.0),
    "hunting": Route(
        "trophies", 9.0, (("stock", "gnolls", 7.0), ("stock", "manticores", 5.0), ("income", "fight", 3.0))
    ),
    "no-town": Route(
        "buildings",
        refused=ActionSite.BUILD,
        useless=("build", "street", "buildings", "building_kinds", "full_streets"),
    ),
    "no-far-land": Route("farthest_tiles", refused=ActionSite.EXPLORE_3, useless=("farthest_tiles",)),
}
