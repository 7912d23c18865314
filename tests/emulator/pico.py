"""Real MicroPython firmware on an emulated RP2040, wired as a board's profile says."""

import json
import subprocess
import sys
from typing import NamedTuple

from pocketmaze_sim.circuit import Circuit
from pocketmaze_sim.panels import PanelError, panel_for
from pocketmaze_sim.standins.chip import BUS, INPUT, OUTPUT
from tests.emulator.tools import emulator_command

_I2C_DATA = 0x40
_FIRST_ANALOG_PIN = 26


class Transfer(NamedTuple):
    woke_us: float  # when the chip had last woken from sleep
    start_us: float
    end_us: float  # when its last byte left
    is_data: bool
    payload: bytes  # without an I2C transfer's control byte


class Pico:
    """A Pico with blank flash but for the firmware. Use it in a `with` block.

    `port` is for mpremote. Emulated time runs while a program is connected to it, and otherwise
    only in `wait`, so presses and their results repeat exactly. It counts cycles and ideal wire
    time; flash takes no time to read or write.
    """

    def __init__(self, firmware, profile):
        self.profile = profile
        self._panel = panel_for(profile)
        self._circuit = Circuit(profile, self._panel, count_only=False)
        self._transfers = []
        self.hertz = 0  # the bus's clock, once it has been used
        self._node = subprocess.Popen(
            emulator_command(firmware), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self.port = f"socket://127.0.0.1:{self._reply()}"
        if self._circuit.tilt:
            self._circuit.tilt.write(b"\x6b\0")  # the emulator passes on only its readings
        self._sense()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self._node.kill()
        self._node.communicate()

    def mpremote(self, *arguments, timeout=300):
        """Run real mpremote on the board, and return what it prints."""
        result = subprocess.run(
            [sys.executable, "-m", "mpremote", "connect", self.port, *map(str, arguments)],
            capture_output=True,
            text=True,
            timeout=timeout,
        )
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    def reset(self):
        """Switch the board and its panel off and on again. Flash is kept."""
        self._ask("reset")
        self._decode()
        self._panel.power_on()
        self._transfers.clear()
        self.output()

    @property
    def now_us(self):
        """Emulated time, which runs on across resets."""
        return self._ask("micros")

    def wait(self, ms):
        self._ask("wait", ms)

    def ground(self, gpio, closed=True):
        """Close or open a switch between a pin and ground."""
        self._ask("ground", gpio, closed)

    def hold(self, button, ms):
        self._work(button, True)
        self.wait(ms)
        self._work(button, False)

    def _work(self, name, is_down):
        if name in self.profile["buttons"]:
            self.ground(self.profile["buttons"][name], is_down)
        else:
            self._circuit.work(name, is_down)
            self._sense()

    def _sense(self):
        """Give the chip what the models of a stick or a tilt sensor now read."""
        circuit = self._circuit
        for gpio in (self.profile["stick"] or {}).values():
            self._ask("analog", gpio - _FIRST_ANALOG_PIN, circuit.analog_level(gpio) >> 4)
        if circuit.tilt:
            reading = bytearray(6)
            circuit.tilt.write(b"\x3b")
            circuit.tilt.read_into(reading)
            self._ask("tilt", list(reading))

    def answer_at(self, i2c_address, after_ms=0):
        """Move the I2C panel from 0x3C, or with None unplug it."""
        self._ask("answer_at", i2c_address, after_ms)

    def type(self, text):
        """Send text to the serial port, to be read as time passes."""
        self._ask("type", text)

    def output(self):
        """Return what the board has printed, with no program connected, since the last call."""
        return self._ask("output")

    def transfers(self):
        """Return the bus's transfers since the last call, or the last `reset`."""
        self._decode()
        transfers, self._transfers = self._transfers, []
        return transfers

    @property
    def panel(self):
        """The strict model, once it has taken all the traffic so far."""
        self._decode()
        return self._panel

    def _decode(self):
        circuit = self._circuit
        for event in self._ask("events"):
            circuit.now_us = event["micros"]
            if event["kind"] == "pin":
                gpio, level = event["gpio"], event["level"]
                self._check_bus_is_idle(event)
                circuit.functions[gpio] = INPUT if level is None else OUTPUT
                circuit.levels[gpio] = level or 0
                circuit.pin_changed(gpio)
            else:
                self._deliver(event)

    def _check_bus_is_idle(self, event):
        """The emulator would forgive what a real panel, or the firmware's next write, would not."""
        for name in ("dc", "cs"):
            if event["gpio"] == self.profile[name] and event.get("sending"):
                raise PanelError(f"{name.upper()} moved while bytes were still going out")
        if event["gpio"] == self.profile["dc"] and event.get("unread"):
            raise PanelError("a command began with bytes left in the receive queue")

    def _deliver(self, event):
        circuit, profile, payload = self._circuit, self.profile, bytes.fromhex(event["bytes"])
        self.hertz = event["hertz"]
        times = event["woke"], event["began"], event["micros"]
        if event["kind"] == "spi":
            self._transfers.append(Transfer(*times, circuit.drives(profile["dc"], 1), payload))
        else:
            self._transfers.append(Transfer(*times, payload[0] == _I2C_DATA, payload[1:]))
        wires = [
            profile[name] for name in ("sck", "mosi", "sda", "scl") if profile[name] is not None
        ]
        on_our_bus = (event["kind"], event["id"]) == (profile["bus"], profile["bus_id"])
        assert on_our_bus and set(wires) <= set(event["pins"]), f"not on the panel's wires: {event}"
        for gpio in event["pins"]:
            circuit.functions[gpio] = BUS
        if event["kind"] == "spi":
            circuit.spi_write(*wires, event["hertz"], event["mode"], payload)
        else:
            circuit.i2c_write(circuit.i2c_address, [payload])

    def _ask(self, *command):
        print(json.dumps(command), file=self._node.stdin, flush=True)
        return self._reply()

    def _reply(self):
        line = self._node.stdout.readline()
        assert line, "the emulator has stopped"
        return json.loads(line)
