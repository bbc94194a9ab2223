"""/tables, /seek and Next game."""

import random

import pytest

from bot.storage import seeks
from tests.e2e.club.helpers import answer_to, hidden_channel, owner
from tests.e2e.long_tables.helpers import HOUR, down_for, mover_and_rest, said, sit
from tests.support.harness import open_harness


async def test_tables_lists_what_the_caller_can_see_and_seats_them(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, cy, *_ = harness.people
        room, secret = harness.guild.create_text_channel("room"), hidden_channel(harness, cy)
        await harness.slash(ada, "yak new", room)
        await harness.slash(cy, "yak new", secret)
        (listed,) = await harness.slash(ben, "tables")
        assert f"/{room.id}/{harness.board(room).id}" in listed.text
        assert str(secret.id) not in listed.text
        assert str(secret.id) in await said(harness, cy, "tables")
        assert "no table that you can reach" in await answer_to(harness, ben, listed, ("sit:2", None))
        await harness.press(ben, listed, "sit")
        assert "You have a seat" in listed.text
        assert "Ben" in harness.board(room).text


@pytest.mark.long
async def test_tables_pages_and_keeps_private_threads_and_other_servers_out(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, *_ = harness.people
        private, archived = await harness.open_thread(ada, private=True), await harness.open_thread(ada)
        for place in (private, archived, *(harness.guild.create_text_channel(f"r{n}") for n in range(8))):
            await harness.slash(ada, "yak new", place)
        harness.archive(archived)
        await harness.restart()
        for member, count in ((ben, 2), (harness.add_member("New"), 1)):
            (listed,) = await harness.slash(member, "tables")
            assert len(listed.controls("sit")) == 8
            await harness.press(member, listed, "tables")
            assert (len(listed.controls("sit")), str(archived.id) in listed.text) == (count, True)
        elsewhere = harness.env.create_guild()
        there, visitor = elsewhere.create_text_channel("there"), elsewhere.add_member(ada.user)
        (listed,) = await harness.slash(visitor, "tables", there)
        assert "No table is open" in listed.text
        assert "no table that you can reach" in await answer_to(harness, visitor, listed, ("sit:3", None))


async def test_seekers_who_match_get_a_table_that_starts_once_they_accept(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, cy, dee, eve = harness.people
        await harness.slash(ada, "seek", game="bitoku", or_game="yak", players=3)
        await harness.slash(ben, "seek", game="yak", pace="live")
        await harness.slash(cy, "seek", game="settlement", players=4)
        await harness.slash(dee, "seek", game="yak")
        assert not harness.public()
        assert "Ada: Bitoku / Yak · relaxed · 3 players" in await said(harness, eve, "tables")
        assert "Press Join" in await said(harness, eve, "seek")
        lobby = harness.board()
        assert lobby.pinged == {ada.id, dee.id, eve.id}
        for member in (ada, dee, eve):
            assert (await harness.loaded()).table.status == "lobby"
            await harness.press(member, lobby, "join")
        assert await harness.up() == [ada, dee, eve]
        assert "Ada:" not in await said(harness, eve, "tables")


@pytest.mark.long
async def test_a_seek_expires_is_stopped_and_outlives_a_restart(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, cy, dee, eve = harness.people
        await harness.slash(ada, "seek", pace="live")
        await down_for(harness, 2 * HOUR + 1)
        assert await harness.bot.store.read(seeks.of_server, harness.guild.id, 0) == []
        (looking,) = await harness.slash(ben, "seek", pace="live")
        await harness.press(ben, looking, "unseek")
        await harness.slash(eve, "yak new", pace="live")
        (looking,) = await harness.slash(cy, "seek", pace="live", game="yak")
        assert len(looking.controls("sit")) == 1
        await harness.press(ben, (await harness.slash(ben, "seek", pace="live", players=4))[0], "sit")
        assert "Ben:" not in await said(harness, ben, "tables")
        await harness.restart()
        await harness.slash(dee, "seek", pace="live")
        (thread,) = harness.channel.threads
        assert (thread.name, harness.board(thread).pinged) == ("Yak · Cy, Dee", {cy.id, dee.id})
        await harness.press(cy, harness.board(thread), "leave")
        await harness.press(dee, harness.board(thread), "join")
        assert "at least two" in await answer_to(harness, dee, harness.board(thread), "start")
        await harness.press(ada, (await harness.slash(ada, "tables"))[0], ("sit:2", None))
        assert await harness.up(thread) == [dee, ada]


@pytest.mark.long
async def test_seekers_meet_only_where_all_can_see_and_never_one_who_has_gone(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, cy, dee, _ = harness.people
        secret = hidden_channel(harness, ben)
        await harness.slash(cy, "seek")
        harness.guild.remove_member(cy)
        await harness.slash(dee, "seek", players=2)
        await harness.slash(owner(harness), "server bar", player=dee)
        await harness.slash(ben, "seek", secret)
        assert "Ben" not in await said(harness, ada, "tables")
        await harness.slash(ada, "seek", players=3)
        assert not harness.public()
        await harness.slash(ada, "seek", players=4)
        await harness.slash(ben, "seek", secret, players=3)
        await harness.slash(ada, "seek", players=2)
        await harness.slash(ben, "seek", secret)
        assert (harness.public(secret), harness.board().pinged) == ([], {ada.id, ben.id})


@pytest.mark.long
async def test_next_game_follows_a_turn_only_if_another_table_waits(tmp_path):
    async with open_harness(tmp_path) as harness:
        members, rng = await sit(harness, humans=3), random.Random(1)

        async def finish_turn():
            mover, *_ = await mover_and_rest(harness, members)
            while await harness.up() == [mover] and not offers(mover):
                await harness.move(rng)
            return offers(mover)

        def offers(member):
            return [part for m in harness.private(member) for part in m.parts if part.get("url")]

        assert await finish_turn() == []
        room = harness.guild.create_text_channel("room")
        await sit(harness, humans=3, channel=room)
        (button,) = await finish_turn()
        assert button["label"] == "Next game"
        assert button["url"].endswith(f"/{room.id}/{harness.board(room).id}")


@pytest.mark.long
@pytest.mark.parametrize(("locale", "accept"), [("de", "von selbst"), ("es-ES", "empieza sola")])
async def test_the_club_speaks_the_readers_language(tmp_path, locale, accept):
    async with open_harness(tmp_path) as harness:
        ada, ben, *_ = harness.people
        olga, room = owner(harness), harness.guild.create_text_channel("room")
        harness.locales |= {member.id: locale for member in (ada, ben, olga)}
        await harness.slash(ada, "bitoku new", room, player1=ben, private=True, language=locale[:2])
        answers = [await said(harness, member, "seek") for member in (ada, ben)]
        for command in ("tables", "server show", "server defaults", "server stalled", "server log"):
            answers.append(await said(harness, olga, command))
        assert accept in harness.board().text
        for text in (*answers, harness.board(room).text):
            assert not {"the", "game", "table"} & set(text.split()), text
