// The buzzer: one square wave.

const VOLUME = 0.04;

export class Speaker {
  #context;
  #oscillator;
  #gain;
  #hz = 0;

  constructor() {
    // Browsers allow sound only from a key press or the end of a touch.
    for (const type of ["keydown", "pointerup"]) addEventListener(type, () => this.#open());
  }

  // Holds a pitch until the next call; 0 is silence.
  sound(hz) {
    if (!this.#context || hz === this.#hz) return;
    this.#hz = hz;
    if (hz) this.#oscillator.frequency.value = hz;
    this.#gain.gain.setTargetAtTime(hz ? VOLUME : 0, this.#context.currentTime, 0.002);
  }

  #open() {
    if (!this.#context) {
      this.#context = new AudioContext();
      this.#oscillator = new OscillatorNode(this.#context, { type: "square" });
      this.#gain = new GainNode(this.#context, { gain: 0 });
      this.#oscillator.connect(this.#gain).connect(this.#context.destination);
      this.#oscillator.start();
    }
    this.#context.resume();
  }
}
