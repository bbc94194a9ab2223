"""/settlement"""

from bot.app.client import Tableside
from cogs._game import GameCog


class Settlement(GameCog):
    game = "settlement"


async def setup(bot: Tableside) -> None:
    await bot.add_cog(Settlement(bot))
