"""Only a table's own players and its server's managers alter it, and servers are kept apart."""

from tests.e2e.long_tables.helpers import (
    MINUTE,
    confirmed,
    log,
    manager,
    mover_and_rest,
    over,
    said,
    sit,
    skip_to,
)
from tests.support.harness import open_harness

COMMANDS = ("nudge", "pause", "resume", "take-back", "leave", "resign", "reclaim", "replace", "end")
CONTROLS = (
    "nudge",
    "pause",
    "resume",
    "take-back",
    "step-away",
    "resign",
    "take-win",
    "end",
    "reclaim",
    "replace",
)


async def test_neither_a_spectator_nor_a_former_player_can_alter_a_game(tmp_path):
    async with open_harness(tmp_path) as harness:
        _, rival, former = await mover_and_rest(harness, await sit(harness, humans=3, pace="live"))
        await confirmed(harness, former, "table leave", successor=harness.people[3])
        await harness.press(harness.people[3], harness.board(), "vote")
        await harness.advance(16 * MINUTE)
        await harness.slash(rival, "table end")
        version, board = (await harness.loaded()).version, harness.board()
        for outsider in (harness.people[4], former):
            answers = [await said(harness, outsider, f"table {command}") for command in COMMANDS]
            answers.append(await said(harness, outsider, "table leave", successor=harness.people[4]))
            for control in [
                board.control("vote"),
                ("queue:1:0", "none"),
                *((f"{k}:1", None) for k in CONTROLS),
            ]:
                answers.append((await harness.press(outsider, board, control))[0].text)
            assert all("seat" in text or "other people" in text for text in answers), answers
            (more,) = await harness.press(outsider, board, "more")
            assert [label for *_, label in more.controls()] == ["Rules", "Log"]
        assert (await harness.loaded()).version == version


async def test_a_manager_runs_the_table_but_neither_plays_nor_sees_hands(tmp_path):
    async with open_harness(tmp_path) as harness:
        await sit(harness)
        mod = manager(harness)
        assert "no seat" in (await harness.press(mod, harness.board(), "move"))[0].text
        for command in ("hand", "take-back", "leave"):
            assert "no seat" in await said(harness, mod, f"table {command}")
        assert "on its way" in await said(harness, mod, "table nudge")
        for command in ("pause", "resume"):
            await harness.slash(mod, f"table {command}")
        await confirmed(harness, mod, "table end")
        assert all(
            f"Mod {act} the game" in lines
            for lines in [await log(harness)]
            for act in ("paused", "resumed", "ended")
        )


async def test_nothing_from_one_server_shows_in_another(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben = await sit(harness)
        await skip_to(harness, over)
        await sit(harness)
        other = harness.env.create_guild("Other")
        there = other.create_text_channel("games")
        ada_there, ben_there, mod = (
            other.add_member(ada.user),
            other.add_member(ben.user),
            manager(harness, other),
        )
        await harness.env.settle()
        assert "no open tables" in await said(harness, ada_there, "games", there)
        assert "not finished a game" in await said(harness, ada_there, "stats", there)
        assert "Ada" not in await said(harness, ada_there, "leaderboard", there)
        for command in ("export", "log", "end"):
            assert "no table in this channel" in await said(harness, ada_there, f"table {command}", there)

        await sit(harness, channel=there, members=[ada_there, ben_there])
        version = (await harness.loaded()).version
        for member in (ada_there, mod):
            for custom_id in ("pause:2", "hand:2", "log:2", "chart:1", "step:1", "replay:1"):
                (refusal,) = await harness.press(member, harness.board(there), (custom_id, None))
                assert "no table that you can reach" in refusal.text
        assert (await harness.loaded()).version == version
        here, abroad = await said(harness, ada, "games"), await said(harness, ada_there, "games", there)
        assert [(str(harness.guild.id) in text, str(other.id) in text) for text in (here, abroad)] == [
            (True, False),
            (False, True),
        ]
        await ada.user.slash("games")
        assert all(str(guild.id) in harness.dms(ada)[-1].text for guild in (harness.guild, other))

        standings = await said(harness, ada, "leaderboard")
        await skip_to(harness, over, channel=there, seed=1)
        assert await said(harness, ada, "leaderboard") == standings
        assert "Played 1," in await said(harness, ada_there, "stats", there)
