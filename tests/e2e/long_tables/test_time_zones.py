from datetime import datetime
from zoneinfo import ZoneInfo

from tests.e2e.long_tables.helpers import HOUR, now, said
from tests.support.harness import open_harness


async def test_the_reply_shows_the_local_time_and_an_ambiguous_zone_gets_a_choice(tmp_path):
    async with open_harness(tmp_path) as harness:
        await harness.advance(HOUR - now(harness) % HOUR + 1)
        ada = harness.people[0]

        def time_in(zone):
            return f"{datetime.fromtimestamp(now(harness), ZoneInfo(zone)):%H:%M}"

        assert f"UTC+02:00, where it is {time_in('Etc/GMT-2')}" in await said(
            harness, ada, "settings", time_zone="GMT+2"
        )
        (reply,) = await harness.slash(ada, "settings", time_zone="IST", ping="dm")
        assert ("UTC+02:00" in reply.text, "a direct message" in reply.text) == (True, True)
        assert [label.rpartition(", ")[2] for *_, label in reply.controls()] == ["Ireland", "Israel", "India"]
        assert "not recognise" in (await harness.press(ada, reply, ("zone:0", "Mars/Olympus")))[0].text
        await harness.press(ada, reply, reply.control("zone", "India"))
        assert (f"Asia/Kolkata, where it is {time_in('Asia/Kolkata')}" in reply.text, reply.controls()) == (
            True,
            [],
        )
        suggested = await ada.autocomplete(harness.channel, "settings", "time_zone", "são p")
        assert suggested[0]["value"] == "America/Sao_Paulo"
