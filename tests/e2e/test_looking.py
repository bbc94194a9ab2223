"""The whole table, What is this?, points, lessons and look-ups in DMs."""

import random

import pytest

from bot.tables.loaded import RECENT_ENTRIES
from bot.ui.markup import escape
from games.registry import house_game
from rendering.registry import presenter_for
from tests.e2e.long_tables.helpers import YAK_AND_LONG, changing, one_is_up, over, panel, sit, skip_to
from tests.support.harness import open_harness
from tests.support.limits import GALLERY


def lessons_on(message):
    return [line.removeprefix("> ") for line in message.text.splitlines() if "🎓" in line]


def at_a_lesson(message):
    return message.control("move")[0].split(":")[3].startswith("l")


async def presenter_at(harness):
    return harness.bot.services.sync.snapshot(await harness.loaded()).presenter("en")


@pytest.mark.parametrize("game", YAK_AND_LONG)
async def test_look_has_the_whole_table_as_one_gallery(tmp_path, game):
    async with open_harness(tmp_path) as harness:
        await sit(harness, game, display="pictures")
        spectator, view = harness.people[4], (await harness.loaded()).match.view(None)
        (look,) = await harness.press(spectator, harness.board(), "look")
        await harness.press(spectator, look, "gallery")
        (gallery,) = [part for part in look.parts if part["type"] == GALLERY]
        pages = (await presenter_at(harness)).whole_table(view)
        assert len(gallery["items"]) == len(look.stored.attachments) == len(pages) > 1


async def test_the_whole_table_in_words_takes_as_many_messages_as_it_needs(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, *_ = await sit(harness, "bitoku", 4)
        view = (await skip_to(harness, lambda loaded: loaded.table.turns > 60)).match.view(0)
        (look,) = await harness.press(ada, harness.board(), "look")
        further = await harness.press(ada, look, "gallery")
        told, presenter = "\n".join(each.text for each in (look, *further)), await presenter_at(harness)
        assert further
        for page in presenter.whole_table(view):
            assert all(escape(line) in told for s in presenter.describe(view, page) for line in s.lines)


@pytest.mark.parametrize("game", YAK_AND_LONG)
async def test_any_piece_of_a_picture_opens_its_card(tmp_path, game):
    async with open_harness(tmp_path) as harness:
        ada, _ = await sit(harness, game)
        await skip_to(harness, lambda loaded: loaded.table.turns > 8)
        presenter, board = await presenter_at(harness), harness.board()
        (what,) = await harness.press(ada, board, "what")
        assert all(escape(meaning) in what.text for _, meaning in presenter.legend())
        cards, pieces = {card.key: card for card in presenter.cards()}, what.controls("piece")
        for piece in (pieces[0], pieces[-1]):
            assert await harness.press(ada, what, piece) == []
            assert escape(cards[piece[1]].text) in what.text
            assert what.controls("piece") == pieces
        await harness.press(ada, what, "look")
        assert what.controls("gallery")
        assert what.controls("piece") == pieces
        (refusal,) = await harness.press(ada, what, (pieces[0][0], "no-such-card"))
        assert "do not recognise" in refusal.text


async def test_rules_and_cards_are_looked_up_in_a_dm(tmp_path):
    card = presenter_for(house_game("yak"), "en").cards()[0]
    async with open_harness(tmp_path) as harness:
        ada = harness.people[0]
        await ada.user.slash("yak card", name=card.name)
        assert escape(card.text) in harness.dms(ada)[-1].text
        await ada.user.slash("yak rules")
        rules = harness.dms(ada)[-1]
        await harness.press(ada, rules, rules.control("rules", "Icons"))
        assert rules.alt


@pytest.mark.parametrize("game", YAK_AND_LONG)
async def test_the_result_is_told_once_and_each_line_opens_into_its_pieces(tmp_path, game):
    async with open_harness(tmp_path) as harness:
        ada, _ = await sit(harness, game)
        match = (await skip_to(harness, over)).match
        presenter, final = await presenter_at(harness), harness.board()
        (points,) = await harness.press(ada, final, "points")
        for seat, score in enumerate(match.game.scores(match.state)):
            assert final.text.count(f"{presenter.who(seat)}: {score.total} ") == 1
            await harness.press(ada, points, points.control("points", presenter.who(seat)))
            told = points.text
            for line in [each for each in points.controls("points") if each[1]]:
                await harness.press(ada, points, line)
                told += points.text
            items = [item for line in presenter.score_items(match.view(None), seat).values() for item in line]
            assert items
            assert all(escape(f"{item.what}: {item.points:+}") in told for item in items)

        (chart,) = await harness.press(ada, final, "chart")
        first, *_, last = chart.text.splitlines()[1:]
        assert first.startswith("Turn 0 (")
        assert last.endswith(f"{presenter.who(1)}: {match.game.scores(match.state)[1].total}")


@pytest.mark.parametrize("game", ["bitoku", "settlement"])
async def test_the_panel_tells_every_move_of_a_solo_rival(tmp_path, game):
    async with open_harness(tmp_path) as harness:
        (ada,) = await sit(harness, game, 1)
        presenter, told = await presenter_at(harness), 0
        for turn in range(2, 8):
            loaded = await skip_to(harness, lambda loaded, turn=turn: loaded.table.turns > turn, seed=turn)
            since = (await panel(harness, ada)).text.partition("Since your last turn")[2]
            for line in presenter.narrate(
                [event for event in loaded.recent[-1].events if event.seat is None]
            ):
                assert escape(line) in since
                told += 1
        assert told >= 3


async def test_a_panel_that_cannot_hold_all_that_happened_says_so_and_offers_the_log(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, _ = await sit(harness, "yak")
        await skip_to(harness, lambda loaded: loaded.table.turns > 4)
        assert not (await panel(harness, ada)).controls("log")
        await skip_to(harness, lambda loaded: loaded.table.log_length > RECENT_ENTRIES + 5)
        async with changing(harness) as loaded:
            loaded.table.seats[0].seen = 0
        shown = await panel(harness, ada)
        (log,) = await harness.press(ada, shown, "log")
        assert "More has happened than fits here" in shown.text
        assert log.text.splitlines()[-1] in shown.text


async def test_a_solo_rivals_score_is_in_the_panel_the_result_and_the_chart(tmp_path):
    async with open_harness(tmp_path) as harness:
        (ada,) = await sit(harness, "bitoku", 1)
        presenter = await presenter_at(harness)
        rival = presenter.rival_score((await harness.loaded()).match.view(0))
        assert f"{rival.name} would have {rival.score.total}." in (await panel(harness, ada)).text

        match = (await skip_to(harness, over)).match
        rival, final = presenter.rival_score(match.view(0)), harness.board()
        assert match.game.winners(match.state) == []
        assert final.text.index(f"**{rival.name}: {rival.score.total} points") < final.text.index(
            "**🦊 Ada: "
        )
        assert "🥈" not in final.text
        (chart,) = await harness.press(ada, final, "chart")
        assert chart.text.endswith(f", {rival.name}: {rival.score.total}")
        (points,) = await harness.press(ada, final, "points")
        await harness.press(ada, points, points.control("points", rival.name))
        assert f"### {rival.name}: {rival.score.total} points" in points.text


async def test_a_lesson_comes_before_its_choice_survives_undo_and_can_be_read_again(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, rng, read = harness.people[0], random.Random(1), []
        await harness.slash(ada, "settings", text_mode=True)
        await harness.slash(ada, "yak tutorial")
        board = harness.board()
        first, press = lessons_on(board), board.control("move")
        await harness.press(ada, board, press)
        second = lessons_on(harness.board())
        await harness.press(ada, board, press)
        await harness.restart()
        assert first != second == lessons_on(harness.board()), "a double press passes over no lesson"
        read += first

        while True:
            here = []
            while at_a_lesson(harness.board()):
                here += lessons_on(harness.board())
                await harness.press(ada, harness.board(), "move")
            read += here
            assert not lessons_on(harness.board())
            public = one_is_up(await harness.loaded())
            await harness.move(rng)
            if here and public and harness.board().controls("undo"):
                break
        await harness.press(ada, harness.board(), "undo")
        assert lessons_on(harness.board()) == here
        assert not at_a_lesson(harness.board())

        (lessons,) = await harness.press(ada, harness.board(), "lessons")
        again = lessons_on(lessons)
        while earlier := [each for each in lessons.controls("lessons") if each[2] == "Earlier"]:
            await harness.press(ada, lessons, earlier[0])
            again = lessons_on(lessons) + again
        assert again == read


async def test_lessons_can_be_skipped_and_only_by_the_learner(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, ben, *_ = harness.people
        await harness.slash(ada, "yak tutorial")
        skip = harness.board().control("move", "Skip")
        assert "no seat" in (await harness.press(ben, harness.board(), skip))[0].text
        await harness.press(ada, harness.board(), skip)
        assert not at_a_lesson(harness.board())
