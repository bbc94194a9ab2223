"""Settlement, by Oleksandr Nevskiy."""

from games.settlement.ai.baseline.player import SettlementBaseline
from games.settlement.ai.hints import SettlementAdviser
from games.settlement.ai.player import SettlementStrategy
from games.settlement.game import Settlement

GAME = Settlement
STRATEGY = SettlementStrategy
BASELINE = SettlementBaseline
ADVISER = SettlementAdviser
COMPLEXITY = 2
BASE_EDITION = 2
