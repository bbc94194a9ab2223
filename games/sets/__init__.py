"""Reads a component file into a playable set, or says where and why it cannot."""

from games.sets.checking import build_set
from games.sets.loader import ExaminedSet, examine_set, load_set, read_file, read_set
from games.sets.problems import SetRefused

__all__ = ["ExaminedSet", "SetRefused", "build_set", "examine_set", "load_set", "read_file", "read_set"]
