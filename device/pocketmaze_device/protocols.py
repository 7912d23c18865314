"""Types for the type checker. This module never goes to a board."""

from typing import Protocol, TypedDict


class Profile(TypedDict):
    """A checked board file, with every field filled in. It holds literals only."""

    name: str
    title: str
    chip: str | None  # one of `hardware.CHIPS`, or None for a simulator-only screen
    launcher: str | None  # "thumby" if the board's own menu starts the game, not main.py

    controller: str  # one of `hardware.CONTROLLERS`
    width: int
    height: int
    x_offset: int
    y_offset: int
    rotation: int  # clockwise degrees, which the sizes, offsets and `madctl` already allow for
    madctl: int  # colour only: the memory access control byte
    invert: bool  # colour only
    contrast: int  # mono only: 0 to 255 on an OLED, 0 to 90 (Vop) on a PCD8544
    tuning: tuple[bytes, ...]  # further set-up commands, each with its parameters

    bus: str  # "spi" or "i2c"; the other bus's pins are None
    bus_id: int | None  # the hardware bus that has these pins; None is software I2C
    baudrate: int
    sck: int | None
    mosi: int | None
    cs: int | None
    dc: int | None
    sda: int | None
    scl: int | None
    rst: int | None
    backlight: int | None
    backlight_on: int  # the level that lights it
    held_high: tuple[int, ...]  # outputs that stay high, such as an LED that is lit by a low

    buttons: dict[str, int]  # name to GPIO
    active_high: bool  # a button connects its pin to the supply, not to ground
    labels: dict[str, str]  # name to what is printed beside the button, where that differs
    buzzer: int | None

    # At most one of these gives the directions. Each holds its GPIOs by name.
    stick: dict[str, int] | None
    tilt: dict[str, int] | None  # also "bus_id", as above
    touch: dict[str, int] | None
    axes: str  # those of a stick or a tilt sensor that point right and down, such as "-y x"

    straps: tuple[int, ...]  # inputs that tell two revisions of a board apart
    strapped: "Profile | None"  # the revision on which any of them is tied low


class Switch(Protocol):
    """A button's pin, or anything that stands for one."""

    def value(self) -> int:
        """Return 0 while it is pressed."""


class Bus(Protocol):
    """A controller's wires. Neither kind of transfer allocates; a fault is an OSError."""

    overlaps: bool

    def command(self, command: bytes | bytearray) -> None: ...

    def data(self, data: bytes | bytearray | memoryview) -> None: ...

    def stream(self, pixels: bytearray | memoryview) -> None:
        """Like `data`, but with `overlaps` it returns at once. Only a command may follow."""

    def finish(self) -> None:
        """Wait for the end of what was streamed."""


class Screen(Protocol):
    """A display as the usual drivers offer one: a FrameBuffer, and a way to send it."""

    width: int
    height: int

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int, /) -> None: ...

    def show(self) -> None: ...
