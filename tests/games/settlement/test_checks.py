import pytest
from msgspec.structs import replace

from games.settlement.components import Cost, Exchange, Goods, Power
from games.settlement.game import Settlement
from rendering.words import Words
from tests.games.settlement.positions import HOUSE

PARTS = HOUSE.components
SOLO = PARTS.solo


def first_changed(position, **changes):
    pieces = getattr(PARTS, position)
    return {position: (replace(pieces[0], **changes), *pieces[1:])}


@pytest.mark.parametrize(
    ("changes", "place", "cause"),
    [
        ({"buildings": PARTS.buildings[:2]}, "buildings", "needs 9"),
        ({"tiles": PARTS.tiles[:-1]}, "tiles", "region 3 needs 12"),
        ({"exchanges": (*PARTS.exchanges, Exchange("gold", 1, "diamond", 3))}, "exchanges", "gains"),
        ({"exchanges": (Exchange("basic", 1, "basic", 2),)}, "exchanges", "gains basic"),
        (first_changed("buildings", effect="convert"), "buildings[0].pay", "needs pay"),
        (first_changed("buildings", worth=3), "buildings[0].worth", "does not use worth"),
        (first_changed("buildings", limit=2), "buildings[0].per", "need per"),
        (first_changed("buildings", cost=Cost(1, 1, 1, 1)), "buildings[0].cost", "room for 3"),
        (first_changed("tiles", gain=Goods()), "tiles[0].gain", "must yield"),
        (first_changed("tiles", every=2), "tiles[0].per", "needs per"),
        (first_changed("tiles", per="caves", gain=Goods(1, 1)), "tiles[0].gain", "room for 1 kind "),
        (first_changed("heroes", power=Power("score", "fight")), "heroes[0].power.amount", "needs amount"),
        (first_changed("heroes", power=Power("harvest", "round")), "heroes[0].power.when", '"fight" or'),
        (first_changed("heroes", power=Power("calm"), gain=Goods(1)), "heroes[0].power", "no room"),
        (first_changed("heroes", monsters=("hydra", "hydra")), "heroes[0].monsters", "twice"),
        (first_changed("heroes", name=PARTS.heroes[1].name), "heroes[1].name", "same name"),
        (first_changed("artifacts", effect="discount"), "artifacts[0].when", '"build" or "invite"'),
        (first_changed("artifacts", when=None), "artifacts[0].when", "needs when"),
        (
            first_changed("artifacts", effect="discount", when="build", goods=Goods(settler=1)),
            "artifacts[0].goods",
            "settlers",
        ),
        ({"solo": replace(SOLO, orders=SOLO.orders[:1])}, "solo.orders", "there are 1"),
        ({"solo": replace(SOLO, ranks=SOLO.ranks[::-1])}, "solo.ranks[0]", "start at 0"),
        ({"solo": replace(SOLO, ranks=SOLO.ranks[::-1])}, "solo.ranks[1]", "more points"),
    ],
)
def test_a_faulty_set_is_refused_with_its_place_and_cause(changes, place, cause):
    problems = {each.place: each.cause for each in Settlement.check_components(replace(PARTS, **changes))}
    assert cause in Words("en", "settlement").say(problems[place])


def test_house_pieces_differ_in_more_than_their_names():
    for pieces in (PARTS.buildings, PARTS.tiles, PARTS.heroes, PARTS.artifacts):
        assert len({replace(piece, name=pieces[0].name) for piece in pieces}) == len(pieces)
        assert all(piece.name.de and piece.name.es for piece in pieces)
