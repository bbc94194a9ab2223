"""Sets are based on editions, so an edition's values never change once it is released."""

import hashlib
import json
import tomllib
from pathlib import Path

import pytest

from games.registry import base_edition, edition_names, game_class, house_game, house_text
from tests.support.playing import GAMES

RELEASED = json.loads(Path(__file__).with_name("editions.json").read_text(encoding="utf-8"))


def digests(name):
    """Of the values alone: comments and layout may change."""
    tables = {key: tomllib.loads(house_text(name, edition)) for key, edition in edition_names(name).items()}
    return {
        key: hashlib.sha256(json.dumps(table, sort_keys=True).encode()).hexdigest()[:16]
        for key, table in tables.items()
    }


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_edition_is_as_it_was(name):
    now = digests(name) | {"house": f"house-{base_edition(name)}"}
    advice = "keep the released file as editions/N.toml, and make the change in a new edition"
    assert {key: now.get(key) for key in RELEASED[name]} == RELEASED[name], advice


@pytest.mark.parametrize("name", GAMES)
def test_every_edition_is_playable(name):
    for edition in edition_names(name).values():
        assert list(game_class(name).check_components(house_game(name, edition).components)) == []
