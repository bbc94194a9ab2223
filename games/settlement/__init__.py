"""Settlement, by Oleksandr Nevskiy."""

from games.settlement.brain import SettlementStrategy
from games.settlement.rules import Settlement

GAME = Settlement
STRATEGY = SettlementStrategy
