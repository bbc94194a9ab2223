import pytest

from bot.tables.component_sets import MAX_SETS_PER_GAME, ComponentSets
from games.registry import game_class, house_game, house_text
from games.sets import load_set
from tests.games.sets.editing import richer_sets
from tests.support.playing import GAMES

GAME = GAMES[0]


def put(folder, path, data=None):
    file = folder / path
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(house_text(GAME).encode() if data is None else data)
    return file


def test_no_folder_or_a_missing_one_is_an_empty_sets(tmp_path, caplog):
    for sets in (ComponentSets(None), ComponentSets(tmp_path / "absent")):
        assert (sets.names(GAME), sets.get(GAME, "mine"), sets.names("chess")) == ([], None, [])
    assert not caplog.records


def test_sets_are_read_once_and_listed_in_order(tmp_path, caplog):
    edited = next(richer_sets(GAME))
    file = put(tmp_path, f"{GAME.title()}/zen.toml", edited)
    put(tmp_path, f"{GAME.title()}/my box.TOML")
    for clutter in ("README.md", f"{GAME.title()}/._zen.toml", f"{GAME.title()}/zen.toml~", ".git/a.toml"):
        put(tmp_path, clutter, b"?")
    sets = ComponentSets(tmp_path)
    file.unlink()
    assert sets.names(GAME) == ["my box", "zen"]
    assert sets.get(GAME, "my box").components == house_game(GAME).components
    assert sets.get(GAME, "zen").components == load_set(game_class(GAME), edited).components
    assert not caplog.records


@pytest.mark.parametrize(
    ("path", "data", "cause"),
    [
        (f"{GAME}/bad.toml", b"\n[oops\n", "line 2: expected ]"),
        (f"{GAME}/bad.toml", b"a = 1\nb = 2\n", "line 2: unknown key 'b'"),
        ("stray.toml", None, "belongs in its game's folder"),
        (f"{GAME}x/mine.toml", None, f"Did you mean '{GAME}'?"),
        (f"{GAME}/old/mine.toml", None, "directly in its game's folder"),
        (f"{GAME}/mine.toml.txt", None, "must end in .toml"),
        (f"{GAME}/{'n' * 41}.toml", None, "1 to 40 printable characters"),
        (f"{GAME}/good .toml", None, "already has a set of this name"),
    ],
)
def test_a_bad_or_misplaced_file_gets_one_warning_and_the_rest_are_kept(tmp_path, caplog, path, data, cause):
    put(tmp_path, f"{GAME}/Good.toml")
    file = put(tmp_path, path, data)
    assert ComponentSets(tmp_path).names(GAME) == ["Good"]
    [warning] = caplog.records
    assert warning.levelname == "WARNING"
    assert str(file) in warning.message
    assert cause in warning.message
    assert "\n" not in warning.message


def test_a_file_in_place_of_the_folder_is_reported(tmp_path, caplog):
    assert ComponentSets(put(tmp_path, "components")).names(GAME) == []
    assert "cannot read it as a folder" in caplog.text


def test_no_more_sets_are_kept_than_a_menu_can_show(tmp_path, caplog):
    for number in range(MAX_SETS_PER_GAME + 1):
        put(tmp_path, f"{GAME}/{number:02}.toml")
    assert len(ComponentSets(tmp_path).names(GAME)) == MAX_SETS_PER_GAME
    assert "which is the limit" in caplog.text
