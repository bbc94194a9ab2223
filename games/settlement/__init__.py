"""Settlement, by Oleksandr Nevskiy."""

from games.settlement.ai.player import SettlementStrategy
from games.settlement.game import Settlement

GAME = Settlement
STRATEGY = SettlementStrategy
COMPLEXITY = 2
BASE_EDITION = 2
