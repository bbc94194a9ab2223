"""What the handlers work with."""

import asyncio

import discord
from cachetools import TTLCache

from bot.leagues.service import Leagues
from bot.tables.ai_workers import AiWorkers
from bot.tables.computers import ComputerTurns
from bot.tables.loaded import LoadedTable
from bot.tables.lobby import Invitation
from bot.tables.locks import Locks
from bot.tables.members import Members
from bot.tables.model import Table
from bot.tables.records import Records
from bot.tables.reviews import Reviews
from bot.tables.second_tries import SecondTries
from bot.tables.service import Tables
from bot.ui.delivery.closed_dms import ClosedDms
from bot.ui.delivery.followers import Followers
from bot.ui.delivery.league_runner import LeagueRunner
from bot.ui.delivery.outbox import DeliveryTools
from bot.ui.delivery.sender import MessageSender
from bot.ui.delivery.sync import SyncRequest, TableSync
from bot.ui.limits import Limits
from bot.ui.payloads import PayloadBuilder
from bot.ui.responder import Responder
from bot.ui.snapshot import TableSnapshot

# Quick computer turns are waited for, so that they and the press make one picture.
COMPUTER_WAIT_SECONDS = 0.3


class Services:
    def __init__(
        self, client: discord.Client, tables: Tables, *, direct_messages: bool, painters: int
    ) -> None:
        self.tables = tables
        self.members = Members(tables)
        self.records = Records(tables.store)
        self.payloads = PayloadBuilder(painters)
        self.limits = Limits()
        self.ai_workers = AiWorkers()
        self.computers = ComputerTurns(tables, self.ai_workers)
        self.reviews = Reviews(tables)
        self.second_tries = SecondTries(tables, self.reviews)
        self.followers = Followers()
        self.sender = MessageSender(client, self.payloads, tables.clock)
        # By server, and by the table that was played.
        self.matchmaking, self.rematching = Locks(), Locks()
        self.closed_dms = ClosedDms(tables, self.members, enabled=direct_messages)
        self.sync = TableSync(DeliveryTools(tables, self.sender, self.closed_dms))
        self.leagues = Leagues(tables)
        self.league_runner = LeagueRunner(client, self.leagues, self.sender, self.sync)
        # What somebody asked for in an occupied channel, kept for the thread that they are offered.
        self.postponed: TTLCache[int, Invitation] = TTLCache(1000, 3600)
        # By the message that offered it, the thread that has been opened.
        self.opened_threads: TTLCache[int, int] = TTLCache(1000, 3600)
        self.one_replay = asyncio.Lock()

    async def snapshot(self, table_id: int, responder: Responder) -> TableSnapshot:
        return self.sync.snapshot(await self.tables.read(table_id, responder.actor), responder)

    async def wants_text(self, responder: Responder, table: Table | None = None) -> bool:
        if table and table.options["display"] == "text":
            return True
        return (await self.members.preferences(responder.actor.user_id)).text_mode

    async def publish(self, loaded: LoadedTable, request: SyncRequest) -> None:
        """Show a change that has been committed. Whatever fails from here on, the change stands."""
        await self.computers.wait(loaded.id, COMPUTER_WAIT_SECONDS)
        await self.sync.deliver(loaded, request, saved=not request.repost)

    async def close(self) -> None:
        await self.league_runner.close()
        await self.followers.close()
        await self.reviews.close()
        await self.second_tries.close()
        await self.computers.close()
        await self.sync.close()
        self.ai_workers.close()
        self.payloads.close()
