import discord

from bot.tables import store
from tests.support.club import open_club


async def test_a_lobby_is_filled_changed_and_started(tmp_path):
    async with open_club(tmp_path) as club:
        ada, ben, cy, *_ = club.people
        await club.slash(ada, "yak new")
        lobby = club.board()
        assert "at least 2 players" in (await club.press(ada, lobby, "start"))[0].text
        await club.press(ben, lobby, "join")
        assert "already have a seat" in (await club.press(ben, lobby, "join"))[0].text
        await club.press(ben, lobby, lobby.control("option", "Bonus cards"))
        await club.press(ada, lobby, lobby.control("seat", "Random"))
        await club.press(ada, lobby, lobby.control("seat", "Easy"))
        await club.press(ada, lobby, lobby.control("seat", "Remove: Random"))
        await club.press(ben, lobby, "leave")
        for kind in ("start", "option", "seat", "leave"):
            assert "no seat" in (await club.press(cy, lobby, kind))[0].text
        assert len(club.public()) == 1
        join = lobby.control("join")
        await club.press(ada, lobby, "start")
        table = (await club.sitting()).table
        assert (table.status, table.options["bonus_cards"]) == ("playing", "on")
        assert [seat.computer for seat in table.seats] == [None, "easy"]
        assert "already started" in (await club.press(cy, lobby, join))[0].text


async def test_racing_joins_never_overfill_a_table(tmp_path):
    async with open_club(tmp_path) as club:
        await club.slash(club.people[0], "yak new")
        crowd, lobby = [club.add_member(f"Guest {number}") for number in range(8)], club.board()
        await club.at_once([(member, lobby, lobby.control("join")) for member in crowd])
        assert len((await club.sitting()).table.seats) == 4
        assert lobby.text.count("Guest") == 3
        assert sum("seats are taken" in m.text for member in crowd for m in club.private(member)) == 5


async def test_a_second_new_points_to_the_open_table_and_offers_a_thread(tmp_path):
    async with open_club(tmp_path) as club:
        ada, ben, *_ = club.people
        await club.slash(ada, "yak new")
        (answer,) = await club.slash(ben, "yak new", pace="live")
        assert f"/{club.channel.id}/{club.board().id}" in answer.text
        await club.press(ben, answer, "thread")
        (thread,) = club.channel.threads
        table = (await club.sitting(thread)).table
        assert (table.user_at(0), table.options["pace"]) == (ben.id, "live")
        assert "Ben" in club.board(thread).text
        assert (await club.sitting()).table.user_at(0) == ada.id


async def test_the_last_to_leave_closes_the_lobby(tmp_path):
    async with open_club(tmp_path) as club:
        ada = club.people[0]
        await club.slash(ada, "yak new")
        await club.press(ada, club.board(), "leave")
        assert not club.public()[-1].controls()
        await club.slash(ada, "yak new")
        assert (await club.sitting()).id == 2


async def test_ending_takes_every_player_or_one_manager(tmp_path):
    async with open_club(tmp_path) as club:
        ada, ben, cy, *_ = club.people
        await club.start("yak", 2, display="text")
        assert "no seat" in (await club.slash(cy, "table end"))[0].text
        await club.slash(ada, "table end")
        assert (await club.sitting()).table.status == "playing"
        assert club.public()[-1].pinged == {ben.id}
        await club.slash(ben, "table end")
        assert (await club.sitting()).table.status == "ended"

        await club.press(ada, club.board(), "rematch")
        assert club.board().pinged == {ben.id}
        await club.press(ben, club.board(), "join")
        await club.press(ben, club.board(), "start")
        assert (await club.sitting()).table.options["display"] == "text"
        manager = club.add_member("Mod", permissions=discord.Permissions(manage_channels=True))
        await club.slash(manager, "table end")
        assert "Mod ended the game" in club.board().text


async def test_open_tables_are_limited_for_a_person_and_a_server(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "MAX_TABLES_A_PERSON", 2)
    monkeypatch.setattr(store, "MAX_TABLES_A_SERVER", 3)
    async with open_club(tmp_path) as club:
        ada, ben, *_ = club.people
        rooms = [club.guild.create_text_channel(f"room-{number}") for number in range(4)]
        for room in rooms[:2]:
            await club.slash(ada, "yak new", room)
        assert "2 open tables at most" in (await club.slash(ada, "yak new", rooms[2]))[0].text
        await club.slash(ben, "yak new", rooms[2])
        assert "2 open tables at most" in (await club.press(ada, club.board(rooms[2]), "join"))[0].text
        assert "3 open tables at most" in (await club.slash(ben, "yak new", rooms[3]))[0].text
        assert not club.public(rooms[3])


async def test_help_tells_how_to_begin(tmp_path):
    async with open_club(tmp_path) as club:
        (answer,) = await club.slash(club.people[0], "help")
        assert "/yak new" in answer.text
        assert "unofficial" in answer.text
