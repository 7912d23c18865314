"""The address, the Share button, and the box that takes a code, a link or a file."""

from urllib.parse import quote

from playwright.sync_api import expect

from tests.support.browsing import (
    BELOW_THE_CLOCK,
    CODE,
    link_in,
    link_shown,
    loaded,
    player_at,
    player_with_files_of,
    shows,
    simulator,
    tap,
    visit,
)

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def share(page):
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_role("alert")).to_contain_text("Link copied.")
    return link_in(page.evaluate("navigator.clipboard.readText()"))


def paste(page, text):
    page.get_by_label("Maze code").fill(text)
    page.keyboard.press("Enter")
    page.clock.run_for(300)


def test_the_address_and_share_follow_the_game_and_give_a_friend_the_same(new_visitor, tmp_path):
    page, friend = visit(new_visitor(**CLIPBOARD)), visit(new_visitor())
    bot = player_at(page, tmp_path)
    free_play = ["FREE PLAY", "GEMS", "KEY", "FOG", "SEED", "7", "7", "PLAY"]
    for way, link in (
        (["PLAY"], "level:1-1"),
        (["999 MAZES", "PLAY"], "maze:1"),
        (
            free_play,
            "winding-gems3-key-fog:31x15:7",
        ),
    ):
        assert link_shown(page) == ""
        bot.choose(*way)
        assert share(page) == link_shown(page) == link
        paste(friend, f"Try this! {page.url} It is hard.")
        assert shows(friend, bot.handheld.simulator, BELOW_THE_CLOCK)
        bot.pause()
        bot.choose("MAIN MENU")


def test_a_level_is_drawn_with_the_mouse_and_shared_only_once_it_is_won(new_visitor, tmp_path):
    page = visit(new_visitor(**CLIPBOARD))
    bot = player_at(page, tmp_path)
    bot.choose("BUILD A LEVEL", "BLANK")
    page.locator("canvas").click()  # a wall in the middle
    page.clock.run_for(100)
    tap(page, "y")
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_role("alert")).to_contain_text("Win your level first")
    assert link_shown(page) == ""
    for direction in ("right",) * 8 + ("down",) * 6:
        if not link_shown(page):
            tap(page, direction)
    link = share(page)
    assert link.startswith("puzzle:9x7:") and link.split(":")[2].count("x") == 1

    author = player_with_files_of(page, tmp_path / "author")
    author.choose("MY MAZES", "MY LEVEL 1", "PLAY")
    assert author.walk.par == len(link.partition("-")[2]) == 14
    assert shows(visit(new_visitor(), link), author.handheld, BELOW_THE_CLOCK)


def test_a_bad_link_is_shown_as_text_and_a_code_or_a_file_can_be_given(new_visitor, tmp_path):
    bad = "<img src=x>');迷路"
    page = visit(new_visitor(), quote(bad))
    alert = page.get_by_role("alert")
    expect(alert).to_contain_text(f"“{bad}”: a maze code is STYLE:")
    expect(page.locator("img")).to_have_count(0)
    assert shows(page, simulator(tmp_path))

    page.get_by_label("Maze code").clear()
    page.get_by_label("Maze code").press_sequentially(CODE)  # its letters are also game keys
    page.keyboard.press("Enter")
    page.clock.run_for(300)
    assert shows(page, simulator(tmp_path, link=CODE))
    expect(alert).to_be_empty()

    for text, cause in (
        ("S#E\n.#.\n", "way"),
        ("S.<b>\n..E\n", "line 1"),
        (("." * 200 + "\n") * 60, "at most 10000 characters"),
        ("puzzle:3x1:so", "cut short"),
        ("winding:9x9:" + "1" * 3000, "at most 2100 characters"),
    ):
        paste(page, text)
        expect(alert).to_contain_text(cause)
        assert link_shown(page) == CODE
    paste(page, "\ufeffS.#\r\n#.E\r\n")
    assert link_shown(page) == "drawn:3x2:soxxoe"


def test_a_link_to_a_huge_maze_asks_before_it_digs(new_visitor, tmp_path):
    page = new_visitor().new_page()
    page.goto("/?maze=classic:1023x1023:1")
    expect(page.locator("#cover")).to_contain_text("1,046,529 blocks", timeout=60_000)
    page.get_by_role("button", name="Not now").click()
    assert shows(loaded(page), simulator(tmp_path))
