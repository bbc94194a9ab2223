"""Random sets at the edges of what the checks allow."""

import random
from typing import get_args

import msgspec

from games.settlement.components import Components, Occasion, SiteName, Tally, Terrain
from games.settlement.game import Settlement

RESOURCES = ("wood", "stone", "clay", "diamond", "gold")


def unusual_game(seed):
    rng = random.Random(seed)

    def name(number):
        return {"en": f"Honourable Ancient Order {number:03}"}

    def cost(kinds=3):
        return {good: rng.choice((1, 1, 9)) for good in rng.sample(RESOURCES, rng.randint(1, kinds))}

    def gain():
        return {rng.choice(RESOURCES): 9, "settler": rng.randint(0, 4)}

    def end():
        return {"points": 9, "per": rng.choice(get_args(Tally)), "every": rng.randint(1, 4)}

    def building(number):
        effects = (
            {"effect": "produce", "gain": gain(), "per": rng.choice(get_args(Tally)), "every": 2, "limit": 4},
            {"effect": "convert", "pay": cost(2), "gain": gain(), "limit": 4},
            {"effect": "collect", "pay": cost(2), "worth": 20, "limit": 4},
            {"effect": "none", "end": end()},
            {"effect": "none"},
        )
        return {"name": name(number), "cost": rng.choice(({}, cost())), "points": 40, **effects[number % 5]}

    def hero(number):
        extras = (
            {"gain": gain(), "end": end(), "monsters": ["gnoll", "hydra", "dragon"]} if number % 2 else {}
        )
        if number % 4 == 2:
            extras = {"power": {"effect": "reward", "when": rng.choice(get_args(Occasion)), "goods": gain()}}
        return {"name": name(number), "cost": rng.choice(({}, cost())), "points": 40, **extras}

    artifacts = [{"effect": "reward", "when": when, "goods": gain()} for when in get_args(Occasion)]
    artifacts += [
        {"effect": "storage", "amount": 6},
        {"effect": "discount", "when": "build", "goods": cost()},
    ]
    rates = [
        ("basic", 4, "basic", 3),
        ("basic", 3, "diamond", 1),
        ("diamond", 1, "basic", 3),
        ("gold", 1, "diamond", 3),
        ("diamond", 4, "gold", 1),
    ]
    actions = ("build", "explore", "build_outpost", "region", "street", "outpost")
    parts = {
        "spaces": {action: [rng.choice((1, 4))] * 4 for action in actions},
        "exchanges": [
            dict(zip(("give", "give_count", "get", "get_count"), rate, strict=True))
            for rate in rates[: 5 * (seed % 2)]
        ],
        "buildings": [building(number) for number in range(rng.choice((3, 24)))],
        "tiles": [
            {"name": name(n), "region": n % 3 + 1, "terrain": rng.choice(get_args(Terrain)), "gain": gain()}
            for n in range(36)
        ],
        "heroes": [hero(number) for number in range(rng.choice((4, 96)))],
        "artifacts": [{"name": name(number), **effect} for number, effect in enumerate(artifacts)],
        "solo": {
            "orders_per_round": 4,
            "orders": [
                {"name": name(n), "space": site, "takes_hero": True}
                for n, site in enumerate(get_args(SiteName))
            ],
            "ranks": [{"name": name(n), "shared": 333 * n, "personal": n} for n in range(4)],
        },
    }
    components = msgspec.convert(parts, Components)
    assert list(Settlement.check_components(components)) == []
    return Settlement(components)
