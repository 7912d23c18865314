"""Play the web page, and make the simulator that it should look like."""

import base64
import io
import json
import shutil
from urllib.parse import parse_qs, urlsplit

from PIL import Image
from playwright.sync_api import expect

from pocketmaze.game.links import read_link
from pocketmaze_flash.profiles import load_profile
from pocketmaze_sim.handheld import Handheld
from simulator.web.build import HERE
from tests.support.bot import Bot

CODE = "classic:15x25:32"
BELOW_THE_CLOCK = slice(24, None)  # rows of the screen
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
KEYS = {name: "Arrow" + name.title() for name in ("up", "left", "down", "right")}
KEYS |= {"a": "Enter", "b": "x", "x": "c", "y": "v"}


def find_chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def visit(visitor, link=None):
    page = visitor.new_page()
    page.goto("/" if link is None else "/?maze=" + link)
    return loaded(page)


def loaded(page):
    expect(page.locator("#cover")).to_be_hidden(timeout=60_000)
    page.clock.run_for(100)
    return page


def reload(page):
    page.reload()
    loaded(page)


def tap(page, *buttons):
    for button in buttons:
        page.keyboard.press(KEYS[button])  # down and up at once, between two frames
        page.clock.run_for(400)


def canvas(page):
    url = page.locator("canvas").evaluate("canvas => canvas.toDataURL()")
    return Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))).convert("RGB").tobytes()


def shows(page, handheld, rows=slice(None)):
    """Spares pytest from explaining the difference between two screens of bytes."""
    part = slice(*(row and row * 240 * 3 for row in (rows.start, rows.stop)))
    return canvas(page)[part] == handheld.glass()[part]


def link_in(address):
    return parse_qs(urlsplit(address).query).get("maze", [""])[0]


def link_shown(page):
    return link_in(page.evaluate("location.href"))


def stored(page):
    return page.evaluate("localStorage.getItem('pocketmaze')")


def simulator(folder, *buttons, link=None, has_keyboard=True):
    """Return the page's board, with its files in `folder`, after these presses."""
    folder.mkdir(exist_ok=True)
    handheld = Handheld(load_profile(str(HERE / "board.py")), wire_time=False)
    handheld.start(str(folder / "pocketmaze.sav"), str(folder), link and read_link(link))
    if has_keyboard:
        handheld.name_buttons({name: KEYS[name].upper() for name in "abxy"})
    handheld.settle()
    for button in buttons:
        handheld.tap(button)
    return handheld


def player_with_files_of(page, folder):
    folder.mkdir(exist_ok=True)
    for name, content in json.loads(stored(page)).items():
        (folder / name).write_bytes(base64.b64decode(content))
    return Bot(simulator(folder))


class Twins:
    """A handheld for `Bot`: the page takes each press that is made on a simulator."""

    def __init__(self, page, handheld):
        self.page, self.simulator, self.console = page, handheld, handheld.console

    def tap(self, name):
        began = self.simulator.now_ms
        self.simulator.tap(name)
        self.page.keyboard.press(KEYS[name])
        self.wait(self.simulator.now_ms - began + 100)

    def wait(self, ms):
        self.page.clock.run_for(ms)


def player_at(page, folder, link=None):
    return Bot(Twins(page, simulator(folder, link=link)))
