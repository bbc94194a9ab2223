"""Seeded random play, shared by the tests that every game must pass."""

import hashlib
import itertools
import random
from importlib import import_module

import msgspec

from games.core import Match
from games.registry import game_class, game_names, house_game


def probe(name):
    """A game's own `check_invariants` and `scramble`."""
    return import_module(f"tests.games.{name}.probe")


def tables(name):
    """Every player count with every combination of table options."""
    rules = game_class(name)
    keys = [option.name for option in rules.table_options]
    for players in rules.player_counts:
        for values in itertools.product(*(option.values for option in rules.table_options)):
            yield players, dict(zip(keys, values, strict=True))


def random_play(game, players, settings, seed):
    """Yields the match with each move *before* it is applied, played as a person would: seats in any order,
    drafts sometimes revised and turns held open. The last yield is the finished match, with no move."""
    rng = random.Random(seed)
    match, _ = Match.start(game, players, settings, seed)
    while not match.over:
        seat = rng.choice(list(match.waiting))
        options = match.options(seat)
        other = rng.randrange(players)
        if (decision := match.decision(other)) and decision.revisions and rng.random() < 0.2:
            seat, options = other, decision.revisions
        assert options, f"waiting seat {seat} has no options in {match.decision(seat)}"
        option = rng.choice(list(options))
        yield match, seat, option
        match.apply(seat, option, hold_turn=True)
    yield match, None, None


def scrambled(match, seat, rng):
    """The same position as far as the seat can tell."""
    state = match.game.copy(match.state)
    probe(match.game.name).scramble(match.game, state, seat, rng)
    state.chance.stream = rng.getrandbits(64)
    return Match(match.game, state)


def with_other_secrets(match, seat, rng):
    """`scrambled`, and sure to differ in more than the dice to come."""
    for _ in range(20):
        twin = scrambled(match, seat, rng)
        if msgspec.structs.replace(twin.state, chance=match.state.chance) != match.state:
            return twin
    raise AssertionError(f"nothing is hidden from seat {seat}")


def open_decisions(game, players, seed):
    """The positions of a random game's first half in which the first waiting seat has a choice."""
    found = [match.fork() for match, _, option in random_play(game, players, {}, seed) if option]
    return [match for match in found[: len(found) // 2] if len(match.options(match.waiting[0])) > 1]


def forget_to_redact(monkeypatch, name):
    """Plants a leak: the game's views keep the secrets."""
    monkeypatch.setattr(game_class(name), "redact", lambda *_: None)


def fingerprint(name, seed):
    game = house_game(name)
    digest = hashlib.sha256()
    for match, seat, option in random_play(game, game.player_counts[-1], {}, seed):
        digest.update(msgspec.json.encode((seat, option, match.state)))
    return digest.hexdigest()


GAMES = game_names()
