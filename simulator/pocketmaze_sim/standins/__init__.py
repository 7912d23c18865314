"""Stand-ins for the MicroPython modules that board code imports."""

import sys

from pocketmaze_sim.standins import machine, utime


def install() -> None:
    """Make `machine`, `utime` and `framebuf` importable. Calling it again changes nothing."""
    sys.modules["machine"] = machine
    sys.modules["utime"] = utime
    if sys.implementation.name != "micropython":
        from pocketmaze_sim.standins import framebuf

        sys.modules["framebuf"] = framebuf
