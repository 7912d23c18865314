"""Runs on unix MicroPython, and makes it pass for a board: flash, a chip's name and idle pins."""

# ruff: noqa: PTH123, PTH208, SIM115
import builtins
import os
import struct
import sys

import vfs

BLOCK_SIZE = 4096
JOURNAL_ENTRY = "<IH"  # a write's address and length, then its bytes; length 0 is a sync

# What this side prints to tell the desktop side of an event.
BOOTED = "\0booted\0"
HARD_RESET = "\0hard reset\0"

_SYNC, _BLOCK_COUNT, _BLOCK_SIZE, _ERASE = 3, 4, 5, 6


class Flash:
    """A block device on an image file, which can record each write in a journal."""

    def __init__(self, image, journal=None):
        self.file = open(image, "r+b")
        self.journal = journal and open(journal, "ab")

    def readblocks(self, block, buffer, offset=0):
        self.file.seek(block * BLOCK_SIZE + offset)
        self.file.readinto(buffer)

    def writeblocks(self, block, data, offset=0):
        address = block * BLOCK_SIZE + offset
        self.file.seek(address)
        self.file.write(data)
        if self.journal:
            self.journal.write(struct.pack(JOURNAL_ENTRY, address, len(data)))
            self.journal.write(data)

    def ioctl(self, operation, argument):
        if operation == _BLOCK_COUNT:
            return self.file.seek(0, 2) // BLOCK_SIZE
        if operation == _BLOCK_SIZE:
            return BLOCK_SIZE
        if operation == _ERASE:
            for offset in range(0, BLOCK_SIZE, BLOCK_SIZE // 2):
                self.writeblocks(argument, _ERASED, offset)
        if operation == _SYNC:
            self.writeblocks(0, b"")
        return 0


_ERASED = b"\xff" * (BLOCK_SIZE // 2)


def mount(flash, filesystem, erase=False):
    """Put `flash` in the place of the desktop's own disk."""
    kind = vfs.VfsFat if filesystem == "fat" else vfs.VfsLfs2
    options = {} if filesystem == "fat" else {"readsize": 256, "progsize": 256}
    if erase:
        kind.mkfs(flash, **options)
    vfs.umount("/")
    vfs.mount(kind(flash, **options), "/")


def walk(folder="", depth=99):
    """Yield the path of everything under `folder`, and its size, which is None for a folder."""
    for entry in list(os.ilistdir(folder or "/")):
        path = folder + "/" + entry[0]
        if entry[1] & 0x4000:
            yield path, None
            if depth > 1:
                yield from walk(path, depth - 1)
        else:
            yield path, entry[3]


class _Peripheral:
    """Any pin or bus. It accepts everything, and reads high: no button is pressed."""

    IN = OUT = PULL_UP = PULL_DOWN = 1

    def __init__(self, *_args, **_kwargs):
        pass

    def __call__(self, *_args, **_kwargs):
        return 1

    def __getattr__(self, _name):
        return self


class _Machine:
    Pin = SPI = I2C = SoftI2C = PWM = _Peripheral

    def freq(self, *_clocks):
        return 125_000_000

    def reset(self):
        print(HARD_RESET)
        sys.stdin.read()


class _Disguise:
    """An object with some attributes of its own, and otherwise those of `real`."""

    def __init__(self, real, **own):
        self._real = real
        for name, value in own.items():
            setattr(self, name, value)

    def __getattr__(self, name):
        return getattr(self._real, name)


def boot(image, filesystem, journal, chip, implementation, scripts):
    """Start up as a board does. `implementation` overrides parts of `sys.implementation`."""
    mount(Flash(image, journal), filesystem)
    sys.path[:] = ["", ".frozen", "/lib"]
    sys.modules["machine"] = _Machine()
    sys.modules["sys"] = _Disguise(
        sys, platform=chip, implementation=_Disguise(sys.implementation, **implementation)
    )
    try:
        print(BOOTED, end="")
        for script in scripts:
            if script in os.listdir():
                builtins.execfile(script, {"__name__": "__main__"})
    except BaseException as error:
        sys.print_exception(error)
