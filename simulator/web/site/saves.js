// Mirrors the game's own save files to localStorage. They go as one value, so all or none is kept.

const KEY = "pocketmaze";
const FOLDER = "/saves";
export const SAVE_PATH = `${FOLDER}/pocketmaze.sav`;

export class Saves {
  #files;
  #tell;
  #stored = null; // what this page last read from storage, or wrote to it
  #mirrored; // the files' stamp at the last attempt
  #isUsable = true;

  // `files` is Emscripten's file system; `tell` shows the player a message.
  constructor(files, tell) {
    this.#files = files;
    this.#tell = tell;
    files.mkdir(FOLDER);
    try {
      this.#stored = localStorage.getItem(KEY);
    } catch {
      this.#giveUp("This browser refuses storage, so progress will not be kept.");
    }
    try {
      for (const [name, base64] of Object.entries(JSON.parse(this.#stored ?? "{}"))) {
        const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
        files.writeFile(`${FOLDER}/${name}`, bytes);
      }
    } catch {
      this.#giveUp(
        "The progress stored in this browser cannot be read. It is left as it is, " +
          "and new progress will not be kept until you clear this site's data.",
      );
    }
    this.#mirrored = this.#stamp();
  }

  // Whether another tab has saved since this one did. Saving here would then undo that.
  get isStale() {
    if (!this.#isUsable) return false;
    const stored = localStorage.getItem(KEY);
    return stored !== null && stored !== this.#stored;
  }

  mirror() {
    const stamp = this.#stamp();
    if (stamp === this.#mirrored || !this.#isUsable || this.isStale) return;
    this.#mirrored = stamp;
    const packed = this.#pack();
    try {
      localStorage.setItem(KEY, packed);
      this.#stored = packed;
    } catch {
      this.#tell("This browser's storage is full or refused, so new progress is not being kept.");
    }
  }

  #names() {
    return this.#files.readdir(FOLDER).filter((name) => !name.startsWith(".")).sort();
  }

  // Cheap enough for every frame. The game writes each save as a new file, with a new number.
  #stamp() {
    return this.#names().map((name) => [name, this.#files.stat(`${FOLDER}/${name}`).ino]).join();
  }

  #pack() {
    const entries = this.#names().map((name) => {
      const bytes = this.#files.readFile(`${FOLDER}/${name}`);
      return [name, btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))];
    });
    return JSON.stringify(Object.fromEntries(entries));
  }

  #giveUp(message) {
    this.#isUsable = false;
    this.#tell(message);
  }
}
