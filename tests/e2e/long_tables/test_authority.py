"""Only a table's own players and its server's managers alter it, and servers are kept apart."""

from tests.e2e.long_tables.helpers import MINUTE, log, manager, mover_and_rest, over, said, sit, skip_to
from tests.support.club import open_club

COMMANDS = ("nudge", "pause", "resume", "take-back", "leave", "reclaim", "replace", "end")
CONTROLS = ("nudge", "pause", "resume", "take-back", "step-away", "reclaim", "replace")


async def test_neither_a_spectator_nor_a_former_player_can_alter_a_game(tmp_path):
    async with open_club(tmp_path) as club:
        _, rival, former = await mover_and_rest(club, await sit(club, humans=3, pace="live"))
        await club.slash(former, "table leave", successor=club.people[3])
        await club.press(club.people[3], club.board(), "vote")
        await club.advance(16 * MINUTE)
        await club.slash(rival, "table end")
        version, board = (await club.sitting()).version, club.board()
        for outsider in (club.people[4], former):
            answers = [await said(club, outsider, f"table {command}") for command in COMMANDS]
            answers.append(await said(club, outsider, "table leave", successor=club.people[4]))
            for control in [
                board.control("vote"),
                ("queue:1:0", "none"),
                *((f"{k}:1", None) for k in CONTROLS),
            ]:
                answers.append((await club.press(outsider, board, control))[0].text)
            assert all("seat" in text or "other people" in text for text in answers), answers
            (more,) = await club.press(outsider, board, "more")
            assert [label for *_, label in more.controls()] == ["Rules", "Log"]
        assert (await club.sitting()).version == version


async def test_a_manager_runs_the_table_but_neither_plays_nor_sees_hands(tmp_path):
    async with open_club(tmp_path) as club:
        await sit(club)
        mod = manager(club)
        assert "no seat" in (await club.press(mod, club.board(), "move"))[0].text
        for command in ("hand", "take-back", "leave"):
            assert "no seat" in await said(club, mod, f"table {command}")
        assert "on its way" in await said(club, mod, "table nudge")
        for command in ("pause", "resume", "end"):
            await club.slash(mod, f"table {command}")
        assert all(
            f"Mod {act} the game" in lines
            for lines in [await log(club)]
            for act in ("paused", "resumed", "ended")
        )


async def test_nothing_from_one_server_shows_in_another(tmp_path):
    async with open_club(tmp_path) as club:
        ada, ben = await sit(club)
        await skip_to(club, over)
        await sit(club)
        other = club.env.create_guild("Other")
        there = other.create_text_channel("games")
        ada_there, ben_there, mod = (
            other.add_member(ada.user),
            other.add_member(ben.user),
            manager(club, other),
        )
        await club.env.settle()
        assert "no open tables" in await said(club, ada_there, "games", there)
        assert "not finished a game" in await said(club, ada_there, "stats", there)
        assert "Ada" not in await said(club, ada_there, "leaderboard", there)
        for command in ("export", "log", "end"):
            assert "no table in this channel" in await said(club, ada_there, f"table {command}", there)

        await sit(club, channel=there, members=[ada_there, ben_there])
        version = (await club.sitting()).version
        for member in (ada_there, mod):
            for custom_id in ("pause:2", "hand:2", "log:2", "chart:1", "step:1", "replay:1"):
                (refusal,) = await club.press(member, club.board(there), (custom_id, None))
                assert "no table that you can reach" in refusal.text
        assert (await club.sitting()).version == version
        here, abroad = await said(club, ada, "games"), await said(club, ada_there, "games", there)
        assert [(str(club.guild.id) in text, str(other.id) in text) for text in (here, abroad)] == [
            (True, False),
            (False, True),
        ]
        await ada.user.slash("games")
        assert all(str(guild.id) in club.dms(ada)[-1].text for guild in (club.guild, other))

        standings = await said(club, ada, "leaderboard")
        await skip_to(club, over, channel=there, seed=1)
        assert await said(club, ada, "leaderboard") == standings
        assert "Played 1," in await said(club, ada_there, "stats", there)
