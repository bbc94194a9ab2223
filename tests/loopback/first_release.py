"""The first release, taken from git's history, to run against the stand-in beside today's code."""

import asyncio
import io
import os
import subprocess
import sys
import tarfile

from tests.loopback.process import ROOT

COMMIT = "76624e7"
_SEED = """
import asyncio, pathlib, sys
from tests.loopback.seeding import Plan, seed
print(*asyncio.run(seed(pathlib.Path(sys.argv[1]), {plans!r}, first={first})))
"""


def unpack_first_release(folder):
    archive = subprocess.run(["git", "archive", COMMIT], cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")
    return folder


async def seed_with(source, path, plans, *, first=0):
    """As `seeding.seed` does it in that copy of the source, and so in its format."""
    printed = await asyncio.to_thread(
        subprocess.check_output,
        [sys.executable, "-c", _SEED.format(plans=list(plans), first=first), path],
        cwd=source,
        env=os.environ | {"PYTHONPATH": str(source)},
    )
    return [int(table_id) for table_id in printed.split()]
