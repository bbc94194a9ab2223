"""The bot in a process of its own, watched through Linux's /proc."""

import asyncio
import os
import signal
import sys
from collections import deque
from contextlib import suppress
from pathlib import Path

from tests.loopback.standin import TOKEN
from tests.loopback.waiting import PATIENCE, until

ROOT = Path(__file__).parents[2]
DATABASE = "tableside.db"


def _proc(pid, name):
    try:
        return Path(f"/proc/{pid}/{name}").read_text()
    except OSError:
        return ""


def _status(pid):
    """The fields of /proc/PID/stat that follow the name."""
    return _proc(pid, "stat").rpartition(")")[2].split()


def is_alive(pid):
    return _status(pid)[:1] not in ([], ["Z"])


def megabytes(pid, field="VmRSS", file="status"):
    lines = (line.split() for line in _proc(pid, file).splitlines())
    return sum(int(line[1]) for line in lines if line[0] == f"{field}:") * 1024 / 1e6


def environment_for(folder):
    """Keeps the bot away from the host's own settings."""
    inherited = {k: v for k, v in os.environ.items() if not k.upper().startswith(("DISCORD", "TABLESIDE"))}
    ours = {"PYTHONPATH": str(ROOT), "DISCORD_TOKEN": TOKEN, "TABLESIDE_DATABASE": str(folder / DATABASE)}
    return inherited | ours


class Process:
    def __init__(self, child):
        self._child = child
        self.pid = child.pid
        self.lines = deque(maxlen=2000)
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def launch(cls, discord, folder, *arguments, module="tests.loopback.redirected", **settings):
        """Redirected to the stand-in."""
        child = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", module, str(discord.port), *arguments),
            cwd=folder,
            env=environment_for(folder) | settings,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        return cls(child)

    async def _read(self):
        async for line in self._child.stdout:
            self.lines.append(line.decode(errors="replace").rstrip())

    @property
    def output(self):
        return "\n".join(self.lines)

    @property
    def running(self):
        return self._child.returncode is None

    async def connect(self, discord):
        await until(lambda: discord.gateway.connected or not self.running, "the bot to connect")
        assert self.running, self.output

    def children(self):
        pids = (int(name) for name in os.listdir("/proc") if name.isdigit())  # noqa: PTH208
        return [pid for pid in pids if _status(pid)[1:2] == [str(self.pid)] and is_alive(pid)]

    def _spawned(self, *, nicer):
        """Without multiprocessing's own bookkeeper."""
        spawned = (pid for pid in self.children() if "spawn_main" in _proc(pid, "cmdline"))
        return [pid for pid in spawned if (_status(pid)[16:17] != _status(self.pid)[16:17]) == nicer]

    def workers(self):
        """Those that think, which they do at a lower priority."""
        return self._spawned(nicer=True)

    def painters(self):
        return self._spawned(nicer=False)

    def proportional_megabytes(self):
        """What the processes hold now, with each shared page counted once: the font is mapped many times."""
        return sum(megabytes(pid, "Pss", "smaps_rollup") for pid in (self.pid, *self.children()))

    def cpu_seconds(self, *, with_children=True):
        """A child that has ended is counted with its parent."""
        own = _status(self.pid)[11 : 15 if with_children else 13]
        others = [ticks for pid in self.children() if with_children for ticks in _status(pid)[11:13]]
        return sum(map(int, own + others)) / os.sysconf("SC_CLK_TCK")

    async def finish(self):
        """The exit code, once the process and all that share its output have gone."""
        async with asyncio.timeout(PATIENCE):
            await asyncio.shield(self._reader)
            return await self._child.wait()

    async def stop(self, how=signal.SIGTERM):
        if self.running:
            with suppress(ProcessLookupError):
                os.kill(self.pid, how)
        return await self.finish()
