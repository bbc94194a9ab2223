"""What the network is told about one seat. No feature names a colour, a food or a piece."""

from games.yak.ai.outlines import OUTLINES
from games.yak.kinds import CART_FOOD_LIMIT, CART_LOAD, FOOD_LIMIT, STONES_PER_COLOUR
from games.yak.tower import SPOT_COUNT

# What a stone on a cart would do for a tower: nothing, join its colour once there is a spot, join a cluster
# of 1, 2, 3, or 4 and more, or pair with a spare crystal. A crystal is wild.
NO_FIT, FITS_LATER, JOINS_ONE, JOINS_TWO, JOINS_THREE, JOINS_MANY, JOINS_CRYSTAL, WILD = FITS = range(8)
# How soon a stone can be laid beside a cluster.
FAR, SOON, OPEN = REACHES = range(3)
# The seat's next carts: how many of its own turns come first, and how many visits by rivals.
ARRIVALS = ((0, 0), (0, 1), (1, 0), (1, 1), (1, 2), (2, 1), (2, 2))
# So many turns stand for any number.
MANY_TURNS = 3
LARGEST_CLUSTER = 7
LONGEST_LEAD = 5
# By fit, the size of the cluster that the stone joins.
JOINED_SIZES = (0, 0, 1, 2, 3, 4, 1, 2)
# A step is what one more stone adds to a cluster's points, in halves of a stone's worth.
LARGEST_STEP = 7
# In steps, from one cart.
LARGEST_OFFER = 10
# What sets one way of scoring apart: the steps from 1 to 6 stones, the stupa, and six food.
TRAITS = 8

# By name, how many values each index takes. A larger amount counts as the last.
FEATURES: dict[str, tuple[int, ...]] = {
    # The tower.
    "gaps": (SPOT_COUNT + 1,),
    "outline": (len(set(OUTLINES.values())),),
    # Open spots, and how many of them are beside no cluster that is waiting for a stone.
    "open_spots": (4, 3),
    # A colour's cluster that can still grow: size - 1, empty spots beside it - 1, reach.
    "cluster": (LARGEST_CLUSTER, 3, len(REACHES)),
    # For the same cluster: its next step and its reach; the step after, and whether it has two spots.
    "next_step": (LARGEST_STEP + 1, len(REACHES)),
    "later_step": (LARGEST_STEP + 1, 2),
    "lesser_cluster": (3, len(REACHES)),
    # For a colour's main cluster: size - 1, how many of the spots beside it no other colour's cluster wants.
    "own_room": (5, 3),
    # For a colour's main cluster: size - 1, the stones of the colour in all towers - 1.
    "used_up": (5, STONES_PER_COLOUR),
    # Lone stones that can still be joined, and the spots that would join them.
    "crowding": (4, 5),
    "colours_that_fit": (5,),
    "spare_crystal": (len(REACHES),),
    # Its group's size - 2, and whether it has an empty spot beside it.
    "joined_crystal": (4, 2),
    # The set.
    "scoring": (TRAITS, LARGEST_STEP + 1),
    # The race.
    "players": (3,),
    # Turns left - 1, and the place in the order of the next one.
    "turns": (MANY_TURNS, 3),
    # Of the rival with the fullest tower: its gaps, and whether it has a turn less, as many or one more.
    "rival_gaps": (SPOT_COUNT + 1, 3),
    # Stands in for everything below, while ways to lay stones are compared.
    "tower_alone": (1,),
    "lead": (2 * LONGEST_LEAD + 1,),
    "rival_food": (FOOD_LIMIT + 1,),
    "food": (FOOD_LIMIT + 1,),
    # Gaps, and food.
    "means": (7, FOOD_LIMIT + 1),
    # Whether the seat could finish at its next cart, whether that rival could, and its turns as above.
    "finishing": (2, 2, 3),
    "market": (5,),
    # A stone is about to be loaded: by a rival, or by the seat.
    "loading": (2,),
    # The carts. The first index is the arrival.
    "stone": (len(ARRIVALS), len(FITS)),
    # A further stone of the same colour, and whether the first fits.
    "twin": (len(ARRIVALS), 2),
    # Stones about to be drawn for it: one, or a load.
    "undrawn": (len(ARRIVALS), 2),
    "spendable": (len(ARRIVALS), 7),
    # The largest pile that the cart after it accepts, and the pile that it refuses.
    "pile": (len(ARRIVALS), CART_FOOD_LIMIT),
    "refused_pile": (len(ARRIVALS), 7),
    # At the next two carts: the stones that fit, and how many stones the seat can pay for.
    "purchase": (2, CART_LOAD + 1, CART_LOAD + 1),
    # At the next two carts: what the seat could spend at the cart after, if it restocked here.
    "restocked": (2, FOOD_LIMIT),
    # The most steps that a purchase could make: with any food, and at the next two carts with the seat's.
    "whole_offer": (len(ARRIVALS), LARGEST_OFFER + 1),
    "offer": (sum(wait < 2 for wait, _ in ARRIVALS), LARGEST_OFFER + 1),
    # By the seat's turns that come first, for the first rival to visit the cart: the stones that fit its
    # tower, or both towers, and how many it can pay for.
    "visitor": (MANY_TURNS, 3, CART_LOAD + 1),
    "contested": (MANY_TURNS, 3, 3),
}
