import pytest
from msgspec.structs import replace

from games import registry
from games.registry import base_edition, edition_names, game_class, house_game, house_text
from games.sets import examine_set
from rendering.set_checks import ours_lines
from tests.games.sets.workbooks import refusal
from tests.support.playing import GAMES

YAK = house_game("yak", 1).components


def examined(text, name="yak"):
    return examine_set(game_class(name), f'based_on = "house-1"\n{text}'.encode())


@pytest.mark.parametrize("name", GAMES)
def test_a_file_that_changes_nothing_is_its_edition(name):
    for base, edition in {"House": base_edition(name), **edition_names(name)}.items():
        found = examine_set(game_class(name), f'Based-On = "{base}"'.encode())
        assert (found.game.components, found.base) == (house_game(name, edition).components, edition)


def test_without_the_key_a_file_must_be_whole():
    assert "the key 'bag' is missing" in refusal("yak", b"[scoring]\nstupa = 5")


def test_a_later_edition_leaves_the_set_as_it_was(tmp_path, monkeypatch):
    data, newest = b'based_on = "house"\n[scoring]\nstupa = 9', registry.newest_edition("yak")
    before = examine_set(game_class("yak"), data)
    (tmp_path / "yak/editions").mkdir(parents=True)
    for edition in range(1, newest + 1):
        (tmp_path / f"yak/editions/{edition}.toml").write_text(house_text("yak", edition), encoding="utf-8")
    later = house_text("yak", 1).replace("food_per_point = 2", "food_per_point = 7")
    (tmp_path / "yak/components.toml").write_text(later, encoding="utf-8")
    monkeypatch.setattr("games.yak.BASE_EDITION", before.base)
    monkeypatch.setattr(registry, "_ROOT", tmp_path)
    monkeypatch.setattr(registry, "newest_edition", registry.newest_edition.__wrapped__)
    assert "food_per_point = 7" in house_text("yak")
    assert examine_set(game_class("yak"), data).game.components == before.game.components


def test_settings_are_changed_one_by_one():
    found = examined("[Scoring]\nStupa = 9\n[bag]\ntwo_players = { crystals = 5 }")
    bag = replace(YAK.bag, two_players=replace(YAK.bag.two_players, crystals=5))
    assert found.game.components == replace(YAK, scoring=replace(YAK.scoring, stupa=9), bag=bag)
    assert ours_lines(found.ours) == [
        "scoring: groups, food_per_point",
        "bag.two_players: colours",
        "bag.three_players: colours, crystals",
        "bag.four_players: colours, crystals",
        "colours: all 8",
        "bonus_cards: all 8",
    ]


def card(name, more=""):
    return f'[[bonus_cards]]\nname = "{name}"\nkind = "missing"\ncolour = "red"\npoints = 2\n{more}'


def test_a_list_takes_the_place_of_ours():
    found = examined(card("One") + card("Two"))
    assert [each.name.en for each in found.game.components.bonus_cards] == ["One", "Two"]
    assert not any(line.startswith("bonus_cards") for line in ours_lines(found.ours))


def test_pieces_are_changed_removed_and_added():
    found = examined(
        f'{card("New")}[[bonus_cards]]\nchange = "trockener brunnen"\nPoints = 9\n[[bonus_cards]]\nremove = 1'
    )
    cards, ours = found.game.components.bonus_cards, YAK.bonus_cards
    assert cards[:-1] == (*ours[1:3], replace(ours[3], points=9), *ours[4:])
    assert cards[-1].name.en == "New"
    assert (
        ours_lines(found.ours)[-1]
        == "bonus_cards: 6 of 8 (all but Dry Well, New); in Dry Well: name, kind, colour"
    )


def test_a_price_is_given_whole():
    found = examined('[[buildings]]\nchange = "Sawmill"\ncost = { gold = 1 }', "settlement")
    assert found.game.components.buildings[0].cost.amounts == (0, 0, 0, 0, 1, 0)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            '[[bonus_cards]]\nchange = "Dry Wel"',
            "line 3, bonus_cards #1 > change: the house set has no 'Dry Wel'",
        ),
        ("[[bonus_cards]]\nchange = 9", "must be a piece's number, from 1 to 8"),
        ('[[bonus_cards]]\nchange = "Dry Well"\npoints = 60', "line 4, bonus_cards #1 > points: is 60"),
        (
            "[[bonus_cards]]\nchange = 1\n[[bonus_cards]]\nremove = 1",
            "#2: this piece is changed or removed twice",
        ),
        ("[[bonus_cards]]\nremove = 1\npoints = 2", "an entry with remove has nothing else"),
        ('[[bonus_cards]]\nname = "Dry Well"\npoints = 2', 'to alter one piece, write change = "its name"'),
        ('[[colours]]\nchange = "Red"\npaint = "brown"', "the house set's 'Brown' no longer fits"),
        ("[scoring]\nstoopa = 1", "line 3, scoring: unknown key 'stoopa'. Did you mean 'stupa'?"),
        ("scoring = 3", "line 2, scoring: expected a table"),
        ("bonus_cards = [3, { change = 1 }]", "bonus_cards #1: expected a table"),
    ],
)
def test_a_fault_is_told_at_its_place_in_the_file(text, said):
    assert said in refusal("yak", f'based_on = "house-1"\n{text}'.encode())[0]


def test_an_unknown_base_is_refused():
    assert refusal("yak", b'based_on = "house-9"')[0].startswith("line 1, based_on: unknown set 'house-9'.")


def test_a_whole_file_is_compared_with_every_edition():
    text = house_text("yak", 1).replace("Dry Well", "My Well").replace("stupa = 3", "stupa = 17")
    ours = ours_lines(examine_set(game_class("yak"), text.encode()).ours)
    assert (ours[0], ours[-1]) == ("scoring: groups, food_per_point", "bonus_cards: 7 of 8 (all but My Well)")
