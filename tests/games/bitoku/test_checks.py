"""Which component sets are refused, and that those that pass can be played."""

import random

import msgspec
import pytest
from msgspec.structs import replace

from games.ai.selfplay import SelfPlay
from games.bitoku.checks import MAX_AMOUNT
from games.bitoku.components import EFFECT_KINDS, PRICES, REGIONS, SHOPS, Components, Cost, Effect, PathSpace
from games.bitoku.game import Bitoku
from tests.games.bitoku.positions import HOUSE, edited, vp
from tests.games.bitoku.probe import check_invariants

GAINS = [kind for kind in EFFECT_KINDS if kind not in ("or", *PRICES)]
YELLOW = next(index for index, crystal in enumerate(HOUSE.crystals) if crystal.colour == "yellow")


def with_board(**changes):
    return replace(HOUSE, board=replace(HOUSE.board, **changes))


BROKEN = [
    ("yokai[2].action[0].amount", edited(HOUSE, "yokai", 2, action=(Effect("amulet", 4),))),
    ("home[0].reward[0].amount", edited(HOUSE, "home", 0, reward=(Effect("rock", 2),))),
    ("gates[1].reward[0].discount", edited(HOUSE, "gates", 1, reward=(Effect("vp", discount=1),))),
    ("mitama[0].reward[0].track", edited(HOUSE, "mitama", 0, reward=(Effect("move", track="yomi"),))),
    ("gates[2].reward", edited(HOUSE, "gates", 2, reward=(*vp(1), Effect("or")))),
    ("gates[3].reward", edited(HOUSE, "gates", 3, reward=(*vp(1), Effect("pay_wood")))),
    (
        "gates[4].reward",
        edited(HOUSE, "gates", 4, reward=(Effect("pay_wood", 3), Effect("pay_jade", 2), *vp(1))),
    ),
    ("dragonflies[3].cost", edited(HOUSE, "dragonflies", 3, cost=Cost(wood=3, sake=3))),
    ("rocks[4].name.de", edited(HOUSE, "rocks", 4, name=HOUSE.rocks[0].name)),
    ("board.home_spaces", replace(HOUSE, home=HOUSE.home[:4])),
    ("board.crystal_spaces[0].colour", with_board(crystal_spaces=HOUSE.board.crystal_spaces[::-1])),
    ("buildings[0].colour", replace(HOUSE, regions=[replace(r, building_spaces=()) for r in HOUSE.regions])),
    ("crystals[0].deed", edited(HOUSE, "crystals", 0, deed="move")),
    (f"crystals[{YELLOW}].deed", edited(HOUSE, "crystals", YELLOW, deed="none")),
    (f"crystals[{YELLOW}].reward", edited(HOUSE, "crystals", YELLOW, reward=(Effect("wood"),))),
    ("paths[0].spaces", edited(HOUSE, "paths", 0, spaces=(PathSpace(gate="b"), PathSpace(gate="a")))),
    ("gates", replace(HOUSE, gates=HOUSE.gates[:8])),
    ("rocks", replace(HOUSE, rocks=HOUSE.rocks[:9])),
    ("mitama", edited(HOUSE, "mitama", 0, colour="shinigami")),
    ("rocks[0].symbols", edited(HOUSE, "rocks", 0, symbols=("gi", "gi"))),
    ("lake_treasures[0].vp", edited(HOUSE, "lake_treasures", 0, vp=(1, 2))),
    ("tengu.fierce.turns", replace(HOUSE, tengu=replace(HOUSE.tengu, cards=HOUSE.tengu.cards[:2]))),
]


@pytest.mark.parametrize(("place", "components"), BROKEN, ids=[place for place, _ in BROKEN])
def test_a_fault_is_refused_with_its_place(place, components):
    assert place in [problem.place for problem in Bitoku.check_components(components)]


def any_reward(rng):
    def effect(kind):
        return Effect(
            kind,
            rng.randint(1, MAX_AMOUNT.get(kind, 1)),
            rng.randint(0, 3) if kind in SHOPS else 0,
            rng.choice(("any", *REGIONS)) if kind in ("kodama", "push") else "any",
        )

    def way(most):
        price = [effect(rng.choice(list(PRICES)))] if rng.random() < 0.3 else []
        first, *rest = [effect(kind) for kind in rng.choices(GAINS, k=rng.randint(1, most))]
        return (first, *price, *rest) if rest and rng.random() < 0.5 else (*price, first, *rest)

    return (*way(2), Effect("or"), *way(1)) if rng.random() < 0.3 else way(3)


def strange_set(rng):
    """Random effects everywhere, a cramped board, and piles as small as they may be."""

    def rewritten(pieces, fewest, *fields):
        kept = pieces[: rng.choice((fewest, len(pieces)))]
        return [replace(piece, **{field: any_reward(rng) for field in fields}) for piece in kept]

    def counts(most):
        return [rng.randint(1, most) for _ in range(4)]

    board = {"die_spaces": counts(2), "home_spaces": counts(5), "display_size": counts(6)}
    crystals = rewritten(HOUSE.crystals, 6, "reward")
    strange = replace(
        with_board(**board, kodama_track=rng.randint(4, 10), rock_spaces=rng.randint(1, 4)),
        regions=[replace(region, forest=[any_reward(rng) for _ in range(6)]) for region in HOUSE.regions],
        home=rewritten(HOUSE.home, 5, "reward"),
        paths=HOUSE.paths[: rng.randint(1, 2)],
        yokai=rewritten(HOUSE.yokai, 9, "action"),
        buildings=rewritten(HOUSE.buildings, 6, "action", "bonus"),
        crystals=[replace(piece, reward=vp(2)) if piece.colour == "yellow" else piece for piece in crystals],
        mitama=rewritten(HOUSE.mitama, 6, "reward"),
        dragonflies=rewritten(HOUSE.dragonflies, 10, "reward"),
        gates=rewritten(HOUSE.gates, 16, "reward"),
        bitoku_cards=rewritten(HOUSE.bitoku_cards, 4, "reward"),
        visions=rewritten(HOUSE.visions, 6),
    )
    return msgspec.json.decode(msgspec.json.encode(strange), type=Components)


@pytest.mark.parametrize(
    "seed", [*range(8), *(pytest.param(s, marks=pytest.mark.long) for s in range(8, 120))]
)
def test_any_set_that_passes_plays_to_the_end(seed):
    components = strange_set(random.Random(seed))
    assert list(Bitoku.check_components(components)) == []
    game = Bitoku(components)
    play = SelfPlay(game, ["easy", "random", "random", "random"][: seed % 4 + 1], {}, seed)
    for _ in play.moves():
        check_invariants(game, play.match.state)
    assert sorted(game.ranking(play.match.state))[-1] <= max(1, seed % 4)
