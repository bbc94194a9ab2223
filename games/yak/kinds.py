"""The kinds of piece, move and event, and the numbers that no component set changes."""

from enum import StrEnum

# A stone is the index of its colour in the component set, or one of these.
MAX_COLOURS = 8
CRYSTAL = 8
FOG = 9
STONES_PER_COLOUR = 8
FOG_STONES = 5
CLOUDED_SPACES = 2

# Amounts of food are lists in this order.
MEAT, MILK, BREAD = FOODS = (0, 1, 2)
FOOD_KEYS = ("meat", "milk", "bread")
FOOD_LIMIT = 8
MARKET_START = 2
MARKET_TAKE = 2
MARKET_DRAW = 3

BUILD, RESTOCK, MARKET = CARDS = (0, 1, 2)
CARD_KEYS = ("build", "restock", "market")
NO_CARD = -2

# A cart is known by the food that it refuses. The fourth refuses none, but takes two kinds at most.
FOURTH_CART = 3
CART_START_FOOD = 3
CART_FOOD_LIMIT = 9
CART_LOAD = 3
CART_STONE_LIMIT = 4

# By the number of stones bought.
PRICES = (0, 1, 3, 5)
# By the number of groups.
GROUP_COUNT_POINTS = (0, 0, 0, 4, 8, 12, 16, 20)
BONUS_CARDS_IN_PLAY = 2
DAY_LIMIT = 60


class Move(StrEnum):
    """The kinds of option, with their arguments."""

    CARD = "card"  # card
    BUY = "buy"  # the stones, sorted
    PAY = "pay"  # meat, milk, bread
    SPILL = "spill"  # meat, milk, bread
    PLACE = "place"  # stone, spot
    RESTOCK = "restock"  # food, or nothing
    SHOP = "shop"  # meat, milk, bread
    LOAD = "load"  # stone, cart


class EventKind(StrEnum):
    """The kinds of event, with their arguments."""

    DAWN = "dawn"  # day, whether it is the last; the seat holds the baby yak
    CHOSE = "chose"  # card
    REVEALED = "revealed"  # card
    BOUGHT = "bought"  # cart, stones
    PAID = "paid"  # meat, milk, bread
    SPILLED = "spilled"  # meat, milk, bread
    PLACED = "placed"  # stone, spot
    FINISHED = "finished"
    RESTOCKED = "restocked"  # cart, food, amount
    SHOPPED = "shopped"  # meat, milk, bread
    DECLINED = "declined"  # card
    DREW = "drew"  # stones
    LOADED = "loaded"  # cart, stone
    REFILLED = "refilled"  # cart, stones
    FOG = "fog"  # whether the carts now go clockwise
    FOG_LIFTED = "fog_lifted"
    MOVED = "moved"  # whether they went clockwise
    STUPA = "stupa"
    ENDED = "ended"  # day


class Plan(StrEnum):
    """The kinds of queued move, with their arguments."""

    CARD = "plan_card"  # day, card, the cart that is expected
    RESTOCK = "plan_restock"  # day, food
    SHOP = "plan_shop"  # day, whether to put all drawn stones back, meat, milk, bread
