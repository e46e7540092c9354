import contextlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.examples.tables import EXAMPLES, write_save
from tests.examples.web_seat import DESKTOP, Seat

# The server is a script, so its package is found beside it.
sys.path.insert(0, str(EXAMPLES / "web"))

# Without these, Chromium calls its maker's servers as it starts.
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


class Server:
    """The real server, in its own process."""

    def __init__(self, save):
        self.save, self.port, self.process = save, 0, None

    def start(self):
        command = [EXAMPLES / "web/server.py", "--port", str(self.port), "--save", self.save]
        self.process = subprocess.Popen(
            [sys.executable, *command], stdout=subprocess.PIPE, text=True
        )
        address = re.search(r"http://127\.0\.0\.1:(\d+)/", self.process.stdout.readline())
        assert address, "the server did not start on the loopback address"
        self.url, self.port = address[0], int(address[1])

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.communicate()
            self.process = None


@pytest.fixture
def save(tmp_path):
    return tmp_path / "game.json"


@pytest.fixture
def server(save):
    server = Server(save)
    yield server
    server.kill()


def _no_browser(why):
    if os.environ.get("HANDANDFOOT_REQUIRE_BROWSER") == "1":
        pytest.fail(f"HANDANDFOOT_REQUIRE_BROWSER is set, and {why}", pytrace=False)
    pytest.skip(f"the web table was not played in a browser: {why}")


# Not for the whole session: Playwright holds this thread's event loop while it runs.
@pytest.fixture(scope="module")
def chromium():
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        on_path = map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])
        paths = [os.environ.get("HANDANDFOOT_CHROMIUM"), *on_path]
        path = next(filter(None, paths), playwright.chromium.executable_path)
        if not Path(path).is_file():
            _no_browser("no Chromium was found on PATH or at HANDANDFOOT_CHROMIUM")
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        with contextlib.closing(browser):
            yield browser


@pytest.fixture
def sit(chromium, server):
    """Opens a page, on `game` if it is the first. A script error or outside request fails.

    It has a browser of its own, unless it is another window `beside` a seat.
    """
    faults = []

    def sit(game=None, screen=DESKTOP, *, link=None, beside=None, **table):
        if game:
            write_save(server.save, game, **table)
        if not server.process:
            server.start()
        context = beside.page.context if beside else chromium.new_context(**screen)
        page = (context if beside else contexts.enter_context(context)).new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line))
        page.on("request", lambda sent: sent.url.startswith(server.url) or faults.append(sent))
        page.goto(urljoin(server.url, link))
        seat = Seat(page)
        seat.settle()
        return seat

    with contextlib.ExitStack() as contexts:
        yield sit
    assert not faults
