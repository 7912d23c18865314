"""A button that connects its pin to the supply."""

from pocketmaze.compat import const

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Callable

    from machine import Pin


class ActiveHigh:
    """It passes for a pin that falls when the button is pressed."""

    def __init__(self, pin: "Pin") -> None:
        self.pin = pin
        self.IRQ_FALLING = pin.IRQ_RISING

    def value(self) -> int:
        return 1 - self.pin.value()

    def irq(self, handler: "Callable[[Pin], None]", trigger: int) -> None:
        self.pin.irq(handler=handler, trigger=trigger)
