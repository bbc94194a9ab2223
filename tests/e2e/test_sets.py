"""/sets: a server's own component sets."""

import asyncio
import io
import random
import time

import discord
import openpyxl
import pytest

from bot.app.tools import upload_check
from bot.tables import set_checker
from bot.tables.model import Refused
from bot.tables.set_checker import CheckRequest, CheckResult, SetChecker
from games.registry import dump_components, game_class, house_game, house_text, newest_edition
from games.sets import load_set
from tests.e2e.long_tables.helpers import over, said, sit, skip_to
from tests.games.sets.workbooks import cell, opened, saved, setting
from tests.support.harness import open_harness
from tests.support.playing import GAMES

SMALL = b'based_on = "house-1"\n[scoring]\nstupa = 9'


def admin(harness, guild=None):
    return harness.add_member("Admin", guild=guild, permissions=discord.Permissions(manage_guild=True))


@pytest.fixture
def quick_check(monkeypatch):
    """Reads the file for real, but in this process and without test games or pictures."""

    async def here(self, request):
        return self._check(request._replace(as_text=True))

    monkeypatch.setattr(SetChecker, "_in_worker", here)
    monkeypatch.setattr(upload_check, "_try", lambda *_: [])
    monkeypatch.setattr("bot.ui.limits.Limits.spend", lambda *_: None)


async def upload(harness, member, data=SMALL, file="mine.toml", game="yak", channel=None, **more):
    (answer,) = await harness.slash(member, "sets upload", channel, game=game, file=(file, data), **more)
    return answer


def sets_in_lobby(harness, channel=None):
    return [value for _, value, _ in harness.board(channel).controls("option") if "components:" in value]


@pytest.mark.parametrize("worker", [False, pytest.param(True, marks=pytest.mark.long)])
async def test_a_box_goes_from_the_workbook_to_the_result_of_a_game(tmp_path, request, worker):
    if not worker:
        request.getfixturevalue("quick_check")
    async with open_harness(tmp_path) as harness:
        boss = admin(harness)
        (sent,) = await harness.slash(boss, "sets workbook", game="yak")
        assert load_set(game_class("yak"), harness.upload(sent)).components == house_game("yak").components
        book = opened("yak")
        setting(book["scoring"], "stupa").value = 19
        cell(book["bonus cards"], "name", 1).value = "Our Walls"
        answer = await upload(harness, boss, saved(book), "Our *box*.xlsx")
        assert "6 test games ended" in answer.text
        assert harness.upload(answer).startswith(b"\x89PNG") == worker
        await harness.restart()
        await harness.press(boss, answer, "default-set")

        assert "Our Walls" in await said(harness, harness.people[0], "yak card", name="Our Walls")

        await sit(harness)
        assert (await harness.loaded()).match.game.components.scoring.stupa == 19
        (removed,) = await harness.slash(boss, "sets remove", game="yak", name="our *BOX*")
        assert load_set(game_class("yak"), harness.upload(removed)).components.scoring.stupa == 19
        await skip_to(harness, over)
        assert r"Components: Our \*box\*" in harness.board().text
        assert "has been removed" in (await harness.press(boss, answer, "default-set"))[0].text
        await harness.press(harness.people[0], harness.board(), "rematch")
        assert (await harness.loaded()).table.options["components"] == ""


async def test_a_set_belongs_to_its_server_alone(tmp_path, quick_check):
    async with open_harness(tmp_path) as harness:
        boss, other = admin(harness), harness.env.create_guild()
        stranger, there = admin(harness, other), other.create_text_channel("games")
        await harness.slash(harness.people[0], "yak new")
        answer = await upload(harness, boss)
        assert "edition 1" in answer.text and r"scoring: groups, food\_per\_point" in answer.text
        await harness.press(
            harness.people[0], harness.board(), (harness.board().control("option")[0], "components:mine")
        )
        assert "Components: mine" in harness.board().text
        await harness.slash(boss, "sets default", game="yak", name="mine")
        assert "mine · uploaded here · ⭐ default" in await said(harness, boss, "sets list")

        assert "mine" not in await said(harness, stranger, "sets list", there)
        for command in ("default", "remove", "workbook", "show"):
            assert "No component set" in await said(
                harness, stranger, f"sets {command}", there, game="yak", name="mine"
            )
        assert "No component set" in await said(harness, stranger, "yak new", there, components="mine")
        await harness.slash(stranger, "yak new", there)
        assert "components:mine" not in sets_in_lobby(harness, there)
        (refused,) = await harness.press(stranger, harness.board(there), answer.control("default-set"))
        assert "has been removed" in refused.text


async def test_only_manage_server_may_change_the_sets(tmp_path, quick_check):
    async with open_harness(tmp_path) as harness:
        answer, ada = await upload(harness, admin(harness)), harness.people[0]
        assert harness.bot.tree.get_command("sets").default_permissions.manage_guild
        await harness.slash(ada, "yak new")
        (refused,) = await harness.press(ada, harness.board(), answer.control("default-set"))
        assert "Manage Server" in refused.text
        command = next(each for each in await harness.bot.tree.fetch_commands() if each.name == "sets")
        harness.guild.set_command_permissions(command.id, {ada: True})
        assert "Manage Server" in (await upload(harness, ada)).text
        assert "Manage Server" in await said(harness, ada, "sets remove", game="yak", name="mine")


async def test_uploads_past_a_limit_or_with_a_fault_change_nothing(tmp_path, quick_check):
    async with open_harness(tmp_path) as harness:
        boss, book = admin(harness), opened("yak")
        assert "limit of 1 MB" in (await upload(harness, boss, bytes(1_000_001))).text
        assert "1 to 40" in (await upload(harness, boss, name="x" * 41)).text
        assert "comes with this bot" in (await upload(harness, boss, file="House-7.toml")).text
        assert "comes with this bot" in await said(harness, boss, "sets remove", game="yak", name="house")
        for number in range(5):
            await upload(harness, boss, name=f"Set {number}")
        assert "already has 5 sets" in (await upload(harness, boss)).text
        (wrong := cell(book["bonus cards"], "kind", 2)).value = "@everyone"
        refusal = (await upload(harness, boss, saved(book), name="Set 1")).text
        assert f"cell {wrong.coordinate} (kind)" in refusal and "@everyone" not in refusal
        await upload(harness, boss, SMALL.replace(b"9", b"8"), name="SET 2")
        offered = await harness.bot.services.tables.offered_sets(harness.guild.id, "yak")
        assert [offered.rules(each.name).components.scoring.stupa for each in offered.server.uploads] == [
            9,
            9,
            8,
            9,
            9,
        ]


async def test_a_lobby_offers_every_set_and_a_tutorial_keeps_the_house_set(tmp_path, quick_check):
    (folder := tmp_path / "components" / "yak").mkdir(parents=True)
    for number in range(23):
        (folder / f"host {number}.toml").write_bytes(SMALL)
    (folder / "sheet.xlsx").write_bytes(saved(opened("yak")))
    async with open_harness(tmp_path) as harness:
        boss, ada = admin(harness), harness.people[0]
        await upload(harness, boss)
        await harness.slash(boss, "sets default", game="yak", name="sheet")
        await harness.slash(ada, "yak new")
        assert "Components: sheet" in harness.board().text
        assert len(sets_in_lobby(harness)) == 24 + newest_edition("yak")
        for command, options in (("yak tutorial", {}), ("yak new", {"components": "house"})):
            await harness.slash(ada, command, channel := harness.guild.create_text_channel("more"), **options)
            assert (await harness.loaded(channel)).table.options["components"] == ""


@pytest.mark.parametrize("edition", ["house-1", "house"])
async def test_the_result_names_the_edition_that_was_played(tmp_path, edition):
    number = 1 if edition == "house-1" else newest_edition("yak")
    async with open_harness(tmp_path) as harness:
        await sit(harness, components=edition)
        assert (await harness.loaded()).match.game.components == house_game("yak", number).components
        await skip_to(harness, over)
        assert f"Components: house set, edition {number}" in harness.board().text


@pytest.mark.parametrize("locale", ["de", "es-ES"])
async def test_every_answer_comes_in_the_readers_language_and_as_text(tmp_path, quick_check, locale):
    async with open_harness(tmp_path) as harness:
        boss = admin(harness)
        harness.locales[boss.id] = locale
        await harness.slash(boss, "settings", text_mode=True)
        await upload(harness, boss)
        (shown,) = await harness.slash(boss, "sets show", game="yak", name="mine")
        assert not shown.alt and "stupa: 9" in harness.upload(shown).decode()
        for answer in (shown.text, await said(harness, boss, "sets list")):
            assert " the " not in answer


@pytest.mark.parametrize(
    ("locale", "title", "refusal", "ours"),
    [
        ("de", "Yak: deine eigene Schachtel", "Zelle F7 (points): ist 60, erlaubt ist 1 bis 20", "alle 8"),
        ("es-ES", "Yak: tu propia caja", "celda F7 (points): es 60, y debe ser de 1 a 20", "8 de 8"),
    ],
)
async def test_the_workbook_and_its_check_come_in_the_readers_language(
    tmp_path, quick_check, locale, title, refusal, ours
):
    async with open_harness(tmp_path) as harness:
        boss = admin(harness)
        harness.locales[boss.id] = locale
        (sent,) = await harness.slash(boss, "sets workbook", game="yak")
        book = openpyxl.load_workbook(io.BytesIO(harness.upload(sent)))
        assert book["set"]["A1"].value == title
        cell(book["bonus cards"], "points", 3).value = 60
        assert refusal in (await upload(harness, boss, saved(book), "mine.xlsx")).text
        assert f"colours: {ours}" in (await upload(harness, boss)).text


def endless(request):
    time.sleep(600)


def greedy(request):
    return CheckResult(components=bytes(2 << 30)[:1])


async def test_the_worker_is_capped_in_time_and_memory_and_serves_a_server_once_at_a_time(monkeypatch):
    request = CheckRequest("yak", "mine", "en", as_text=True)
    with pytest.raises(Refused, match="check-too-large"):
        await SetChecker(greedy).run(1, request)
    monkeypatch.setattr(set_checker, "MAX_SECONDS", 0.1)
    checker = SetChecker(endless)
    answers = await asyncio.gather(
        *(checker.run(guild, request) for guild in (1, 1, 2, 3, 4, 5)), return_exceptions=True
    )
    slow, busy = "check-too-slow", "checking"
    assert [each.reason for each in answers] == [slow, busy, slow, slow, slow, busy]


@pytest.mark.long
async def test_play_goes_on_during_a_check(tmp_path):
    async with open_harness(tmp_path) as harness:
        await sit(harness)
        checker = harness.bot.get_cog("SetsCog").checker
        request = CheckRequest("yak", "mine", "en", as_text=True, file=SMALL)
        check, version = asyncio.create_task(checker.run(1, request)), (await harness.loaded()).version
        await harness.move(random.Random(0))
        assert not check.done()
        assert (await harness.loaded()).version > version
        assert (await check).components


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
async def test_the_house_set_passes_within_the_caps(name):
    request = CheckRequest(name, "mine", "de", as_text=False, file=house_text(name).encode())
    result = await SetChecker(upload_check.check_upload).run(1, request)
    assert (result.problems, result.report.unreadable) == ((), [])
    assert result.components == dump_components(house_game(name))
    assert 0 < len(result.proof) <= 10
