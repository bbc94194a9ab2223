"""What the queries are given to run their SQL with."""

from collections.abc import Sequence
from typing import Any

import aiosqlite

Row = tuple[Any, ...]


class Transaction:
    """Each call is one trip to the connection's thread. Outside this package, it is only passed on."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, *values: object) -> list[Row]:
        return [tuple(row) for row in await self._connection.execute_fetchall(sql, values)]

    async def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row, or None if there is no row."""
        rows = await self.run(sql, *values)
        return rows[0][0] if rows else None

    async def run_for_each(self, sql: str, rows: Sequence[Sequence[object]]) -> None:
        if rows:
            await self._connection.executemany(sql, rows)
