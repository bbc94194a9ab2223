"""Settlement, by Oleksandr Nevskiy."""

from games.settlement.brain import SettlementBrain
from games.settlement.rules import Settlement

GAME = Settlement
BRAIN = SettlementBrain
