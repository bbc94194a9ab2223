"""Bitoku's pictures and words."""

from rendering.bitoku.presenter import BitokuPresenter

PRESENTER = BitokuPresenter
