// Starts the Python game (browser.py), and joins it to the canvas, input, sound and storage.

import { Input } from "./input.js";
import { Links } from "./links.js";
import { cover, isCovered } from "./messages.js";
import { Pointer } from "./pointer.js";
import { read, SaveWatcher, write } from "./saves.js";
import { Screen } from "./screen.js";
import { Speaker } from "./sound.js";

const LONGEST_FRAME_MS = 250; // a longer gap means that the page was hidden, and is not play time
const EARLY_MS = 8; // a frame due just after the display's refresh is run just before it
const PICTURE_PATH = "/picture";

// A Python traceback ends with its cause.
function causeOf(error) {
  console.error(error);
  return String(error.message).trim().split("\n").at(-1).replace(/\.$/, "");
}

async function download(name) {
  const response = await fetch(new URL(name, import.meta.url)).catch(() => null);
  if (!response?.ok) throw new Error(`${name}: ${response ? `HTTP ${response.status}` : "no answer"}`);
  return response;
}

async function loadPython() {
  const [python, sources] = await Promise.all([
    import("./micropython.mjs").then((runtime) => runtime.loadMicroPython({ pystack: 16384 })),
    download("python.json").then((response) => response.json()),
  ]);
  if (getComputedStyle(document.body).display !== "grid") throw new Error("style.css did not load");
  for (const [path, source] of Object.entries(sources)) {
    python.FS.mkdirTree(`/lib/${path}`.replace(/\/[^/]*$/, ""));
    python.FS.writeFile(`/lib/${path}`, source);
  }
  return python;
}

async function play(python) {
  const game = python.pyimport("browser").Browser(read, write, Math.floor(Math.random() * 2 ** 30));
  const canvas = document.getElementById("screen");
  const screen = new Screen(canvas);
  const speaker = new Speaker();
  const input = new Input();
  const pointer = new Pointer(canvas);
  const saves = new SaveWatcher(game);
  const links = new Links(game, onLeave, stop);
  let lastMs = 0;
  let waitMs = 0;
  let namesKeys;
  let isStopped = false;

  function stop(error) {
    isStopped = true;
    speaker.sound(0);
    cover(`The game stopped: ${causeOf(error)}. Reload to go on from the last save.`);
  }

  function step(elapsedMs) {
    const { held, typed } = input.next(elapsedMs);
    if (input.hasKeyboard !== namesKeys) game.name_keys((namesKeys = input.hasKeyboard));
    if (typed) game.take_letter(typed);
    pointer.drive(game);
    waitMs = game.step(elapsedMs, held);
    if (game.write_picture(PICTURE_PATH)) screen.show(python.FS.readFile(PICTURE_PATH));
    speaker.sound(game.tone());
    saves.update();
    links.follow();
  }

  function onRefresh(time) {
    if (isStopped) return;
    const nowMs = Math.floor(time);
    try {
      if (links.isOpening) {
        speaker.sound(0);
      } else if (isCovered()) {
        input.releaseAll();
        step(0);
        cover("");
        lastMs = Math.floor(performance.now());
      } else if (nowMs > lastMs && nowMs - lastMs >= waitMs - EARLY_MS) {
        step(Math.min(nowMs - lastMs, LONGEST_FRAME_MS));
        lastMs = nowMs;
      }
      requestAnimationFrame(onRefresh);
    } catch (error) {
      stop(error);
    }
  }

  // A phone may end a hidden page without another word, so hiding saves just as closing does.
  function onLeave() {
    if (isStopped) return;
    input.releaseAll();
    pointer.cancel();
    speaker.sound(0);
    game.leave();
    saves.catchUp();
  }

  addEventListener("blur", onLeave);
  addEventListener("pagehide", onLeave);
  addEventListener("beforeunload", (event) => {
    onLeave();
    if (game.is_behind()) event.preventDefault(); // the browser then asks before leaving
  });
  document.addEventListener("visibilitychange", () => (document.hidden ? onLeave() : saves.catchUp()));
  loading.end();
  await links.openAddress();
  onRefresh(0);
}

try {
  await play(await loadPython());
  // Without HTTPS there is no worker, and the game only needs its server.
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
} catch (error) {
  loading.fail(causeOf(error));
}
