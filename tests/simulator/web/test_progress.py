"""The page loses nothing: not to a reload, full storage or another tab."""

import json

import pytest
from playwright.sync_api import expect

from pocketmaze.game.progress import MUTED
from tests.support.bot import Bot
from tests.support.browsing import (
    BELOW_THE_CLOCK,
    CODE,
    link_shown,
    player_at,
    player_with_files_of,
    reload,
    shows,
    simulator,
    stored,
    tap,
    visit,
)

FILL = "localStorage.filler = 'x'.repeat(5 * 2 ** 20 - 10)"
REFUSE = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('no'); }})"
DAMAGED = '{"pocketmaze.sav": "cut"}'


def test_a_reload_goes_on_with_the_linked_maze_or_with_whatever_followed_it(new_visitor, tmp_path):
    page = visit(new_visitor(), CODE)
    bot = player_at(page, tmp_path, CODE)
    assert shows(page, bot.handheld.simulator)
    bot.move(3)
    bot.handheld.simulator.close()
    reload(page)
    bot = player_at(page, tmp_path, CODE)
    assert bot.walk.world.moves > 0
    assert shows(page, bot.handheld.simulator, BELOW_THE_CLOCK)

    bot.pause()
    bot.choose("MAIN MENU", "PLAY")
    bot.finish()
    bot.choose("NEXT LEVEL")
    bot.move()
    reload(page)
    assert link_shown(page) == "level:1-2"
    assert shows(page, bot.handheld.simulator, BELOW_THE_CLOCK)


def test_leaving_with_the_map_open_keeps_the_walk_and_its_hint(new_visitor, tmp_path):
    page = visit(new_visitor())
    tap(page, "a", "down", "y", "down", "a", "x")
    page.goto("/manifest.json")
    bot = player_with_files_of(page, tmp_path)
    bot.choose("RESUME")
    assert (bot.place, bot.walk.hints) == (Bot(simulator(tmp_path / "twin", "a", "down")).place, 1)


def test_stars_won_with_storage_full_are_stored_once_there_is_room(new_visitor, tmp_path):
    page = visit(new_visitor())
    page.evaluate(FILL)
    bot, alert = player_at(page, tmp_path / "twin"), page.get_by_role("alert")
    bot.choose("PLAY")
    bot.finish()
    expect(alert.locator("p")).to_contain_text(["storage is full"])
    alert.get_by_role("button", name="OK").click()
    bot.choose("NEXT LEVEL")
    bot.finish()
    expect(page.get_by_text("Not being saved")).to_be_visible()
    assert stored(page) is None

    page.evaluate("localStorage.removeItem('filler')")
    for _ in range(3):  # the lock between tabs is granted by the real clock
        page.clock.run_for(1100)
    expect(page.get_by_text("Not being saved")).to_be_hidden()
    stars = player_with_files_of(page, tmp_path).game.progress.campaign.stars_in(1, 2)
    assert stars == 6


def test_a_first_failed_write_on_leaving_asks_first_and_is_told_afterwards(new_visitor):
    page = visit(new_visitor(), CODE)
    page.evaluate(FILL)
    tap(page, "down")
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    reload(page)
    assert asked == ["beforeunload"]
    expect(page.get_by_role("alert")).to_contain_text("could not be stored when you left")


@pytest.mark.parametrize(
    ("before_load", "message"),
    [(REFUSE, "refuses storage"), (f"localStorage.pocketmaze = '{DAMAGED}'", "cannot be read")],
    ids=["refused", "unreadable"],
)
def test_storage_that_cannot_be_used_is_told_and_left_as_it_is(new_visitor, before_load, message):
    page = visit(new_visitor(before_load), CODE)
    tap(page, "down", "a", "a", "down", "a")  # two pauses, each of which saves
    expect(page.get_by_role("alert").locator("p")).to_contain_text([message])
    expect(page.get_by_role("alert").locator("p")).to_have_count(1)
    expect(page.locator("#cover")).to_be_hidden()
    assert before_load == REFUSE or stored(page) == DAMAGED


def test_a_walk_in_one_tab_and_a_setting_in_another_are_both_kept(new_visitor, tmp_path):
    visitor = new_visitor()
    walking, setting = visit(visitor, CODE), visit(visitor)
    walker = player_at(walking, tmp_path / "walker", CODE)
    walker.move(3)
    player_at(setting, tmp_path / "setter").choose("SETTINGS", "SOUND", "DONE")
    expect(walking.locator("#cover")).to_be_hidden()
    reload(walking)
    bot = player_with_files_of(walking, tmp_path)
    bot.choose("RESUME")
    assert (bot.place, bot.game.progress.settings) == (walker.place, MUTED)


def test_drafts_of_one_name_in_two_tabs_are_both_kept_though_storage_was_full(
    new_visitor, tmp_path
):
    visitor = new_visitor()
    pages = visit(visitor), visit(visitor)
    pages[0].evaluate(FILL)
    for page, direction in zip(pages, ("left", "right")):
        player_at(page, tmp_path / direction).choose("BUILD A LEVEL", "BLANK")
        tap(page, direction, "a")
        page.clock.run_for(2000)
        expect(page.get_by_text("Not being saved")).to_be_visible()
    pages[0].evaluate("localStorage.removeItem('filler')")
    for page in pages * 3:
        page.clock.run_for(600)
    for page in pages:
        expect(page.get_by_text("Not being saved")).to_be_hidden()
    files = json.loads(stored(pages[0]))
    assert files["MY LEVEL 1.draft"] != files["MY LEVEL 2.draft"]
