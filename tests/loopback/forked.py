"""The bot as a fork of a process that has already loaded it, for runs of many restarts."""

import asyncio
import multiprocessing
import os

from tests.loopback.process import Process, environment_for
from tests.loopback.waiting import until

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["tests.loopback.warmed"])


def _run(*arguments):
    # Only the fork server should pay for this import.
    from tests.loopback.warmed import run_bot

    run_bot(*arguments)


class _Child:
    """As much of asyncio's subprocess as `Process` uses."""

    def __init__(self, process, stdout):
        self._process = process
        self.pid = process.pid
        self.stdout = stdout

    @property
    def returncode(self):
        return self._process.exitcode

    async def wait(self):
        await until(lambda: self.returncode is not None, "the bot to exit")
        return self.returncode


async def fork_bot(discord, folder):
    reading, writing = _CONTEXT.Pipe(duplex=False)
    process = _CONTEXT.Process(target=_run, args=(discord.port, folder, environment_for(folder), writing))
    await asyncio.to_thread(process.start)
    writing.close()
    stdout = asyncio.StreamReader()
    await asyncio.get_running_loop().connect_read_pipe(
        lambda: asyncio.StreamReaderProtocol(stdout), os.fdopen(os.dup(reading.fileno()), "rb")
    )
    reading.close()
    return Process(_Child(process, stdout))
