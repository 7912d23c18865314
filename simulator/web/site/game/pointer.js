// Follows a finger or the mouse on the game's screen, in the screen's own pixels.

export class Pointer {
  #id = null; // of the one that is down; a second finger is ignored
  #waiting = [];
  #place = null; // where the game last had it

  constructor(canvas) {
    const follow = ({ pointerId, clientX, clientY }) => {
      if (pointerId !== this.#id) return;
      const box = canvas.getBoundingClientRect();
      const x = Math.floor(((clientX - box.left) * canvas.width) / box.width);
      const y = Math.floor(((clientY - box.top) * canvas.height) / box.height);
      this.#waiting.push({ place: [x, y] });
    };
    canvas.onpointerdown = (event) => {
      if (this.#id !== null || event.button) return;
      this.#id = event.pointerId;
      document.activeElement?.blur();
      canvas.setPointerCapture(event.pointerId);
      follow(event);
    };
    canvas.onpointermove = follow;
    canvas.onpointerup = canvas.onpointercancel = ({ pointerId, type }) => {
      if (pointerId === this.#id) this.#lift(type === "pointercancel");
    };
    canvas.oncontextmenu = (event) => event.preventDefault(); // a long press undoes
  }

  cancel() {
    if (this.#id !== null) this.#lift(true);
  }

  // Gives the game all that has happened since the last frame, up to the end of one gesture.
  drive(game) {
    if (this.#place && !this.#waiting.length) game.touch(...this.#place);
    while (this.#waiting.length) {
      const { place, isCancelled } = this.#waiting.shift();
      this.#place = place;
      if (!place) return game.lift(isCancelled);
      game.touch(...place);
    }
  }

  #lift(isCancelled) {
    this.#id = null;
    this.#waiting.push({ isCancelled });
  }
}
