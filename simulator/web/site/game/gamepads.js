// Reads gamepads, by the numbers of the standard layout.

const BUTTONS = { 0: "a", 1: "b", 2: "x", 3: "y", 9: "a", 12: "up", 13: "down", 14: "left", 15: "right" };
// A stick must lean further to press than to hold, so that it does not chatter at the edge.
const PRESS = 0.6;
const HOLD = 0.4;

const leanings = new Map(); // each gamepad's index, and the way that its stick leans

function leaning({ index, axes: [x = 0, y = 0] }) {
  const leans = { left: -x, right: x, up: -y, down: y };
  const [most] = Object.keys(leans).sort((one, other) => leans[other] - leans[one]);
  if (!(leans[leanings.get(index)] > HOLD)) leanings.set(index, leans[most] > PRESS ? most : undefined);
  return leanings.get(index);
}

function gamepads() {
  try {
    return navigator.getGamepads().filter(Boolean);
  } catch {
    return []; // a page that is framed, or not on HTTPS, may be refused them
  }
}

// Returns the names of the handheld's buttons that are down on any gamepad.
export function gamepadButtons() {
  return new Set(gamepads().flatMap((gamepad) => [
    leaning(gamepad),
    ...gamepad.buttons.map((button, number) => button.pressed && BUTTONS[number]),
  ]));
}
