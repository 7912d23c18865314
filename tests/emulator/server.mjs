// node server.mjs FIRMWARE.uf2 BOOT_ROM.bin
//
// Serves the board's USB serial port on a loopback socket, and obeys pico.py: a line of JSON,
// [command, ...arguments], on standard input gets a line of JSON on standard output.
// Time runs while something is connected to the socket, and otherwise only during "wait".
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { Chip, flashWith } from "./chip.mjs";
import { Wires } from "./wires.mjs";

const MILLISECOND = 1e6;

const [firmwarePath, romPath] = process.argv.slice(2);
const bootRom = new Uint32Array(Uint8Array.from(readFileSync(romPath)).buffer);

let chip;
let client = null;
let toBoard = Buffer.alloc(0);
const unheard = []; // what the board printed while nothing was connected
let microsAtReset = 0;

const micros = () => microsAtReset + (chip?.clock.micros ?? 0);
const wires = new Wires(micros);
const send = (bytes) => (toBoard = Buffer.concat([toBoard, bytes]));
const reply = (value) => console.log(JSON.stringify(value ?? null));

function reset() {
  microsAtReset = micros();
  toBoard = Buffer.alloc(0);
  const flash = chip?.flash ?? flashWith(readFileSync(firmwarePath));
  chip = new Chip(bootRom, flash, (bytes) => (client ? client.write(bytes) : unheard.push(bytes)));
  wires.attach(chip);
}

/** Run for a millisecond, and return whether the core was mostly asleep. */
function step() {
  if (chip.wantsReset) reset();
  toBoard = toBoard.subarray(chip.offer(toBoard));
  return chip.run(MILLISECOND) > MILLISECOND / 2;
}

/** An idle board keeps to real time, so that a program on the socket is not left behind. */
function runWhileConnected(socket) {
  if (client !== socket) return;
  const next = () => runWhileConnected(socket);
  step() ? setTimeout(next, 1) : setImmediate(next);
}

const commands = {
  reset,
  micros,
  wait(milliseconds) {
    for (const end = micros() + milliseconds * 1000; micros() < end; ) step();
  },
  ground: (gpio, closed) => wires.ground(gpio, closed),
  answer_at(address, afterMilliseconds) {
    [wires.i2cAddress, wires.i2cReadyMicros] = [address, afterMilliseconds * 1000];
  },
  analog: (channel, level) => void (wires.analog[channel] = level),
  tilt: (bytes) => void (wires.tiltBytes = bytes),
  events: () => wires.takeEvents(),
  type: (text) => void send(Buffer.from(text)),
  output: () => Buffer.concat(unheard.splice(0)).toString(),
};

// Firmware polls the second core's FIFO, which rp2040js lacks and complains of.
const { warn } = console;
console.warn = (text, ...more) => String(text).includes("invalid SIO address") || warn(text, ...more);

reset();
const server = createServer({ noDelay: true }, (socket) => {
  client = socket;
  socket.on("data", send);
  socket.on("error", () => socket.destroy());
  socket.on("close", () => (client = client === socket ? null : client));
  runWhileConnected(socket);
});
server.listen(0, "127.0.0.1", () => {
  reply(server.address().port);
  createInterface({ input: process.stdin })
    .on("line", (line) => {
      const [command, ...parameters] = JSON.parse(line);
      reply(commands[command](...parameters));
    })
    .on("close", () => process.exit());
});
