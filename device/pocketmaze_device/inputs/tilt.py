"""Steer by tilting an MPU-6050, from however the player holds it level."""

from utime import sleep_ms

from pocketmaze.compat import const
from pocketmaze.game.controls import OK
from pocketmaze.game.scenes import Item, Notice
from pocketmaze_device.inputs.lean import Lean
from pocketmaze_device.wiring import find_on_i2c, open_i2c

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.game import Game

_ADDRESS = const(0x68)  # or the next, with its AD0 pin high
_HERTZ = const(400_000)

# A register, and what to write to it.
_WAKE = b"\x6b\x00"  # PWR_MGMT_1: it starts asleep
_SMOOTH = b"\x1a\x04"  # CONFIG: nothing over 21 Hz, so that a press does not shake it
_TWO_G = b"\x1c\x00"  # ACCEL_CONFIG: 16,384 to a g
_ACCELERATION = b"\x3b"  # x and then y, signed, high byte first
_WAKING_MS = const(40)


class Tilt(Lean):
    """The chip lies face up, with its x to the right and its y away from the player."""

    threshold = 3400  # 12 degrees

    def __init__(self, pins: dict[str, int], axes: str) -> None:
        super().__init__(axes)
        self.i2c = open_i2c(pins["bus_id"], pins["sda"], pins["scl"], _HERTZ)
        self.address = find_on_i2c(self.i2c, _ADDRESS, _WAKE)
        if not self.address:
            raise OSError(
                f"no MPU-6050 answers on I2C (SDA on pin {pins['sda']}, SCL on pin {pins['scl']})"
                + " at address 0x68 or 0x69: check those two wires, power and ground"
            )
        self.i2c.writeto(self.address, _SMOOTH)
        self.i2c.writeto(self.address, _TWO_G)
        self.reading = bytearray(4)
        sleep_ms(_WAKING_MS)
        self.centre()

    def measure(self) -> None:
        reading = self.reading
        try:
            self.i2c.writeto(self.address, _ACCELERATION)
            self.i2c.readfrom_into(self.address, reading)
        except OSError:  # a loose wire steers nowhere
            self.x, self.y = self.centre_x, self.centre_y
            return
        # An axis reads positive when it points up, so the mole rolls away from a raised edge.
        self.x = 0x8000 - ((reading[0] ^ 0x80) << 8 | reading[1])
        self.y = ((reading[2] ^ 0x80) << 8 | reading[3]) - 0x8000

    def greet(self, game: "Game") -> None:
        game.adjustment = Item("SET LEVEL", lambda: game.push(Levelling(game, self)))
        game.adjustment.action()


class Levelling(Notice):
    def __init__(self, game: "Game", tilt: Tilt) -> None:
        super().__init__(game, "TILT TO STEER", "HOLD IT HOW YOU LIKE. THAT WILL BE LEVEL.")
        self.tilt = tilt

    def act(self, action: int) -> None:
        if action == OK:  # and not a tilt, which would count as a direction
            self.tilt.centre()
            self.back()
