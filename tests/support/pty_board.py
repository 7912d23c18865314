"""Real MicroPython behind a pseudo-terminal, with a flash image: a board for mpremote to talk to.

with PtyBoard(tmp_path / "flash.img", files={"/main.py": b"print('hello')"}) as board:
    subprocess.run(["mpremote", "connect", board.port, "ls"])
    assert "/main.py" in board.files()
"""

import ast
import contextlib
import os
import select
import signal
import subprocess
import threading
import time
import tty
from pathlib import Path

from tests.support.micropython import find_micropython, run_micropython

_SUPPORT = Path(__file__).parent
_BLOCK_SIZE = 4096
_BOOTED = b"\0booted\0"
_HARD_RESET = b"\0hard reset\0"

_CTRL_A, _CTRL_C = b"\x01", b"\x03"
_PROMPTS = (b">>> ", b"\x04>", b"CTRL-B to exit\r\n>")


def on_image(image, source, filesystem="littlefs", erase=False):
    """Run `source` on MicroPython with the image mounted at /, and return what it prints."""
    return run_micropython(
        "import os\nfrom pty_board_firmware import *\n"
        f"mount(Flash({str(image)!r}), {filesystem!r}, {erase})\n{source}",
        path=[_SUPPORT],
    )


def read_image(image, filesystem="littlefs"):
    """Return {path: bytes} for everything in an image; a folder's value is None."""
    files = "{path: None if size is None else open(path, 'rb').read() for path, size in walk()}"
    # Without repr(), print() writes a byte at a time.
    return ast.literal_eval(on_image(image, f"print(repr({files}))", filesystem))


class PtyBoard:
    """A powered board at `.port`, which runs boot.py and main.py as firmware does.

    An image that does not exist is made, of `blocks` blocks of 4 KB, and given `files`. `chip` is
    what `sys.platform` says, and `implementation` overrides attributes of `sys.implementation`.
    With `journal`, every write to the flash is also appended to that file.
    """

    def __init__(
        self,
        image,
        *,
        files=None,
        blocks=352,
        filesystem="littlefs",
        chip="rp2",
        implementation=None,
        heap="512K",
        journal=None,
    ):
        self.image = Path(image)
        self.filesystem = filesystem
        self.heap = heap
        self.settings = (str(image), filesystem, journal and str(journal), chip)
        self.implementation = implementation or {}
        self.output = b""  # all that the board has sent
        self.received = b""  # all that it has been sent
        self.cut_when = None  # a function of `received`: once it is true, the power is cut
        self._relay = None
        if not self.image.exists():
            self.image.write_bytes(b"\xff" * (blocks * _BLOCK_SIZE))
            on_image(self.image, "", filesystem, erase=True)
        if files:
            self.write_files(files)

    def __enter__(self):
        self.power_on()
        return self

    def __exit__(self, *_exception):
        self.power_off()

    def power_on(self):
        """Plug the board in. `port` may differ from the last time."""
        self._master, self._slave = os.openpty()
        tty.setraw(self._slave)
        os.set_blocking(self._master, False)
        self.port = os.ttyname(self._slave)
        self._powered = True
        self._start("boot.py", "main.py")
        self._relay = threading.Thread(target=self._relay_until_cut, daemon=True)
        self._relay.start()

    def power_off(self):
        self._powered = False
        if self._relay:
            self._relay.join()
            self._relay = None
            # Held since any cut, so that no other terminal could be given this one's name.
            os.close(self._slave)

    def files(self):
        """Return {path: bytes} for everything on the flash; a folder's value is None."""
        return read_image(self.image, self.filesystem)

    def write_files(self, files):
        """Store {path: bytes}, or None for a folder. A powered board is switched off and on."""
        powered = self._relay is not None
        self.power_off()
        folders = {str(folder) for path in files for folder in Path(path).parents[:-1]}
        everything = dict.fromkeys(folders) | files
        listing = self.image.with_suffix(".files")
        listing.write_text(repr(sorted(everything.items())), encoding="utf-8")
        run_micropython(
            "import os\nfrom pty_board_firmware import *\n"
            f"files = eval(open({str(listing)!r}).read())\n"
            f"mount(Flash({str(self.image)!r}), {self.filesystem!r})\n"
            "present = dict(walk())\n"
            "for path, data in files:\n"
            "    if data is not None:\n"
            "        with open(path, 'wb') as file:\n"
            "            file.write(data)\n"
            "    elif path not in present:\n"
            "        os.mkdir(path)\n",
            path=[_SUPPORT],
        )
        if powered:
            self.power_on()

    def wait_for(self, text):
        """Return once the board has printed `text`."""
        for _ in range(3000):
            if text in self.output:
                return
            time.sleep(0.01)
        raise AssertionError(self.output[-2000:])

    def _start(self, *scripts):
        arguments = (*self.settings, self.implementation, scripts)
        source = f"__import__('pty_board_firmware').boot(*{arguments!r})"
        self._process = subprocess.Popen(
            [find_micropython(), "-X", f"heapsize={self.heap}", "-i", "-c", source],
            env={"MICROPYPATH": str(_SUPPORT)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            bufsize=0,
        )
        self._latest = b""
        self._read_past(_BOOTED)

    def _stop(self):
        self._process.kill()
        self._process.communicate()

    def _read_past(self, ending):
        seen = b""
        while not seen.endswith(ending):
            byte = self._process.stdout.read(1)
            assert byte, seen
            seen += byte
        return seen

    def _relay_until_cut(self):
        try:
            while self._powered:
                ready = select.select([self._master, self._process.stdout], [], [], 0.02)[0]
                if self._process.stdout in ready:
                    self._from_board(self._process.stdout.read(4096))
                elif ready:
                    self._to_board(os.read(self._master, 4096))
        finally:
            self._stop()
            os.close(self._master)

    def _from_board(self, data):
        if data and _HARD_RESET not in data:
            self._send(data)
            return
        # The unix port exits where a board would soft-reset; from the raw REPL, main.py is skipped.
        stays_raw = not data and self._latest.endswith(b"OK\r\n")
        self._stop()
        if self._process.returncode == -signal.SIGINT:  # it was about to show a prompt
            self._start("boot.py")
            return
        if stays_raw:
            self._start("boot.py")
            self._process.stdin.write(_CTRL_A)
        else:
            self._start("boot.py", "main.py")
        if not data:
            self._send(b"MPY: soft reboot\r\n")

    def _send(self, data):
        self.output += data
        self._latest = (self._latest + data)[-32:]
        try:
            os.write(self._master, data)
        except BlockingIOError:
            pass  # nobody is listening

    def _to_board(self, data):
        self.received += data
        if self.cut_when and self.cut_when(self.received):
            self.cut_when = None
            self._powered = False
        elif _CTRL_C in data and not self._at_prompt():
            # Running code sees Ctrl-C only as a signal, which would kill a waiting prompt.
            self._process.send_signal(signal.SIGINT)
            self._at_prompt()
            self._write(data.replace(_CTRL_C, b""))
        else:
            self._write(data)

    def _write(self, data):
        """Stop after a Ctrl-D, in case it ends the process: the rest is for the next one."""
        head, ctrl_d, rest = data.partition(b"\x04")
        with contextlib.suppress(BrokenPipeError):  # a board that has crashed loses its input
            self._process.stdin.write(head + ctrl_d)
        if rest:
            self._at_prompt()
            self._write(rest)

    def _at_prompt(self):
        """Pass on what the board is still printing, then tell whether it waits for input."""
        for _ in range(50):
            if select.select([self._process.stdout], [], [], 0.02)[0]:
                self._from_board(self._process.stdout.read(4096))
            else:
                break
        return self._latest.endswith(_PROMPTS)
