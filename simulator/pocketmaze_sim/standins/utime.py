"""MicroPython's `utime` on the simulated clock: sleeping takes no real time."""

from pocketmaze_sim.standins.chip import Chip

TICKS_PERIOD = 1 << 30


def ticks_ms() -> int:
    return Chip.current.now_us // 1000 % TICKS_PERIOD


def ticks_us() -> int:
    return Chip.current.now_us % TICKS_PERIOD


def ticks_add(ticks: int, delta: int) -> int:
    return (ticks + delta) % TICKS_PERIOD


def ticks_diff(later: int, earlier: int) -> int:
    return (later - earlier + TICKS_PERIOD // 2) % TICKS_PERIOD - TICKS_PERIOD // 2


def sleep_us(duration: int) -> None:
    if duration > 0:
        Chip.current.now_us += duration


def sleep_ms(duration: int) -> None:
    sleep_us(duration * 1000)
