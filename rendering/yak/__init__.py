"""Yak's pictures and words."""

from rendering.yak.presenter import YakPresenter

PRESENTER = YakPresenter
