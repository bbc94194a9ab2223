"""Every word that the engine says to the outside, with the meaning of its arguments.

`tile` is a position in TILE_KINDS, `region` and `track` in REGIONS, `effect` in EFFECT_KINDS. `piece`, `card`
and the like are positions in the component set. `goods` is four numbers: wood, stone, jade and sake.
`amulets` is three: how many +1, +2 and +3. A `rival` or `owner` is a seat or TENGU.
"""

from typing import Final

# In place of a card, slot or favour: none.
NOTHING: Final = -4
# In place of a building space: the region's ancient building.
ANCIENT: Final = -5
# In place of the space that a pilgrim leaves: an awake one from the player's board.
NEW_PILGRIM: Final = -6
# Where a walk ends.
ON_PATH, AT_ENLIGHTENMENT, AT_GATE = range(3)
# A hill's four gifts, in the order in which they are resolved.
GIFTS: Final = ("vision", "rock", "rock_pilgrim", "kodama")


class Ask:
    """Decision kinds. Outside spring and winter it is also the kind of `state.tasks[-1]`, with these args."""

    DISCARD: Final = "discard"  # secret, spring: DISCARD
    RETIRE: Final = "retire"  # secret, winter: RETIRE
    ARRANGE: Final = "arrange"  # secret, winter: ARRANGE
    DRAFTED: Final = "drafted"  # secret, no options: the draft is in. Any begun draft may offer REDRAFT
    OWNER_BONUS: Final = "owner_bonus"  # TAKE_BONUS. Opens a summer turn, or (secret) a winter draft
    TURN: Final = "turn"  # PLAY_YOKAI, TAKE_DIE, CROSS, PASS
    CARD: Final = "card"  # secret: PLAY_CARD
    CARD_COST: Final = "card_cost"  # (card): PAY_CARD, SKIP
    PLACE: Final = "place"  # (die), which is unlocked and raised by now: PLACE
    VISIT: Final = "visit"  # (region, value, forest still open, building still open): FOREST, USE, SKIP
    FAVOUR: Final = "favour"  # (region): TAKE_BITOKU, TAKE_YOKAI, TAKE_GIFTS
    PAY: Final = "pay"  # (tile, piece, discount), when the discount can be used in several ways: PAY
    SITE: Final = "site"  # (building): BUILD
    SOCKET: Final = "socket"  # (crystal), a pink one: SOCKET
    JOIN: Final = "join"  # (tile, piece) just gained: JOIN, SKIP
    KEEP_VISION: Final = "keep_vision"  # secret, among `state.drawn_visions`: KEEP_VISION
    END: Final = "end"  # no task is left: END_TURN
    # The rest carry out `task.effect`, which has the amount, discount and track.
    RESOURCES: Final = "resources"  # TAKE_RESOURCES
    BUY: Final = "buy"  # BUY, SKIP
    MOVE: Final = "move"  # `effect.amount` is the points left: WALK, FOLLOW_BITOKU, SKIP
    KODAMA: Final = "kodama"  # CLIMB, SKIP
    PUSH: Final = "push"  # PUSH, SKIP
    ROCK: Final = "rock"  # TAKE_ROCK, SKIP
    ROCK_PILGRIM: Final = "rock_pilgrim"  # SEAT_PILGRIM, SKIP
    VISION: Final = "vision"  # DRAW_VISIONS, SKIP
    UNLOCK: Final = "unlock"  # UNLOCK, SKIP
    DRAW: Final = "draw"  # DRAW_YOKAI, SKIP


class Auto:
    """Kinds of task that resolve without a question. They can lie deeper in `state.tasks`, never on top."""

    GAIN: Final = "gain"  # `task.effect`
    ACTION: Final = "action"  # (card): the action of the yokai just played
    BITOKU_STEP: Final = "bitoku_step"  # the marker moves one card on
    CRYSTAL: Final = "crystal"  # (crystal): a purple or pink one pays


class Do:
    """Option kinds, besides the shared END_TURN."""

    DISCARD: Final = "discard"  # (card)
    RETIRE: Final = "retire"  # (slot or NOTHING)
    ARRANGE: Final = "arrange"  # (left value, middle value, right value)
    REDRAFT: Final = "redraft"  # start this draft again
    TAKE_BONUS: Final = "take_bonus"  # (+1 amulets, VP), adding up to the bonuses owed
    PLAY_YOKAI: Final = "play_yokai"
    PLAY_CARD: Final = "play_card"  # (card, slot)
    PAY_CARD: Final = "pay_card"  # (card)
    TAKE_DIE: Final = "take_die"  # (die, value once raised, *amulets). A locked die costs an awake pilgrim
    PLACE: Final = "place"  # (region, space)
    FOREST: Final = "forest"  # (region, the die value whose action is taken)
    USE: Final = "use"  # (region, building space or ANCIENT)
    CROSS: Final = "cross"  # (die)
    TAKE_BITOKU: Final = "take_bitoku"  # (card)
    TAKE_YOKAI: Final = "take_yokai"  # (card)
    TAKE_GIFTS: Final = "take_gifts"  # (gift, gift), positions in GIFTS
    PASS: Final = "pass"
    TAKE_RESOURCES: Final = "take_resources"  # (*goods)
    BUY: Final = "buy"  # (tile, piece)
    PAY: Final = "pay"  # (*goods)
    BUILD: Final = "build"  # (region, building space)
    SOCKET: Final = "socket"  # (slot)
    JOIN: Final = "join"  # (mitama, dragonfly)
    WALK: Final = "walk"  # (path, from space or NEW_PILGRIM, to space, where it ends, points used)
    FOLLOW_BITOKU: Final = "follow_bitoku"  # (points used, one for each card)
    CLIMB: Final = "climb"  # (track)
    PUSH: Final = "push"  # (rival, track)
    TAKE_ROCK: Final = "take_rock"  # (rock)
    SEAT_PILGRIM: Final = "seat_pilgrim"  # (pilgrim space)
    DRAW_VISIONS: Final = "draw_visions"
    KEEP_VISION: Final = "keep_vision"  # (vision)
    UNLOCK: Final = "unlock"  # (die)
    DRAW_YOKAI: Final = "draw_yokai"
    SKIP: Final = "skip"  # give up what is left of the present task


class Told:
    """Event kinds. Those marked private have an audience. The Tengu's and the seasons' have no seat."""

    SEASON: Final = "season"  # (year, 0 to 3 for spring to winter)
    ASCENSION: Final = "ascension"
    GAME_OVER: Final = "game_over"
    ORDER: Final = "order"  # (*seats or TENGU): at set-up and each autumn
    DEALT: Final = "dealt"  # private (*cards): the hand after spring's draw
    DRAFT_IN: Final = "draft_in"  # private: the seat's draft is complete
    DISCARDED: Final = "discarded"  # private (*cards)
    RESHUFFLED: Final = "reshuffled"
    RETIRED: Final = "retired"  # (card, VP)
    ARRANGED: Final = "arranged"  # (left value, middle value, right value)
    CRYSTAL_PAID: Final = "crystal_paid"  # (crystal) of any colour; its gains follow
    PLAYED: Final = "played"  # (card, slot)
    UNLOCKED: Final = "unlocked"  # (die, value)
    PILGRIM_LEFT: Final = "pilgrim_left"  # (die, value) that it unlocked
    RAISED: Final = "raised"  # (die, old value, new value, *amulets)
    PLACED: Final = "placed"  # (die, value, region, space)
    FOREST: Final = "forest"  # (region, the die value whose action is taken)
    USED: Final = "used"  # (region, building, owner)
    USED_ANCIENT: Final = "used_ancient"  # (region, ancient building)
    OWNER_PAID: Final = "owner_paid"  # the seat is the owner: (+1 amulets, VP)
    OWNER_OWED: Final = "owner_owed"  # the seat is the owner, and will choose
    CROSSED: Final = "crossed"  # (die, region, old value, new value)
    TOOK_BITOKU: Final = "took_bitoku"  # (card, region)
    TOOK_YOKAI: Final = "took_yokai"  # (card, region)
    TOOK_GIFTS: Final = "took_gifts"  # (gift, gift, region)
    PASSED: Final = "passed"
    GAINED: Final = "gained"  # (*goods)
    PAID: Final = "paid"  # (*goods), for a card's action
    SCORED: Final = "scored"  # (VP)
    AMULET: Final = "amulet"  # (its value)
    BOUGHT: Final = "bought"  # (tile, piece, *goods paid)
    BUILT: Final = "built"  # (building, region, building space)
    SOCKETED: Final = "socketed"  # (crystal, crystal space): the pilgrim there wakes
    JOINED: Final = "joined"  # (mitama, dragonfly)
    WALKED: Final = "walked"  # the args of WALK
    GATE: Final = "gate"  # (gate) claimed by that walk
    BITOKU_STEP: Final = "bitoku_step"  # (card) reached
    CLIMBED: Final = "climbed"  # (track, old space, new space)
    PUSHED: Final = "pushed"  # (rival, track, old space, new space)
    TOOK_ROCK: Final = "took_rock"  # (rock)
    SEATED_PILGRIM: Final = "seated_pilgrim"  # (pilgrim space)
    TOOK_VISION: Final = "took_vision"
    KEPT_VISION: Final = "kept_vision"  # private (vision)
    DREW: Final = "drew"
    DREW_CARD: Final = "drew_card"  # private (card)
    FORWENT: Final = "forwent"  # (effect) that was skipped, or could not be used
    TENGU_CARD: Final = "tengu_card"  # (Tengu card)
    TENGU_PLACED: Final = "tengu_placed"  # (value, region, space)
    TENGU_CROSSED: Final = "tengu_crossed"  # (region, position in FAVOURS, card or NOTHING)
    TENGU_TOOK: Final = "tengu_took"  # (tile, piece)
    TENGU_BUILT: Final = "tengu_built"  # (building, region, building space)
    TENGU_ROCK: Final = "tengu_rock"  # (rock)
    TENGU_ENLIGHTENED: Final = "tengu_enlightened"  # (path, space)
    TENGU_CLIMBED: Final = "tengu_climbed"  # (track, old space, new space)
    TENGU_PAID: Final = "tengu_paid"  # (VP), as an owner


class Why:
    """Refusal reasons, with the options that they refuse. Only two have args of their own."""

    SLOTS_FULL: Final = "slots_full"  # PLAY_YOKAI
    SLOT_TAKEN: Final = "slot_taken"  # PLAY_CARD, with NOTHING as its card
    DIE_LOCKED: Final = "die_locked"  # TAKE_DIE: and there is no awake pilgrim to give up
    NO_DIE_SPACE: Final = "no_die_space"  # TAKE_DIE, or PLACE with space 0 for a region that is full
    DIE_TOO_LOW: Final = "die_too_low"  # (value needed): CROSS, FOREST, USE
    DIE_AT_HOME: Final = "die_at_home"  # CROSS
    ALREADY_CROSSED: Final = "already_crossed"  # CROSS
    HILL_EMPTY: Final = "hill_empty"  # CROSS
    CARDS_TO_PLAY: Final = "cards_to_play"  # PASS
    DICE_TO_PLACE: Final = "dice_to_place"  # PASS
    JUST_BUILT: Final = "just_built"  # USE
    FAVOUR_TAKEN: Final = "favour_taken"  # TAKE_BITOKU or TAKE_YOKAI with NOTHING, TAKE_GIFTS with no args
    CANNOT_PAY: Final = "cannot_pay"  # (resources short, after any discount): BUY, PAY_CARD
    NO_MARKER: Final = "no_marker"  # BUY
    NO_SITE: Final = "no_site"  # BUY, or BUILD with space 0
    NO_CRYSTAL_SPACE: Final = "no_crystal_space"  # BUY, SOCKET
    NO_ROCK: Final = "no_rock"  # TAKE_GIFTS: the garden is empty or the rock spaces are full
    NO_PILGRIM: Final = "no_pilgrim"  # TAKE_GIFTS, WALK: none is awake
    NO_PILGRIM_SPACE: Final = "no_pilgrim_space"  # TAKE_GIFTS, SEAT_PILGRIM: taken, or beside no rock
    ENLIGHTENMENT_TAKEN: Final = "enlightenment_taken"  # WALK
    GATE_CLAIMED: Final = "gate_claimed"  # WALK
    NO_BITOKU_CARD: Final = "no_bitoku_card"  # FOLLOW_BITOKU
    TRACK_END: Final = "track_end"  # CLIMB, PUSH
    TOO_FEW_YOKAI: Final = "too_few_yokai"  # RETIRE


class Plan:
    """Kinds of queued move."""

    PASS: Final = "pass"  # (year)
    OWNER_BONUS: Final = "owner_bonus"  # (1 for amulets, 0 for VP): answers the next owner-bonus question


class Cancel:
    """Why a queued move is dropped."""

    SUMMER_OVER: Final = "summer_over"  # the seat has passed already, or the summer has ended
    DIE_CAN_BE_PLACED: Final = "die_can_be_placed"  # a space has come free for a die that had none
    NO_MORE_BONUSES: Final = "no_more_bonuses"  # nothing is owed, and no building will be used again


class Motive:
    """What a hint says that its move is for."""

    BUILD: Final = "build"
    CRYSTAL: Final = "crystal"
    SPIRITS: Final = "spirits"
    PILGRIMS: Final = "pilgrims"
    VIRTUES: Final = "virtues"
    YOKAI: Final = "yokai"
    KODAMA: Final = "kodama"
    ROCKS: Final = "rocks"
    VISION: Final = "vision"
    RESOURCES: Final = "resources"
    DICE: Final = "dice"
    POINTS: Final = "points"
    KEEP_BEST: Final = "keep_best"  # spring's discard, or retiring nobody
    RETIRE: Final = "retire"
    NOTHING_BETTER: Final = "nothing_better"  # passing, skipping or ending the turn


class Line:
    """Score lines, in the order in which they are shown."""

    PLAY: Final = "play"  # VP gained along the way
    RETIRED: Final = "retired"
    FIRST: Final = "first"
    VIRTUES: Final = "virtues"
    ROCKS: Final = "rocks"
    KODAMA: Final = "kodama"
    LEFTOVERS: Final = "leftovers"  # dice and resources
    VISIONS: Final = "visions"
    BUILDINGS: Final = "buildings"  # uncovered on the player's board
    CRYSTALS: Final = "crystals"


class TenguLine:
    """The Tengu's score lines. It also has Line.FIRST and Line.KODAMA."""

    HEAD_START: Final = "head_start"
    TILES: Final = "tiles"  # tiles and rocks
    FAVOURS: Final = "favours"
    PILGRIMS: Final = "pilgrims"
    OWNER: Final = "owner"


class Key:
    """The first part of a component's key, as in `crystal-7`, in `Game.holdings` and `Game.on_offer`."""

    # A tile's is its entry in TILE_KINDS.
    YOKAI: Final = "yokai"
    BITOKU: Final = "bitoku"
    ROCK: Final = "rock"
    GATE: Final = "gate"
    VISION: Final = "vision"


def words_of(group: type) -> tuple[str, ...]:
    """Every word of one of the classes above."""
    return tuple(word for name, word in vars(group).items() if name.isupper())
