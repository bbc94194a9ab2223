"""/history, the depth of /stats, results as CSV and /server void, through the real bot."""

import csv
import io
import json
import re

import discord
import pytest

from bot.tables.model import Actor
from tests.e2e.long_tables.helpers import over, said, sit, skip_to
from tests.e2e.long_tables.test_records import forget, leaders, traces
from tests.support.harness import open_harness
from tests.support.results import add_made_up_results, finish_by_resigning

NOT_YOURS = "no table that you can reach"
NONE_SEEN = "no such finished game that you can see"


async def finish(harness, *ranked, channel=None, **options):
    channel = channel or harness.channel
    actors = [Actor(each.id, each.name, "en", harness.guild_id_of(channel), channel.id) for each in ranked]
    with harness.as_bot():
        table_id = await finish_by_resigning(harness.bot.services.tables, actors, **options)
    await harness.env.settle()
    return table_id


async def one(answers):
    (answer,) = await answers
    return answer


def tables_in(message, kind="result"):
    return [int(value) for _, value, _ in message.controls(kind)]


async def rows(harness, member, message):
    file = harness.upload(await one(harness.press(member, message, "csv")))
    return list(csv.DictReader(io.StringIO(file.decode("utf-8-sig"))))


def staff_channel(harness, *members):
    role = harness.guild.create_role("staff")
    for member in members:
        harness.env.backend.add_member_role(harness.guild.id, member.id, role.id)
    overwrites = {
        harness.guild.default_role: discord.PermissionOverwrite(view_channel=False),
        **{who: discord.PermissionOverwrite(view_channel=True) for who in (role, harness.bot.user)},
    }
    return harness.guild.create_text_channel("staff", overwrites=overwrites), role


def organiser(harness, guild=None):
    return harness.add_member("Olga", guild=guild, permissions=discord.Permissions(manage_guild=True))


async def test_history_pages_and_leads_to_a_game_after_its_channel_has_moved_on(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, cy, _, eve = harness.people
        await sit(harness)
        await skip_to(harness, over)
        for _ in range(8):
            await finish(harness, cy, ada)
        await sit(harness)
        elsewhere = harness.guild.create_text_channel("chat")
        page = await one(harness.slash(eve, "history", elsewhere, player=ada))
        assert tables_in(page) == [*range(9, 1, -1)]
        assert re.search(r"2 of 2 · resigned\n-# <t:\d+:d> · with Cy · rating \d+ \(.\d+\)", page.text)
        await harness.restart()
        await harness.press(eve, page, page.control("history", "Earlier"))
        assert tables_in(page) == [1]
        result = await one(harness.press(eve, page, "result"))
        assert "🏆" in result.text
        assert ben.name in result.text
        export = json.loads(harness.upload(await one(harness.press(eve, result, "export"))))
        assert ([seat["name"] for seat in export["seats"]], export["rated"]) == (["Ada", "Ben"], True)
        for kind in ("look", "points", "step"):
            assert (await one(harness.press(eve, result, kind))).controls(kind)
        assert "Standings" in (await one(harness.press(eve, result, "chart"))).text
        found = await rows(harness, eve, page)
        assert len(found) == 18
        assert {row["name"]: int(row["score"]) for row in found[-2:]} == {
            seat["name"]: seat["score"] for seat in export["seats"]
        }
        margin = abs(export["seats"][0]["score"] - export["seats"][1]["score"])
        winner = ada if export["seats"][0]["place"] == 0 else ben
        assert f"Widest winning margin: {margin} " in await said(harness, winner, "stats")
        assert NONE_SEEN in await said(harness, ada, "history", game="bitoku")


async def test_a_game_is_hidden_with_its_channel_at_every_press(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, cy, _, eve = harness.people
        staff, role = staff_channel(harness, ada, ben, eve)
        secret, public = await finish(harness, ada, ben, channel=staff), await finish(harness, ada, cy)
        page = await one(harness.slash(eve, "history", player=ada))
        assert tables_in(page) == [public, secret]
        result = await one(harness.press(eve, page, page.controls("result")[1]))
        assert "Against Ben: 1 ahead, 0 behind\n" in await said(harness, eve, "stats", player=ada)

        harness.env.backend.remove_member_role(harness.guild.id, eve.id, role.id)
        for control in [page.controls("result")[1], page.controls("review")[1], *result.controls()]:
            assert NOT_YOURS in (await one(harness.press(eve, result, control))).text
        assert tables_in(await one(harness.slash(eve, "history", player=ada))) == [public]
        stats = await one(harness.slash(eve, "stats", player=ada))
        assert ("Played 1," in stats.text, "Ben" in stats.text, tables_in(stats)) == (True, False, [public])
        for command in ("history", "stats"):
            assert NONE_SEEN in await said(harness, eve, command, player=ben)
        for message in (page, await one(harness.slash(eve, "leaderboard"))):
            assert {row["table"] for row in await rows(harness, eve, message)} == {str(public)}
        await harness.delete_channel(staff)
        own = await one(harness.slash(ben, "history"))
        assert "🏆" in (await one(harness.press(ben, own, "result"))).text


@pytest.mark.long
async def test_a_thread_is_judged_by_its_channel_also_when_archived_or_deleted(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, *_, eve = harness.people
        outsider, backend = harness.add_member("Out"), harness.env.backend
        threads = [await harness.open_thread(ada) for _ in range(13)]
        private = await harness.open_thread(ada, private=True)
        table_ids = [await finish(harness, ada, ben, channel=each) for each in (*threads, private)]
        await harness.delete_channel(threads[0])
        await harness.restart(meanwhile=lambda: [harness.archive(each) for each in threads[1:]])
        for each in threads:
            # As Discord does not list an archived thread.
            harness.bot.get_guild(harness.guild.id)._threads.pop(each.id, None)
        assert "asking again may find more" in await said(harness, outsider, "stats", player=ada)
        assert "Played 13," in await said(harness, outsider, "stats", player=ada)
        asked = len(harness.requests)
        assert "Played 14," in await said(harness, eve, "stats", player=ada)
        assert [r.path for r in harness.requests[asked:] if r.method == "GET"] == [
            f"/channels/{private.id}/thread-members/{eve.id}"
        ]
        page = await one(harness.slash(eve, "history", player=ada))
        assert tables_in(page)[0] == table_ids[-1]
        backend.remove_thread_member(private.id, eve.id)
        assert NOT_YOURS in (await one(harness.press(eve, page, "result"))).text


@pytest.mark.long
async def test_nothing_crosses_to_another_server(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, *_ = harness.people
        table_id = await finish(harness, ada, ben)
        other = harness.env.create_guild()
        there, olga, ada_there = (
            other.create_text_channel("there"),
            organiser(harness, other),
            other.add_member(ada.user),
        )
        assert "not finished a game" in await said(harness, ada_there, "history", there)
        assert NONE_SEEN in await said(harness, olga, "server void", there)
        for member in (ada_there, olga):
            message = await one(harness.slash(member, "leaderboard", there))
            for control in [
                ("result:0", str(table_id)),
                *((f"{k}:{table_id}", None) for k in ("export", "step")),
            ]:
                assert NOT_YOURS in (await one(harness.press(member, message, control))).text
            for custom_id in (
                "csv:0::",
                f"history:0:{ada.id}:",
                f"stats:0:{ada.id}:yak",
                "history:0::",
                "stats:0::",
            ):
                assert NONE_SEEN in (await one(harness.press(member, message, (custom_id, None)))).text
        assert NOT_YOURS in (await one(harness.press(olga, message, ("void:0", str(table_id))))).text


@pytest.mark.long
@pytest.mark.parametrize(
    ("locale", "start", "title"),
    [
        ("en-US", "At the start", "Head-to-head"),
        ("de", "Zu Beginn", "Direkter"),
        ("es-ES", "Al empezar", "Cara a"),
    ],
)
async def test_every_screen_in_each_language_with_pictures_and_as_text(tmp_path, locale, start, title):
    async with open_harness(tmp_path) as harness:
        ada, olga, odd = harness.people[0], organiser(harness), harness.add_member("=**x**@everyone")
        harness.locales |= {ada.id: locale, olga.id: locale}
        for game in ("yak", "bitoku", "bitoku"):
            await finish(harness, ada, odd, game=game, display="pictures")
        stats = await one(harness.slash(ada, "stats"))
        assert f"{start}: 1000" in stats.alt
        assert title in stats.text
        assert "**x**" not in stats.text
        page = await one(harness.press(ada, stats, "history"))
        assert tables_in(page) == [3, 2]
        result = await one(harness.press(ada, page, "result"))
        assert result.alt
        assert {row["name"] for row in await rows(harness, ada, page)} == {"Ada", "'=**x**@everyone"}
        await harness.slash(ada, "settings", text_mode=True)
        await harness.press(ada, stats, "stats")
        assert (stats.alt, f"{start}: 1000" in stats.text, tables_in(stats)) == ("", True, [1])
        assert not (await one(harness.press(ada, page, "result"))).alt
        await harness.confirm(
            olga, await harness.press(olga, await one(harness.slash(olga, "server void")), "void")
        )
        assert "Bitoku" in await said(harness, olga, "server log")
        assert "🚫" in await said(harness, ada, "history")


@pytest.mark.long
async def test_an_onlooker_gets_the_replay(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, *_, eve = harness.people
        await finish(harness, ada, ben, channel=harness.guild.create_text_channel("far"))
        result = await one(harness.press(eve, await one(harness.slash(eve, "history", player=ada)), "result"))
        assert harness.upload(await one(harness.press(eve, result, "replay"))).startswith(b"GIF")


@pytest.mark.long
async def test_your_place_below_the_leaders_and_a_download_in_parts(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.ui.handlers.history.GAMES_A_FILE", 150)
    async with open_harness(tmp_path) as harness:
        ada, ben, *_ = harness.people
        boss = harness.add_member("Boss", permissions=discord.Permissions(administrator=True))
        add_made_up_results(tmp_path / "tableside.db", harness.guild.id, ["yak"], 800, 30)
        await finish(harness, ada, ben)
        assert re.search(
            r"\n15\. Member.*\n32\. \*\*Ben: .*\*\* ← you\n", await said(harness, ben, "leaderboard")
        )
        board = await one(harness.slash(boss, "leaderboard"))
        assert "← you" not in board.text
        first = await one(harness.press(boss, board, "csv"))
        assert "150 games" in first.text
        assert {int(row["table"]) for row in await rows(harness, boss, first)} == set(range(1, 52))


async def test_a_manager_voids_a_result_and_that_is_recorded(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, cy, *_ = harness.people
        olga, (staff, _) = organiser(harness), staff_channel(harness, ada, ben)
        first = await finish(harness, ada, ben)
        as_newcomers = await leaders(harness)
        second = await finish(harness, ada, cy, channel=harness.guild.create_text_channel("second"))
        secret = await finish(harness, ada, ben, channel=staff, rated="off")
        listed = await one(harness.slash(olga, "server void"))
        assert tables_in(listed, "void") == [second, first]
        assert NOT_YOURS in (await one(harness.press(olga, listed, ("void:0", str(secret))))).text
        before, question = (
            await leaders(harness),
            await one(harness.press(olga, listed, listed.controls("void")[1])),
        )
        role = harness.guild.roles["Olga"]
        harness.env.backend.remove_member_role(harness.guild.id, olga.id, role.id)
        for message, control in (
            (question, "confirm"),
            (listed, "void"),
            (listed, ("voidable:0:::0:first", None)),
        ):
            assert "Manage Server" in (await one(harness.press(olga, message, control))).text
        assert await leaders(harness) == before

        harness.env.backend.add_member_role(harness.guild.id, olga.id, role.id)
        yes, posts = question.control("confirm"), len(harness.public())
        await harness.press(olga, question, yes)
        assert "ratings have been worked out again" in question.text
        assert "voided already" in (await one(harness.press(olga, question, yes))).text
        assert await leaders(harness) == [as_newcomers[0], ("Cy", *as_newcomers[1][1:])]
        assert ("has voided this result" in harness.board().text, len(harness.public())) == (True, posts)
        assert (await said(harness, olga, "server log")).count("Olga voided the result of table 1 (Yak)") == 1
        page = await one(harness.slash(ada, "history"))
        later, voided = [await one(harness.press(ada, page, each)) for each in page.controls("result")[1:]]
        assert f"rating {as_newcomers[0][1]}? (+{as_newcomers[0][1] - 1000})" in later.text
        export = json.loads(harness.upload(await one(harness.press(ada, voided, "export"))))
        assert (export["voided"], export["rated"], export["seats"][0]["rating_change"]) == (True, False, None)
        assert [(row["voided"], row["rating_after"]) for row in (await rows(harness, ada, page))[-2:]] == [
            ("1", "")
        ] * 2


@pytest.mark.long
async def test_forget_me_reaches_histories_downloads_and_the_record_of_a_voiding(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada = harness.people[0]
        zed = harness.add_member("Zedekiah", permissions=discord.Permissions(manage_guild=True))
        for _ in range(2):
            await finish(harness, zed, ada)
        await harness.confirm(
            zed, await harness.press(zed, await one(harness.slash(zed, "server void")), "void")
        )
        stats = await one(harness.slash(ada, "stats", player=zed))
        await forget(harness, zed)
        assert traces(tmp_path, zed) == []
        assert NONE_SEEN in (await one(harness.press(ada, stats, "history"))).text
        page = await one(harness.slash(ada, "history"))
        assert (tables_in(page), "Zedekiah" in page.text) == ([2, 1], False)
        assert [row["name"] for row in await rows(harness, ada, page)] == ["Ada", "Ada"]
        assert "A former player voided" in await said(harness, organiser(harness), "server log")
