// Copies the display controller's RAM (RGB565, high byte first) to the canvas.

export class Screen {
  #context;
  #image;

  constructor(canvas) {
    this.#context = canvas.getContext("2d", { alpha: false });
    this.#image = this.#context.createImageData(canvas.width, canvas.height);
  }

  // The glass starts at the first byte of `ram` and has all of its rows, but not all of each.
  // An empty `ram` shows black.
  show(ram) {
    const { width, height, data } = this.#image;
    const pitch = ram.length / height;
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const from = y * pitch + 2 * x;
        const pixel = pitch ? (ram[from] << 8) | ram[from + 1] : 0;
        const red = pixel >> 11, green = (pixel >> 5) & 0x3f, blue = pixel & 0x1f;
        data[at++] = (red << 3) | (red >> 2);
        data[at++] = (green << 2) | (green >> 4);
        data[at++] = (blue << 3) | (blue >> 2);
        data[at++] = 255;
      }
    }
    this.#context.putImageData(this.#image, 0, 0);
  }
}
