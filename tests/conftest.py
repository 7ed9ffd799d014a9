import os

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright

from tests.browsers import Browsers, launch_chromium
from tests.clients import SOCKETS
from tests.serving import Server

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
os.environ.pop("FORCE_COLOR", None)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """The real `crownanchor serve`, shared by tests that leave it running. Its bots are quick."""
    with Server(tmp_path_factory.mktemp("data"), "--public-url", "http://dice.test") as running:
        yield running


@pytest.fixture
def start_server(tmp_path):
    """Starts a server of the test's own, which it may kill or give other limits."""
    started = []

    def start(*flags, **options):
        started.append(Server(options.pop("data", tmp_path / "data"), *flags, **options))
        return started[-1].start()

    yield start
    for each in started:
        each.kill()


@pytest.fixture(autouse=True)
def _close_sockets():
    yield
    SOCKETS.close()


@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        yield browser
        browser.close()


@pytest.fixture
def browsers(chromium):
    """`browsers.open(url)` gives a page with its own storage. Any console error fails the test."""
    opened = Browsers(chromium)
    yield opened
    opened.close()
    assert opened.errors == []
