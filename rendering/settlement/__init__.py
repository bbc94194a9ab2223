"""Settlement's pictures and words."""

from rendering.settlement.presenter import SettlementPresenter

PRESENTER = SettlementPresenter
