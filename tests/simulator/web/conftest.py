"""The built page in headless Chromium. Its clock is the test's, so nothing here waits."""

import shutil
import threading

import pytest
from playwright.sync_api import sync_playwright

from simulator.web.build import build, make_server
from tests.conftest import leave_out
from tests.support.browsing import find_chromium


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    if not shutil.which("npm"):
        leave_out("left out: the browser tests need Node.js")
    folder = tmp_path_factory.mktemp("site")
    build(folder)
    return folder


@pytest.fixture(scope="session")
def address(site):
    with make_server(site, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield "http://{}:{}/".format(*server.server_address)
        server.shutdown()


@pytest.fixture(scope="session")
def playwright():
    if not find_chromium():
        leave_out("left out: the browser tests need chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def chromium(playwright):
    options = ["--disable-gpu", "--disable-quic"]
    browser = playwright.chromium.launch(executable_path=find_chromium(), args=options)
    yield browser
    browser.close()


@pytest.fixture
def new_visitor(chromium, address):
    """Makes browser profiles; fails the test if a page throws, or calls on another host."""
    contexts, faults = [], []

    def new(before_load="", **device):
        context = chromium.new_context(base_url=address, service_workers="block", **device)
        contexts.append(context)
        context.clock.install(time=0)
        context.clock.pause_at(1000)
        context.add_init_script(f"if (location.host) {{ {before_load} }}")  # not about:blank
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("request", lambda to: to.url.startswith(address) or faults.append(to.url))
        context.on("console", lambda said: "Security Policy" in said.text and faults.append(said))
        return context

    yield new
    for context in contexts:
        context.close()
    assert faults == []
