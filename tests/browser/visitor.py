"""The demo in its own process, and somebody at it who has a mouse and a keyboard and never scrolls."""

import itertools
import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from tests.support.limits import walk
from tests.support.required import cannot_run

ROOT = Path(__file__).parents[2]
DESKTOP = {"width": 1280, "height": 720}
PHONE = {"width": 390, "height": 780}
QUIET_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]

# The middle of an element, if all of it is in view and a click there would reach it.
_SPOT = """selector => {
    const element = document.querySelector(selector);
    if (!element) return null;
    const box = element.getBoundingClientRect(), x = box.x + box.width / 2;
    const reached = y => element.contains(document.elementFromPoint(x, y));
    return reached(box.top + 2) && reached(box.bottom - 2) ? [x, box.y + box.height / 2] : null;
}"""
_STATE = """async () => {
    const headers = {
        "X-Simcord-Capability": location.hash.slice(1), "X-Simcord-Context": simcordPreview.contextId,
    };
    const {messages} = await (await fetch("/api/state", {headers})).json();
    return JSON.stringify(Object.values(messages));
}"""
_ANSWERED = """before => {
    const now = window.simcordPreview;
    return now?.ready && now.publishedRevision > before && !(now.awaitingRevision > now.publishedRevision);
}"""


def start_demo(folder, *arguments, program=("-m", "bot"), **environment):
    """Its temporary files go in `folder`."""
    return subprocess.Popen(
        [sys.executable, *program, "demo", *arguments],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(ROOT), "TMPDIR": str(folder)} | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def address(demo):
    found = re.search(r"http://127\.0\.0\.1:\d+/\S+", demo.stdout.readline())
    assert found, demo.communicate()
    return found[0]


class Control(NamedTuple):
    message: str
    id: str
    label: str
    key: str
    # A menu's labels by value. A button has none.
    options: dict

    @property
    def kind(self):
        return self.id.partition(":")[0]

    @property
    def selector(self):
        return f'button[data-control-key="{self.key}"]'


class Visitor:
    def __init__(self, page):
        self.page = page

    def controls(self, kind=None):
        return [
            Control(
                message["id"],
                part["custom_id"],
                part.get("label") or part.get("placeholder", ""),
                part["control_key"],
                {option["value"]: option["label"] for option in part.get("options", ())},
            )
            for message in json.loads(self.page.evaluate(_STATE))
            for part in walk(message["components"])
            if "custom_id" in part and kind in (None, part["custom_id"].partition(":")[0])
        ]

    def sees(self, selector):
        return self.page.evaluate(_SPOT, selector) is not None

    def in_sight(self, kind=None):
        return [control for control in self.controls(kind) if self.sees(control.selector)]

    def click(self, selector):
        spot = self.page.evaluate(_SPOT, selector)
        assert spot, f"{selector} is not on the screen"
        self.page.mouse.click(*spot)

    @contextmanager
    def _answered(self):
        before = self.page.evaluate("simcordPreview.publishedRevision")
        yield
        self.page.wait_for_function(_ANSWERED, arg=before)
        receipt = self.page.evaluate("simcordPreview.lastAction")
        # Becoming somebody else wipes the receipts.
        assert receipt is None or receipt["settlement"] == "settled", receipt

    def type(self, command):
        self.click("#channel-composer-input")
        self.page.keyboard.type(command)
        self.page.wait_for_selector(".command-popup [role=option]")
        with self._answered():
            self.page.keyboard.press("Enter")

    def press(self, control, value=None):
        with self._answered():
            self.click(control.selector)
            if control.options:
                self._pick(control, value)

    def _pick(self, menu, value):
        """By the arrow keys as far as the option, which a short list has in view anyway."""
        option = f'.is-open .select-option[data-value="{value}"]'
        self.page.wait_for_selector(option)
        self.page.wait_for_function("() => simcordPreview.ready")
        for _ in menu.options:
            if self.sees(option):
                break
            self.page.keyboard.press("ArrowDown")
        self.click(option)

    def use(self, kind, value=None, label=""):
        found = [control for control in self.in_sight(kind) if label in control.label]
        assert found, f"no {kind} control is on the screen"
        self.press(found[-1], value)

    def become(self, name):
        with self._answered():
            self.page.select_option("#viewer-picker", label=name)
        assert self.page.evaluate("simcordPreview.viewerId") == self.page.input_value("#viewer-picker")

    def reload(self):
        self.page.reload()
        self.page.wait_for_function(_ANSWERED, arg=0)

    def dismiss(self):
        self.click(".channel-message:last-child .dismiss")

    def start(self, game, computers=("easy",)):
        self.type(f"/{game} new")
        for level in computers:
            self.use("seat", f"add:{level}")
        self.use("start")

    def text(self, control):
        return self.page.inner_text(f'.channel-message[data-message-id="{control.message}"]')

    def move(self, rng):
        """Any of the options, all of which must be on the screen. False once the game is over."""
        controls = self.controls()
        if any(control.kind == "rematch" for control in controls):
            assert self.in_sight("rematch")
            return False
        moves = [control for control in controls if control.kind == "move"]
        if not moves:
            self.use("hand")
            assert self.controls("move")
            return True
        by_message = itertools.groupby(moves, key=lambda control: control.message)
        offers = [list(offer) for _, offer in by_message]
        whole = [offer for offer in offers if all(self.sees(control.selector) for control in offer)]
        assert whole, f"not all on the screen: {[control.label for control in moves]}"
        control = rng.choice(whole[-1])
        self.press(control, rng.choice(list(control.options) or [None]))
        # A move's id has a token for its decision, so one that was taken is never offered again.
        turns_page = control.id.split(":")[3].startswith("p")
        assert turns_page or control not in self.controls("move"), f"{control.label} did nothing"
        return True


@contextmanager
def visit(folder, screen, **options):
    """Fails if the demo logs anything or the page's scripts throw. On failure it leaves a screenshot."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        cannot_run("There is no chromium on PATH.")
    errors = []
    with start_demo(folder, "--no-open") as demo, sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=chromium, args=QUIET_FLAGS)
            page = browser.new_page(viewport=screen, **options)
            page.set_default_timeout(120_000)
            page.on("pageerror", errors.append)
            page.goto(address(demo))
            page.wait_for_function(_ANSWERED, arg=0)
            try:
                yield Visitor(page)
            except Exception:
                page.screenshot(path=folder / "failure.png")
                raise
            browser.close()
        finally:
            demo.terminate()
            _, logged = demo.communicate()
    assert (demo.returncode, logged, errors) == (0, "", [])
