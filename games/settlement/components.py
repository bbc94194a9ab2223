"""The shape of a component set, and the vocabulary that its effects are written in."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from games.core import Name
from games.settlement.goods import Amounts

Count = Annotated[int, Meta(ge=0, le=9)]
Points = Annotated[int, Meta(ge=0, le=40)]
Few = Annotated[int, Meta(ge=1, le=4)]
ByPlayerCount = Annotated[tuple[Few, ...], Meta(min_length=4, max_length=4)]

Terrain = Literal["forest", "steppe", "water", "cave"]
Monster = Literal["gnoll", "manticore", "hydra", "dragon"]
Tier = Literal["basic", "diamond", "gold"]
Tally = Literal[
    "buildings",
    "building_kinds",
    "full_streets",
    "tiles",
    "forests",
    "steppes",
    "waters",
    "caves",
    "terrain_kinds",
    "full_regions",
    "far_tiles",
    "farthest_tiles",
    "outposts",
    "trophies",
    "trophy_kinds",
    "trophy_strength",
    "heroes",
]
StreetTally = Literal[Tally, "buildings_to_left"]
# Those that have a sign small enough for a tile.
TileTally = Literal["buildings", "outposts", "trophies", "forests", "steppes", "waters", "caves"]
PowerEffect = Literal[
    "reward",
    "score",
    "harvest",
    "discount",
    "fewer_settlers",
    "no_crowding",
    "storage",
    "calm",
    "no_surcharge",
]
Occasion = Literal[
    "round", "build", "explore", "fight", "build_outpost", "region", "street", "outpost", "invite"
]
SiteName = Literal[
    "build",
    "explore_1",
    "explore_2",
    "explore_3",
    "build_outpost",
    "region_1",
    "region_2",
    "region_3",
    "street_1",
    "street_2",
    "street_3",
    "outpost",
]

# A terrain and its monster share an index, which the code calls their colour.
TERRAINS: tuple[Terrain, ...] = get_args(Terrain)
MONSTERS: tuple[Monster, ...] = get_args(Monster)
TIERS: tuple[Tier, ...] = get_args(Tier)
SITE_NAMES: tuple[SiteName, ...] = get_args(SiteName)


class Cost(Struct, frozen=True, forbid_unknown_fields=True):
    wood: Count = 0
    stone: Count = 0
    clay: Count = 0
    diamond: Count = 0
    gold: Count = 0

    @property
    def amounts(self) -> Amounts:
        return (self.wood, self.stone, self.clay, self.diamond, self.gold, 0)


class Goods(Cost, frozen=True, forbid_unknown_fields=True):
    settler: Annotated[int, Meta(ge=0, le=4)] = 0

    @property
    def amounts(self) -> Amounts:
        return (self.wood, self.stone, self.clay, self.diamond, self.gold, self.settler)


class EndBonus(Struct, frozen=True, forbid_unknown_fields=True):
    """At the end, `points` for `every` so many of a tally."""

    points: Annotated[int, Meta(ge=1, le=9)]
    per: Tally
    every: Few = 1


class Building(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    cost: Cost
    effect: Literal["produce", "convert", "collect", "none"]
    copies: Annotated[int, Meta(ge=1, le=6)] = 3
    points: Points = 0
    pay: Cost = Cost()
    gain: Goods = Goods()
    per: StreetTally | None = None
    every: Few = 1
    # How often the effect can apply in one activation.
    limit: Few = 1
    # Points at the end for each payment collected.
    worth: Annotated[int, Meta(ge=0, le=20)] = 0
    end: EndBonus | None = None


class Tile(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    region: Annotated[int, Meta(ge=1, le=3)]
    terrain: Terrain
    gain: Goods
    # With `per`, the tile yields its gain for `every` so many.
    per: TileTally | None = None
    every: Few = 1


class Power(Struct, frozen=True, forbid_unknown_fields=True):
    """What an artifact does for a round, or a hero for the rest of the game."""

    effect: PowerEffect
    when: Occasion | None = None
    goods: Goods = Goods()
    amount: Annotated[int, Meta(ge=0, le=6)] = 0


class Hero(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    cost: Cost
    points: Points = 0
    monsters: Annotated[tuple[Monster, ...], Meta(max_length=3)] = ()
    gain: Goods = Goods()
    end: EndBonus | None = None
    power: Power | None = None


class Artifact(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    effect: PowerEffect
    when: Occasion | None = None
    goods: Goods = Goods()
    amount: Annotated[int, Meta(ge=0, le=6)] = 0

    @property
    def power(self) -> Power:
        return Power(self.effect, self.when, self.goods, self.amount)


class Exchange(Struct, frozen=True, forbid_unknown_fields=True):
    give: Tier
    give_count: Few
    get: Tier
    get_count: Annotated[int, Meta(ge=1, le=3)] = 1


class Spaces(Struct, frozen=True, forbid_unknown_fields=True):
    """How many shared spaces each action has, with 1, 2, 3 and 4 players."""

    build: ByPlayerCount
    explore: ByPlayerCount
    build_outpost: ByPlayerCount
    region: ByPlayerCount
    street: ByPlayerCount
    outpost: ByPlayerCount
    # For exploring region I, if that differs from the other two.
    explore_near: ByPlayerCount | None = None


class Order(Struct, frozen=True, forbid_unknown_fields=True):
    """One move of the solo rival."""

    name: Name
    space: SiteName
    takes_hero: bool = False


class SoloRank(Struct, frozen=True, forbid_unknown_fields=True):
    """A solo title, and the score that earns it with each value of the table option `spaces`."""

    name: Name
    shared: Annotated[int, Meta(ge=0, le=1999)]
    personal: Annotated[int, Meta(ge=0, le=1999)]


class Solo(Struct, frozen=True, forbid_unknown_fields=True):
    orders_per_round: Few
    orders: Annotated[tuple[Order, ...], Meta(min_length=1, max_length=24)]
    ranks: Annotated[tuple[SoloRank, ...], Meta(min_length=4, max_length=4)]


class Components(Struct, frozen=True, forbid_unknown_fields=True):
    spaces: Spaces
    exchanges: Annotated[tuple[Exchange, ...], Meta(max_length=6)]
    buildings: Annotated[tuple[Building, ...], Meta(min_length=1, max_length=24)]
    tiles: Annotated[tuple[Tile, ...], Meta(min_length=1, max_length=72)]
    heroes: Annotated[tuple[Hero, ...], Meta(min_length=4, max_length=96)]
    artifacts: Annotated[tuple[Artifact, ...], Meta(min_length=7, max_length=28)]
    solo: Solo
