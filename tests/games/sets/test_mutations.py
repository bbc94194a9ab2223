"""However a house file is changed, the result is a clear refusal or a set that plays to its end."""

import copy

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from msgspec import inspect

from bot.app.tools.trials import play_out
from games.ai.selfplay import SelfPlay
from games.core import Name
from games.registry import game_class, house_text
from games.sets import SetRefused, load_set
from rendering.set_checks import refusal_lines
from rendering.words import LANGUAGES
from tests.games.sets.editing import all_slots, house_data, present, toml
from tests.support.playing import GAMES, probe, tables

JUNK = (0, -1, 10**9, 1.5, True, "", "wood", "x" * 99, "\0", [], [1], [[]], {}, {"kind": "vp"})
SCRAPS = ("", *"[]{}=,.\"'#\\\n\r\0 -é\u2028\ufeff", '"""', "[[", "9" * 30, "1979-05-27", "nan", "\\ud800")

sizes = pytest.mark.parametrize("examples", [8, pytest.param(600, marks=pytest.mark.long)])
every_game = pytest.mark.parametrize("name", GAMES)


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )


def refused_or_played(name, data, rng):
    """Whether the set was accepted."""
    try:
        game = load_set(game_class(name), data)
    except SetRefused as refusal:
        assert refusal.__cause__ is None, "the game's own checks crashed"
        assert refusal.problems
        lines = [line for language in LANGUAGES for line in refusal_lines(refusal, name, language)]
        assert all(line.isprintable() and len(line) < 700 for line in lines)
        assert any(each.line or each.place for each in refusal.problems) or any(
            each.cause.key in ("file-key-missing", "file-empty") for each in refusal.problems
        )
        return False
    players, options = rng.choice(list(tables(name)))
    play = SelfPlay(game, ["random"] * players, options, rng.randrange(1000))
    play_out(play)
    probe(name).check_invariants(game, play.match.state)
    return True


def within_bounds(kind, old, rng):
    """Another value of the type, most often at one of its bounds. None if there is no way to make one."""
    match kind:
        case inspect.IntType(ge=int(least), le=int(most)):
            return rng.choice((least, most, rng.randint(least, most)))
        case inspect.BoolType():
            return not old
        case inspect.LiteralType():
            return rng.choice(kind.values)
        case inspect.EnumType():
            return rng.choice(list(kind.cls)).value
        case inspect.StructType() if kind.cls is Name:
            return f"Name {rng.randrange(10**9)}"
        case inspect.CollectionType() if old:
            length = rng.choice((kind.min_length or 0, kind.max_length or 99, len(old) - 1, len(old) + 1))
            more = [copy.deepcopy(rng.choice(old)) for _ in range(length - len(old))]
            for entry in more:
                if isinstance(entry, dict) and "name" in entry:
                    entry["name"] = f"Copy {rng.randrange(10**9)}"
            return [*old[:length], *more]
    return None


def mutated_within_bounds(name, rng):
    """One value changed, or the same field changed alike in every piece that has it."""
    data = house_data(name)
    for _ in range(rng.randint(1, 3)):
        alike = {}
        for holder, key, kind in all_slots(name, data):
            alike.setdefault(id(kind), []).append((holder, key, kind))
        group = rng.choice(list(alike.values()))
        holder, key, kind = chosen = rng.choice(group)
        value = within_bounds(kind, holder[key] if present(holder, key) else None, rng)
        if value is not None:
            targets = group if rng.random() < 0.5 and key != "name" else [chosen]
            for holder, key, _ in targets:
                holder[key] = copy.deepcopy(value)
    return toml(data)


@sizes
@every_game
def test_a_set_with_other_values_is_refused_or_plays(name, examples):
    accepted = []

    @seeded(examples)
    @given(st.randoms(use_true_random=True))
    def check(rng):
        accepted.append(refused_or_played(name, mutated_within_bounds(name, rng), rng))

    check()
    assert any(accepted)


@sizes
@every_game
def test_a_set_with_wrong_or_missing_values_is_refused_or_plays(name, examples):
    @seeded(examples)
    @given(st.randoms(use_true_random=True), st.sampled_from((None, *JUNK)))
    def check(rng, junk):
        data = house_data(name)
        holder, key, _ = rng.choice([slot for slot in all_slots(name, data) if present(*slot[:2])])
        if junk is None:
            del holder[key]
        else:
            holder[key] = junk
        refused_or_played(name, toml(data), rng)

    check()


@sizes
@every_game
def test_a_file_with_slips_of_the_hand_is_refused_or_plays(name, examples):
    text = house_text(name)

    @seeded(examples)
    @given(st.randoms(use_true_random=True), st.sampled_from(SCRAPS) | st.text(max_size=5))
    def check(rng, scrap):
        start = rng.randrange(len(text))
        end = start + rng.choice((0, 1, 1, 5, 80, len(text)))
        refused_or_played(name, (text[:start] + scrap + text[end:]).encode(), rng)

    check()


@seeded(60)
@given(
    st.binary(max_size=40) | st.lists(st.sampled_from((*SCRAPS, "a", "b", "1"))).map("".join).map(str.encode)
)
def test_any_bytes_get_a_refusal_and_no_other_error(data):
    with pytest.raises(SetRefused) as caught:
        load_set(game_class(GAMES[0]), data)
    assert all(line.isprintable() for line in refusal_lines(caught.value, GAMES[0]))
