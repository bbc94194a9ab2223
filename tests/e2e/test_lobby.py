import discord

from bot.tables import persistence
from tests.support.harness import open_harness


async def test_a_lobby_is_filled_changed_and_started(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, cy, *_ = harness.people
        await harness.slash(ada, "yak new")
        lobby = harness.board()
        assert "at least 2 players" in (await harness.press(ada, lobby, "start"))[0].text
        await harness.press(ben, lobby, "join")
        assert "already have a seat" in (await harness.press(ben, lobby, "join"))[0].text
        await harness.press(ben, lobby, lobby.control("option", "Bonus cards"))
        await harness.press(ada, lobby, lobby.control("seat", "Random"))
        await harness.press(ada, lobby, lobby.control("seat", "Easy"))
        await harness.press(ada, lobby, lobby.control("seat", "Remove: Random"))
        await harness.press(ben, lobby, "leave")
        for kind in ("start", "option", "seat", "leave"):
            assert "no seat" in (await harness.press(cy, lobby, kind))[0].text
        assert len(harness.public()) == 1
        join = lobby.control("join")
        await harness.press(ada, lobby, "start")
        table = (await harness.loaded()).table
        assert (table.status, table.options["bonus_cards"]) == ("playing", "on")
        assert [seat.computer for seat in table.seats] == [None, "easy"]
        assert "already started" in (await harness.press(cy, lobby, join))[0].text


async def test_racing_joins_never_overfill_a_table(tmp_path):
    async with open_harness(tmp_path) as harness:
        await harness.slash(harness.people[0], "yak new")
        crowd, lobby = [harness.add_member(f"Guest {number}") for number in range(8)], harness.board()
        await harness.at_once([(member, lobby, lobby.control("join")) for member in crowd])
        assert len((await harness.loaded()).table.seats) == 4
        assert lobby.text.count("Guest") == 3
        assert sum("seats are taken" in m.text for member in crowd for m in harness.private(member)) == 5


async def test_a_second_new_points_to_the_open_table_and_offers_a_thread(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, *_ = harness.people
        await harness.slash(ada, "yak new")
        (answer,) = await harness.slash(ben, "yak new", pace="live")
        assert f"/{harness.channel.id}/{harness.board().id}" in answer.text
        await harness.press(ben, answer, "thread")
        (thread,) = harness.channel.threads
        table = (await harness.loaded(thread)).table
        assert (table.user_at(0), table.options["pace"]) == (ben.id, "live")
        assert "Ben" in harness.board(thread).text
        assert (await harness.loaded()).table.user_at(0) == ada.id


async def test_the_last_to_leave_closes_the_lobby(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada = harness.people[0]
        await harness.slash(ada, "yak new")
        await harness.press(ada, harness.board(), "leave")
        assert not harness.public()[-1].controls()
        await harness.slash(ada, "yak new")
        assert (await harness.loaded()).id == 2


async def test_ending_takes_every_player_or_one_manager(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, cy, *_ = harness.people
        await harness.start("yak", 2, display="text")
        assert "no seat" in (await harness.slash(cy, "table end"))[0].text
        await harness.slash(ada, "table end")
        assert (await harness.loaded()).table.status == "playing"
        assert harness.public()[-1].pinged == {ben.id}
        await harness.slash(ben, "table end")
        assert (await harness.loaded()).table.status == "ended"

        await harness.press(ada, harness.board(), "rematch")
        assert harness.board().pinged == {ben.id}
        await harness.press(ben, harness.board(), "join")
        await harness.press(ben, harness.board(), "start")
        assert (await harness.loaded()).table.options["display"] == "text"
        manager = harness.add_member("Mod", permissions=discord.Permissions(manage_channels=True))
        await harness.confirm(manager, await harness.slash(manager, "table end"))
        assert "Mod ended the game" in harness.board().text


async def test_open_tables_are_limited_for_a_person_and_a_server(tmp_path, monkeypatch):
    monkeypatch.setattr(persistence, "MAX_TABLES_A_PERSON", 2)
    monkeypatch.setattr(persistence, "MAX_TABLES_A_SERVER", 3)
    async with open_harness(tmp_path) as harness:
        ada, ben, *_ = harness.people
        rooms = [harness.guild.create_text_channel(f"room-{number}") for number in range(4)]
        for room in rooms[:2]:
            await harness.slash(ada, "yak new", room)
        assert "2 open tables at most" in (await harness.slash(ada, "yak new", rooms[2]))[0].text
        await harness.slash(ben, "yak new", rooms[2])
        assert "2 open tables at most" in (await harness.press(ada, harness.board(rooms[2]), "join"))[0].text
        assert "3 open tables at most" in (await harness.slash(ben, "yak new", rooms[3]))[0].text
        assert not harness.public(rooms[3])


async def test_help_tells_how_to_begin(tmp_path):
    async with open_harness(tmp_path) as harness:
        (answer,) = await harness.slash(harness.people[0], "help")
        assert "/yak new" in answer.text
        assert "unofficial" in answer.text
