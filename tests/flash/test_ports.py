import errno
import os
from types import SimpleNamespace

import pytest
import serial

from pocketmaze_flash import link, ports
from pocketmaze_flash.errors import FlashError


def plug_in(monkeypatch, *devices):
    built_in = SimpleNamespace(device="COM1", vid=None, description="on the motherboard")
    found = [SimpleNamespace(device=name, vid=0x2E8A, description="Board") for name in devices]
    monkeypatch.setattr(ports.list_ports, "comports", lambda: [built_in, *found])


@pytest.fixture
def silent_port():
    ends = os.openpty()
    yield os.ttyname(ends[1])
    for end in ends:
        os.close(end)


def test_the_only_usb_port_is_chosen(monkeypatch):
    plug_in(monkeypatch, "COM7")
    assert ports.find_port() == "COM7"


def test_no_board_suggests_the_cable_and_the_firmware(monkeypatch):
    plug_in(monkeypatch)
    with pytest.raises(FlashError, match=r"no board found.*cable.*micropython\.org"):
        ports.find_port()


def test_several_ports_are_named_and_none_is_chosen(monkeypatch):
    plug_in(monkeypatch, "COM8", "COM7")
    with pytest.raises(FlashError, match=r"--port: COM7 \(Board\), COM8 \(Board\)$"):
        ports.find_port()


def test_a_missing_port_is_named(tmp_path):
    with pytest.raises(FlashError, match=r"there is no port .*absent"):
        link.Link(str(tmp_path / "absent"))


def test_a_port_that_another_program_holds_is_called_busy(silent_port):
    with serial.Serial(silent_port, exclusive=True), pytest.raises(FlashError, match="is in use"):
        link.Link(silent_port)


@pytest.mark.parametrize(
    ("error", "advice"),
    [
        (serial.SerialException(errno.EACCES, "Permission denied"), "no permission.*dialout"),
        (serial.SerialException("could not open port: PermissionError(13, 'Denied')"), "in use"),
        (serial.SerialException("could not open port: FileNotFoundError(2, '')"), "no port"),
    ],
)
def test_a_refused_port_gets_the_fix_for_its_system(monkeypatch, error, advice):
    def refuse(_port):
        raise error

    monkeypatch.setattr(serial.Serial, "open", refuse)
    with pytest.raises(FlashError, match=advice):
        link.Link("mock-port")


def test_a_silent_device_is_told_to_install_micropython(monkeypatch, silent_port, capsys):
    monkeypatch.setattr(link, "GREETING_SECONDS", 0.05)
    with pytest.raises(FlashError, match=r"no MicroPython answers.*micropython\.org"):
        link.Link(silent_port)
    assert capsys.readouterr().out == ""
