"""The kinds of decision, move, event and refusal, with the meaning of their arguments.

`tile` is a position in TILE_KINDS, `region` and `track` in REGIONS, `effect` in EFFECT_KINDS. `piece`, `card`
and the like are positions in the component set. `goods` is four numbers: wood, stone, jade and sake.
`amulets` is three: how many +1, +2 and +3. A `rival` or `owner` is a seat or TENGU.
"""

from enum import StrEnum
from typing import Final

from games.bitoku.components import EffectKind

# In place of a card, slot or favour: none.
NOTHING: Final = -4
# In place of a building space: the region's ancient building.
ANCIENT: Final = -5
# In place of the space that a pilgrim leaves: an awake one from the player's board.
NEW_PILGRIM: Final = -6
# Where a walk ends.
ON_PATH, AT_ENLIGHTENMENT, AT_GATE = range(3)
# A hill's four gifts, in the order in which they are resolved.
GIFTS: Final[tuple[EffectKind, ...]] = ("vision", "rock", "rock_pilgrim", "kodama")
# What can give VP in play: the first part of a key such as `crystal-7`. Events store the position.
SOURCES: Final = (
    *("yokai", "building", "ancient", "crystal", "mitama", "dragonfly", "bitoku", "gate"),
    *("region", "home", "enlightenment"),
)


class DecisionKind(StrEnum):
    """Decision kinds. Outside spring and winter it is also the kind of `state.tasks[-1]`, with these args."""

    DISCARD = "discard"  # secret, spring: DISCARD
    RETIRE = "retire"  # secret, winter: RETIRE
    ARRANGE = "arrange"  # secret, winter: ARRANGE
    DRAFTED = "drafted"  # secret, no options: the draft is in. Any begun draft may offer REDRAFT
    OWNER_BONUS = "owner_bonus"  # TAKE_BONUS. Opens a summer turn, or (secret) a winter draft
    TURN = "turn"  # PLAY_YOKAI, TAKE_DIE, CROSS, PASS
    CARD = "card"  # secret: PLAY_CARD
    CARD_COST = "card_cost"  # (card): PAY_CARD, SKIP
    PLACE = "place"  # (die), which is unlocked and raised by now: PLACE
    VISIT = "visit"  # (region, value, forest still open, building still open): FOREST, USE, SKIP
    FAVOUR = "favour"  # (region): TAKE_BITOKU, TAKE_YOKAI, TAKE_GIFTS
    PAY = "pay"  # (tile, piece, discount), when the discount can be used in several ways: PAY
    SITE = "site"  # (building): BUILD
    SOCKET = "socket"  # (crystal), a pink one: SOCKET
    JOIN = "join"  # (tile, piece) just gained: JOIN, SKIP
    KEEP_VISION = "keep_vision"  # secret, among `state.drawn_visions`: KEEP_VISION
    CHOOSE = "choose"  # among the ways of `task.effects`: CHOOSE, SKIP
    END = "end"  # no task is left: END_TURN
    # The rest carry out `task.effect`, which has the amount, discount and track.
    RESOURCES = "resources"  # TAKE_RESOURCES
    BUY = "buy"  # BUY, SKIP
    MOVE = "move"  # `effect.amount` is the points left: WALK, FOLLOW_BITOKU, SKIP
    KODAMA = "kodama"  # CLIMB, SKIP
    PUSH = "push"  # PUSH, SKIP
    ROCK = "rock"  # TAKE_ROCK, SKIP
    ROCK_PILGRIM = "rock_pilgrim"  # SEAT_PILGRIM, SKIP
    VISION = "vision"  # DRAW_VISIONS, SKIP
    UNLOCK = "unlock"  # UNLOCK, SKIP
    DRAW = "draw"  # DRAW_YOKAI, SKIP
    BITOKU = "bitoku"  # DRAW_BITOKU, SKIP


class AutoTask(StrEnum):
    """Kinds of task that resolve without a question. They can lie deeper in `state.tasks`, never on top."""

    GAIN = "gain"  # `task.effect`
    ACTION = "action"  # (card): the action of the yokai just played
    BITOKU_STEP = "bitoku_step"  # the marker moves one card on
    CRYSTAL = "crystal"  # (crystal): a purple or pink one pays


class Move(StrEnum):
    """Option kinds, besides the shared END_TURN."""

    DISCARD = "discard"  # (card)
    RETIRE = "retire"  # (slot or NOTHING)
    ARRANGE = "arrange"  # (left value, middle value, right value)
    REDRAFT = "redraft"  # start this draft again
    TAKE_BONUS = "take_bonus"  # (+1 amulets, VP), adding up to the bonuses owed
    PLAY_YOKAI = "play_yokai"
    PLAY_CARD = "play_card"  # (card, slot)
    PAY_CARD = "pay_card"  # (card)
    TAKE_DIE = "take_die"  # (die, value once raised, *amulets). A locked die costs an awake pilgrim
    PLACE = "place"  # (region, space)
    FOREST = "forest"  # (region, the die value whose action is taken)
    USE = "use"  # (region, building space or ANCIENT)
    CROSS = "cross"  # (die)
    TAKE_BITOKU = "take_bitoku"  # (card)
    TAKE_YOKAI = "take_yokai"  # (card)
    TAKE_GIFTS = "take_gifts"  # (gift, gift), positions in GIFTS
    PASS = "pass"
    TAKE_RESOURCES = "take_resources"  # (*goods)
    BUY = "buy"  # (tile, piece)
    PAY = "pay"  # (*goods)
    BUILD = "build"  # (region, building space)
    SOCKET = "socket"  # (slot)
    JOIN = "join"  # (mitama, dragonfly)
    WALK = "walk"  # (path, from space or NEW_PILGRIM, to space, where it ends, points used)
    FOLLOW_BITOKU = "follow_bitoku"  # (points used, one for each card)
    CLIMB = "climb"  # (track)
    PUSH = "push"  # (rival, track)
    TAKE_ROCK = "take_rock"  # (rock)
    SEAT_PILGRIM = "seat_pilgrim"  # (pilgrim space)
    DRAW_VISIONS = "draw_visions"
    KEEP_VISION = "keep_vision"  # (vision)
    UNLOCK = "unlock"  # (die)
    DRAW_YOKAI = "draw_yokai"
    DRAW_BITOKU = "draw_bitoku"
    CHOOSE = "choose"  # (position in `effects.ways`, *goods paid)
    SKIP = "skip"  # give up what is left of the present task


class EventKind(StrEnum):
    """Event kinds. Those marked private have an audience. The Tengu's and the seasons' have no seat."""

    SEASON = "season"  # (year, 0 to 3 for spring to winter)
    ASCENSION = "ascension"
    GAME_OVER = "game_over"
    ORDER = "order"  # (*seats or TENGU): at set-up and each autumn
    DEALT = "dealt"  # private (*cards): the hand after spring's draw
    DRAFT_IN = "draft_in"  # private: the seat's draft is complete
    DISCARDED = "discarded"  # private (*cards)
    RESHUFFLED = "reshuffled"
    RETIRED = "retired"  # (card, VP)
    ARRANGED = "arranged"  # (left value, middle value, right value)
    CRYSTAL_PAID = "crystal_paid"  # (crystal) of any colour; its gains follow
    PLAYED = "played"  # (card, slot)
    UNLOCKED = "unlocked"  # (die, value)
    PILGRIM_LEFT = "pilgrim_left"  # (die, value) that it unlocked
    RAISED = "raised"  # (die, old value, new value, *amulets)
    PLACED = "placed"  # (die, value, region, space)
    FOREST = "forest"  # (region, the die value whose action is taken)
    USED = "used"  # (region, building, owner)
    USED_ANCIENT = "used_ancient"  # (region, ancient building)
    OWNER_PAID = "owner_paid"  # the seat is the owner: (+1 amulets, VP)
    OWNER_OWED = "owner_owed"  # the seat is the owner, and will choose
    CROSSED = "crossed"  # (die, region, old value, new value)
    TOOK_BITOKU = "took_bitoku"  # (card, region)
    TOOK_YOKAI = "took_yokai"  # (card, region)
    TOOK_GIFTS = "took_gifts"  # (gift, gift, region)
    PASSED = "passed"
    GAINED = "gained"  # (*goods)
    PAID = "paid"  # (*goods), for a card's action or a reward with a price
    SCORED = "scored"  # (VP, position in SOURCES, *its indexes). The first release gave only the VP
    AMULET = "amulet"  # (its value)
    BOUGHT = "bought"  # (tile, piece, *goods paid)
    BUILT = "built"  # (building, region, building space)
    SOCKETED = "socketed"  # (crystal, crystal space): the pilgrim there wakes
    JOINED = "joined"  # (mitama, dragonfly)
    WALKED = "walked"  # the args of WALK
    GATE = "gate"  # (gate) claimed by that walk
    BITOKU_STEP = "bitoku_step"  # (card) reached
    CLIMBED = "climbed"  # (track, old space, new space)
    PUSHED = "pushed"  # (rival, track, old space, new space)
    TOOK_ROCK = "took_rock"  # (rock)
    SEATED_PILGRIM = "seated_pilgrim"  # (pilgrim space)
    TOOK_VISION = "took_vision"
    KEPT_VISION = "kept_vision"  # private (vision)
    DREW = "drew"
    DREW_CARD = "drew_card"  # private (card)
    DREW_BITOKU = "drew_bitoku"  # (card)
    FORWENT = "forwent"  # (effect) that was skipped, or could not be used
    TENGU_CARD = "tengu_card"  # (Tengu card)
    TENGU_PLACED = "tengu_placed"  # (value, region, space)
    TENGU_CROSSED = "tengu_crossed"  # (region, position in FAVOURS, card or NOTHING)
    TENGU_TOOK = "tengu_took"  # (tile, piece)
    TENGU_BUILT = "tengu_built"  # (building, region, building space)
    TENGU_ROCK = "tengu_rock"  # (rock)
    TENGU_ENLIGHTENED = "tengu_enlightened"  # (path, space)
    TENGU_CLIMBED = "tengu_climbed"  # (track, old space, new space)
    TENGU_USED = "tengu_used"  # (region, building) of the player's
    TENGU_PAID = "tengu_paid"  # (VP), as an owner


class RefusalReason(StrEnum):
    """Refusal reasons, with the options that they refuse. Only two have args of their own."""

    SLOTS_FULL = "slots_full"  # PLAY_YOKAI
    SLOT_TAKEN = "slot_taken"  # PLAY_CARD, with NOTHING as its card
    DIE_LOCKED = "die_locked"  # TAKE_DIE: and there is no awake pilgrim to give up
    NO_DIE_SPACE = "no_die_space"  # TAKE_DIE, or PLACE with space 0 for a region that is full
    DIE_TOO_LOW = "die_too_low"  # (value needed): CROSS, FOREST, USE
    DIE_AT_HOME = "die_at_home"  # CROSS
    ALREADY_CROSSED = "already_crossed"  # CROSS
    HILL_EMPTY = "hill_empty"  # CROSS
    CARDS_TO_PLAY = "cards_to_play"  # PASS
    DICE_TO_PLACE = "dice_to_place"  # PASS
    JUST_BUILT = "just_built"  # USE
    FAVOUR_TAKEN = "favour_taken"  # TAKE_BITOKU or TAKE_YOKAI with NOTHING, TAKE_GIFTS with no args
    CANNOT_PAY = "cannot_pay"  # (resources short, after any discount): BUY, PAY_CARD, CHOOSE
    NO_MARKER = "no_marker"  # BUY
    NO_SITE = "no_site"  # BUY, or BUILD with space 0
    NO_CRYSTAL_SPACE = "no_crystal_space"  # BUY, SOCKET
    NO_ROCK = "no_rock"  # TAKE_GIFTS: the garden is empty or the rock spaces are full
    NO_PILGRIM = "no_pilgrim"  # TAKE_GIFTS, WALK: none is awake
    NO_PILGRIM_SPACE = "no_pilgrim_space"  # TAKE_GIFTS, SEAT_PILGRIM: taken, or beside no rock
    ENLIGHTENMENT_TAKEN = "enlightenment_taken"  # WALK
    GATE_CLAIMED = "gate_claimed"  # WALK
    NO_BITOKU_CARD = "no_bitoku_card"  # FOLLOW_BITOKU
    TRACK_END = "track_end"  # CLIMB, PUSH
    TOO_FEW_YOKAI = "too_few_yokai"  # RETIRE


class Plan(StrEnum):
    """Kinds of queued move."""

    PASS = "pass"  # (year)
    OWNER_BONUS = "owner_bonus"  # (1 for amulets, 0 for VP): answers the next owner-bonus question


class CancelReason(StrEnum):
    """Why a queued move is dropped."""

    SUMMER_OVER = "summer_over"  # the seat has passed already, or the summer has ended
    DIE_CAN_BE_PLACED = "die_can_be_placed"  # a space has come free for a die that had none
    NO_MORE_BONUSES = "no_more_bonuses"  # nothing is owed, and no building will be used again


class Motive(StrEnum):
    """What a hint says that its move is for."""

    BUILD = "build"
    CRYSTAL = "crystal"
    SPIRITS = "spirits"
    PILGRIMS = "pilgrims"
    VIRTUES = "virtues"
    YOKAI = "yokai"
    KODAMA = "kodama"
    ROCKS = "rocks"
    VISION = "vision"
    RESOURCES = "resources"
    DICE = "dice"
    POINTS = "points"
    KEEP_BEST = "keep_best"  # spring's discard, or retiring nobody
    RETIRE = "retire"
    NOTHING_BETTER = "nothing_better"  # passing, skipping or ending the turn


class ScoreLine(StrEnum):
    """Score lines, in the order in which they are shown."""

    PLAY = "play"  # VP gained along the way
    RETIRED = "retired"
    FIRST = "first"
    VIRTUES = "virtues"
    ROCKS = "rocks"
    KODAMA = "kodama"
    LEFTOVERS = "leftovers"  # dice and resources
    VISIONS = "visions"
    BUILDINGS = "buildings"  # uncovered on the player's board
    CRYSTALS = "crystals"


class TenguScoreLine(StrEnum):
    """The Tengu's score lines. It also has ScoreLine.FIRST and ScoreLine.KODAMA."""

    HEAD_START = "head_start"
    TILES = "tiles"  # tiles and rocks
    FAVOURS = "favours"
    PILGRIMS = "pilgrims"
    OWNER = "owner"


class ComponentKey(StrEnum):
    """The first part of a component's key, as in `crystal-7`, in `Game.holdings` and `Game.on_offer`."""

    # A tile's is its entry in TILE_KINDS.
    YOKAI = "yokai"
    BITOKU = "bitoku"
    ROCK = "rock"
    GATE = "gate"
    VISION = "vision"


# The source of the VP that rivals' dice earn for a building's owner.
OWNER_BONUSES: Final = "owner-bonuses"
