"""How figures are worked out and printed."""

import math
import os
import platform
import sqlite3
from pathlib import Path


def percentile(values, share):
    """By nearest rank, so it is always a value that was measured."""
    return sorted(values)[max(0, math.ceil(share * len(values)) - 1)]


def ms(seconds):
    return "never" if seconds == math.inf else f"{seconds * 1000:.0f} ms"


def verdict(met):
    return "met" if met else "MISSED"


def print_table(head, rows):
    lines = [[str(cell) for cell in line] for line in (head, *rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        print("  " + "  ".join(map(str.ljust, line, widths)).rstrip(), flush=True)


def hardware():
    described = Path("/proc/cpuinfo").read_text().splitlines()
    names = (line.partition(":")[2].strip() for line in described if line.startswith("model name"))
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 1e9
    return (
        f"{next(names, platform.machine())}, {len(os.sched_getaffinity(0))} cores, {memory:.0f} GB, "
        f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, "
        f"load average {os.getloadavg()[0]:.1f} at the start"
    )
