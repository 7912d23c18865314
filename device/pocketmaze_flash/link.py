"""The connection to a board's raw REPL, over mpremote's transport."""

import ast
import contextlib
import inspect
import io
import struct
import time
from collections.abc import Callable, Iterator
from typing import cast

from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from pocketmaze_flash import on_board
from pocketmaze_flash.errors import (
    BoardError,
    BoardFullError,
    FlashError,
    LinkLostError,
    NotStartedError,
)
from pocketmaze_flash.ports import NO_MICROPYTHON_FIX, explain_unopened

# Long enough for a running game to save before a second Ctrl-C is sent.
GREETING_SECONDS = 4.0
REAPPEAR_SECONDS = 2.0  # for a USB port to come back after a reset
_GREETINGS = 3
REPLY_SECONDS = 30
_POLL_SECONDS = 0.05
_NAP_SECONDS = 0.001
_CHATTER_SECONDS = 1.0

_CTRL_D = b"\x04"
_ANSWER = "answer: "
_USB_PACKET = 64
_NO_SPACE = ("OSError: 28", "OSError: [Errno 28] ENOSPC")


_RAW_PROMPT = b"raw REPL; CTRL-B to exit\r\n"

# Sent before and after each soft reset, as plain text, for output would upset any other way of
# sending it. It silences whatever boot.py left printing, and stops an rp2's watchdog, which would
# otherwise outlive the program that fed it. The addresses are pico-sdk's WATCHDOG_BASE.
_CALM = b"""\
import builtins, sys, machine
_print = print
builtins.print = lambda *_, **__: None
if sys.platform == "rp2" and hasattr(machine, "mem32"):
 machine.mem32[0x400d8000 if "RP2350" in sys.implementation._machine else 0x40058000] &= 0x3fffffff
\x04"""


class _Transport(SerialTransport):  # type: ignore[misc]
    def read_until(
        self,
        _least: int,
        ending: bytes,
        timeout: float = 10,
        data_consumer: None = None,  # noqa: ARG002
        timeout_overall: float | None = None,
    ) -> bytes:
        """mpremote's own waits while anything arrives, which on a chatty board is for ever."""
        deadline = time.monotonic() + (timeout_overall or timeout)
        heard = bytearray()
        while not heard.endswith(ending) and time.monotonic() < deadline:
            if self.serial.in_waiting:
                heard += self.serial.read(1)
            else:
                time.sleep(_NAP_SECONDS)
        return bytes(heard)


class Link:
    """Runs Python functions on a board. Opening it stops whatever the board was doing."""

    def __init__(self, port: str) -> None:
        self.port = port
        self._defined: set[str] = set()
        try:
            self._open()
        except TransportError:
            raise explain_unopened(port) from None
        if not self._greet():
            self.close()
            raise FlashError(
                f"no MicroPython answers on {port}. If the board has it, unplug the board, plug it"
                f" in and try again; otherwise {NO_MICROPYTHON_FIX}"
            )

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self._transport.close()
        self._transport.serial.close()  # mpremote leaves it open if the board has gone

    def restart_clean(self) -> None:
        """Soft-reset the board without running main.py: nothing is imported, nothing is open."""
        if not self._greet():
            raise LinkLostError

    def call[**Arguments, Result](
        self,
        function: Callable[Arguments, Result],
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> Result:
        """Run one of the functions of `on_board` there, and return its result."""
        definition, call = self._source(function, arguments, keywords)
        with self._watching_for_loss():
            output, traceback = self._transport.exec_raw(
                _padded(f"{definition}_print('\\n{_ANSWER}' + repr({call}))"), timeout=REPLY_SECONDS
            )
        _raise_from(traceback)
        self._defined.add(function.__name__)
        answer = output.rpartition(b"\n" + _ANSWER.encode())[2].splitlines()[0]
        return cast(Result, ast.literal_eval(answer.decode(errors="replace")))

    def follow(self, function: Callable[[], None], show: Callable[[str], None]) -> None:
        """Run a function until it ends or the user types Ctrl-C, showing each line it prints."""
        definition, call = self._source(function, (), {})
        with self._watching_for_loss(), contextlib.suppress(KeyboardInterrupt):
            self._transport.exec_raw_no_follow(_padded(definition + call))
            reply = b""
            while reply.count(_CTRL_D) < 2:  # one ends the output, and one the traceback
                reply += self._read_waiting()
                while b"\n" in reply.partition(_CTRL_D)[0]:
                    line, _, reply = reply.partition(b"\n")
                    show(line.decode(errors="replace").rstrip())
            _raise_from(reply.split(_CTRL_D)[1])

    def restart(self, seconds: float, until: tuple[str, ...] = ()) -> str:
        """Reset the board into its main.py, and return what it prints, up to any of `until`."""
        with self._watching_for_loss():
            self._transport.exit_raw_repl()
            self._transport.read_until(1, b">>> ")
            self._transport.serial.write(_CTRL_D)
            self._transport.read_until(1, b"soft reboot\r\n")
            return self._listen(seconds, (*until, ">>> "))

    def launch(self, path: str, seconds: float, until: tuple[str, ...]) -> str:
        """Leave a script running, and return what it prints, up to any of `until`."""
        self.restart_clean()
        with self._watching_for_loss():
            source = f"builtins.print = _print\nexec(open({path!r}).read())"
            self._transport.exec_raw_no_follow(_padded(source))
            return self._listen(seconds, (*until, "\x04>"))

    def _open(self) -> None:
        self._transport = _Transport(self.port)
        # mpremote would otherwise wait for ever on a board that has gone silent.
        self._transport.serial.timeout = self._transport.serial.write_timeout = GREETING_SECONDS

    def _greet(self) -> bool:
        self._defined.clear()
        # An ESP32 may restart as its port opens, and a Thumby does when a game is interrupted.
        for _ in range(_GREETINGS):
            try:
                if not self._transport.serial.is_open:
                    time.sleep(REAPPEAR_SECONDS)
                    self._open()
                with contextlib.redirect_stdout(io.StringIO()):  # mpremote prints what it read
                    self._transport.enter_raw_repl(False, timeout_overall=GREETING_SECONDS)
                self._calm()
                self._transport.serial.write(_CTRL_D)
                self._expect(b"soft reboot\r\n", GREETING_SECONDS)
                self._expect(_RAW_PROMPT, REPLY_SECONDS)  # once boot.py has run
                self._calm()
                return True
            except TransportError:
                pass
            except OSError:
                self.close()
        return False

    def _calm(self) -> None:
        self._transport.serial.write(_CALM)
        for ending in (b"OK", _CTRL_D, _CTRL_D):
            self._expect(ending, GREETING_SECONDS)

    def _expect(self, ending: bytes, seconds: float) -> None:
        if not self._transport.read_until(1, ending, seconds).endswith(ending):
            raise TransportError(ending)

    def explain_loss(self) -> FlashError:
        """Find out, if the board still answers, whether a program of its own is to blame."""
        if not self._transport.serial.is_open:
            return LinkLostError()
        with contextlib.suppress(OSError, FlashError):
            self._listen(_CHATTER_SECONDS / 2)
            chatter = self._listen(_CHATTER_SECONDS).strip()
            if chatter.count("\n") > 1:
                return FlashError(
                    f"something on the board keeps writing {chatter.splitlines()[1][:40]!r}, which"
                    " upsets the transfer. Take it out of boot.py for now; nothing is lost"
                )
            if self._greet() and self.call(on_board.was_reset_by_watchdog):
                return FlashError(
                    "the board's watchdog reset it; nothing is lost. A watchdog cannot be stopped,"
                    " so take machine.WDT out of main.py or boot.py, unplug the board and try again"
                )
        return LinkLostError()

    def _source(
        self, function: Callable[..., object], arguments: tuple[object, ...], keywords: object
    ) -> tuple[str, str]:
        """Return the function's definition, if the board lacks it, and the call."""
        name = function.__name__
        call = f"{name}(*{arguments!r}, **{keywords!r})"
        if name in self._defined:
            return "", call
        return f"import gc, os, sys\n{inspect.getsource(function)}", call

    def _read_waiting(self) -> bytes:
        waiting = self._transport.serial.in_waiting
        if not waiting:
            time.sleep(_POLL_SECONDS)
        return bytes(self._transport.serial.read(waiting))

    def _listen(self, seconds: float, until: tuple[str, ...] = ()) -> str:
        heard = ""
        end = time.monotonic() + seconds
        while time.monotonic() < end and not any(ending in heard for ending in until):
            heard += self._read_waiting().decode(errors="replace")
        return heard

    @contextlib.contextmanager
    def _watching_for_loss(self) -> Iterator[None]:
        try:
            yield
        except TransportError, OSError, struct.error:
            raise LinkLostError from None


@contextlib.contextmanager
def connect(port: str) -> Iterator[Link]:
    """Open a link. If the job is refused, the board goes back to whatever it was running."""
    with contextlib.closing(Link(port)) as link:
        try:
            yield link
        except LinkLostError:
            raise link.explain_loss() from None
        except NotStartedError:
            raise
        except FlashError, ValueError:
            with contextlib.suppress(LinkLostError):
                link.restart(0)
            raise


def _padded(source: str) -> bytes:
    """Avoid ending on a full USB packet: emulated 1.19 then sits on the Ctrl-D that follows."""
    command = source.encode()
    return command if len(command) % _USB_PACKET else command + b"\n"


def _raise_from(traceback: bytes) -> None:
    if traceback:
        error = BoardError(traceback.decode(errors="replace"))
        raise BoardFullError if error.cause in _NO_SPACE else error
