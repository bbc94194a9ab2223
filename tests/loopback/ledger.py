"""Checks the database against what the players saw, by playing their presses on a copy of each game."""

import re
import time

from bot.storage import history
from bot.storage.transaction import Transaction
from bot.tables import persistence
from bot.tables.component_sets import ComponentSets
from bot.ui.delivery.record import read_delivery
from bot.ui.messages.alerts import with_names
from bot.ui.messages.board import table_message
from bot.ui.messages.parts import Buttons, Menu, Text
from bot.ui.payloads import fit
from bot.ui.snapshot import TableSnapshot
from tests.loopback.party import NOT_TAKEN, TAKEN
from tests.support.playing import probe


class _Account:
    """One table. Where a computer sits, only the log and the tokens can be followed."""

    def __init__(self, party, loaded, log):
        self.party = party
        self.match = None if any(seat.computer for seat in loaded.table.seats) else loaded.match
        self.log = log
        self.spent = set()

    def _apply(self, match, seat, interaction):
        target = interaction.custom_id.split(":")[3]
        if target.startswith("c"):
            option = match.game.common_options(match.state)[int(target[1:])]
        else:
            option = match.decision(seat).offered[int(interaction.value or target)]
        match.apply(seat, option, hold_turn=True)

    def check(self, loaded, log, presses):
        """Returns how many moves were confirmed. Only the last press may have been left in doubt."""
        where = f"table {loaded.id} ({loaded.table.game})"
        assert self.party.highest_token <= loaded.table.serial, (
            f"{where} showed a decision that is not stored"
        )
        assert log[: len(self.log)] == self.log, f"{where} has lost part of its log"
        probe(loaded.table.game).check_invariants(loaded.match.game, loaded.match.state)
        self.log = log
        assert {key for press in presses for key in press.said} <= {*TAKEN, *NOT_TAKEN}
        moves = [press for press in presses if press.is_move and not press.refused]
        for press in moves if self.match else ():
            interaction = press.interaction
            _, _, token, target = interaction.custom_id.split(":")
            seat = loaded.table.seat_of(interaction.user_id)
            # A shared button may be pressed again with another choice.
            decision = (seat, token, target if target.startswith("c") else "")
            in_doubt = not press.confirmed
            assert not in_doubt or press is moves[-1], f"{where} never answered {interaction.custom_id}"
            if decision in self.spent or (in_doubt and self.match.state == loaded.match.state):
                continue
            self.spent = {decision, *(each for each in self.spent if each[:2] != decision[:2])}
            self._apply(self.match, seat, interaction)
        if self.match:
            assert self.match.state == loaded.match.state, f"{where} is not what its players' moves make it"
        return sum(press.confirmed for press in moves)


class _Queries:
    """A transaction that never yields, so that no player presses while the books are checked."""

    def __init__(self, connection):
        self._connection = connection

    async def run(self, sql, *values):
        return self._connection.execute(sql, values).fetchall()

    value = Transaction.value


def _read(db, query, *arguments):
    try:
        query(_Queries(db), *arguments).send(None)
    except StopIteration as finished:
        return finished.value


def _without_times(texts):
    """A deadline moves with each outage, and a short one is shown only with the next edit."""
    return [re.sub(r"<t:\d+", "", text) for text in texts]


class Ledger:
    def __init__(self, venue):
        self.confirmed = 0
        self._venue = venue
        with venue.reading() as db:
            self._accounts = [_Account(party, *self._load(db, party)) for party in venue.parties]

    def _load(self, db, party):
        loaded = _read(db, persistence.load, party.table_id, time.time())
        return loaded, _read(db, history.read_log, party.table_id)

    def logs(self):
        with self._venue.reading() as db:
            return [_read(db, history.read_log, party.table_id) for party in self._venue.parties]

    def audit(self):
        """Every move that was shown is stored once, and none that was refused. Returns the presses."""
        checked = []
        with self._venue.reading() as db:
            assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            for account in self._accounts:
                presses = account.party.take_presses()
                self.confirmed += account.check(*self._load(db, account.party), presses)
                checked += presses
        return checked

    async def check_boards(self, seconds=60):
        """With no press from anyone, each channel's board comes to say what the database does."""
        await self._venue.settle(seconds)
        for party in self._venue.parties:
            with self._venue.reading() as db:
                loaded, _ = self._load(db, party)
            snapshot = TableSnapshot(loaded, read_delivery(loaded.delivery, loaded.table.channel_id))
            message = table_message(snapshot, ComponentSets(None))
            parts = fit(with_names(message, loaded.table, snapshot.delivery.board.pinged).parts)
            ids = {part.id for part in parts if isinstance(part, Menu) and part.items}
            ids |= {
                b.id for part in parts if isinstance(part, Buttons) for b in part.buttons if not b.disabled
            }
            assert {custom_id for custom_id, _ in party.board.controls()} == ids
            texts = [part.markup for part in parts if isinstance(part, Text) and part.markup]
            assert _without_times(party.board.texts) == _without_times(texts), (party.board.texts, texts)
