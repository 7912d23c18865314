"""The web page's frames, in headless Chromium."""

import shutil
import statistics
import tempfile
import threading
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from simulator.web.build import build, make_server
from tests.support.bot import Bot
from tests.support.browsing import Twins, find_chromium, simulator

CODE = "winding:63x31:77"
TIME_FRAMES_THAT_PAINT = """
window.times = [];
let painted = false;
const put = CanvasRenderingContext2D.prototype.putImageData, request = requestAnimationFrame;
CanvasRenderingContext2D.prototype.putImageData = function (...all) {
  painted = true;
  put.apply(this, all);
};
window.requestAnimationFrame = (frame) => request((time) => {
  const began = performance.now();
  painted = false;
  frame(time);
  if (painted) times.push(performance.now() - began);
});
"""


class TwinsInRealTime(Twins):
    def wait(self, ms):
        self.page.wait_for_timeout(ms)


def time_walk(bot, view):
    page, twin = bot.handheld.page, bot.handheld.simulator
    page.evaluate("times.length = 0")
    began = twin.now_ms
    while twin.now_ms - began < 10_000 and bot.playing:
        bot.move()
    times = sorted(page.evaluate("times"))
    slow = f"{times[len(times) * 95 // 100]:.1f} for 95% of {len(times)}"
    print(f"browser, a frame {view}\t{statistics.mean(times):.1f} ms\t{slow}")


def measure():
    chromium = find_chromium()
    if not (chromium and shutil.which("npm")):
        print("browser\tleft out\tit needs chromium and npm")
        return
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(Path(folder))
        with make_server(Path(folder), 0) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            page = playwright.chromium.launch(executable_path=chromium).new_page()
            page.add_init_script(TIME_FRAMES_THAT_PAINT)
            page.goto("http://{}:{}/?maze=".format(*server.server_address) + CODE)
            expect(page.locator("#cover")).to_have_text("", timeout=60_000)
            bot = Bot(TwinsInRealTime(page, simulator(Path(folder, "twin"), link=CODE)))
            time_walk(bot, "from above")
            bot.pause()
            bot.choose("SETTINGS", "VIEW", "DONE", "RESUME")
            time_walk(bot, "in first person")
            server.shutdown()
