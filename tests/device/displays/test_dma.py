"""The DMA bus against a model of the SPI block, for chips that the emulator does not have too."""

import importlib
import sys
from types import SimpleNamespace

import pytest

from pocketmaze_sim.standins import machine


class Chip:
    """Each look at a register or the channel lets one byte move on."""

    def __init__(self, base):
        self.base = base
        self.waiting, self.queued, self.received, self.overrun = 0, 0, 0, False
        self.count = self.read = None
        self.pins = []

    def _tick(self):
        if self.queued:
            self.queued -= 1
            self.overrun |= self.received == 8
            self.received = min(self.received + 1, 8)
        while self.waiting and self.queued < 8:
            self.waiting, self.queued = self.waiting - 1, self.queued + 1

    def __getitem__(self, address):
        self._tick()
        if address == self.base + 0x08:
            self.received -= 1
            return 0
        assert address == self.base + 0x0C
        return 0x10 * bool(self.queued) | 0x04 * bool(self.received)

    def __setitem__(self, address, value):
        assert (address, value) == (self.base + 0x20, 1)
        self.overrun = False

    def pack_ctrl(self, **fields):
        return fields

    def config(self, **settings):
        self.settings = settings

    def active(self, start=None):
        if start:
            assert not self.waiting
            self.waiting = self.count
        self._tick()
        return bool(self.waiting)

    def write(self, _):
        assert (self.waiting, self.queued, self.received, self.overrun) == (0, 0, 0, False)

    def pin(self, level):
        assert not (level and (self.waiting or self.queued))
        self.pins.append(level)


@pytest.mark.parametrize(
    ("name", "bus_id", "base", "request_number"),
    [
        ("Raspberry Pi Pico with RP2040", 0, 0x4003C000, 16),
        ("Raspberry Pi Pico W with RP2040", 1, 0x40040000, 18),
        ("Raspberry Pi Pico2 with RP2350", 0, 0x40080000, 24),
        ("Raspberry Pi Pico2 with RP2350-RISCV", 1, 0x40088000, 26),
    ],
)
def test_a_command_waits_for_the_bus_to_be_idle_and_drained(
    monkeypatch, name, bus_id, base, request_number
):
    chip, module = Chip(base), "pocketmaze_device.displays.dma"
    monkeypatch.setitem(sys.modules, "rp2", SimpleNamespace(DMA=lambda: chip))
    monkeypatch.setattr(machine, "mem32", chip, raising=False)
    monkeypatch.setattr(sys.implementation, "_machine", name, raising=False)
    try:
        bus = importlib.import_module(module).DmaBus(bus_id, chip, chip.pin, chip.pin)
    finally:
        del sys.modules[module]
    assert chip.settings["write"] == base + 0x08
    assert chip.settings["ctrl"] == {"size": 0, "inc_write": False, "treq_sel": request_number}
    bands = bytearray(40), bytearray(40)
    for band in bands:
        bus.stream(band)
        assert chip.waiting and bus.sending is band
    bus.command(b"\0")
    assert chip.pins[-1] == 1
    assert bus.sending is None
