// One life of an RP2040, from reset to reset: rp2040js, plus the flash chip and USB host it lacks.
import { ConsoleLogger, LogLevel, Simulator, USBCDC } from "rp2040js";

const FLASH_START = 0x10000000;
const FLASH_BYTES = 2 * 1024 * 1024;
const UF2_BLOCK = 512;
const ROM_END = 0x4000;
const ROM_FUNCTION_TABLE = 0x14;
const WATCHDOG = 0x40058;
const USB_BUFFER_CONTROLS = 0x80;
const [LR, PC] = [14, 15];

/** Return an erased flash chip's contents after the firmware has been written to it. */
export function flashWith(uf2) {
  const flash = new Uint8Array(FLASH_BYTES).fill(0xff);
  for (let start = 0; start < uf2.length; start += UF2_BLOCK) {
    const block = uf2.subarray(start, start + UF2_BLOCK);
    const [address, length] = [block.readUInt32LE(12), block.readUInt32LE(16)];
    flash.set(block.subarray(32, 32 + length), address - FLASH_START);
  }
  return flash;
}

export class Chip {
  /** True once the firmware has asked the watchdog for a reset. */
  wantsReset = false;
  /** When the core last woke from sleep, on the chip's clock. */
  wokeAtMicros = 0;
  #usbReady = false;
  #serial;
  #flashRoutines;

  constructor(bootRom, flash, onSerial) {
    ({ rp2040: this.mcu, clock: this.clock } = new Simulator());
    const { mcu } = this;
    mcu.logger = new ConsoleLogger(LogLevel.Error);
    mcu.loadBootrom(bootRom);
    mcu.flash.set(flash);
    mcu.core.PC = FLASH_START;
    const watchdog = mcu.peripherals[WATCHDOG];
    watchdog.onWatchdogTrigger = () => {
      this.wantsReset = true;
      watchdog.alarm.enable = false; // or rp2040js would ring it again at once, for ever
      watchdog.alarm.timer.enable = false;
    };

    // The ROM's routines talk to a flash chip that is not there, so these run in their place.
    const erase = (offset, count) => mcu.flash.fill(0xff, offset, offset + count);
    const program = (offset, source, count) => {
      for (let at = 0; at < count; at++) mcu.flash[offset + at] &= mcu.readUint8(source + at);
    };
    this.#flashRoutines = new Map([
      [this.#romRoutine("RE"), erase],
      [this.#romRoutine("RP"), program],
    ]);

    this.#serial = new USBCDC(mcu.usbCtrl);
    this.#serial.onDeviceConnected = () => (this.#usbReady = true);
    this.#serial.onSerialData = (bytes) => onSerial(Buffer.from(bytes));
    this.#keepUsbPacketsInOrder();
  }

  get flash() {
    return this.mcu.flash.slice(0, FLASH_BYTES);
  }

  /** Pass on as many of the bytes as USB has room for, and return how many that was. */
  offer(bytes) {
    let taken = 0;
    while (this.#usbReady && taken < bytes.length && !this.#serial.txFIFO.full) {
      this.#serial.sendSerialByte(bytes[taken++]);
    }
    return taken;
  }

  /** Let `nanos` of emulated time pass, and return how many of them the core slept through. */
  run(nanos) {
    const { mcu, clock } = this;
    const { core } = mcu;
    const { registers } = core;
    const end = clock.nanos + nanos;
    let slept = 0;
    while (clock.nanos < end && !this.wantsReset) {
      if (core.waiting) {
        const nap = Math.min(Math.max(clock.nanosToNextAlarm, 1), end - clock.nanos + 1);
        clock.tick(nap);
        slept += nap;
        this.wokeAtMicros = clock.micros;
      } else if (registers[PC] < ROM_END && this.#flashRoutines.has(registers[PC])) {
        this.#flashRoutines.get(registers[PC])(...registers);
        registers[PC] = registers[LR] & ~1;
      } else {
        clock.tick((core.executeInstruction() * 1e9) / mcu.clkSys);
      }
    }
    return slept;
  }

  /** The ROM lists its routines as pairs of half-words: two letters, then a Thumb address. */
  #romRoutine(letters) {
    const code = Buffer.from(letters).readUInt16LE();
    let entry = this.mcu.readUint16(ROM_FUNCTION_TABLE);
    while (this.mcu.readUint16(entry) !== code) entry += 4;
    return this.mcu.readUint16(entry + 2) & ~1;
  }

  /** When both halves of a double buffer are armed at once, rp2040js queues the second first. */
  #keepUsbPacketsInOrder() {
    const usb = this.mcu.usbCtrl;
    const original = usb.DPRAMUpdated;
    usb.DPRAMUpdated = (offset, value) => {
      const packets = usb.endpointWriteAlarms[(offset - USB_BUFFER_CONTROLS) >> 3]?.buffers ?? [];
      const first = packets.length;
      original.call(usb, offset, value);
      if (packets.length - first === 2) {
        [packets[first], packets[first + 1]] = [packets[first + 1], packets[first]];
      }
    };
  }
}
