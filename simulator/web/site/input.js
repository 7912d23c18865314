// Turns keys, fingers and the mouse into the handheld's buttons.

// By position, so that WASD is a cross on every layout.
const KEYS = {
  ArrowUp: "up", ArrowLeft: "left", ArrowDown: "down", ArrowRight: "right",
  KeyW: "up", KeyA: "left", KeyS: "down", KeyD: "right",
  Enter: "a", NumpadEnter: "a", Space: "a", KeyZ: "a",
  KeyX: "b", Backspace: "b", KeyC: "x", KeyV: "y",
};

// A tap can start and end between two frames, and the game would take it for a bounce.
const SHORTEST_MS = 40;
const SHORTEST_FRAMES = 2;

export class Input {
  #elements = document.querySelectorAll("[data-button]");
  #holders = new Map(); // each key or pointer that is down, and its button
  #waiting = [];
  #held = "";
  #heldMs = SHORTEST_MS;
  #heldFrames = SHORTEST_FRAMES;

  constructor() {
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", (event) => this.#set(event.code, undefined));
    addEventListener("blur", () => this.releaseAll());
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

  // Returns the names of the buttons to hold for the next frame, with spaces between.
  next(elapsedMs) {
    this.#heldMs += elapsedMs;
    this.#heldFrames++;
    if (this.#waiting.length && this.#heldMs >= SHORTEST_MS && this.#heldFrames >= SHORTEST_FRAMES) {
      this.#held = this.#waiting.shift();
      this.#heldMs = this.#heldFrames = 0;
    }
    return this.#held;
  }

  releaseAll() {
    for (const holder of this.#holders.keys()) this.#set(holder, undefined);
  }

  #keyDown(event) {
    const button = KEYS[event.code];
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const isForPage = event.target.matches(button === "a" ? "input, button" : "input");
    if (!button || isShortcut || isForPage) return;
    event.preventDefault();
    this.#set(event.code, button);
  }

  #set(holder, button) {
    if (button) this.#holders.set(holder, button);
    else this.#holders.delete(holder);
    const buttons = new Set(this.#holders.values());
    const held = [...buttons].sort().join(" ");
    if (held !== (this.#waiting.at(-1) ?? this.#held)) this.#waiting.push(held);
    for (const element of this.#elements) {
      element.classList.toggle("held", buttons.has(element.dataset.button));
    }
  }
}

// A thumb is not exact: each button has a whole quarter of its cluster, but for the very middle.
function buttonNearest(cluster, { clientX, clientY }) {
  const box = cluster.getBoundingClientRect();
  const x = clientX - box.left - box.width / 2;
  const y = clientY - box.top - box.height / 2;
  if (Math.hypot(x, y) < box.width / 10) return undefined;
  const side = Math.abs(x) > Math.abs(y) ? (x < 0 ? "west" : "east") : y < 0 ? "north" : "south";
  return cluster.querySelector(`.${side}`).dataset.button;
}
