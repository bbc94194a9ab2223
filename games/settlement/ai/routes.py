"""The plans that a player can be biased toward, and the parts of the game that it can refuse."""

from msgspec import Struct

from games.settlement.components import Tally
from games.settlement.kinds import ActionSite


class Route(Struct, frozen=True):
    # What progress on it is.
    tally: Tally = "heroes"
    # Points that the player imagines for each of those.
    liking: float = 0.0
    # Where it never sends a settler, and the occasions and tallies that are then of no use to it.
    refused: ActionSite | None = None
    useless: tuple[str, ...] = ()


ROUTES = {
    "land": Route("tiles", 9.5),
    "town": Route("buildings", 8.0),
    "hunting": Route("trophies", 8.0),
    "no-town": Route(
        "buildings",
        refused=ActionSite.BUILD,
        useless=("build", "street", "buildings", "building_kinds", "full_streets"),
    ),
    "no-far-land": Route("farthest_tiles", refused=ActionSite.EXPLORE_3, useless=("farthest_tiles",)),
}
