import pytest

from tests.loopback.first_release import unpack_first_release
from tests.loopback.ledger import Ledger
from tests.loopback.process import ROOT
from tests.loopback.seeding import Plan
from tests.loopback.venue import open_venue


@pytest.mark.long
async def test_games_begun_on_the_first_release_are_finished_through_the_buttons_on_screen(tmp_path, games):
    plans = [Plan(game, progress=0.85) for game in games]
    async with open_venue(tmp_path, plans, unpack_first_release(tmp_path / "first")) as venue:
        await venue.start()
        await venue.play(5)
        await venue.settle()
        await venue.stop()
        chosen = [party.choose() for party in venue.parties]
        for party in venue.parties:
            party.take_presses()

        venue.source = ROOT
        await venue.start()
        ledger = Ledger(venue)
        for party, old_control in zip(venue.parties, chosen, strict=True):
            assert (await party.press(*old_control)).confirmed
        await venue.play(1000)
        assert all(party.over for party in venue.parties)
        assert not any(press.refused for press in ledger.audit())
