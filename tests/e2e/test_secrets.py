"""Through the whole bot: tables that differ only in their secrets give a viewer and a computer the same."""

import random
import zlib

import pytest

from bot.tables.ai_workers import AiWorkers
from games.core import Match, View
from games.registry import house_game
from rendering.presenter import Section
from rendering.registry import presenter_class
from tests.e2e.long_tables.helpers import YAK_AND_LONG, put_on_table, sit
from tests.support.harness import open_harness
from tests.support.playing import open_decisions, with_other_secrets

with_and_without_a_leak = pytest.mark.parametrize("leaking", [False, True])


def plant_leak(monkeypatch):
    monkeypatch.setattr(Match, "view", lambda match, seat: View(seat, match.game.copy(match.state)))


def tell_everything(monkeypatch, name):
    """The presenter puts all that it is given into words, so whatever reaches it shows."""

    def status(self, view):
        return str(zlib.crc32(self.game.dump(view.known)))

    monkeypatch.setattr(presenter_class(name), "status", status)
    monkeypatch.setattr(
        presenter_class(name), "describe", lambda self, view, _: [Section(status(self, view), ())]
    )


def reading(message):
    """Without the link to the board, and ids, which are new for each position."""
    lines = [line for line in message.text.splitlines() if "discord.com" not in line and "<t:" not in line]
    return lines, [label for _, _, label in message.controls()]


@with_and_without_a_leak
@pytest.mark.parametrize("name", YAK_AND_LONG)
async def test_the_channel_a_spectator_and_a_player_are_shown_no_secret(tmp_path, monkeypatch, name, leaking):
    match, rng = open_decisions(house_game(name), 3, 5)[-1], random.Random(1)
    seat = match.waiting[0]
    tell_everything(monkeypatch, name)
    if leaking:
        plant_leak(monkeypatch)
    async with open_harness(tmp_path) as harness:
        members = await sit(harness, name, 3)

        async def shown(position, member, kinds):
            await put_on_table(harness, position)
            answers = [(await harness.press(member, harness.board(), kind))[-1] for kind in kinds]
            return [reading(message) for message in (harness.board(), *answers)]

        for viewer, member, kinds in (
            (None, harness.people[4], ["look"]),
            (seat, members[seat], ["look", "hand"]),
        ):
            one = await shown(match, member, kinds)
            other = await shown(with_other_secrets(match, viewer, rng), member, kinds)
            assert [a != b for a, b in zip(one, other, strict=True)] == [leaking] * len(one)


@with_and_without_a_leak
@pytest.mark.parametrize("name", YAK_AND_LONG)
async def test_a_computer_is_given_no_secret(tmp_path, monkeypatch, name, leaking):
    match = next(each for each in reversed(open_decisions(house_game(name), 2, 5)) if each.waiting[0] == 1)
    given, first = [], []

    async def think(self, game, view, level, seed):
        given.append(game.dump(view.known))
        return Match(game, view.known).options(view.seat)[:1]

    monkeypatch.setattr(AiWorkers, "think", think)
    if leaking:
        plant_leak(monkeypatch)
    async with open_harness(tmp_path) as harness:
        await sit(harness, name, 1, ["normal"])
        for position in (match, with_other_secrets(match, 1, random.Random(1))):
            given.clear()
            await put_on_table(harness, position)
            first.append(given[0])
    assert (first[0] != first[1]) == leaking
