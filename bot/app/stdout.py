"""Giving up on an output that cannot be written."""

import os
import sys


def discard_output() -> None:
    """Python would try the rest again as it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
