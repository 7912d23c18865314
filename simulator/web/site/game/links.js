// Links: the page's address, the Share button, and the box that takes a code, a link or a file.

import { ask, cover, isCovered, tell } from "./messages.js";

const LONGEST_SHOWN = 60;
const LONGEST_PASSED_ON = 50_000; // well past what the game accepts, so it still says why not
const MOST_BLOCKS_UNASKED = 512 * 512;
const COPIED_MS = 4000;

const box = document.getElementById("code");

function addressOf(link) {
  const query = link && `?maze=${encodeURIComponent(link).replaceAll("%3A", ":")}`;
  return location.origin + location.pathname + query;
}

// A hidden page draws nothing, so do not wait long for it.
function afterDrawing() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 100);
  });
}

export class Links {
  isOpening = false;
  #game;
  #link = null; // the one in the address
  #copiedTimer;

  // `pause` stops the game's clock, and `onFault` is given any error that the game throws.
  constructor(game, pause, onFault) {
    this.#game = game;
    const button = document.getElementById("share");
    button.onclick = (event) => {
      if (event.detail) button.blur(); // so that Enter goes on working the game
      this.#share();
    };
    box.onfocus = pause;
    box.onkeydown = (event) => {
      if (event.key !== "Enter" || event.shiftKey) return;
      event.preventDefault();
      box.form.requestSubmit();
    };
    box.form.onsubmit = (event) => {
      event.preventDefault();
      if (!this.isOpening) this.#openBox().catch(onFault);
    };
  }

  async openAddress() {
    const link = new URLSearchParams(location.search).get("maze");
    if (link !== null && !(await this.#open(link, false))) box.value = link;
  }

  // Makes the address name the game on the screen.
  follow() {
    this.#setAddress(this.#game.link());
  }

  #setAddress(link) {
    if (link === this.#link) return;
    this.#link = link;
    history.replaceState(null, "", addressOf(link));
  }

  async #openBox() {
    const text = box.value;
    const isFile = /\n|^[#.SE]+$/.test(text.trim());
    const query = isFile ? "" : text.match(/\?[^#\s]*/)?.[0];
    const link = new URLSearchParams(query).get("maze");
    if (!(await this.#open(link ?? text, isFile))) return;
    box.value = "";
    document.activeElement.blur();
    scrollTo(0, 0);
  }

  // Returns whether the game took it.
  async #open(whole, isFile) {
    const text = whole.slice(0, LONGEST_PASSED_ON);
    const blocks = isFile ? 0 : this.#game.blocks_to_dig(text);
    this.isOpening = true;
    tell("link", "");
    try {
      const question = `This maze has ${blocks.toLocaleString("en")} blocks, and may take a while to dig.`;
      const isLarge = blocks > MOST_BLOCKS_UNASKED;
      if (isLarge && !(await ask(question, "Open it", "Not now"))) return false;
      if (isLarge || !isCovered()) {
        cover("Opening the maze…", true);
        await afterDrawing();
      }
      const problem = this.#game.open(text, isFile);
      const shown = text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
      const what = isFile ? "that file" : `the maze “${shown}”`;
      if (problem) tell("link", `Cannot open ${what}: ${problem.replace(/\.$/, "")}.`);
      return !problem;
    } finally {
      this.isOpening = false;
    }
  }

  async #share() {
    clearTimeout(this.#copiedTimer);
    const link = this.#game.link();
    const why = this.#game.why_no_link();
    if (why) return tell("share", `This game has no link: ${why}.`);
    if (!link && this.#game.is_building()) {
      return tell("share", "Win your level first: choose TRY, and reach the way out. Then it can be shared.");
    }
    const url = addressOf(link);
    const note = link ? "" : "There is no maze here to share, so the link leads to the title screen. ";
    tell("share", note);
    try {
      return await navigator.share({ title: document.title, url });
    } catch (error) {
      if (error.name === "AbortError") return tell("share", ""); // the player closed the sheet
    }
    try {
      await navigator.clipboard.writeText(url);
      tell("share", `${note}Link copied.`);
      if (link) this.#copiedTimer = setTimeout(() => tell("share", ""), COPIED_MS);
    } catch {
      tell("share", `${note}Copy this link:\n${url}`);
    }
  }
}
