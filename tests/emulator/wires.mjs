// What is wired to the chip: switches, a stick, an I2C screen and sensor, and a logic analyser.
import { GPIOPinState } from "rp2040js";

const FUNCTION = { spi: 1, i2c: 3, pwm: 4 };
const BITS_PER_I2C_BYTE = 9; // with the acknowledge
const SPI_OVERRUN = 1;
const TILT_ADDRESS = 0x68;
const I2C_TX_EMPTY = 1 << 4;

export class Wires {
  /** The address that acknowledges, or null for none. */
  i2cAddress = 0x3c;
  /** When the screen starts to answer, counted from power-on. */
  i2cReadyMicros = 0;
  /** What the tilt sensor gives to any read, or null for no sensor. */
  tiltBytes = null;
  analog = [0, 0, 0, 0, 0];
  #grounded = new Set();
  #events = [];
  #burst = null; // the SPI bytes since a pin last changed
  #chip;
  #mcu;
  #micros;

  constructor(micros) {
    this.#micros = micros;
  }

  attach(chip) {
    const { mcu, clock } = chip;
    this.#chip = chip;
    // A chip in reset lets go of its pins.
    this.#mcu?.gpio.forEach((_, gpio) => this.#record({ kind: "pin", gpio, level: null }));
    this.#mcu = mcu;
    mcu.adc.channelValues = this.analog;
    mcu.gpio.forEach((pin, gpio) => pin.addListener(() => this.#pinChanged(pin, gpio)));
    mcu.spi.forEach((spi, id) => this.#attachSpi(spi, id, clock));
    mcu.i2c.forEach((i2c, id) => this.#attachI2c(i2c, id, clock));
  }

  ground(gpio, closed) {
    closed ? this.#grounded.add(gpio) : this.#grounded.delete(gpio);
    this.#feedBack(gpio);
  }

  /** Return the events since the last call. A transfer has the time of its last byte. */
  takeEvents() {
    this.#burst = null;
    const asJson = (event) => ({ ...event, bytes: Buffer.from(event.bytes ?? []).toString("hex") });
    return this.#events.splice(0).map(asJson);
  }

  #record(event) {
    this.#burst = null;
    event.micros = this.#micros();
    this.#events.push(event);
    return event;
  }

  #pinChanged(pin, gpio) {
    if (pin.functionSelect === FUNCTION.pwm) return; // a buzzer's edges would swamp the record
    this.#feedBack(gpio);
    const { spi } = this.#mcu;
    this.#record({
      kind: "pin",
      gpio,
      level: pin.outputEnable ? Number(pin.outputValue) : null,
      sending: spi.some((bus) => bus.busy || !bus.txFIFO.empty),
      unread: spi.some((bus) => !bus.rxFIFO.empty || bus.intRaw & SPI_OVERRUN),
    });
  }

  /** rp2040js leaves an input to the outside world, even to say what a pull-up does. */
  #feedBack(gpio) {
    const pin = this.#mcu.gpio[gpio];
    const high = pin.value === GPIOPinState.High || pin.value === GPIOPinState.InputPullUp;
    pin.setInputValue(high && !this.#grounded.has(gpio));
  }

  #transfer(kind, id, hertz) {
    const routed = this.#mcu.gpio.filter((pin) => pin.functionSelect === FUNCTION[kind]);
    const began = this.#micros();
    const woke = began - this.#chip.clock.micros + this.#chip.wokeAtMicros;
    return { kind, id, hertz, began, woke, pins: routed.map((pin) => pin.index), bytes: [] };
  }

  #attachSpi(spi, id, clock) {
    const byteSent = clock.createAlarm(() => spi.completeTransmit(0));
    spi.onTransmit = (byte) => {
      const hertz = spi.clockFrequency;
      const mode = [0, 1, 3, 2][spi.spiMode]; // rp2040js numbers the last two the other way round
      this.#burst ??= this.#record({ ...this.#transfer("spi", id, hertz), mode });
      const nanos = (spi.dataBits * 1e9) / hertz;
      this.#burst.bytes.push(byte);
      this.#burst.micros = this.#micros() + nanos / 1000;
      byteSent.schedule(nanos);
    };
  }

  #attachI2c(i2c, id, clock) {
    const hertz = () => this.#mcu.clkSys / (i2c.sclLowPeriod + i2c.sclHighPeriod);
    let transfer = null;
    let bytesRead = 0;
    let finishByte;
    const byteSent = clock.createAlarm(() => finishByte());
    const afterOneByte = (finish) => {
      finishByte = finish;
      byteSent.schedule((BITS_PER_I2C_BYTE * 1e9) / hertz());
    };
    i2c.onConnect = (address) =>
      afterOneByte(() => {
        const isScreen = address === this.i2cAddress && clock.micros >= this.i2cReadyMicros;
        const answers = isScreen || (address === TILT_ADDRESS && this.tiltBytes !== null);
        transfer = isScreen ? this.#transfer("i2c", id, hertz()) : null;
        bytesRead = 0;
        i2c.completeConnect(answers);
        // An abort empties the FIFO, and the SDK waits to be told so.
        if (!answers) i2c.setInterrupts(I2C_TX_EMPTY);
      });
    i2c.onWriteByte = (byte) => {
      transfer?.bytes.push(byte);
      afterOneByte(() => i2c.completeWrite(true));
    };
    i2c.onReadByte = () => afterOneByte(() => i2c.completeRead(this.tiltBytes[bytesRead++]));
    i2c.onStop = () => {
      if (transfer) this.#record(transfer);
      transfer = null;
      i2c.completeStop();
    };
  }
}
