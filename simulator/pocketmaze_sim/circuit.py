"""The wires of one board: from the chip's pins to the panel, the controls and the buzzer."""

from pocketmaze.compat import TYPE_CHECKING
from pocketmaze_sim.panels import Panel, PanelError
from pocketmaze_sim.sensors import Mpu6050, Stick, Xpt2046
from pocketmaze_sim.standins.chip import BUS, OUTPUT, PULSED, Chip, no_reply

if TYPE_CHECKING:
    from pocketmaze_device.protocols import Profile


class Circuit(Chip):
    """A chip wired as a profile says.

    `bus_bytes` counts the bytes sent to the panel. `tone` is the buzzer's pitch in hertz, or 0,
    and `tones` lists each change of it as (milliseconds, hertz).
    """

    def __init__(self, profile: "Profile", panel: Panel, count_only: bool) -> None:
        super().__init__(profile["chip"])
        self._wiring, self._panel, self._count_only = profile, panel, count_only
        self.i2c_address = 0x3C
        self.i2c_ready_us = 0  # some modules hold themselves in reset for a while after power-on
        self.stick = Stick(profile) if profile["stick"] else None
        self.tilt = Mpu6050(profile) if profile["tilt"] else None
        self.touch = Xpt2046(profile) if profile["touch"] else None
        self.bus_bytes = 0
        self.tone = 0
        self.tones: list[tuple[int, int]] = []
        self._transfers: list[tuple[str, bytes]] | None = None
        self._loose = False
        panel.set_backlight(profile["backlight"] is None)
        # Where the chip has no pull-up to offer, the board fits a resistor.
        for gpio in profile["buttons"].values():
            self.has_resistor[gpio] = not (self.has_pull_up(gpio) or profile["active_high"])

    def work(self, name: str, is_down: bool) -> None:
        """Press or release a button, or do with a sensor what stands for that."""
        wiring = self._wiring
        leaning = self.stick or self.tilt
        if name in wiring["buttons"]:
            self.tie(wiring["buttons"][name], wiring["active_high"], is_down)
        elif leaning:
            leaning.steer(name, is_down)
        elif self.touch and is_down:
            self.touch.swipe(name)
        elif self.touch:
            self.touch.is_touched = False

    def read(self, gpio: int) -> int:
        if self.touch and gpio == (self._wiring["touch"] or {})["irq"]:
            return int(not self.touch.pulls_irq_low)
        return super().read(gpio)

    def analog_level(self, gpio: int) -> int:
        return self.stick.level_on(gpio) if self.stick else 0

    def spi_exchange(
        self, pins: tuple[int, int, int], hz: int, data: bytes, reply: bytearray
    ) -> None:
        wires = self._wiring["touch"]
        if not (self.touch and wires and self.drives(wires["cs"], 0)):
            return
        if pins[0] == wires["sck"] and pins[1] == wires["mosi"] and pins[2] == wires["miso"]:
            self.touch.exchange(data, reply, hz, self.now_us)

    def record(self) -> list[tuple[str, bytes]]:
        """Return a list that gains each later transfer, as ("command", "data" or "i2c", bytes)."""
        self._transfers = []
        return self._transfers

    def loosen_wire(self) -> None:
        """Make every transfer raise OSError. A real SPI bus would fail without a word."""
        self._loose = True

    def mend_wire(self, *, power_lost: bool = True) -> None:
        self._loose = False
        if power_lost:
            self._panel.power_on()

    def pin_changed(self, gpio: int) -> None:
        if self._count_only:
            return
        if gpio == self._wiring["rst"]:
            self._panel.set_reset(not self.drives(gpio, 0), self.now_us)
        elif gpio == self._wiring["backlight"]:
            driven = self.functions[gpio] in (OUTPUT, PULSED)
            self._panel.set_backlight(driven and self.levels[gpio] == self._wiring["backlight_on"])

    def pulse_changed(self, gpio: int, hz: int) -> None:
        if gpio == self._wiring["buzzer"] and hz != self.tone:
            self.tone = hz
            if not self._count_only:
                self.tones.append((self.now_us // 1000, hz))

    def spi_write(self, sck: int, mosi: int, hz: int, mode: int, data: bytes) -> None:
        wiring, panel = self._wiring, self._panel
        if self._loose:
            raise no_reply(self.family)
        select, data_or_command = wiring["cs"], wiring["dc"]
        if sck != wiring["sck"] or mosi != wiring["mosi"] or data_or_command is None:
            return
        self._require(sck, BUS, "SCK")
        self._require(mosi, BUS, "MOSI")
        self._require(data_or_command, OUTPUT, "DC")
        if select is not None:
            self._require(select, OUTPUT, "CS")
            if self.levels[select]:
                return
        # The controllers sample on a rising clock edge, which modes 0 and 3 both give.
        # With no CS to put it in step, a clock that rests low gives it an edge too many.
        is_too_fast = hz > panel.MAX_SPI_HZ * (1 + panel.is_forgiving)
        if is_too_fast or not (mode == 3 or (mode == 0 and select is not None)):
            raise PanelError(f"{panel.NAME}: it cannot follow SPI mode {mode} at {hz} Hz")
        self.bus_bytes += len(data)
        if not self._count_only:
            is_data, payload = bool(self.levels[data_or_command]), bytes(data)
            self._note("data" if is_data else "command", payload)
            panel.receive(is_data, payload, self.now_us)

    def i2c_answers(self, sda: int, scl: int, address: int) -> bool:
        wiring, tilt = self._wiring, self._wiring["tilt"]
        if self.tilt and tilt and address == self.tilt.address:
            return sda == tilt["sda"] and scl == tilt["scl"]
        if self._loose or sda != wiring["sda"] or scl != wiring["scl"]:
            return False
        if self.now_us < self.i2c_ready_us:
            return False
        in_reset = wiring["rst"] is not None and self.drives(wiring["rst"], 0)
        connected = self.functions[sda] == BUS and self.functions[scl] == BUS
        return connected and not in_reset and address == self.i2c_address

    def i2c_read(self, address: int, buffer: bytearray) -> None:
        if self.tilt and address == self.tilt.address:
            self.tilt.read_into(buffer)

    def i2c_write(self, address: int, parts: tuple[bytes, ...] | list[bytes]) -> None:
        if self.tilt and address == self.tilt.address:
            self.tilt.write(parts[0])
            return
        for part in parts:
            self.bus_bytes += len(part)
        if not self._count_only:
            payload = b"".join([bytes(part) for part in parts])
            self._note("i2c", payload)
            self._panel.receive_i2c(payload, self.now_us)

    def _require(self, gpio: int, function: int, name: str) -> None:
        if self.functions[gpio] != function:
            raise PanelError(
                f"{name} (pin {gpio}) is not driven: it was never set up, or is the bus's MISO"
            )

    def _note(self, kind: str, payload: bytes) -> None:
        if self._transfers is not None:
            self._transfers.append((kind, payload))
