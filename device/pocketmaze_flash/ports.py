"""Find the board's serial port, and say why one will not open."""

import errno

import serial
from serial.tools import list_ports

from pocketmaze_flash.errors import FlashError

NO_MICROPYTHON_FIX = "install MicroPython 1.19 or later from https://micropython.org/download"


def find_port() -> str:
    """Return the only USB serial port. Nothing is opened: another device may mind being probed."""
    ports = sorted((port for port in list_ports.comports() if port.vid), key=lambda p: p.device)
    if not ports:
        raise FlashError(
            "no board found. Plug it in with a USB cable that carries data. If it shows up as a"
            f" drive such as RPI-RP2, {NO_MICROPYTHON_FIX}"
        )
    if len(ports) > 1:
        choices = ", ".join(f"{port.device} ({port.description})" for port in ports)
        raise FlashError(f"several ports could be the board; choose one with --port: {choices}")
    return ports[0].device


def explain_unopened(port: str) -> FlashError:
    """mpremote hides the reason that a port did not open, so try again to learn it."""
    try:
        serial.serial_for_url(port, exclusive=True).close()
    except OSError as error:
        # pyserial gives no errno on Windows, where a port in use is a PermissionError.
        if error.errno in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
            return FlashError(
                f"{port} is in use. Close the program that has it open, such as Thonny or a"
                " serial monitor"
            )
        if error.errno in (errno.EACCES, errno.EPERM):
            return FlashError(
                f"no permission to open {port}. Join the group that owns it (on most Linux"
                " systems: sudo usermod -aG dialout $USER), then log in again"
            )
        if error.errno == errno.ENOENT or "FileNotFoundError" in str(error):
            return FlashError(
                f"there is no port {port}. Plug the board in, or leave out --port to have it found"
            )
        return FlashError(f"cannot open {port}: {error}")
    return FlashError(f"{port} was in use for a moment. Try again")
