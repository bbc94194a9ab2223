"""/bitoku"""

from bot.app.client import Tableside
from cogs._game import GameCog


class BitokuCog(GameCog):
    game = "bitoku"


async def setup(bot: Tableside) -> None:
    await bot.add_cog(BitokuCog(bot))
