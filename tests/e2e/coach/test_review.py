import asyncio
import multiprocessing
import re
import sqlite3
from contextlib import closing

import pytest

from bot.tables import reviews
from tests.e2e.coach.helpers import DAY, play_quickly, rows, short_game
from tests.support.harness import open_harness


@pytest.fixture
def made(monkeypatch):
    """The seat and the skipped turns of each review that a worker is asked for."""
    asked, make_review = [], reviews.make_review

    def counted(stored, seat, skipped, report):
        asked.append((seat, list(skipped)))
        return make_review(stored, seat, skipped, report)

    monkeypatch.setattr(reviews, "make_review", counted)
    return asked


async def test_only_a_game_that_is_over_for_good_is_reviewed_and_an_onlooker_gets_the_chart(tmp_path, made):
    async with open_harness(tmp_path) as harness:
        ada, ben, cy, dee, _ = harness.people
        await harness.start("yak", display="text")
        await play_quickly(harness, 1, turns=7)
        for control in ("review:1", "review:1:1", "try-again:1:0"):
            (refused,) = await harness.press(ada, harness.board(), (control, None))
            assert "once the game is over" in refused.text
        assert "once the game is over" in (await harness.slash(ada, "table review"))[0].text
        for each in (ada, ben):
            await harness.slash(each, "table end")

        for onlooker in (cy, dee):
            (chart,) = await harness.press(onlooker, harness.board(), "review")
            assert re.search(r"Turn 7 \(Day .*\): 🦊 Ada: \d+%, 🐳 Ben: \d+%", chart.text)
            assert "You did not play" in chart.text
            assert not chart.controls()
        assert made == [(-1, [])]


@pytest.mark.long
async def test_a_game_that_can_be_brought_back_is_not_reviewed(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.ui.timers.LONGEST_SLEEP", 1000 * DAY)
    async with open_harness(tmp_path) as harness:
        await harness.start("yak", display="text", rated="off")
        await harness.advance(31 * DAY)
        assert (await harness.loaded()).table.status == "put-away"
        assert "once the game is over" in (await harness.slash(harness.people[0], "table review"))[0].text
        assert not await rows(harness, "SELECT * FROM reviews")


@pytest.mark.long
async def test_a_review_shows_its_progress_is_made_once_and_is_kept_until_forgetting(
    tmp_path, made, monkeypatch
):
    monkeypatch.setattr("bot.tables.review_workers.REPORT_EVERY", 0.1)
    async with open_harness(tmp_path) as harness:
        ada, ben, *_ = harness.people
        final, since = await short_game(harness), len(harness.requests)
        # From two messages, so that neither is dropped as the second half of a double tap.
        other = harness.private(ada)[-1]
        await harness.at_once([(ada, message, final.control("review")) for message in (final, final, other)])
        (review,) = [each for each in harness.private(ada) if "Review" in each.text]
        shown = [int(n) for r in harness.requests[since:] for n in re.findall(r"[▰▱] (\d+)%", str(r.json))]
        assert len(set(shown)) > 3
        assert shown == sorted(shown)
        assert "Your costliest turn" in review.text

        await harness.restart()
        first, *_ = review.controls("review")
        await harness.press(ada, review, first)
        assert f"cost about {first[2].removeprefix('−')}" in review.text
        assert "Your turn:" in review.text
        assert "Better:" in review.text
        harness.locales[ada.id] = "es"
        (again,) = await harness.slash(ada, "table review")
        assert "Análisis" in again.text
        assert len(made) == 1

        (question,) = await harness.slash(ada, "forget-me")
        await harness.press(ada, question, "forget")
        assert not await rows(harness, "SELECT * FROM reviews")
        (refused,) = await harness.press(ben, final, ("try-again:1:3", None))
        assert "not in your review" in refused.text


@pytest.mark.long
async def test_a_review_is_made_after_a_restart_and_after_its_worker_has_died(tmp_path, monkeypatch):
    attempts, make_review = [], reviews.make_review

    async def unlucky(stored, seat, skipped, report):
        def kill(share):
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()

        others = set(multiprocessing.active_children())
        attempts.append(seat)
        return await make_review(stored, seat, skipped, kill if len(attempts) == 1 else report)

    monkeypatch.setattr(reviews, "make_review", unlucky)
    async with open_harness(tmp_path) as harness:
        ada, final = harness.people[0], await short_game(harness, turns=7)
        await harness.bot.services.followers.close()
        await harness.bot.services.reviews.close()
        (review,) = await harness.press(ada, final, "review")
        assert "0%" in review.text
        await harness.restart()
        await harness.advance(60)
        assert len(attempts) == 2
        await harness.press(ada, review, review.control("review", "Refresh"))
        assert "Chance to win" in review.text
        assert len(attempts) == 2


@pytest.mark.long
async def test_the_queue_is_bounded_holds_up_no_press_and_owns_up_to_a_failure(tmp_path, monkeypatch):
    async def failing(*_):
        await released.wait()
        raise ZeroDivisionError

    released = asyncio.Event()
    monkeypatch.setattr(reviews, "make_review", failing)
    monkeypatch.setattr(reviews, "MAX_QUEUED", 3)
    async with open_harness(tmp_path) as harness:
        ada, ben, cy, *_ = harness.people
        finals = [await short_game(harness, turns=1) for _ in range(3)]

        async def ask(member, final):
            answered = len(harness.bot.press_seconds)
            await harness.send_press(member, final, final.control("review"))
            while len(harness.bot.press_seconds) == answered:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
            return harness.private(member)[-1]

        with harness.not_waiting():
            asked = [await ask(ada, final) for final in finals] + [await ask(ben, finals[0])]
            assert "0%" in asked[0].text
            assert "Waiting for 1 other review" in asked[1].text
            assert "already waiting for 2 reviews" in asked[2].text
            assert "Waiting for 2 other reviews" in asked[3].text
            assert "Too many reviews" in (await ask(cy, finals[0])).text
        released.set()
        await harness.env.settle()
        assert all("could not be made" in asked[index].text for index in (0, 1, 3))
        assert not await rows(harness, "SELECT * FROM reviews")


@pytest.mark.long
async def test_a_game_is_reviewed_after_its_channel_has_moved_on(tmp_path):
    async with open_harness(tmp_path) as harness:
        ada, _, cy, *_ = harness.people
        await short_game(harness, turns=4)
        await harness.start("settlement", display="text")
        remark, review = await harness.slash(cy, "table review")
        assert ("last game that ended" in remark.text, "Yak · Review" in review.text) == (True, True)

        elsewhere = harness.guild.create_text_channel("elsewhere")
        (history,) = await harness.slash(cy, "history", elsewhere, player=ada)
        (review,) = await harness.press(cy, history, "review")
        assert "You did not play" in review.text
        (history,) = await harness.slash(ada, "history", elsewhere)
        (result,) = await harness.press(ada, history, "result")
        (review,) = await harness.press(ada, result, "review")
        assert "judged" in review.text


@pytest.mark.long
async def test_a_stand_ins_turns_are_not_held_against_the_player(tmp_path, made):
    async with open_harness(tmp_path) as harness:
        ada, ben, *_ = harness.people
        await harness.start("settlement", display="text", rated="off")
        await harness.play(until=lambda loaded: loaded.table.turns > 3)
        await harness.confirm(ben, await harness.slash(ben, "table leave"))
        left = (await harness.loaded()).table.turns
        await harness.play(until=lambda loaded: loaded.table.turns > 9)
        await harness.slash(ada, "table end")
        (review,) = await harness.press(ben, harness.board(), "review")
        ((seat, skipped),) = made
        assert seat == 1
        assert len(skipped) >= 2
        assert min(skipped) <= left
        assert re.search("[12] of your moves w[a-z]+ judged", review.text)


@pytest.mark.long
async def test_a_stored_review_that_cannot_be_read_is_made_again(tmp_path, made):
    async with open_harness(tmp_path) as harness:
        final = await short_game(harness, turns=4)
        await harness.press(harness.people[2], final, "review")
        with closing(sqlite3.connect(tmp_path / "tableside.db")) as db, db:
            db.execute("UPDATE reviews SET record = substr(record, 1, 20)")
        (chart,) = await harness.press(harness.people[2], final, "review")
        assert ("Chance to win" in chart.text, len(made)) == (True, 2)
