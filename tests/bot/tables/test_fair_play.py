"""Whatever one player does alone, a rated game gives them a rated result, and waits no longer than it must.

The dodger presses, commands and waits at random, and the bot goes down now and then. The others play at once,
agree to nothing but replacing the dodger, and never resume a pause. The bounds are the documented ones.
"""

import random
from collections import Counter
from contextlib import suppress
from functools import partial

import pytest

from bot.storage import people
from bot.storage.store import Store
from bot.tables import clocks, endings, holidays, idle, lobby, pauses, play, proposals, seating, waits
from bot.tables.component_sets import ComponentSets
from bot.tables.members import Members
from bot.tables.model import Actor, Refused
from bot.tables.preferences import Preferences
from bot.tables.service import Tables
from bot.tables.turns import apply_option
from tests.support.playing import GAMES

MINUTE, HOUR, DAY = 60, 3600, 86400
# Options, and then start, increment, cap, pause allowance and holiday allowance.
RULES = [
    ({"pace": "live"}, 15 * MINUTE, 15 * MINUTE, 15 * MINUTE, 10 * MINUTE, 0),
    ({"limit": "bank-live"}, 20 * MINUTE, 2 * MINUTE, 30 * MINUTE, 10 * MINUTE, 0),
    ({"limit": "hour"}, HOUR, HOUR, HOUR, HOUR, 28 * DAY),
    ({"limit": "bank-fast"}, DAY, 4 * HOUR, 2 * DAY, 12 * HOUR, 28 * DAY),
    ({}, 3 * DAY, 3 * DAY, 3 * DAY, 12 * HOUR, 28 * DAY),
]
TIME_TO_FINISH = 5 * MINUTE
STEPS = 40


class Trial:
    """The dodger has the first seat."""

    def __init__(self, store, seed):
        self.store, self.rng, self.now = store, random.Random(seed), 1_800_000_000.0
        self.options, self.start, self.increment, self.cap, self.pause, self.holiday = RULES[
            seed % len(RULES)
        ]
        self.tables = Tables(store, ComponentSets(None), lambda: self.now)
        self.dodger = Actor(1, "Dodger", "en", 1, 1, manager=self.rng.random() < 0.5)
        self.others = [Actor(user, "Other", "en", 1, 1) for user in range(2, self.rng.choice([3, 3, 4, 5]))]
        # By turn, the seconds that the running bot spent waiting for the dodger, or paused.
        self.held = Counter()
        self.paused_for = self.holiday_for = 0
        self.gave_up = False

    async def open(self, game):
        options = self.options | {"timeout": self.rng.choice(["vote", "stand-in"])}
        self.id = (await self.tables.open(self.dodger, lobby.Invitation(game, options))).id
        async with self.tables.change(self.id) as loaded:
            for other in self.others:
                lobby.join(loaded, other)
            self.tables.start(loaded, self.dodger)
        self.read_turn = partial(self.tables.saved_state, "turns", self.id)

    async def act(self, actor, action, *args):
        async with self.tables.change(self.id, actor) as loaded:
            if pending := action(loaded, actor, *args):
                await pending

    def move(self, loaded, actor):
        seat = loaded.require_seat(actor)
        decision = loaded.match.decision(seat)
        play.move(
            loaded,
            actor,
            loaded.table.seats[seat].token,
            self.rng.randrange(len(decision.offered) or 1) if decision else 0,
        )

    async def undo(self, loaded, actor):
        token = loaded.table.seats[loaded.require_seat(actor)].token
        target = play.undo_target(loaded, actor, token, whole_turn=True)
        play.undo(loaded, actor, await self.tables.saved_state("undo", self.id, target))

    async def answer_votes(self, loaded, actor):
        person = loaded.table.person_of(actor.user_id)
        for proposal in [each for each in loaded.table.proposals if person in each.undecided]:
            agree = actor is self.dodger or (proposal.kind, proposal.seat) == ("replace", 0)
            await proposals.vote(loaded, actor, proposal.number, agree, self.read_turn)

    async def change_settings(self):
        members = Members(self.tables)
        quiet = {"quiet_from": self.rng.randrange(24), "quiet_until": self.rng.randrange(24)}
        chosen = Preferences(
            self.rng.choice(["none", "dm"]), holidays=(await members.preferences(1)).holidays, **quiet
        )
        await members.set_preferences(
            1, holidays.with_holiday(chosen, self.rng.choice([0, 0, 1, 9, 20]), self.now)
        )

    async def outage(self):
        await self.tables.uptime.save()
        await self.tables.uptime.save(stopping=True)
        before = clocks.time_left(await self.tables.read(self.id), 0)
        self.now += self.cap * self.rng.uniform(0.1, 3)
        self.tables = Tables(self.store, self.tables.sets, self.tables.clock)
        assert clocks.time_left(await self.tables.read(self.id), 0) == pytest.approx(before, abs=0.01)

    async def dodge(self):
        act, read, friend = partial(self.act, self.dodger), self.read_turn, Actor(9, "Friend", "en", 1, 1)
        choices = [
            (10, lambda: self.wait(self.cap * self.rng.uniform(0, 0.7))),
            (8, lambda: act(self.move)),
            (5, lambda: act(self.undo)),
            (5, lambda: act(proposals.propose_pause, read)),
            (3, lambda: act(pauses.resume)),
            (2, lambda: act(seating.reclaim)),
            (2, self.change_settings),
            (2, self.outage),
            (1, lambda: act(proposals.propose_hint, read)),
            (1, lambda: act(proposals.propose_take_back, read)),
            (1, lambda: act(proposals.propose_end, read)),
            (1, lambda: act(proposals.propose_replace, None, None, read)),
            (1, lambda: act(proposals.propose_hand_over, friend, read)),
            (1, lambda: act(self.answer_votes)),
            (1, lambda: act(endings.take_win)),
            (1, lambda: act(lambda *both: waits.nudge(*both) and None)),
            (1, lambda: act(lobby.set_option, "rated", "off", self.tables.sets)),
            (0.3, lambda: act(seating.leave)),
            (0.2, lambda: act(seating.resign)),
        ]
        weights, actions = zip(*choices, strict=True)
        with suppress(Refused):
            await self.rng.choices(actions, weights)[0]()

    async def others_react(self):
        """Returns the table once it waits for the dodger. A vote on their seat ends in the next call."""
        loaded = await self.tables.read(self.id)
        if loaded.table.status == "put-away":
            await self.act(self.others[0], idle.bring_back)
            self.held.clear()
        asked = {person for proposal in loaded.table.proposals for person in proposal.undecided}
        for other in self.others:
            if loaded.table.person_of(other.user_id) in asked:
                with suppress(Refused):
                    await self.act(other, self.answer_votes)
        if loaded.table.options["timeout"] == "vote" and 0 in clocks.overdue_seats(loaded):
            with suppress(Refused):
                await self.act(self.others[0], proposals.propose_replace, 1, None, self.read_turn)
        async with self.tables.change(self.id) as loaded:
            table = loaded.table
            self.gave_up |= table.seats[0].person is None
            while not table.paused and (up := [seat for seat in loaded.waiting if table.user_at(seat) != 1]):
                apply_option(loaded, up[0], self.rng.choice(loaded.match.options(up[0])), by_hand=False)
                if table.seats[0].person is None and up[0] == 0 and 0 not in loaded.waiting:
                    break
        return loaded

    async def wait(self, seconds):
        until, stuck = self.now + seconds, 0
        while self.now < until and (loaded := await self.others_react()).table.is_open:
            if loaded.table.seats[0].person is None and not loaded.table.paused:
                return
            voting = any(proposal.kind == "replace" for proposal in loaded.table.proposals)
            step = 0 if voting else max(0, min(until, loaded.due_at) - self.now)
            if loaded.table.paused:
                self.paused_for += step
            elif self.holiday and loaded.preferences_of(1).holiday_until(self.now):
                self.holiday_for += step
            else:
                self.held[loaded.table.turns] += step
            self.now += step
            await self.tables.attend_to(self.id)
            stuck = 0 if step else stuck + 1
            assert stuck < 5, "a timer or a vote stays due"
            self.check_time(loaded.table.turns)

    def check_time(self, turn):
        assert self.paused_for <= self.pause + 1
        assert self.holiday_for <= self.holiday + 1
        assert self.held[turn] <= self.cap + TIME_TO_FINISH + 1
        # The dodger is waited for in at most every turn, and each earns one increment.
        assert self.held.total() <= self.start + turn * (self.increment + TIME_TO_FINISH) + 1


async def run_trial(folder, game, seed):
    async with Store(folder / f"{game}-{seed}.db") as store:
        trial = Trial(store, seed)
        await trial.open(game)
        for _ in range(STEPS):
            await trial.dodge()
            assert (await trial.others_react()).table.rated
        await trial.wait(trial.cap + trial.pause + trial.holiday + HOUR)
        async with trial.tables.change(trial.id) as loaded:
            assert loaded.match.over or loaded.table.seats[0].person is None, "silence costs the seat"
            while loaded.table.is_open:
                seat = loaded.waiting[0]
                apply_option(loaded, seat, trial.rng.choice(loaded.match.options(seat)), by_hand=False)
        ratings = [
            await store.read(people.rating, 1, game, each.user_id) for each in (trial.dodger, *trial.others)
        ]
        assert [rating.games for rating in ratings] == [1] * len(ratings)
        if trial.gave_up:
            assert loaded.table.seats[0].rating.after < 1000
            assert ratings[0].mu < min(rating.mu for rating in ratings[1:])


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr("bot.tables.service.fresh_seed", lambda: 7)


@pytest.mark.parametrize("seed", range(len(RULES)))
async def test_nobody_alone_avoids_a_rated_result_or_holds_the_table(tmp_path, seed):
    await run_trial(tmp_path, "yak", seed)


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
async def test_nor_in_many_more_sequences(tmp_path, game):
    for seed in range(50):
        await run_trial(tmp_path, game, seed)


def refill_at_each_press(monkeypatch):
    pressed = play._was_active

    def refilling(loaded, actor, seat, *, begun):
        pressed(loaded, actor, seat, begun=begun)
        loaded.table.seats[seat].clock = None

    monkeypatch.setattr(play, "_was_active", refilling)


def pause_for_free(monkeypatch):
    monkeypatch.setattr(pauses, "_end_short_pause", lambda loaded: setattr(loaded.table, "short_pause", None))


def managers_decide(monkeypatch):
    monkeypatch.setattr("bot.tables.loaded.LoadedTable.is_referee", lambda _, actor: actor.manager)


@pytest.mark.long
@pytest.mark.parametrize("plant", [refill_at_each_press, pause_for_free, managers_decide])
async def test_a_planted_loophole_is_found(tmp_path, monkeypatch, plant):
    async def search():
        for seed in range(50):
            await run_trial(tmp_path, "yak", seed)

    plant(monkeypatch)
    with pytest.raises(AssertionError):
        await search()
