"""Tab switching, the back/forward cache and the service worker, by the real clock."""

import threading

import pytest

from simulator.web.build import make_server
from tests.conftest import leave_out
from tests.support.bot import Bot
from tests.support.browsing import CODE, find_chromium, player_with_files_of, simulator
from tests.support.plain_chromium import plain_chromium

OTHER_CODE = "classic:15x25:33"


@pytest.fixture
def browser(tmp_path):
    if not find_chromium():
        leave_out("left out: the browser tests need chromium on PATH")
    with plain_chromium(tmp_path / "profile") as browser:
        yield browser


def test_going_to_another_tab_pauses_and_saves_the_walk(browser, address, tmp_path):
    tab = browser.new_tab(f"{address}?maze={CODE}")
    tab.press("ArrowDown")
    assert tab.evaluate("[document.hidden, localStorage.pocketmaze]") == [False, None]
    other = browser.new_tab(address)
    tab.wait_for("document.hidden")
    other.wait_for("localStorage.pocketmaze")
    bot = player_with_files_of(other, tmp_path)
    bot.choose("RESUME")
    assert bot.place == Bot(simulator(tmp_path / "twin", "down", link=CODE)).place


def test_a_page_back_from_the_cache_plays_on_and_keeps_what_was_stored_meanwhile(
    browser, address, tmp_path
):
    tab = browser.new_tab(f"{address}?maze={CODE}")
    tab.evaluate("addEventListener('pageshow', (event) => (window.wasCached = event.persisted))")
    tab.press("ArrowDown")
    tab.send("Page.navigate", url=address + "manifest.json")
    other = browser.new_tab(f"{address}?maze={OTHER_CODE}")
    other.press("ArrowDown")
    other.press("Enter")
    tab.send("Page.bringToFront")
    tab.evaluate("history.back()")
    tab.wait_for("window.wasCached")
    for key in ("Enter", "ArrowLeft", "Enter"):  # resume, walk on, pause
        tab.press(key)
    bot = player_with_files_of(tab, tmp_path)
    assert {one.name for one in bot.game.progress.paused} == {CODE, OTHER_CODE}
    twin = Bot(simulator(tmp_path / "twin", "down", "left", link=CODE))
    assert Bot(simulator(tmp_path, link=CODE)).place == twin.place


def test_the_page_can_be_installed_and_opens_a_link_with_its_server_gone(browser, site):
    with make_server(site, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = "http://{}:{}/".format(*server.server_address)
        tab = browser.new_tab(address)
        tab.wait_for("navigator.serviceWorker.controller")
        assert tab.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        server.shutdown()
    tab = browser.new_tab(f"{address}?maze={CODE}")
    tab.press("ArrowDown")
    tab.press("Enter")
    assert tab.evaluate("localStorage.pocketmaze")
