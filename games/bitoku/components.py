"""The types of a component set, and the vocabulary of effects that its pieces are written in."""

from typing import Annotated, Final, Literal, get_args

from msgspec import Meta, Struct

from games.core import Name

Resource = Literal["wood", "stone", "jade", "sake"]
RegionKey = Literal["yomi", "stairs", "glade", "forges", "home"]
TileKind = Literal["building", "crystal", "mitama", "dragonfly"]
BuildingColour = Literal["temple", "onsen", "farm", "ryokan"]
CrystalColour = Literal["pink", "purple", "yellow"]
MitamaColour = Literal["ara", "nigi", "saki", "kushi"]
YokaiSymbol = Literal["kappa", "imomushi", "nezumi", "kitsune", "ookami"]
Virtue = Literal["gi", "yu", "jin", "rei", "makoto", "chugi", "meiyo"]
RockSymbol = Literal[BuildingColour, MitamaColour, YokaiSymbol, Virtue]
# What a vision can ask for and a retiring yokai can count. "gate" and "enlightenment" are pilgrims there.
Thing = Literal[TileKind, "yokai", "bitoku", "rock", "gate", "enlightenment", RockSymbol, CrystalColour]
# The actions that a yellow crystal can show.
Deed = Literal[TileKind, "resource", "amulet", "move", "kodama"]
Purchase = Literal[
    TileKind, "building_or_crystal", "building_and_crystal", "mitama_or_dragonfly", "mitama_and_dragonfly"
]
# Stored events refer to these by position, so new kinds go at the end.
EffectKind = Literal[
    Resource,
    "resource",  # `amount` resources of your choice
    "vp",
    "amulet",  # one amulet worth +`amount`
    "move",
    "kodama",  # `amount` steps on `track`
    "push",  # one rival's kodama goes back `amount` steps on `track`
    Purchase,  # buy from the display, `discount` resources cheaper; "and" allows one of each, in either order
    "rock",
    "rock_pilgrim",
    "vision",
    "unlock",
    "draw",  # the top yokai of your own deck
    "bitoku",  # the top card of the bitoku deck, for your bitoku path
    "or",  # the player takes either what stands before it or what stands after it
    # A price, for all that follows it up to the next "or".
    "pay_wood",
    "pay_stone",
    "pay_jade",
    "pay_sake",
    "pay_resource",
]
TenguLevelKey = Literal["cunning", "gentle", "fierce"]
Favour = Literal["bitoku", "yokai", "gifts"]
TenguPrize = Literal[TileKind, "rock", "enlightenment"]

RESOURCES: Final[tuple[Resource, ...]] = get_args(Resource)
REGIONS: Final[tuple[RegionKey, ...]] = get_args(RegionKey)
TILE_KINDS: Final[tuple[TileKind, ...]] = get_args(TileKind)
BUILDING_COLOURS: Final[tuple[BuildingColour, ...]] = get_args(BuildingColour)
CRYSTAL_COLOURS: Final[tuple[CrystalColour, ...]] = get_args(CrystalColour)
MITAMA_COLOURS: Final[tuple[MitamaColour, ...]] = get_args(MitamaColour)
YOKAI_SYMBOLS: Final[tuple[YokaiSymbol, ...]] = get_args(YokaiSymbol)
VIRTUES: Final[tuple[Virtue, ...]] = get_args(Virtue)
THINGS: Final[tuple[Thing, ...]] = get_args(Thing)
EFFECT_KINDS: Final[tuple[EffectKind, ...]] = get_args(EffectKind)
TENGU_LEVELS: Final[tuple[TenguLevelKey, ...]] = get_args(TenguLevelKey)
FAVOURS: Final[tuple[Favour, ...]] = get_args(Favour)

# Positions in REGIONS and TILE_KINDS.
YOMI, STAIRS, GLADE, FORGES, HOME = range(5)
BUILDING, CRYSTAL, MITAMA, DRAGONFLY = range(4)

# The displays that each kind of purchase may buy from.
SHOPS: Final[dict[str, tuple[int, ...]]] = {
    "building": (BUILDING,),
    "crystal": (CRYSTAL,),
    "mitama": (MITAMA,),
    "dragonfly": (DRAGONFLY,),
    "building_or_crystal": (BUILDING, CRYSTAL),
    "building_and_crystal": (BUILDING, CRYSTAL),
    "mitama_or_dragonfly": (MITAMA, DRAGONFLY),
    "mitama_and_dragonfly": (MITAMA, DRAGONFLY),
}
DOUBLE_PURCHASES: Final = frozenset({"building_and_crystal", "mitama_and_dragonfly"})
# What each kind of price is paid in.
PRICES: Final[dict[str, str]] = {f"pay_{kind}": kind for kind in (*RESOURCES, "resource")}

Points = Annotated[int, Meta(ge=0, le=20)]
Pips = Annotated[int, Meta(ge=1, le=6)]
Units = Annotated[int, Meta(ge=0, le=4)]


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    """Anything in a component file."""


class Effect(Part, frozen=True, omit_defaults=True):
    kind: EffectKind
    amount: Annotated[int, Meta(ge=1, le=20)] = 1
    discount: Annotated[int, Meta(ge=0, le=3)] = 0
    track: Literal["any", RegionKey] = "any"


Reward = Annotated[tuple[Effect, ...], Meta(min_length=1, max_length=6)]
OptionalReward = Annotated[tuple[Effect, ...], Meta(max_length=6)]


class Cost(Part, frozen=True):
    wood: Units = 0
    stone: Units = 0
    jade: Units = 0
    sake: Units = 0

    @property
    def amounts(self) -> tuple[int, int, int, int]:
        return (self.wood, self.stone, self.jade, self.sake)


class Retirement(Part, frozen=True):
    """`vp` once, or for each thing owned, or for each pip on your highest die or two highest dice."""

    vp: Points
    per: Literal["once", "best_die", "two_dice", Thing] = "once"


class Yokai(Part, frozen=True):
    name: Name
    symbol: YokaiSymbol
    action: Reward
    retirement: Retirement
    # Paid to take the action, never to play the card.
    cost: Cost = Cost()


class Building(Part, frozen=True):
    name: Name
    colour: BuildingColour
    cost: Cost
    die: Pips
    action: Reward
    bonus: Reward
    # 1 VP; a choice of 1 VP or a +1 amulet; or 1 VP and a +1 amulet.
    owner_bonus: Literal["vp", "choice", "both"]


class AncientBuilding(Part, frozen=True):
    name: Name
    die: Pips
    action: Reward


class Crystal(Part, frozen=True):
    name: Name
    colour: CrystalColour
    cost: Cost
    # A yellow crystal's reward is a single "vp" effect.
    reward: Reward
    # Yellow crystals only.
    deed: Literal["none", Deed] = "none"


class Mitama(Part, frozen=True):
    name: Name
    colour: Literal[MitamaColour, "shinigami"]
    cost: Cost
    reward: Reward


class Dragonfly(Part, frozen=True):
    name: Name
    cost: Cost
    reward: Reward


class Gate(Part, frozen=True):
    name: Name
    grade: Literal["a", "b"]
    reward: Reward


class Rock(Part, frozen=True):
    name: Name
    symbols: Annotated[tuple[RockSymbol, ...], Meta(min_length=1, max_length=3)]


class LakeTreasure(Part, frozen=True):
    name: Name
    # VP by rank, first place first. Later ranks score nothing.
    vp: Annotated[tuple[Points, ...], Meta(min_length=1, max_length=4)]


class BitokuCard(Part, frozen=True):
    name: Name
    virtue: Virtue
    reward: Reward


class Vision(Part, frozen=True):
    name: Name
    # One entry for each thing, so two temples are written twice.
    needs: Annotated[tuple[Thing, ...], Meta(min_length=1, max_length=4)]
    vp: Points
    penalty: Annotated[int, Meta(ge=0, le=9)]


class Region(Part, frozen=True):
    name: Name
    # The forest action for a die showing 1 to 6.
    forest: Annotated[tuple[Reward, ...], Meta(min_length=6, max_length=6)]
    building_spaces: Annotated[tuple[BuildingColour, ...], Meta(max_length=6)]


class HomeSpace(Part, frozen=True):
    reward: Reward


class PathSpace(Part, frozen=True):
    """A space of a path of wisdom. An enlightenment space, a gate, both or neither lie beside it."""

    enlightenment: OptionalReward = ()
    gate: Literal["none", "a", "b"] = "none"


class Path(Part, frozen=True):
    name: Name
    # The start space first.
    spaces: Annotated[tuple[PathSpace, ...], Meta(min_length=2, max_length=8)]


class CrystalSpace(Part, frozen=True):
    colour: CrystalColour
    vp: Annotated[int, Meta(ge=0, le=9)]


class Board(Part, frozen=True):
    """The first three lists are for 1, 2, 3 and 4 players."""

    die_spaces: Annotated[tuple[Annotated[int, Meta(ge=1, le=3)], ...], Meta(min_length=4, max_length=4)]
    home_spaces: Annotated[tuple[Annotated[int, Meta(ge=1, le=5)], ...], Meta(min_length=4, max_length=4)]
    display_size: Annotated[tuple[Annotated[int, Meta(ge=1, le=6)], ...], Meta(min_length=4, max_length=4)]
    garden_size: Annotated[int, Meta(ge=1, le=9)]
    # Spaces after the start space.
    kodama_track: Annotated[int, Meta(ge=4, le=10)]
    rock_spaces: Annotated[int, Meta(ge=1, le=4)]
    # The VP under each building marker, from the left.
    marker_vp: Annotated[tuple[Annotated[int, Meta(ge=0, le=9)], ...], Meta(min_length=6, max_length=6)]
    # The first three are pink, and belong to the three card slots.
    crystal_spaces: Annotated[tuple[CrystalSpace, ...], Meta(min_length=8, max_length=8)]


class TenguCard(Part, frozen=True):
    name: Name
    # What it tries first with a die. If it cannot, it tries the other.
    move: Literal["place", "cross"]
    region: RegionKey
    die: Pips
    favour: Favour
    takes: Annotated[tuple[TenguPrize, ...], Meta(max_length=2)]
    # Steps on the region's track.
    kodama: Annotated[int, Meta(ge=0, le=3)]


class TenguLevel(Part, frozen=True):
    turns: Annotated[int, Meta(ge=1, le=10)]
    die_bonus: Annotated[int, Meta(ge=0, le=3)]
    head_start: Annotated[int, Meta(ge=0, le=99)]


class TenguTable(Part, frozen=True):
    """The Tengu's VP for each thing that it takes."""

    building: Points
    crystal: Points
    mitama: Points
    dragonfly: Points
    rock: Points
    enlightenment: Points
    bitoku: Points
    yokai: Points
    gifts: Points


class TenguSet(Part, frozen=True, omit_defaults=True):
    gentle: TenguLevel
    cunning: TenguLevel
    fierce: TenguLevel
    table: TenguTable
    cards: Annotated[tuple[TenguCard, ...], Meta(min_length=1, max_length=10)]
    # Whether a die that it places uses one of your buildings, which earns you the owner bonus.
    uses_buildings: bool = False

    def level(self, key: TenguLevelKey) -> TenguLevel:
        return {"gentle": self.gentle, "cunning": self.cunning, "fierce": self.fierce}[key]


class Components(Part, frozen=True):
    board: Board
    # Yomi, the Stairs, the Glade and the Forges, in that order.
    regions: Annotated[tuple[Region, ...], Meta(min_length=4, max_length=4)]
    # The highest space first.
    home: Annotated[tuple[HomeSpace, ...], Meta(min_length=1, max_length=5)]
    paths: Annotated[tuple[Path, ...], Meta(min_length=1, max_length=2)]
    # The first five are every player's starting deck, and the rest go to the hills.
    yokai: Annotated[tuple[Yokai, ...], Meta(min_length=9, max_length=45)]
    buildings: Annotated[tuple[Building, ...], Meta(min_length=6, max_length=36)]
    ancient_buildings: Annotated[tuple[AncientBuilding, ...], Meta(min_length=4, max_length=12)]
    crystals: Annotated[tuple[Crystal, ...], Meta(min_length=6, max_length=40)]
    mitama: Annotated[tuple[Mitama, ...], Meta(min_length=6, max_length=24)]
    dragonflies: Annotated[tuple[Dragonfly, ...], Meta(min_length=10, max_length=32)]
    gates: Annotated[tuple[Gate, ...], Meta(max_length=24)]
    rocks: Annotated[tuple[Rock, ...], Meta(min_length=5, max_length=20)]
    lake_treasures: Annotated[tuple[LakeTreasure, ...], Meta(min_length=5, max_length=10)]
    bitoku_cards: Annotated[tuple[BitokuCard, ...], Meta(min_length=4, max_length=36)]
    visions: Annotated[tuple[Vision, ...], Meta(min_length=6, max_length=28)]
    tengu: TenguSet

    def tiles(self, kind: int) -> tuple[Building | Crystal | Mitama | Dragonfly, ...]:
        """The pieces of one of TILE_KINDS."""
        return (self.buildings, self.crystals, self.mitama, self.dragonflies)[kind]
