"""/server"""

import sqlite3
from contextlib import closing

import discord
import pytest

from bot.tables import persistence
from tests.e2e.club.helpers import answer_to, hidden_channel, owner, stored_bytes
from tests.e2e.long_tables.helpers import DAY, down_for, said, sit
from tests.support.harness import open_harness

pytestmark = pytest.mark.long


async def test_tables_open_where_and_how_the_server_says(tmp_path, monkeypatch):
    async with open_harness(tmp_path) as harness:
        ada, ben, *_ = harness.people
        olga, room = owner(harness), harness.guild.create_text_channel("room")
        secret = hidden_channel(harness, olga)
        for channel in (room, secret):
            await olga.slash(harness.channel, "server channel", channel=channel)
        for command in ("yak new", "yak tutorial", "seek"):
            assert await said(harness, ada, command) == "On this server, tables open in #room."
        other_view = await said(harness, owner(harness, name="Otto"), "server show")
        assert ("hidden from you: 1" in other_view, str(secret.id) in other_view) == (True, False)
        assert str(secret.id) not in await said(harness, owner(harness, name="Oona"), "server log")

        await harness.slash(olga, "server threads", on=True)
        (panel,) = await harness.slash(olga, "server defaults")
        for label in ("Pace: live", "Bonus cards", "Deutsch", "Board: text"):
            await harness.press(olga, panel, panel.control("defaults", label))
        await harness.slash(ada, "yak new", room, display="pictures")
        (thread,) = room.threads
        options = (await harness.loaded(thread)).table.options
        chosen = [options[name] for name in ("pace", "bonus_cards", "language", "display")]
        assert chosen == ["live", "on", "de", "pictures"]
        assert not any(message.controls() for message in harness.public(room))
        with monkeypatch.context() as patched:
            patched.setattr(persistence, "MAX_TABLES_A_PERSON", 1)
            assert "at most" in await said(harness, ada, "yak new", room)
        assert len(room.threads) == 1

        for channel in (room, secret):
            await harness.delete_channel(channel)
        assert "Your table is open in" in await said(harness, ben, "yak new")
        for locale, expected in (
            ("de", "Yak · Bonuskarten"),
            ("es-ES", "Olga fijó"),
            ("en-US", "Pace: live"),
        ):
            harness.locales[olga.id] = locale
            assert expected in await said(harness, olga, "server log")
        elsewhere = harness.env.create_guild()
        there = elsewhere.create_text_channel("there")
        assert "Nothing has been" in await said(harness, owner(harness, elsewhere), "server log", there)


async def test_every_press_checks_the_permission(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada = harness.people[0]
        await sit(harness)
        await down_for(harness, 4 * DAY)
        olga = owner(harness)
        await olga.slash(harness.channel, "server channel", channel=harness.channel)
        (shown,), (defaults,), (stalled,) = [
            await harness.slash(olga, f"server {name}") for name in ("show", "defaults", "stalled")
        ]
        (question,) = await harness.press(olga, stalled, "end-stalled")
        with harness.as_bot():
            role = harness.bot.get_guild(harness.guild.id).get_role(harness.guild.roles["Olga"].id)
            await role.edit(permissions=discord.Permissions.none())
        presses = [(m, control) for m in (shown, defaults, stalled) for control in m.controls()]
        for message, control in [*presses, (question, "confirm")]:
            assert "Manage Server" in await answer_to(harness, olga, message, control)
        assert ada in await harness.up()


async def test_stalled_tables_are_listed_and_ended(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, *_ = harness.people
        olga, secret = owner(harness), hidden_channel(harness, ada, ben)
        slow, own, broken = (harness.guild.create_text_channel(name) for name in ("slow", "own", "broken"))
        await sit(harness)
        await sit(harness, channel=secret)
        await sit(harness, channel=slow, limit="week")
        await sit(harness, channel=own, members=[olga, ada])
        await sit(harness, channel=broken)
        assert "No game has stalled" in await said(harness, olga, "server stalled")
        await down_for(harness, 4 * DAY)
        with closing(sqlite3.connect(tmp_path / "tableside.db")) as db, db:
            db.execute("UPDATE tables SET state = x'00' WHERE id = 5")
        (listed,) = await harness.slash(olga, "server stalled")
        assert [each[0] for each in listed.controls("end-stalled")] == [f"end-stalled:{n}" for n in (5, 1, 4)]
        for table_id, refusal in ((2, "not stalled"), (3, "not stalled"), (4, "of your own")):
            assert refusal in await answer_to(harness, olga, listed, (f"end-stalled:{table_id}", None))
        for table_id in (1, 5):
            await harness.confirm(olga, await harness.press(olga, listed, (f"end-stalled:{table_id}", None)))
        assert "Olga ended the game" in harness.board().text
        log = await said(harness, olga, "server log")
        assert f"Olga ended a stalled game of Yak in: <#{harness.channel.id}>" in log
        assert f"Olga closed a damaged game in: <#{broken.id}>" in log


async def test_a_bar_holds_on_one_server_and_outlasts_being_forgotten(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, *_ = harness.people
        olga, pest = owner(harness, name="Olgamanager"), harness.add_member("Pestilent")
        room, game = (harness.guild.create_text_channel(name) for name in ("room", "game"))
        await sit(harness, channel=game, members=[ada, ben])
        await harness.slash(ada, "yak new")
        await harness.press(pest, harness.board(), "join")
        await harness.slash(olga, "server bar", player=pest)
        assert "Pestilent" not in harness.board().text
        assert "barred you" in await answer_to(harness, pest, harness.board(), "join")
        for command in ("yak new", "yak tutorial", "seek"):
            assert "barred you" in await said(harness, pest, command, room)
        assert "barred you" in await said(harness, pest, "yak new", room, player1=ada)
        await harness.confirm(ben, await harness.slash(ben, "table leave", game, successor=pest))
        offer = harness.board(game)
        assert "barred you" in await answer_to(harness, pest, offer, offer.control("vote", "Agree"))
        elsewhere = harness.env.create_guild()
        there = elsewhere.create_text_channel("there")
        assert "You are looking" in await said(harness, elsewhere.add_member(pest.user), "seek", there)
        assert "Olgamanager barred Pestilent" in await said(harness, olga, "server log")

        for member in (pest, olga):
            await harness.press(member, (await harness.slash(member, "forget-me"))[0], "forget")
        kept = stored_bytes(tmp_path)
        for trace in (b"Pestilent", b"Olgamanager", str(pest.id).encode(), pest.id.to_bytes(8)):
            assert trace not in kept
        assert "barred you" in await answer_to(harness, pest, harness.board(), "join")
        assert "A former player barred A former player" in await said(harness, olga, "server log")
        await harness.slash(olga, "server unbar", player=pest)
        await harness.press(pest, harness.board(), "join")
        assert "Pestilent" in harness.board().text
