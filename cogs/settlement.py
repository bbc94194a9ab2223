"""/settlement"""

from bot.app.client import Tableside
from cogs._game import GameCog


class SettlementCog(GameCog):
    game = "settlement"


async def setup(bot: Tableside) -> None:
    await bot.add_cog(SettlementCog(bot))
