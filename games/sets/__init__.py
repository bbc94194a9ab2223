"""Reads a component file into a playable set, or says where and why it cannot."""

from games.sets.checking import build_set
from games.sets.loader import load_set, read_set
from games.sets.problems import SetRefused

__all__ = ["SetRefused", "build_set", "load_set", "read_set"]
