"""'Since your last turn', and /games."""

from tests.e2e.long_tables.helpers import MINUTE, confirmed, log, one_is_up, panel, said, sit, skip_to
from tests.support.harness import open_harness


async def test_the_panel_tells_what_happened_since_ones_last_turn(tmp_path):
    async with open_harness(tmp_path) as harness:
        members = await sit(harness, "settlement", 3)
        await skip_to(harness, lambda loaded: loaded.table.turns > 3)
        (mover,), turns = await harness.up(), (await harness.loaded()).table.turns
        await skip_to(harness, lambda loaded: loaded.table.turns > turns)
        seat = members.index(mover)
        assert "Since your last turn" not in (await panel(harness, mover)).text
        last_known = (await log(harness, mover)).splitlines()[-1]
        loaded = await skip_to(harness, lambda loaded: seat in loaded.waiting)
        await harness.restart()
        parts = [part["content"] for part in (await panel(harness, mover)).parts if "content" in part]
        told = parts[parts.index("**Since your last turn**") + 1].splitlines()
        assert (await log(harness, mover)).splitlines()[-len(told) - 1 :] == [last_known, *told]
        moved = [members[i] for i, each in enumerate(loaded.table.seats) if each.last_finished >= turns]
        assert moved
        assert all(rival.name in "".join(told) for rival in moved)


async def test_games_lists_my_tables_with_links_and_those_waiting_on_me_first(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, cy, *_ = harness.people
        assert "no open tables" in await said(harness, ada, "games")
        names = ("lobby", "theirs", "done", "offer", "older", "newer")
        lobby, theirs, done, offer, older, newer = map(harness.guild.create_text_channel, names)
        await harness.slash(ada, "bitoku new", lobby)
        await sit(harness, channel=theirs)
        await harness.press(ada, harness.board(theirs), "move")
        await sit(harness, channel=done, humans=1, computers=["random"])
        await harness.slash(ada, "table end", done)
        for channel in (newer, older):
            await sit(harness, channel=channel)
        await harness.advance(MINUTE)
        await harness.press(ben, harness.board(newer), "move")
        await harness.advance(MINUTE)
        await sit(harness, channel=offer, members=[ben, cy])
        await skip_to(harness, one_is_up, channel=offer)
        await confirmed(harness, cy, "table leave", offer, successor=ada)

        expected = [
            (older, "Your turn"),
            (newer, "Your turn"),
            (offer, "Your answer is needed"),
            (theirs, "Waiting for: Ben"),
            (lobby, "In the lobby"),
        ]
        for line, (channel, state) in zip(
            (await said(harness, ada, "games")).splitlines()[1:], expected, strict=True
        ):
            assert f"/{harness.guild.id}/{channel.id}/{harness.board(channel).id}) {channel.mention}" in line
            assert state in line
