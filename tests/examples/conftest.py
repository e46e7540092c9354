import contextlib
import os
import shutil
from pathlib import Path
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.examples.tables import write_save
from tests.examples.web_seat import DESKTOP, Seat
from tests.examples.web_servers import ServerProcess, ServerThread

UNWANTED_FEATURES = [
    # Pages of Chromium's own that it would load unseen in each window, which doubles a test's work.
    "InitialWebUI,WebUIOmniboxAimPopup,WebUIOmniboxPopup,WebUIReloadButton",
    "SpareRendererForSitePerProcess",
    # From Playwright's list, which this one replaces.
    "AimEnabled,DestroyProfileOnBrowserClose,HttpsUpgrades,LensOverlay,MediaRouter",
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch",
]
FLAGS = [
    # Without these, Chromium calls its maker's servers as it starts.
    *("--disable-background-networking", "--disable-component-update", "--disable-quic"),
    *("--disable-gpu", "--disable-software-rasterizer"),
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
]


@pytest.fixture
def save(tmp_path):
    return tmp_path / "game.json"


@pytest.fixture
def server_process(save):
    server = ServerProcess(save)
    yield server
    server.kill()


@pytest.fixture
def server(request, save):
    """A process of its own, if the test asks for `server_process`."""
    apart = "server_process" in request.fixturenames
    server = request.getfixturevalue("server_process") if apart else ServerThread(save)
    yield server
    server.kill()


def _no_browser(why):
    if os.environ.get("HANDANDFOOT_REQUIRE_BROWSER") == "1":
        pytest.fail(f"HANDANDFOOT_REQUIRE_BROWSER is set, and {why}", pytrace=False)
    pytest.skip(f"the web table was not played in a browser: {why}")


class SharedChromium:
    """One browser for each run of browser tests. It holds this thread's event loop while open."""

    def __init__(self):
        self._browser, self._open = None, contextlib.ExitStack()

    def get(self):
        if not self._browser:
            self.close()
            expect.set_options(timeout=60_000)
            playwright = self._open.enter_context(sync_playwright())
            on_path = map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])
            paths = [os.environ.get("HANDANDFOOT_CHROMIUM"), *on_path]
            path = next(filter(None, paths), playwright.chromium.executable_path)
            if not Path(path).is_file():
                _no_browser("no Chromium was found on PATH or at HANDANDFOOT_CHROMIUM")
            self._browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
            self._open.callback(self._browser.close)
        return self._browser

    def close(self):
        self._browser = None
        self._open.close()


_CHROMIUM = SharedChromium()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(nextitem):
    try:
        return (yield)
    finally:
        if not (nextitem and nextitem.get_closest_marker("browser")):
            _CHROMIUM.close()


@pytest.fixture
def chromium():
    return _CHROMIUM.get()


@pytest.fixture
def sit(chromium, server):
    """Opens a page, on `game` if it is the first. A script error or outside request fails.

    It has a browser of its own, unless it is another window `beside` a seat.
    """
    faults = []

    def sit(game=None, screen=DESKTOP, *, link=None, beside=None, **table):
        if game:
            write_save(server.save, game, **table)
        if not server.is_running:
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
