"""The loader, on a small made-up game whose file has one of everything."""

import tomllib
import unicodedata
from enum import StrEnum
from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct

from games.core import ComponentProblem, Name, Wording
from games.registry import game_class, house_game, house_text
from games.sets import SetRefused, build_set, load_set, read_set
from games.sets.loader import MAX_BYTES
from games.sets.toml_text import MAX_VALUES
from rendering.set_checks import refusal_lines
from tests.support.playing import GAMES


class Suit(StrEnum):
    RED_OAK = "red_oak"
    ASH = "ash"


class Reward(Struct, frozen=True):
    kind: Literal["victory_point", "wood"]
    amount: Annotated[int, Meta(ge=1, le=9)] = 1


class Card(Struct, frozen=True):
    name: Name
    suit: Suit
    rewards: Annotated[tuple[Reward, ...], Meta(max_length=2)] = ()
    once_only: bool = False
    follows: int | None = None


class Board(Struct, frozen=True):
    hand_size: Annotated[int, Meta(ge=1, le=5)]
    corner: tuple[int, int]
    prices: dict[Suit, float]


class Box(Struct, frozen=True):
    board: Board
    action_cards: Annotated[tuple[Card, ...], Meta(min_length=2, max_length=4)]


class Toy:
    name = "toy"
    components_type = Box

    def __init__(self, components):
        self.components = components

    @classmethod
    def check_components(cls, box):
        for index, card in enumerate(box.action_cards):
            if card.follows is not None and box.action_cards[card.follows] is card:
                yield ComponentProblem(
                    f"action_cards[{index}].follows", Wording("file-same-name", number=index + 1)
                )


CLEAN = """# A comment, with "quotes' and [brackets.
[board]
hand_size = 3
corner = [1, -2]
prices = { ash = 1.5 }

[[action_cards]]
name = { en = "Owl #1 = [wise]", de = "Käuzchen" }
suit = "red_oak"
rewards = [
    { kind = "victory_point", amount = 2 },  # the first
    { kind = "wood" },
]

[[action_cards]]
name = { en = "Old Fox" }
suit = 'ash'
once_only = true
[[action_cards.rewards]]
kind = "wood"

[[action_cards]]
name = { en = "**@everyone**" }
suit = "ash"
follows = 0
"""
BOX = Box(
    Board(3, (1, -2), {Suit.ASH: 1.5}),
    (
        Card(Name("Owl #1 = [wise]", "Käuzchen"), Suit.RED_OAK, (Reward("victory_point", 2), Reward("wood"))),
        Card(Name("Old Fox"), Suit.ASH, (Reward("wood"),), once_only=True),
        Card(Name("**@everyone**"), Suit.ASH, follows=0),
    ),
)


def edited(old, new):
    assert old in CLEAN
    return CLEAN.replace(old, new, 1).encode()


def refusal(data):
    with pytest.raises(SetRefused) as caught:
        load_set(Toy, data)
    return refusal_lines(caught.value, GAMES[0])


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_any_unicode_file_gives_the_same_set_and_the_same_lines(encoding, newline):
    text = CLEAN.replace("\n", newline)
    assert load_set(Toy, text.encode(encoding)).components == BOX
    assert refusal(text.replace("follows = 0", "follows = 2").encode(encoding))[0].startswith("line 25,")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("hand_size", "Hand Size"),
        ("hand_size", "HAND-SIZE"),
        ("hand_size", "handSize"),
        ("hand_size", '" hand_size "'),
        ("hand_size = 3", "\u00a0\thand_size\u00a0=\u00a03\u00a0"),
        ("[board]", "\ufeff[ Board ]"),
        ("[[action_cards]]", "[[ Action Cards ]]"),
        ('[[action_cards]]\nname = { en = "Old', '[[ACTION-CARDS]]\nname = { EN = "Old'),
        ("[[action_cards.rewards]]", "[[Action cards . Rewards]]"),
        ('"red_oak"', '" Red Oak "'),
        ('"victory_point"', '"VICTORY-POINT"'),
        ("{ ash =", "{ Ash ="),
        ("true", "TRUE"),
        ('{ en = "Old Fox" }', '"  Old   Fox "'),
        ('"Old Fox"', '"""\nOld Fox"""'),
        ("Käuzchen", unicodedata.normalize("NFD", "Käuzchen")),
    ],
)
def test_other_spellings_give_the_same_set(old, new):
    assert load_set(Toy, edited(old, new)).components == BOX


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("hand_size", "hand_sise", "line 3, board: unknown key 'hand_sise'. Did you mean 'hand_size'?"),
        ("hand_size = 3\n", "", "line 2, board: the key 'hand_size' is missing"),
        ("= 3", "= 6", "line 3, board.hand_size: is 6, and must be from 1 to 5"),
        ("= 3", "= 3.5", "line 3, board.hand_size: expected a whole number, but found 3.5"),
        ("= 3", "= true", "line 3, board.hand_size: expected a whole number, but found true"),
        ("= 3", '= "3"', "line 3, board.hand_size: expected a whole number without quotes"),
        ("= 3", "= 3x", "line 3: 'hand_size = 3x' is not valid TOML"),
        ("= 3", "=", "line 3: expected a value, in 'hand_size ='"),
        ("= 3", ": 3", "line 3: expected = and a value, in 'hand_size : 3'"),
        ("= 3", "= 3\nHand Size = 4", "line 4: 'hand_size' is given twice, first on line 3"),
        ("[1, -2]", "[1]", "line 4, board.corner: has 1 entry, and must have exactly 2"),
        ("[1, -2]", "[1 2]", "line 4: '1 2' is not one number: is a comma missing?"),
        ("[1, -2]", "[1, 2", "line 5: expected a comma or the ] of the list that starts on line 4"),
        ("{ ash", "{ asch", "line 5, board.prices: unknown keyword 'asch'. Did you mean 'ash'?"),
        ('"wood" }', '"wod" }', "line 12, action_cards #1 > rewards #2 > kind: unknown keyword 'wod'. Did"),
        ('kind = "wood"\n', "kind = 4\n", "line 20, action_cards #2 > rewards #1 > kind: expected one of"),
        ("'ash'", "'zzz'", "line 17, action_cards #2 > suit: unknown keyword 'zzz'. Choose from: red_oak,"),
        ("'ash'", "ash", "line 17: 'ash' needs quotes"),
        ("'ash'", "“ash”", "line 17: '“ash”' has curly quotes"),
        ("'ash'", "'ash", "line 17: a ' opens a text that is never closed"),
        ("true", "1", "line 18, action_cards #2 > once_only: expected true or false"),
        ("Old Fox", " ", "line 16, action_cards #2 > name.en: '' has 0 characters"),
        ("Old Fox", "x" * 29, f"line 16, action_cards #2 > name.en: '{'x' * 29}' has 29 characters"),
        ("Old Fox", r"\u001b[31m", r"line 16, action_cards #2 > name.en: '\x1b[31m' has the unprintable"),
        ('"Old Fox" }', '"Old Fox"', "line 16: expected a comma or }"),
        ("follows = 0", "follows = 2", "line 25, action_cards #3 > follows: #3 has the same name"),
        ("follows = 0", "follows = []", "line 25, action_cards #3 > follows: expected a whole number"),
        ("follows = 0", "follows = 9", "toy failed on this set, which is a fault in Tableside: IndexError"),
        ("follows = 0", "[action_cards]", "line 25: 'action_cards' needs double brackets, as on line 22"),
        ("follows = 0", "[[board]]", "line 25: 'board' is given twice, first on line 2"),
        ("follows = 0", "[[acton_cards]]\nsuit = 1", "line 25: unknown key 'acton_cards'. Did you mean"),
        ("[board]", "```toml", "line 2: expected a key, = and a value, in '```toml'"),
        ("[board]", "[board", "line 2: expected ] to close the heading"),
    ],
)
def test_a_fault_gets_its_place_its_cause_and_the_nearest_word(old, new, expected):
    [line] = refusal(edited(old, new))
    assert line.startswith(expected)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"#" * (MAX_BYTES + 1), "larger than the limit of 1 MB"),
        (b"a = " + b"[" * 400_000, "nested more than 12 deep"),
        (b"a = " + b"{a = " * 100_000, "nested more than 12 deep"),
        (b"a." * 20 + b"a = 1", "nested more than 12 deep"),
        (b"a = [" + b"1," * (MAX_VALUES + 1) + b"]", "more than 20,000 values"),
        (b"a = " + b"9" * 99, "too long for a number"),
        (b'a = "' + b"x" * 900_000 + b'"', "longer than 500 characters"),
        (CLEAN.encode("cp1252"), "line 8: this is not Unicode text"),
        (b"# nothing\n", "the file is empty"),
        (b"[tool]\nline = 1", "does not look like a set for toy"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_limits_and_foreign_files_are_refused(data, cause):
    assert cause in refusal(data)[0]


def test_several_faults_are_told_together_but_not_hundreds():
    assert len(refusal(CLEAN.replace('"wood"', '"wod"').encode())) == 2
    lines = refusal(edited("hand_size", "".join(f"key{n} = 1\n" for n in range(300)) + "hand_size"))
    assert len(lines) == 21
    assert "mend these first" in lines[-1]


def test_lines_are_right_where_tables_are_scattered():
    text = CLEAN.replace("prices = { ash = 1.5 }", "") + "[board.prices]\nash = true\n[[action_cards]]\n"
    text += 'name.en = "Elk"\nsuit = "oak"\nname.de = 4\nrewards = [\n{ kind = "wood" },\n{},\n\n{},\n]'
    lines = [line.partition(",")[0] for line in refusal(text.encode())]
    assert lines == ["line 27", "line 31", "line 30", "line 34", "line 36"]


def test_plain_data_gives_the_set_or_problems_with_their_places():
    data = tomllib.loads(CLEAN)
    assert build_set(Toy, data).components == BOX
    data["action_cards"][1]["suit"] = "oak"
    with pytest.raises(SetRefused) as caught:
        build_set(Toy, data)
    assert [(each.place, each.line) for each in caught.value.problems] == [
        (("action_cards", 1, "suit"), None)
    ]


def test_a_file_that_cannot_be_read_is_refused(tmp_path):
    for file, cause in ((tmp_path, "it is a folder"), (tmp_path / "absent.toml", "cannot read the file")):
        with pytest.raises(SetRefused) as caught:
            read_set(Toy, file)
        assert cause in refusal_lines(caught.value, GAMES[0])[0]


@pytest.mark.parametrize("name", GAMES)
def test_a_house_file_saved_on_windows_gives_the_house_set(name):
    data = house_text(name).replace("\n", "\r\n").encode("utf-16")
    assert load_set(game_class(name), data).components == house_game(name).components
