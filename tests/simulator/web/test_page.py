"""The built page in headless Chromium. Its clock is the test's, so nothing here waits."""

import base64
import io
import json
import shutil
import threading
from urllib.parse import quote

import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from pocketmaze.codes import from_code
from pocketmaze_flash.profiles import load_profile
from pocketmaze_sim.handheld import Handheld
from simulator.web.build import HERE, build, make_server
from tests.conftest import leave_out
from tests.support.bot import Bot

CODE = "classic:15x25:32"
DIRECTIONS = ("up", "left", "down", "right")
KEYS = {name: "Arrow" + name.title() for name in DIRECTIONS} | {"a": "Enter", "b": "x"}
KEYS |= {"x": "c", "y": "v"}
HIDE = """() => {
    Object.defineProperty(document, "hidden", {value: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    if not shutil.which("npm"):
        leave_out("left out: the browser tests need Node.js")
    folder = tmp_path_factory.mktemp("site")
    build(folder)
    with make_server(folder, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield "http://{}:{}/".format(*server.server_address)
        server.shutdown()


@pytest.fixture(scope="module")
def chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        leave_out("left out: the browser tests need chromium on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=path, args=["--disable-gpu", "--disable-quic"]
        )
        yield browser
        browser.close()


@pytest.fixture
def new_visitor(chromium, address):
    """Makes browser profiles; fails the test if a page throws, or calls on another host."""
    contexts, faults = [], []

    def new(before_load="", **device):
        context = chromium.new_context(base_url=address, **device)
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


def visit(visitor, query=""):
    page = visitor.new_page()
    go(page, query)
    return page


def go(page, query=""):
    page.goto("/" + query)
    expect(page.locator("#cover")).to_have_text("", timeout=60_000)
    page.clock.run_for(100)


def tap(page, *buttons):
    for button in buttons:
        page.keyboard.press(KEYS[button])  # down and up at once, between two frames
        page.clock.run_for(400)


def canvas(page):
    url = page.locator("canvas").evaluate("canvas => canvas.toDataURL()")
    return Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))).convert("RGB").tobytes()


def stored(page):
    return page.evaluate("localStorage.getItem('pocketmaze')")


def simulator(*buttons, **start):
    handheld = Handheld(load_profile(str(HERE / "board.py")), wire_time=False)
    handheld.start(**start)
    handheld.settle()
    for button in buttons:
        handheld.tap(button)
    return handheld


def simulator_with_save_of(page, folder):
    for name, content in json.loads(stored(page)).items():
        (folder / name).write_bytes(base64.b64decode(content))
    return simulator(save_path=str(folder / "pocketmaze.sav"))


def same(picture, other):
    """Spares pytest from explaining the difference between two screens of bytes."""
    return picture == other


def test_first_level_is_won_by_keyboard_and_progress_outlives_a_reload(new_visitor, tmp_path):
    page = visit(new_visitor())
    handheld = simulator(save_path=str(tmp_path / "own.sav"))
    new_title = handheld.glass()
    assert same(canvas(page), new_title)

    tap(page, "a")
    handheld.tap("a")
    assert same(canvas(page), handheld.glass())

    bot = Bot(handheld)
    while bot.playing:
        button = DIRECTIONS[bot.walk.puzzle.best_move(bot.walk.places[bot.walk.best_moves])]
        tap(page, button)
        page.clock.run_for(800)
        handheld.tap(button)
    assert Bot(handheld).scene == "Win"
    heading = 240 * 3 * 24  # below it are the times, which differ
    assert same(canvas(page)[:heading], handheld.glass()[:heading])

    go(page)
    assert same(canvas(page), simulator(save_path=str(tmp_path / "own.sav")).glass())
    assert not same(canvas(page), new_title)
    expect(page.get_by_role("alert")).to_be_empty()


def test_a_link_opens_its_maze_and_hiding_the_page_saves_it(new_visitor, tmp_path):
    page = visit(new_visitor(), "?maze=" + quote(CODE))
    assert same(canvas(page), simulator(maze=from_code(CODE)).glass())
    tap(page, "down")
    assert same(canvas(page), simulator("down", maze=from_code(CODE)).glass())

    assert stored(page) is None
    page.evaluate(HIDE)
    assert simulator_with_save_of(page, tmp_path).console.game.progress.paused


def test_hiding_the_page_with_the_map_open_keeps_the_walk_and_its_hint(new_visitor, tmp_path):
    page = visit(new_visitor())
    tap(page, "a", "down", "y", "down", "a", "x")
    page.evaluate(HIDE)
    bot = Bot(simulator_with_save_of(page, tmp_path))
    bot.choose("RESUME")
    assert (bot.place, bot.walk.hints) == (Bot(simulator("a", "down")).place, 1)


def test_first_person_is_the_simulators_picture(new_visitor, tmp_path):
    page = visit(new_visitor(), f"?maze={CODE}")
    above = canvas(page)
    presses = ("a", "up", "up", "up", "a", "down", "a", "b", "b", "left")  # by SETTINGS and VIEW
    tap(page, *presses)
    handheld = simulator(*presses, maze=from_code(CODE), save_path=str(tmp_path / "save"))
    assert handheld.console.game.scene.inside
    assert same(canvas(page), handheld.glass())
    assert not same(canvas(page), above)


def test_leaving_the_page_keeps_the_maze_in_play(new_visitor, tmp_path):
    page = visit(new_visitor(), "?maze=" + CODE)
    tap(page, "down")
    go(page)
    resumed = simulator_with_save_of(page, tmp_path)
    assert resumed.console.game.progress.paused
    assert same(canvas(page), resumed.glass())


def test_a_phone_shows_every_control_and_plays_by_touch_with_sound(new_visitor):
    note_pitches = """
        window.pitches = [];
        Object.defineProperty(AudioParam.prototype, "value", {set: (hz) => pitches.push(hz)});
    """
    page = visit(new_visitor(note_pitches, **PHONE))
    for button in ("a", "down"):
        page.locator(f"[data-button={button}]").tap()
        page.clock.run_for(1500)
    handheld = simulator("a")
    handheld.advance(1500)  # for the world's tune
    handheld.tap("down")
    handheld.advance(500)
    assert same(canvas(page), handheld.glass())
    assert page.evaluate("pitches") == [hz for _, hz in handheld.circuit.tones if hz] != []

    for width, height in ((390, 664), (320, 568), (844, 340), (1280, 720)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("document.documentElement.scrollWidth") == width
        for element in page.locator("canvas, [data-button]").all():
            box = element.bounding_box()
            assert min(box["x"], box["y"]) >= 0 and min(box["width"], box["height"]) >= 44
            assert box["x"] + box["width"] <= width and box["y"] + box["height"] <= height


def test_a_bad_code_is_shown_as_text_and_a_good_one_can_be_typed(new_visitor):
    bad = "<img src=x>');迷路"
    page = visit(new_visitor(), "?maze=" + quote(bad))
    expect(page.get_by_role("alert")).to_contain_text(f"“{bad}”: a maze code is STYLE:")
    expect(page.locator("img")).to_have_count(0)
    assert same(canvas(page), simulator().glass())

    page.get_by_label("Maze code").clear()
    page.get_by_label("Maze code").press_sequentially(CODE)  # its letters are also game keys
    with page.expect_navigation():
        page.keyboard.press("Enter")
    expect(page.locator("#cover")).to_have_text("", timeout=60_000)
    assert same(canvas(page), simulator(maze=from_code(CODE)).glass())


@pytest.mark.parametrize(
    ("before_load", "message"),
    [
        ("localStorage.filler = 'x'.repeat(5 * 2 ** 20 - 10)", "storage is full"),
        (
            "Object.defineProperty(window, 'localStorage', {get() { throw new Error('no'); }})",
            "refuses storage",
        ),
    ],
    ids=["full", "refused"],
)
def test_storage_trouble_is_told_once_and_play_goes_on(new_visitor, before_load, message):
    page = visit(new_visitor(before_load), "?maze=" + CODE)
    tap(page, "down", "a", "a", "down", "a")  # two pauses, each of which saves
    expect(page.get_by_role("alert").locator("p")).to_contain_text([message])
    expect(page.get_by_role("alert").locator("p")).to_have_count(1)
    expect(page.locator("#cover")).to_be_hidden()


def test_unreadable_progress_is_told_and_left_as_it_is(new_visitor):
    page = visit(new_visitor("localStorage.pocketmaze = '{cut'"), "?maze=" + CODE)
    tap(page, "down", "a")
    expect(page.get_by_role("alert")).to_contain_text("cannot be read")
    assert stored(page) == "{cut"


def test_an_older_tab_stops_rather_than_undo_newer_progress(new_visitor):
    visitor = new_visitor()
    older, newer = visit(visitor, "?maze=winding:9x9:1"), visit(visitor, "?maze=" + CODE)
    tap(newer, "down", "a")
    progress = stored(newer)
    expect(older.locator("#cover")).to_contain_text("another tab")
    go(older)
    assert stored(newer) == progress is not None


def test_a_file_that_fails_to_load_is_named(new_visitor):
    page = new_visitor().new_page()
    page.route("**/python.json", lambda route: route.fulfill(status=404))
    page.goto("/")
    expect(page.locator("#cover")).to_have_text("The game could not start: python.json: HTTP 404")
