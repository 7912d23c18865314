"""Turn buttons into actions: debounced, in order, and none lost."""

from utime import ticks_diff, ticks_ms

from pocketmaze.compat import const
from pocketmaze.game.controls import OK, SHIFT

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from machine import Pin

    from pocketmaze.game.controls import Controls
    from pocketmaze_device.protocols import Switch

_BOUNCE_MS = const(20)  # a button is believed at once, and then ignored for this long
_REPEAT_MS = const(200)  # a d-pad held this long keeps stepping
_HOLD_MS = const(600)
_POLL_MS = const(10)
_QUEUE = const(16)


class Buttons:
    """Button n is read by `reads[n]`, gives `actions[n]`, and is bit n of each mask."""

    def __init__(self, pins: "dict[str, Switch]", controls: "Controls") -> None:
        # The shift comes first, so that it counts when a direction goes down in the same poll.
        names = sorted(pins, key=lambda name: (name != controls.shift, name))
        self.names = names
        self.reads = [pins[name].value for name in names]
        self.actions = bytes(controls.actions[name] for name in names)
        self.set_holds(controls.holds())
        self.shift = 1 if controls.shift else 0
        self.now = ticks_ms()
        self.changed = [self.now] * len(names)
        self.down = self.spent = self._read()  # a spent button does nothing until pressed again
        self.long = 0  # the buttons that have been down long enough to give their hold
        self.held = 0  # bit n is set while a button is held that gives action n
        self.touched = False
        self.queue = bytearray(_QUEUE)
        self.first = self.waiting = 0
        self.fell = 0  # the pins that have gone low since the last poll
        for button, name in enumerate(names):
            if hasattr(pins[name], "irq"):
                self._watch(pins[name], 1 << button)  # type: ignore[arg-type]

    def _watch(self, pin: "Pin", bit: int) -> None:
        def note_fall(_: "Pin") -> None:
            self.fell |= bit

        pin.irq(handler=note_fall, trigger=pin.IRQ_FALLING)

    def set_holds(self, holds: dict[str, int]) -> None:
        """A button in `dual` gives its action when let go, or that in `holds` if it is held."""
        self.holds = bytes(holds.get(name, 0) for name in self.names)
        self.dual = sum(1 << index for index, name in enumerate(self.names) if name in holds)

    def _read(self) -> int:
        pressed = 0
        bit = 1
        for read in self.reads:
            if not read():
                pressed |= bit
            bit <<= 1
        return pressed

    def _missed(self, now: int) -> int:
        """Return the buttons tapped while loading or saving kept us from polling.

        Only then is an edge believed, and not from a button that may still have been bouncing.
        """
        fell, self.fell = self.fell, 0
        if ticks_diff(now, self.now) < _BOUNCE_MS:
            return 0
        for button in range(len(self.changed)):
            if 0 <= ticks_diff(self.now, self.changed[button]) < _BOUNCE_MS:
                fell &= ~(1 << button)
        return fell & ~self.down

    def glance(self) -> None:
        """Poll if it has been a while: for calling often, in the middle of other work."""
        if ticks_diff(ticks_ms(), self.now) >= _POLL_MS:
            self.poll()

    def poll(self) -> None:
        now = ticks_ms()
        flipped = self._read() ^ self.down
        if self.fell:
            flipped |= self._missed(now)
        self.now = now
        self.held = 0
        busy = flipped | self.down & ~self.spent
        button = 0
        while busy >> button:
            bit = 1 << button
            if busy & bit:
                action = self.actions[button]
                age = ticks_diff(now, self.changed[button])  # negative after days untouched
                if flipped & bit and not 0 <= age < _BOUNCE_MS:
                    self.changed[button] = now
                    self.down ^= bit
                    self.touched = True
                    is_used = (self.spent | self.long) & bit
                    if bool(self.down & bit) != bool(self.dual & bit) and not is_used:
                        self.put(
                            action | SHIFT if action < OK and self.down & self.shift else action
                        )
                    self.spent &= ~bit
                    self.long &= ~bit
                elif self.down & ~self.spent & bit:
                    if not self.dual & bit:
                        if age >= _REPEAT_MS:
                            self.held |= 1 << action
                    elif self.long & bit:
                        self.held |= 1 << self.holds[button]
                    elif age >= _HOLD_MS:
                        self.long |= bit
                        self.put(self.holds[button])
            button += 1

    def put(self, action: int) -> None:
        if self.waiting < _QUEUE:
            self.queue[(self.first + self.waiting) % _QUEUE] = action
            self.waiting += 1

    def take(self) -> int:
        """Remove and return the oldest action; there must be one `waiting`."""
        action = self.queue[self.first]
        self.first = (self.first + 1) % _QUEUE
        self.waiting -= 1
        return action

    def spend(self) -> None:
        """Let the buttons now down do nothing more."""
        self.spent = self.down
        self.held = 0
