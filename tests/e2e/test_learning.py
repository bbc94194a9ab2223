"""Tutorials, Why not?, hints, rules, cards, languages, text mode and own component sets."""

import random
import re

import pytest

from games.registry import house_game, house_text
from rendering.registry import presenter_for
from tests.support.harness import open_harness
from tests.support.limits import GALLERY
from tests.support.playing import GAMES

every_game = pytest.mark.parametrize("game", GAMES)


@every_game
async def test_a_tutorial_tells_each_idea_once_and_explains_what_is_missing(tmp_path, game):
    async with open_harness(tmp_path) as harness:
        ada, rng, told, reasons = harness.people[0], random.Random(3), [], []
        await harness.slash(ada, "settings", text_mode=True)
        await harness.slash(ada, f"{game} tutorial")
        assert [seat.computer for seat in (await harness.loaded()).table.seats] == [None, "easy"]
        for _ in range(10):
            surface = await harness.surface(ada)
            told += [line for line in surface.text.splitlines() if "🎓" in line]
            for why in surface.controls("why"):
                reasons += [answer.text for answer in await harness.press(ada, surface, why)]
            await harness.move(rng)
        assert len(set(told)) == len(told) >= 3
        assert any("•" in reason for reason in reasons)


@every_game
async def test_a_hint_is_private_and_can_be_played(tmp_path, game):
    async with open_harness(tmp_path) as harness:
        await harness.start(game, 2, display="text", rated="off")
        member = (await harness.up())[0]
        (hint,) = await harness.press(member, await harness.surface(member), "hint")
        assert len(hint.text.splitlines()) >= 3 and "you finish the turn here" in hint.text
        before = await harness.loaded()
        await harness.press(member, hint, "move")
        assert (await harness.loaded()).match.state != before.match.state


async def test_a_hint_has_three_turns_or_if_its_worker_fails_one(tmp_path, monkeypatch):
    async def fail(*_):
        raise TimeoutError

    async with open_harness(tmp_path) as harness:
        await harness.start("yak", 2, display="text", rated="off")
        member = (await harness.up())[0]
        (hint,) = await harness.press(member, await harness.surface(member), "hint")
        assert all(card in hint.text for card in ("Build", "Restock", "Market"))
        assert hint.text.count("against the first") == 2
        assert len(hint.controls("move")) == 3
        monkeypatch.setattr(type(harness.bot.services.ai_workers._deep), "ask", fail)
        (hint,) = await harness.press(member, await harness.surface(member), "hint")
        assert len(hint.controls("move")) == 1


async def test_hints_can_be_turned_off(tmp_path):
    async with open_harness(tmp_path) as harness:
        await harness.start("yak", 2, display="text", hints="off")
        assert not harness.board().controls("hint")
        assert (
            "turned off"
            in (await harness.press(harness.people[0], harness.board(), ("hint:1", None)))[0].text
        )


@every_game
async def test_rules_and_cards_are_looked_up_in_the_readers_language(tmp_path, game):
    presenter = presenter_for(house_game(game), "de")
    card = presenter.cards()[-1]
    async with open_harness(tmp_path) as harness:
        ada = harness.people[0]
        harness.locales[ada.id] = "de"
        (rules,) = await harness.slash(ada, f"{game} rules")
        for topic in rules.controls("rules"):
            await harness.press(ada, rules, topic)
            assert topic[2] in rules.text
        assert rules.alt, "the last topic is the picture of the icons"
        assert len(await ada.autocomplete(harness.channel, f"{game} rules", "topic", "")) == len(
            rules.controls()
        )
        offered = await ada.autocomplete(harness.channel, f"{game} card", "name", card.name.upper())
        assert card.key in [choice["value"] for choice in offered]
        (shown,) = await harness.slash(ada, f"{game} card", name=card.key)
        assert card.name in shown.text
        assert harness.upload(shown).startswith(b"\x89PNG")
        assert card.name in (await harness.slash(ada, f"{game} card", name=f"{card.name}xq"))[0].text


async def test_the_table_has_its_language_and_each_reader_their_own(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, *_ = harness.people
        harness.locales[ben.id] = "es-419"
        await harness.start("yak", 2, language="de")
        assert "Tag 1" in harness.board().text
        assert "Day 1" in harness.dms(ada)[0].text
        assert "Día 1" in harness.dms(ben)[0].text


async def test_commands_are_translated_inside_discords_limits(tmp_path):
    def check(siblings):
        for locale in ("de", "es-ES", "es-419"):
            names = [(each.get("name_localizations") or {}).get(locale, each["name"]) for each in siblings]
            assert len(set(names)) == len(names) <= 25
            assert all(re.fullmatch(r"[-\w]{1,32}", name) and name == name.lower() for name in names)
            assert all(0 < len(each["description_localizations"][locale]) <= 100 for each in siblings)
        for each in siblings:
            check(each.get("options", []))

    async with open_harness(tmp_path) as harness:
        await harness.restart()
        (sync,) = [request for request in harness.env.http_requests if request.method == "PUT"]
        check(sync.json)
        assert (
            next(each for each in sync.json if each["name"] == "help")["name_localizations"]["de"] == "hilfe"
        )


async def test_text_mode_is_personal(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, *_ = harness.people
        await harness.slash(ada, "settings", text_mode=True)
        await harness.start("yak", 2)
        assert (bool(harness.board().alt), bool(harness.dms(ben)[0].alt), harness.dms(ada)[0].alt) == (
            True,
            True,
            "",
        )
        (look,) = await harness.press(ada, harness.board(), "look")
        assert "Cart" in look.text
        assert not look.alt


async def test_an_own_set_is_played_and_kept_when_its_file_has_gone(tmp_path):
    folder = tmp_path / "components" / "settlement"
    folder.mkdir(parents=True)
    hero = house_game("settlement").components.heroes[0].name.en
    (folder / "my box.toml").write_text(
        house_text("settlement").replace(f'"{hero}"', '"**Mine** @everyone"'), "utf-16"
    )
    (folder / "broken.toml").write_text("heroes = 3")
    async with open_harness(tmp_path) as harness:
        ada = harness.people[0]
        assert "No component set" in (await harness.slash(ada, "settlement new", components="broken"))[0].text
        await harness.slash(ada, "settlement new", display="text")
        lobby = harness.board()
        await harness.press(ada, lobby, lobby.control("option", "my box"))
        await harness.press(ada, lobby, "start")
        (folder / "my box.toml").unlink()
        await harness.restart()
        await harness.move(random.Random(0))
        assert (await harness.loaded()).match.game.components.heroes[0].name.en == "**Mine** @everyone"
        (card,) = await harness.slash(ada, "settlement card", name="mine** @")
        assert "\\*\\*Mine\\*\\* @\u200beveryone" in card.text


async def test_a_lesson_has_its_own_picture_and_the_last_move_stands_under_the_board(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, rng = harness.people[0], random.Random(3)
        await harness.slash(ada, "settlement tutorial")
        pages, news = {}, []
        for _ in range(25):
            board = harness.board()
            picture = next(place for place, part in enumerate(board.parts) if part["type"] == GALLERY)
            under = board.parts[picture + 1]["content"]
            if under.startswith("🎓"):
                pages[under.split()[1]] = board.alt
            elif under.startswith("-# "):
                news += under.splitlines()
            await harness.press(ada, board, "move" if "🎓" in under else rng.choice(board.controls("move")))
        assert "Buildings" in pages["Wood"]
        assert "Buildings" not in pages["Most"]
        assert any("🐳" in line for line in news)
