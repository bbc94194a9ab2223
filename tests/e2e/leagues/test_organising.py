import pytest

from tests.e2e.leagues.helpers import (
    begin,
    correct,
    play_out,
    points,
    posted,
    seated,
    sign_up,
    stored,
    threads,
)
from tests.e2e.long_tables.helpers import MINUTE, confirmed, log, said, skip_to
from tests.support.harness import open_harness

long = pytest.mark.long


async def test_only_organisers_organise_and_only_from_the_leagues_channel(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada = harness.people[0]
        assert "no league in this channel" in await said(harness, ada, "league join")
        assert "Manage Server" in await said(harness, ada, "league new", game="yak")
        organiser = await sign_up(harness, 1, settings=())
        before, message = await stored(harness), posted(harness)
        for action in ("start", "end", "option", "remove:0", "places:1:1", "correct:1:1:01"):
            (answer,) = await harness.press(ada, message, (f"league:1:{action}", "pace:live"))
            assert "Manage Server" in answer.text
        room = harness.guild.create_text_channel("other")
        await harness.slash(organiser, "league new", room, game="yak")
        for action in ("join", "mine", "about", "end"):
            (answer,) = await harness.press(organiser, posted(harness, room), (f"league:1:{action}", None))
            assert "no league in this channel" in answer.text
        assert "a league already" in await said(harness, organiser, "league new", game="yak")
        assert "at least two" in await said(harness, organiser, "league start")
        assert "already in" in await said(harness, ada, "league join")
        assert await stored(harness) == before


@long
async def test_a_correction_is_shown_and_can_be_undone(tmp_path):
    async with open_harness(tmp_path) as harness:
        organiser = await begin(harness, 2, rounds=1)
        (thread,) = await threads(harness)
        await confirmed(harness, harness.people[0], "table resign", thread)
        assert "result already" in await correct(harness, organiser, "ada")
        assert "saved" in await correct(harness, organiser, "ada", ["Ben: place 2", "Ada: place 1"])
        assert await points(harness) == {"Ada": 12, "Ben": 0}
        for shown in ("Ada wins the league", "(12✏️)", "Olga set the result of round 1, table 1"):
            assert shown in posted(harness).text
        await correct(harness, organiser, "#1:1", button="void")
        assert await points(harness) == {"Ada": 0, "Ben": 0}
        await correct(harness, organiser, "#1:1", ["Ada: gave up"])
        assert await points(harness) == {"Ada": 0, "Ben": 12}
        assert "Olga restored" in posted(harness).text and "12✏️" not in posted(harness).text
        assert "Olga set the result of round 1, table 1" in await said(harness, organiser, "server log")
        assert "does not name one table" in await said(harness, organiser, "league correct", table="#9:9")


@long
async def test_a_voided_game_scores_nothing(tmp_path):
    async with open_harness(tmp_path) as harness:
        organiser = await begin(harness, 2, rounds=1)
        (thread,) = await threads(harness)
        table_id = (await play_out(harness, thread)).id
        await harness.confirm(
            organiser, await harness.press(organiser, posted(harness), (f"void:{table_id}", None))
        )
        assert await points(harness) == {"Ada": 0, "Ben": 0}
        assert "🚫 void" in posted(harness).text


@long
async def test_a_successor_takes_the_place_its_points_and_its_seat(tmp_path):
    async with open_harness(tmp_path) as harness:
        organiser = await begin(harness, 2, rounds=2)
        ada, ben, cy = harness.people[:3]
        await confirmed(harness, ben, "table resign", (await threads(harness))[0])
        (thread,) = await threads(harness)
        assert "already has a place" in await said(
            harness, organiser, "league replace", player="Ada", successor=ben
        )
        await harness.slash(organiser, "league replace", player="Ada", successor=cy)
        assert harness.public()[-1].pinged == {cy.id}
        assert ada in await seated(harness, thread)
        assert "The place is yours" in await said(harness, cy, "league join")
        assert set(await seated(harness, thread)) == {ben, cy}
        assert "Olga replaced Ada with Cy" in posted(harness).text
        assert "Cy has taken over the league place of Ada" in await log(harness, channel=thread)
        await confirmed(harness, ben, "table resign", thread)
        assert await points(harness) == {"Cy": 24, "Ben": 0}


@long
async def test_a_no_show_may_come_back_and_somebody_removed_or_barred_may_not(tmp_path):
    async with open_harness(tmp_path) as harness:
        organiser = await begin(harness, 5, size=3, rounds=3, pace="live")
        three, two = await threads(harness)
        removed, barred = await seated(harness, two)
        await confirmed(harness, organiser, "league replace", player=removed.name)
        assert "has removed you" in await said(harness, removed, "league join")
        await harness.slash(organiser, "server bar", player=barred)
        await play_out(harness, two)
        await skip_to(harness, lambda loaded: len(loaded.waiting) == 1, channel=three)
        (absent,) = await harness.up(three)
        await harness.advance(16 * MINUTE)
        await play_out(harness, three)
        (second,) = await threads(harness)
        assert not {absent, removed, barred} & set(await seated(harness, second))
        assert "barred" in await said(harness, barred, "league join")
        assert "from the next round" in await said(harness, absent, "league join")
        await play_out(harness, second)
        assert absent in await seated(harness, (await threads(harness))[0])


@long
async def test_ending_early_leaves_the_games_to_go_on(tmp_path):
    async with open_harness(tmp_path) as harness:
        organiser = await begin(harness, 2, rounds=3)
        (thread,) = await threads(harness)
        await confirmed(harness, organiser, "league end")
        assert "Ended in round 1 of 3" in posted(harness).text
        await play_out(harness, thread)
        assert await points(harness) == {"Ada": 0, "Ben": 0}
        assert "is over" in await said(harness, harness.people[2], "league join")
        assert "open to join" in await said(harness, organiser, "league new", game="bitoku")


@long
async def test_forget_me_leaves_no_trace_in_a_league(tmp_path):
    async with open_harness(tmp_path) as harness:
        harness.people[0] = gone = harness.add_member("Zebedee")
        organiser = await begin(harness, 3, rounds=2)
        await confirmed(harness, organiser, "league replace", player="Ben")
        for member in (gone, organiser):
            (question,) = await harness.slash(member, "forget-me")
            await harness.press(member, question, "forget")
        assert "A former player has withdrawn" in posted(harness).text
        kept = b"".join(file.read_bytes() for file in tmp_path.glob("tableside.db*"))
        for trace in ("Zebedee", "Olga", str(gone.id), str(organiser.id)):
            assert trace.encode() not in kept and trace not in posted(harness).text
        assert not await harness.bot.store.read(
            lambda db: db.run("SELECT 1 FROM league_members WHERE user_id IN (?, ?)", gone.id, organiser.id)
        )


@long
@pytest.mark.parametrize(("language", "title"), [("de", "Runde 1 von 2"), ("es", "Ronda 1 de 2")])
async def test_every_page_opens_in_every_language(tmp_path, language, title):
    async with open_harness(tmp_path) as harness:
        organiser = await begin(harness, 5, settings=[f"language:{language}"], size=2, rounds=2)
        ada = harness.people[0]
        harness.locales[ada.id] = harness.locales[organiser.id] = {"de": "de", "es": "es-ES"}[language]
        await confirmed(harness, ada, "league leave")
        assert title in posted(harness).text and posted(harness).alt
        for control in posted(harness).controls():
            (page,) = await harness.press(ada, posted(harness), control)
            for further in page.controls():
                await harness.press(ada, page, further)
        (editor,) = await harness.slash(organiser, "league correct", table="#1:1")
        assert len(editor.controls("league")) == 2 * 3 + 2


@long
async def test_a_damaged_league_can_be_cleared_away(tmp_path):
    async with open_harness(tmp_path) as harness:
        organiser = await sign_up(harness, 1)
        await harness.bot.store.write(lambda db: db.run("UPDATE leagues SET record = x'7b'"))
        await harness.restart()
        assert "damaged" in await said(harness, harness.people[1], "league join")
        await confirmed(harness, organiser, "league end")
        assert "open to join" in await said(harness, organiser, "league new", game="yak")
