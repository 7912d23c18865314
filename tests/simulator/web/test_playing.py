"""The page shows what the simulator does, by keys, touch and gamepad."""

from playwright.sync_api import expect

from tests.support.bot import Bot
from tests.support.browsing import (
    BELOW_THE_CLOCK,
    CODE,
    PHONE,
    canvas,
    link_shown,
    player_at,
    player_with_files_of,
    reload,
    shows,
    simulator,
    tap,
    visit,
)


def test_first_level_is_won_by_keyboard_and_progress_outlives_a_reload(new_visitor, tmp_path):
    page = visit(new_visitor())
    bot = player_at(page, tmp_path)
    handheld = bot.handheld.simulator
    assert shows(page, handheld)
    bot.choose("PLAY")
    assert shows(page, handheld)
    bot.finish()
    assert bot.scene == "Win"
    assert shows(page, handheld, slice(24))  # below the heading are the times, which differ
    bot.choose("MAIN MENU")
    reload(page)
    assert shows(page, simulator(tmp_path))
    assert not shows(page, simulator(tmp_path / "new"))
    expect(page.get_by_role("alert")).to_be_empty()


def test_first_person_is_the_simulators_picture(new_visitor, tmp_path):
    page = visit(new_visitor(), CODE)
    bot = player_at(page, tmp_path, CODE)
    bot.pause()
    bot.choose("SETTINGS", "VIEW", "DONE", "RESUME")
    bot.handheld.tap("left")
    assert bot.game.scene.inside
    assert shows(page, bot.handheld.simulator, BELOW_THE_CLOCK)


def test_prompts_name_what_was_last_used_and_the_screen_never_sleeps(new_visitor, tmp_path):
    page = visit(new_visitor())
    page.locator("[data-button=down]").click()
    page.clock.run_for(400)
    assert shows(page, simulator(tmp_path, "down", has_keyboard=False))
    assert not shows(page, simulator(tmp_path, "down"))
    tap(page, "up")
    page.clock.run_for(61_000)
    assert shows(page, simulator(tmp_path))


def test_a_seed_is_typed(new_visitor, tmp_path):
    page = visit(new_visitor())
    player_at(page, tmp_path).choose("FREE PLAY", "SEED")
    page.keyboard.type("-407")
    tap(page, "a", "a")
    assert link_shown(page) == "winding:31x15:-407"


def test_losing_the_focus_pauses_and_stops_the_clock(new_visitor, tmp_path):
    page = visit(new_visitor(), CODE)
    tap(page, "down")
    page.evaluate("dispatchEvent(new Event('blur'))")
    page.clock.run_for(5000)
    tap(page, "a", "a")  # resume, and pause again
    bot = player_with_files_of(page, tmp_path)
    bot.choose("RESUME")
    assert 0 < bot.walk.ms < 1500


def test_a_phone_shows_every_control_and_plays_by_touch_with_sound(new_visitor, tmp_path):
    note_pitches = """
        window.pitches = [];
        Object.defineProperty(AudioParam.prototype, "value", {set: (hz) => pitches.push(hz)});
    """
    page = visit(new_visitor(note_pitches, **PHONE))
    for button in ("a", "down"):
        page.locator(f"[data-button={button}]").tap()
        page.clock.run_for(1500)
    handheld = simulator(tmp_path, "a", has_keyboard=False)
    handheld.advance(1500)  # for the world's tune
    handheld.tap("down")
    handheld.advance(500)
    assert shows(page, handheld)
    assert page.evaluate("pitches") == [hz for _, hz in handheld.circuit.tones if hz] != []

    for width, height in ((390, 664), (320, 568), (480, 320), (568, 320), (844, 340), (1280, 720)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("document.documentElement.scrollWidth") == width
        for element in page.locator("canvas, [data-button], #share").all():
            box = element.bounding_box()
            assert min(box["x"], box["y"]) >= 0
            assert box["x"] + box["width"] <= width and box["y"] + box["height"] <= height
        for element in page.locator("[data-button]").all():
            assert min(element.bounding_box()[side] for side in ("width", "height")) >= 44


def test_a_swipe_moves_the_mole_and_does_not_scroll_the_page(new_visitor, tmp_path):
    visitor = new_visitor(**PHONE)
    page = visit(visitor, CODE)
    finger, box = visitor.new_cdp_session(page), page.locator("canvas").bounding_box()
    for kind, down in (("touchStart", 60), ("touchMove", 100), ("touchMove", 160), ("touchEnd", 0)):
        points = [{"x": box["x"] + 100, "y": box["y"] + down}] if down else []
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        page.clock.run_for(50)
    page.clock.run_for(400)
    page.evaluate("dispatchEvent(new Event('blur'))")
    bot = player_with_files_of(page, tmp_path)
    bot.choose("RESUME")
    assert bot.place == Bot(simulator(tmp_path / "twin", "down", link=CODE)).place
    assert bot.walk.world.moves > 0
    assert page.evaluate("scrollY") == 0


def test_a_gamepad_plays_by_its_buttons_and_its_stick(new_visitor, tmp_path):
    """The pad is a stand-in with the fields of the standard layout."""
    plug_in = """
        window.pad = {index: 0, axes: [0, 0], buttons: Array.from({length: 17}, () => ({}))};
        navigator.getGamepads = () => [null, pad];
    """
    page = visit(new_visitor(plug_in))
    title = canvas(page)

    def work(part, down, up):
        for value in (down, up):
            page.evaluate(f"pad.{part} = {value}")
            page.clock.run_for(100)

    work("axes[1]", 0.3, 0)  # a stick at rest is seldom quite in the middle
    assert canvas(page) == title
    work("axes[1]", 1, 0)
    work("buttons[13].pressed", "true", "false")
    work("buttons[0].pressed", "true", "false")
    assert shows(page, simulator(tmp_path, "down", "down", "a", has_keyboard=False))
