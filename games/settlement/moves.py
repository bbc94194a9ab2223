"""The kinds of option and event. Both are stored, so their names and arguments never change."""

from enum import StrEnum

from games.core import Option


class Move(StrEnum):
    """An option's kind, and in brackets its arguments."""

    MENU = "menu"  # (Menu)
    BUILD = "build"  # (market slot)
    PLACE_BUILDING = "place_building"  # (lot)
    EXPLORE = "explore"  # (region)
    PLACE_TILE = "place_tile"  # (plot)
    FIGHT = "fight"  # (plot)
    BUILD_OUTPOST = "build_outpost"  # (plot)
    REGION = "region"  # (region)
    STREET = "street"  # (street)
    OUTPOST = "outpost"  # (plot)
    WORK = "work"  # (how often to use the building, which may be 0)
    INVITE = "invite"  # (place in the row)
    EXCHANGE = "exchange"  # (the change in goods)
    SAVE_AND_PASS = "save_and_pass"
    PASS = "pass"
    KEEP = "keep"  # (the basics to store)
    ARTIFACT = "artifact"  # (artifact)


class News(StrEnum):
    """An event's kind, and in brackets its arguments. A star marks amounts of goods."""

    ROUND = "round"  # (round); the seat is the start player
    SENT = "sent"  # (site, settlers)
    BUILT = "built"  # (building, lot, *change)
    EXPLORED = "explored"  # (tile, plot)
    MONSTER = "monster"  # (colour, plot)
    FOUGHT = "fought"  # (colour, plot)
    FORTIFIED = "fortified"  # (tile, plot)
    REGION = "region"  # (region, *gain)
    STREET = "street"  # (street)
    WORKED = "worked"  # (building, lot, points collected, *change)
    OUTPOST = "outpost"  # (tile, plot, *gain)
    INVITED = "invited"  # (hero, *change by paying)
    EXCHANGED = "exchanged"  # (*change)
    PASSED = "passed"  # (1 if that earns the next start)
    DISCARDED = "discarded"  # (*loss)
    ARTIFACT = "artifact"  # (artifact)
    REWARDED = "rewarded"  # (artifact, *gain)
    NEW_BUILDING = "new_building"  # (building, slot)
    NEW_HERO = "new_hero"  # (hero)
    HERO_LEFT = "hero_left"  # (hero)
    RIVAL_SENT = "rival_sent"  # (site, settlers)
    RIVAL_HERO = "rival_hero"  # (hero)


def option(move: Move, *args: int) -> Option:
    return Option(move.value, args)


PASS = option(Move.PASS)
SAVE_AND_PASS = option(Move.SAVE_AND_PASS)
