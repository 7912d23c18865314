// The browser's storage, for storage.py, and what the player is told about it.

import { tell } from "./messages.js";

const KEY = "pocketmaze";
const BEHIND_KEY = "pocketmaze is behind"; // in the tab's own storage, which outlives a reload
const RETRY_MS = 1000;
const SPREAD_MS = 100; // for one tab's write to reach the others

function attempt(job, otherwise) {
  try {
    return job();
  } catch {
    return otherwise;
  }
}

export const read = () => attempt(() => localStorage.getItem(KEY) ?? "", null);
export const write = (text) => attempt(() => (localStorage.setItem(KEY, text), true), false);

export class SaveWatcher {
  #game;
  #trouble = "";
  #isBehind = false;

  constructor(game) {
    this.#game = game;
    if (attempt(() => sessionStorage.getItem(BEHIND_KEY))) {
      tell("lost", "Your latest progress could not be stored when you left, so it was not kept.");
      sessionStorage.removeItem(BEHIND_KEY);
    }
    addEventListener("storage", ({ key }) => key === KEY && !this.#isBehind && this.catchUp());
    setInterval(() => this.#trouble && this.#retry(), RETRY_MS);
  }

  catchUp() {
    this.#game.catch_up();
    this.update();
  }

  // Call it after anything that may have saved.
  update() {
    const trouble = this.#game.trouble();
    const isBehind = this.#game.is_behind();
    if (trouble !== this.#trouble) {
      tell("storage", trouble);
      document.getElementById("unsaved").hidden = !trouble;
    }
    if (isBehind !== this.#isBehind) {
      attempt(() => sessionStorage.setItem(BEHIND_KEY, isBehind ? "yes" : ""));
    }
    this.#trouble = trouble;
    this.#isBehind = isBehind;
  }

  // Every waiting tab finds room at the same moment, so they take turns where there are locks.
  #retry() {
    const inTurn = async () => {
      await new Promise((resolve) => setTimeout(resolve, SPREAD_MS));
      this.catchUp();
    };
    const withoutLock = () => this.catchUp();
    (navigator.locks?.request(KEY, inTurn) ?? Promise.reject()).catch(withoutLock);
  }
}
