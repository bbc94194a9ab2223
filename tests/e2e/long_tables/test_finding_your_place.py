"""'Since your last turn', and /games."""

from tests.e2e.long_tables.helpers import MINUTE, log, one_is_up, panel, said, sit, skip_to
from tests.support.club import open_club


async def test_the_panel_tells_what_happened_since_ones_last_turn(tmp_path):
    async with open_club(tmp_path) as club:
        members = await sit(club, "settlement", 3)
        await skip_to(club, lambda sitting: sitting.table.turns > 6)
        (mover,), turns = await club.up(), (await club.sitting()).table.turns
        await skip_to(club, lambda sitting: sitting.table.turns > turns)
        seat = members.index(mover)
        assert "Since your last turn" not in (await panel(club, mover)).text
        last_known = (await log(club, mover)).splitlines()[-1]
        sitting = await skip_to(club, lambda sitting: seat in sitting.waiting)
        await club.restart()
        parts = [part["content"] for part in (await panel(club, mover)).parts if "content" in part]
        told = parts[parts.index("**Since your last turn**") + 1].splitlines()
        assert (await log(club, mover)).splitlines()[-len(told) - 1 :] == [last_known, *told]
        moved = [members[i] for i, each in enumerate(sitting.table.seats) if each.last_finished >= turns]
        assert moved
        assert all(rival.name in "".join(told) for rival in moved)


async def test_games_lists_my_tables_with_links_and_those_waiting_on_me_first(tmp_path):
    async with open_club(tmp_path) as club:
        ada, ben, cy, *_ = club.people
        assert "no open tables" in await said(club, ada, "games")
        names = ("lobby", "theirs", "done", "offer", "older", "newer")
        lobby, theirs, done, offer, older, newer = map(club.guild.create_text_channel, names)
        await club.slash(ada, "bitoku new", lobby)
        await sit(club, channel=theirs)
        await club.press(ada, club.board(theirs), "move")
        await sit(club, channel=done, humans=1, computers=["random"])
        await club.slash(ada, "table end", done)
        for channel in (newer, older):
            await sit(club, channel=channel)
        await club.advance(MINUTE)
        await club.press(ben, club.board(newer), "move")
        await club.advance(MINUTE)
        await sit(club, channel=offer, members=[ben, cy])
        await skip_to(club, one_is_up, channel=offer)
        await club.slash(cy, "table leave", offer, successor=ada)

        expected = [
            (older, "Your turn"),
            (newer, "Your turn"),
            (offer, "Your answer is needed"),
            (theirs, "Waiting for: Ben"),
            (lobby, "In the lobby"),
        ]
        for line, (channel, state) in zip(
            (await said(club, ada, "games")).splitlines()[1:], expected, strict=True
        ):
            assert f"/{club.guild.id}/{channel.id}/{club.board(channel).id}) {channel.mention}" in line
            assert state in line
