"""Small things that the bot remembers about itself."""

from bot.storage.transaction import Transaction


async def recall(db: Transaction, name: str) -> str | None:
    value: str | None = await db.value("SELECT value FROM facts WHERE name = ?", name)
    return value


async def remember(db: Transaction, name: str, value: str) -> None:
    await db.run("INSERT OR REPLACE INTO facts VALUES (?, ?)", name, value)
