"""`tableside doctor` against the stand-in, with each fault planted."""

import asyncio
import os
import re
import signal
import sqlite3
from contextlib import closing

import pytest
from discord import http

from bot.app.doctor import application, command, report, samples
from bot.storage.store import Store
from games.registry import house_game
from rendering.registry import presenter_for
from tests.faults.scales import one_of_each
from tests.loopback import payloads
from tests.loopback.conditions import INSTANT, REALISTIC
from tests.loopback.model import INVALID_BODY, Rejected, walk
from tests.loopback.server import CHANNEL, MANAGE_THREADS, OLD_THREAD, VOICE
from tests.loopback.standin import TOKEN, Fault, open_stand_in
from tests.loopback.venue import open_venue
from tests.loopback.waiting import until
from tests.support.limits import check_request
from tests.support.playing import GAMES, random_play

long = pytest.mark.long
IN_A_CHANNEL = ["picture by post", "picture by edit", "alert", "largest message", "emoji", "GIF", "thread"]
CHECKS = ["settings", "database", "token", "application", "commands", "round trip", "permissions"]
CHECKS += [*IN_A_CHANNEL, "nonce", "cleaning up"]


def findings(output, verdict):
    """By check, its lines with their advice."""
    found = {}
    for name, text in re.findall(rf"^{verdict} +([\w ]+): (.*(?:\n {{5}}.*)?)", output, re.MULTILINE):
        found[name] = found.get(name, "") + text
    return found


@pytest.fixture
def doctor(tmp_path, monkeypatch, capsys):
    """Runs it in this process, aimed at the stand-in, after `plant` has had its way with that."""
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.upper().startswith(("DISCORD_TOKEN", "TABLESIDE"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setenv("TABLESIDE_DATABASE", "games.db")
    with_a_bot, log_in = command._with_a_bot, command._log_in

    def run(plant=lambda discord: None, channel=CHANNEL):
        seen = []

        async def redirected(*arguments):
            async with open_stand_in(INSTANT) as discord:
                monkeypatch.setattr(http.Route, "BASE", f"http://127.0.0.1:{discord.port}/api")
                assert http.Route("GET", "/").url.startswith(f"http://127.0.0.1:{discord.port}/")
                seen.append(discord)
                await with_a_bot(*arguments)

        async def registered(said, bot, token):
            async def setup_hook():
                await bot.load_commands()
                seen[0].commands = [each.to_dict(bot.tree) for each in bot.tree.get_commands()]

            bot.setup_hook = setup_hook
            plant(seen[0])
            await log_in(said, bot, token)

        monkeypatch.setattr(command, "_with_a_bot", redirected)
        monkeypatch.setattr(command, "_log_in", registered)
        code, output = command.run(channel), "".join(capsys.readouterr())
        assert TOKEN not in output
        assert "Only a person can see" in output
        assert code == bool(findings(output, "FAIL"))
        assert not any(discord.synced or discord.gateway.heard for discord in seen)
        return output, seen[0] if seen else None

    return run


def server(**values):
    return lambda discord: vars(discord.server).update(values)


def portal(**values):
    return lambda discord: discord.server.application.update(values)


def fault(*arguments, **named):
    return lambda discord: discord.faults.append(Fault(*arguments, **named))


def rewriting(rewrite):
    """`rewrite` gets the method, the body and the upload of each message, and returns the last two."""

    def plant(discord):
        answer = discord._answer

        def rewritten(method, path, body, upload):
            if "messages" in path and method != "DELETE":
                body, upload = rewrite(method, body, upload, path, discord)
            return answer(method, path, body, upload)

        discord._answer = rewritten

    return plant


def dropping(when):
    return rewriting(lambda method, body, upload, *_: (body, b"" if when(method, upload) else upload))


def plain_lines(refused):
    def rewrite(method, body, upload, path, discord):
        if method == "PATCH" and any(m.content for m in discord.model.messages if m.id == int(path[3])):
            if refused:
                raise Rejected(400, INVALID_BODY)
            return {}, b""
        return body, upload

    return rewriting(rewrite)


def keep_old_pictures(discord):
    edit = discord.model.edit

    def stale(message_id, *arguments, **named):
        old = [m.attachment_ids for m in discord.model.messages if m.id == message_id]
        message = edit(message_id, *arguments, **named)
        message.attachment_ids = old[0] or message.attachment_ids
        return message

    discord.model.edit = stale


def test_a_sound_setup_passes_within_discords_limits_and_leaves_nothing(doctor, tmp_path):
    bodies = []

    def checked(method, body, upload, path, discord):
        bodies.append((method, f"/{'/'.join(path)}", body))
        return body, upload

    output, discord = doctor(rewriting(checked))
    assert list(findings(output, "ok")) == CHECKS, output
    assert (discord.model.messages, list(discord.server.threads.values())) == ([], [True])
    assert "closed, but still listed" in findings(output, "note")["cleaning up"]
    assert list(tmp_path.iterdir()) == []
    for request in bodies:
        check_request(*request)
    parts = [list(walk(body.get("components", ()))) for *_, body in bodies]
    assert max(map(len, parts)) == 40
    options = [option for each in parts for part in each for option in part.get("options", ())]
    assert [each["emoji"]["name"] for each in options if "emoji" in each] == samples.control_emoji()


WITH_PICTURES = ["picture by post", "picture by edit", "largest message", "GIF"]
IN_THE_CHANNEL = {
    "emoji": (server(refused_emoji={"🪷", "⚒️"}), ["emoji"], "⚒️ (U+2692 U+FE0F), 🪷 (U+1FAB7)."),
    "size": (server(most_components=39), ["largest message"], "Upgrade Tableside"),
    "overwrite": (server(denied=1 << 15), ["permissions"], "lacks Attach Files."),
    "threads": (server(denied=1 << 35), ["permissions", "thread"], "lacks Create Public Threads."),
    "dropped": (dropping(lambda *_: True), WITH_PICTURES, "kept 0 of 1"),
    "dropped on edit": (dropping(lambda method, _: method == "PATCH"), ["picture by edit"], "Attach Files"),
    "old picture": (keep_old_pictures, ["picture by edit"], "left the old picture"),
    "gif": (dropping(lambda _, upload: upload.startswith(b"GIF89a")), ["GIF"], "kept 0 of 1"),
    "line refused": (plain_lines(refused=True), ["alert"], "cannot be edited"),
    "line ignored": (plain_lines(refused=False), ["alert"], "stayed plain"),
    "nonce": (rewriting(lambda _, body, upload, *__: (body | {"nonce": None}, upload)), ["nonce"], "twice"),
    "automod": (fault(400, "POST.*messages", 99, code=200000), [*IN_A_CHANNEL, "nonce"], "Exempt the bot"),
    "lost answer": (fault(503, "POST.*messages", after_effect=True), ["picture by post"], "discordstatus"),
    "no access": (fault(403, "GET /channels", code=50001), ["channel"], "View Channel"),
}


@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=[] if n == "emoji" else long) for n in IN_THE_CHANNEL]
)
def test_a_fault_in_the_channel_is_named_and_cleaned_up_after(doctor, name):
    plant, failing, said = IN_THE_CHANNEL[name]
    output, discord = doctor(plant)
    failed = findings(output, "FAIL")
    assert list(failed) == failing, output
    assert said in failed[failing[0]]
    assert all("\n" in each for each in failed.values()), "each says how to mend it"
    assert discord.model.messages == []
    assert all(discord.server.threads.values())


def installs(scopes, permissions):
    defaults = {"oauth2_install_params": {"scopes": scopes, "permissions": str(permissions)}}
    return portal(integration_types_config={"0": defaults})


@long
@pytest.mark.parametrize(
    ("plant", "verdict", "check", "said"),
    [
        (fault(401), "FAIL", "token", "Reset Token"),
        (fault(503), "FAIL", "token", "Cannot reach Discord"),
        (server(logins_left=7), "FAIL", "token", "keeps restarting"),
        (portal(interactions_endpoint_url="https://example.invalid"), "FAIL", "application", "Clear it"),
        (portal(bot_require_code_grant=True), "FAIL", "application", "Turn it off"),
        (portal(integration_types_config={"1": {}}), "FAIL", "application", "Tick Guild Install"),
        (portal(integration_types_config={"0": {}, "1": {}}), "note", "application", "Untick User Install"),
        (installs(["applications.commands"], 0), "note", "application", "the scope `bot`"),
        (installs(["bot"], payloads.PERMISSIONS - (1 << 10)), "note", "application", "for View Channel."),
        (server(joined=False), "note", "application", f"client_id={payloads.APPLICATION_ID}"),
    ],
)
def test_a_fault_of_the_application_is_named(doctor, plant, verdict, check, said):
    output, _ = doctor(plant, channel=None)
    assert said in findings(output, verdict)[check]
    assert list(findings(output, "FAIL")) == [check] * (verdict == "FAIL")


@long
def test_a_slow_line_and_a_request_that_hangs(doctor, monkeypatch):
    monkeypatch.setattr(application, "TOO_SLOW_SECONDS", 0.1)
    output, _ = doctor(fault(200, "GET /users/@me$", 9, stall=0.2), channel=None)
    assert "miss Discord's 3 seconds" in findings(output, "FAIL")["round trip"]
    monkeypatch.setattr(report, "CHECK_SECONDS", 0.2)
    output, _ = doctor(fault(200, stall=5), channel=None)
    assert "no answer in time" in findings(output, "FAIL")["token"]


@long
def test_other_channels_and_other_ends(doctor):
    assert "Copy Channel ID" in findings(doctor(channel=5)[0], "FAIL")["channel"]
    assert "not a text channel" in findings(doctor(channel=VOICE)[0], "FAIL")["channel"]
    output, discord = doctor(server(permissions=payloads.PERMISSIONS | MANAGE_THREADS), channel=OLD_THREAD)
    assert (list(findings(output, "ok")), discord.server.threads) == (CHECKS, {})
    output, discord = doctor(fault(403, "DELETE.*messages", code=50013))
    (left,) = discord.model.messages
    assert f"Left behind: message {left.id} in" in findings(output, "FAIL")["cleaning up"]


def test_faults_of_the_machine(doctor, tmp_path, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "")
    (tmp_path / ".env").write_text("TABLESIDE_DATABSE=x")
    (tmp_path / "components").mkdir()
    (tmp_path / "components" / "mine.toml").touch()
    (tmp_path / "games.db").write_text("This is no database. " * 20)
    output, _ = doctor()
    failed = findings(output, "FAIL")
    assert "Did you mean 'TABLESIDE_DATABASE'?" in findings(output, "note")["settings"]
    assert "belongs in its game's folder" in failed["settings"]
    assert "is damaged" in failed["database"]
    assert "No DISCORD_TOKEN" in failed["token"]

    (tmp_path / "games.db").unlink()
    asyncio.run(Store(tmp_path / "games.db").close())
    with closing(sqlite3.connect("games.db")) as db:
        db.execute("PRAGMA user_version = 999")
    before = {file: file.read_bytes() for file in tmp_path.glob("games.db*")}
    assert "newer Tableside" in findings(doctor()[0], "FAIL")["database"]
    assert {file: file.read_bytes() for file in tmp_path.glob("games.db*")} == before

    monkeypatch.setenv("TABLESIDE_DATABASE", ".env/games.db")
    assert "cannot write in" in findings(doctor()[0], "FAIL")["database"]
    monkeypatch.setenv("TABLESIDE_DATABASE", "~games.db")
    assert "nobody's home folder" in findings(doctor()[0], "FAIL")["settings"]


@long
@pytest.mark.parametrize("name", GAMES)
def test_every_emoji_of_a_games_controls_is_tried(name):
    game = house_game(name)
    presenter = presenter_for(game, "en", ["A", "B"])
    used = {card.emoji for card in presenter.cards()}
    for match, seat, option in random_play(game, 2, {}, 0):
        if option:
            used |= {each.emoji for each in presenter.choices(match.view(seat), seat, match.options(seat))}
    assert len(used) > 5
    assert used - {""} <= set(samples.control_emoji())


@long
async def test_beside_a_running_bot_and_when_stopped_half_way(tmp_path, games):
    async with open_venue(tmp_path, one_of_each(games[:1]), conditions=REALISTIC) as venue:

        def left():
            return [each for each in venue.discord.model.messages if each.channel_id == CHANNEL]

        early = await venue.launch("doctor")
        assert await early.finish() == 1
        assert "/help" in findings(early.output, "FAIL")["commands"]

        await venue.start()
        await venue.settle()
        versions = [venue.version(party) for party in venue.parties]
        whole = await venue.launch("doctor", "--channel", str(CHANNEL))
        await until(lambda: not whole.running, "the doctor", 120)
        assert await whole.finish() == 0, whole.output
        assert "open tables: 1; the bot is running" in whole.output
        assert (left(), [venue.version(party) for party in venue.parties]) == ([], versions)

        stopped = await venue.launch("doctor", "--channel", str(CHANNEL))
        await until(lambda: len(left()) == 2, "two test messages")
        assert await stopped.stop(signal.SIGINT) == 130
        assert left() == []
        await venue.play(1)
