// Starts the Python game (browser.py), and joins it to the canvas, input, sound and storage.

import { Input } from "./input.js";
import { cover, tell } from "./messages.js";
import { SAVE_PATH, Saves } from "./saves.js";
import { Screen } from "./screen.js";
import { Speaker } from "./sound.js";

const LONGEST_FRAME_MS = 250; // a longer gap means that the page was hidden, and is not play time
const EARLY_MS = 8; // a frame due just after the display's refresh is run just before it
const LONGEST_CODE_SHOWN = 60;
const PICTURE_PATH = "/picture";

const speaker = new Speaker();
let isStopped = false;

function stop(message) {
  isStopped = true;
  speaker.sound(0);
  cover(message);
}

// A Python traceback ends with its cause.
function causeOf(error) {
  console.error(error);
  return String(error.message).trim().split("\n").at(-1);
}

async function loadPython() {
  const [python, sources] = await Promise.all([
    import("./micropython.mjs").then((runtime) => runtime.loadMicroPython({ pystack: 16384 })),
    fetch("python.json").then((response) => {
      if (!response.ok) throw new Error(`python.json: HTTP ${response.status}`);
      return response.json();
    }),
  ]);
  for (const [path, source] of Object.entries(sources)) {
    python.FS.mkdirTree(`/lib/${path}`.replace(/\/[^/]*$/, ""));
    python.FS.writeFile(`/lib/${path}`, source);
  }
  return python;
}

function openLinkedMaze(game) {
  const code = new URLSearchParams(location.search).get("maze");
  if (code === null) return;
  document.getElementById("code").value = code;
  const problem = game.choose_maze(code);
  if (problem) {
    const shown = code.length > LONGEST_CODE_SHOWN ? `${code.slice(0, LONGEST_CODE_SHOWN)}…` : code;
    tell(`Cannot open the maze “${shown}”: ${problem}.`);
  }
}

function play(python) {
  const saves = new Saves(python.FS, tell);
  const game = python.pyimport("browser").Browser();
  openLinkedMaze(game);
  game.start(SAVE_PATH, Math.floor(Math.random() * 2 ** 30));

  const screen = new Screen(document.getElementById("screen"));
  const input = new Input();
  let lastMs = Math.floor(performance.now());
  let waitMs = 0;

  function step(elapsedMs) {
    waitMs = game.step(elapsedMs, input.next(elapsedMs));
    if (game.write_picture(PICTURE_PATH)) screen.show(python.FS.readFile(PICTURE_PATH));
    speaker.sound(game.tone());
    saves.mirror();
  }

  function onRefresh(time) {
    if (isStopped) return;
    const nowMs = Math.floor(time);
    try {
      if (nowMs > lastMs && nowMs - lastMs >= waitMs - EARLY_MS) {
        step(Math.min(nowMs - lastMs, LONGEST_FRAME_MS));
        lastMs = nowMs;
      }
      requestAnimationFrame(onRefresh);
    } catch (error) {
      stop(`The game stopped: ${causeOf(error)}. Reload to go on from the last save.`);
    }
  }

  // A phone may end a hidden page without another word, so hiding saves just as closing does.
  function onLeave() {
    if (isStopped) return;
    input.releaseAll();
    speaker.sound(0);
    game.save();
    saves.mirror();
  }

  function stopIfStale() {
    if (saves.isStale) stop("The game went on in another tab. Reload to continue here.");
  }

  addEventListener("pagehide", onLeave);
  document.addEventListener("visibilitychange", () => (document.hidden ? onLeave() : stopIfStale()));
  addEventListener("storage", stopIfStale);
  step(0);
  cover("");
  requestAnimationFrame(onRefresh);
}

try {
  play(await loadPython());
} catch (error) {
  stop(`The game could not start: ${causeOf(error)}`);
}
