"""/yak"""

from bot.app.client import Tableside
from cogs._game import GameCog


class YakCog(GameCog):
    game = "yak"


async def setup(bot: Tableside) -> None:
    await bot.add_cog(YakCog(bot))
