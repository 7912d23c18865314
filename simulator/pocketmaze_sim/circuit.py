"""The wires of one board: from the chip's pins to the panel, the buttons and the buzzer."""

from pocketmaze.compat import TYPE_CHECKING
from pocketmaze_sim.panels import Panel, PanelError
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
        self.bus_bytes = 0
        self.tone = 0
        self.tones: list[tuple[int, int]] = []
        self._transfers: list[tuple[str, bytes]] | None = None
        self._loose = False
        panel.set_backlight(profile["backlight"] is None)
        # Where the chip has no pull-up to offer, the board fits a resistor.
        for gpio in profile["buttons"].values():
            self.has_resistor[gpio] = not self.has_pull_up(gpio)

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
        if hz > panel.MAX_SPI_HZ or mode not in (0, 3):
            raise PanelError(f"{panel.NAME}: it cannot follow SPI mode {mode} at {hz} Hz")
        self.bus_bytes += len(data)
        if not self._count_only:
            is_data, payload = bool(self.levels[data_or_command]), bytes(data)
            self._note("data" if is_data else "command", payload)
            panel.receive(is_data, payload, self.now_us)

    def i2c_answers(self, sda: int, scl: int, address: int) -> bool:
        wiring = self._wiring
        if self._loose or sda != wiring["sda"] or scl != wiring["scl"]:
            return False
        in_reset = wiring["rst"] is not None and self.drives(wiring["rst"], 0)
        connected = self.functions[sda] == BUS and self.functions[scl] == BUS
        return connected and not in_reset and address == self.i2c_address

    def i2c_write(self, parts: tuple[bytes, ...] | list[bytes]) -> None:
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
