// Turns keys, gamepads and the buttons on the page into the handheld's buttons.

import { gamepadButtons } from "./gamepads.js";

// By position, so that WASD is a cross on every layout.
const KEYS = {
  ArrowUp: "up", ArrowLeft: "left", ArrowDown: "down", ArrowRight: "right",
  KeyW: "up", KeyA: "left", KeyS: "down", KeyD: "right",
  Enter: "a", NumpadEnter: "a", Space: "a", KeyZ: "a",
  KeyX: "b", Backspace: "b", KeyC: "x", KeyV: "y",
};
// Prompts name these, so they work wherever a layout has them.
const LETTERS = { x: "b", c: "x", v: "y" };
const BUTTONS = new Set(Object.values(KEYS));

// A tap can start and end between two frames, and the game would take it for a bounce.
const SHORTEST_MS = 40;
const SHORTEST_FRAMES = 2;

export class Input {
  hasKeyboard = matchMedia("(hover: hover)").matches; // a guess, and then what was last used
  #elements = document.querySelectorAll("[data-button]");
  #holders = new Map(); // each key or pointer that is down, and its button
  #waiting = []; // in order: the buttons to hold, each with any character that was typed
  #gamepadDown = new Set();
  #held = "";
  #heldMs = SHORTEST_MS;
  #heldFrames = SHORTEST_FRAMES;

  constructor() {
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", (event) => this.#set(event.code, undefined));
    addEventListener("pointerdown", (event) => {
      if (event.pointerType !== "mouse" || event.target.closest(".cluster")) this.hasKeyboard = false;
    });
    for (const cluster of document.querySelectorAll(".cluster")) {
      const follow = (event) => this.#set(event.pointerId, buttonNearest(cluster, event));
      cluster.onpointerdown = (event) => {
        event.preventDefault(); // leaves the keyboard's focus off the buttons
        document.activeElement?.blur();
        cluster.setPointerCapture(event.pointerId);
        follow(event);
      };
      cluster.onpointermove = (event) => {
        if (cluster.matches(".pad") && cluster.hasPointerCapture(event.pointerId)) follow(event);
      };
      cluster.onpointerup = cluster.onpointercancel = (event) => {
        this.#set(event.pointerId, undefined);
      };
      cluster.oncontextmenu = (event) => event.preventDefault();
      // A screen reader, or Enter on a focused button, clicks without a pointer.
      cluster.onclick = (event) => {
        if (event.detail || event.pointerType) return;
        this.#set("click", event.target.dataset.button);
        this.#set("click", undefined);
      };
    }
  }

  // Returns, for the next frame, the names of the buttons to hold, with spaces between, and any
  // character that was typed.
  next(elapsedMs) {
    this.#readGamepads();
    this.#heldMs += elapsedMs;
    this.#heldFrames++;
    if (!this.#waiting.length || this.#heldMs < SHORTEST_MS || this.#heldFrames < SHORTEST_FRAMES) {
      return { held: this.#held };
    }
    const change = this.#waiting.shift();
    this.#held = change.held;
    if (!change.typed) this.#heldMs = this.#heldFrames = 0;
    return change;
  }

  // Presses that are still waiting go too, or they would work the menu of the paused game.
  releaseAll() {
    for (const holder of this.#holders.keys()) this.#set(holder, undefined);
    this.#waiting = [];
    this.#held = "";
  }

  get #lastHeld() {
    return this.#waiting.at(-1)?.held ?? this.#held;
  }

  #readGamepads() {
    const down = gamepadButtons();
    for (const button of BUTTONS) {
      if (down.has(button) === this.#gamepadDown.has(button)) continue;
      this.#set(`gamepad ${button}`, down.has(button) ? button : undefined);
      this.hasKeyboard = false;
    }
    this.#gamepadDown = down;
  }

  #keyDown(event) {
    const button = LETTERS[event.key.toLowerCase()] ?? KEYS[event.code];
    const typed = /^[0-9-]$/.test(event.key) && event.key;
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const isForPage = event.target.matches(button === "a" ? "textarea, button" : "textarea");
    if (!(button || typed) || isShortcut || isForPage) return;
    event.preventDefault();
    if (event.repeat) return;
    this.hasKeyboard = true;
    if (typed) this.#waiting.push({ held: this.#lastHeld, typed });
    else this.#set(event.code, button);
  }

  #set(holder, button) {
    if (button) this.#holders.set(holder, button);
    else this.#holders.delete(holder);
    const buttons = new Set(this.#holders.values());
    const held = [...buttons].sort().join(" ");
    if (held !== this.#lastHeld) this.#waiting.push({ held });
    for (const element of this.#elements) {
      element.classList.toggle("held", buttons.has(element.dataset.button));
    }
  }
}

// A thumb is not exact, so it works the nearest button; but none from the very middle.
function buttonNearest(cluster, { clientX, clientY }) {
  const distance = (element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return Math.hypot(clientX - left - width / 2, clientY - top - height / 2);
  };
  if (distance(cluster) < cluster.clientWidth / 10) return undefined;
  return [...cluster.children].sort((one, other) => distance(one) - distance(other))[0].dataset.button;
}
