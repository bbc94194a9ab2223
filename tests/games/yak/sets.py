"""Component sets other than the house set."""

from pathlib import Path

import msgspec

import games.yak
from games.yak.components import Components
from tests.games.yak.positions import GAME

FIRST_EDITION_FILE = Path(games.yak.__file__).parent / "editions" / "1.toml"
FIRST_EDITION = msgspec.toml.decode(FIRST_EDITION_FILE.read_bytes(), type=Components)


def edited(change):
    """The house set after `change` has been made to it as plain data."""
    data = msgspec.json.decode(msgspec.json.encode(GAME.components))
    change(data)
    return msgspec.convert(data, Components)


def _stretch(data):
    data["scoring"] = {"groups": [99, 0, 99, 1, 99, 99], "food_per_point": 1, "stupa": 20}
    data["bag"] = {
        "two_players": {"colours": 3, "crystals": 4},
        "three_players": {"colours": 5, "crystals": 8},
        "four_players": {"colours": 7, "crystals": 0},
    }
    for index, piece in enumerate(data["colours"] + data["bonus_cards"]):
        piece["name"] = {"en": f"{index}".ljust(28, "W")}
    spots = [(row, place) for row in range(1, 5) for place in range(1, 7 - row)]
    positions = [{"row": row, "place": place} for n, (row, place) in enumerate(spots) if n % 3 != 2]
    for card in data["bonus_cards"]:
        card |= {"points": 20, "second": 20 if card["kind"] == "most" else 0}
        if card["positions"]:
            card["positions"] = positions
        if card["count"]:
            card["count"] = 8


# Every value at a bound: the longest names, the highest awards and bags that run dry.
EXTREME = edited(_stretch)
