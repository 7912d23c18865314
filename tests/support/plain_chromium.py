"""Chromium driven by its own protocol, for what Playwright prevents: hidden and cached pages."""

import contextlib
import itertools
import json
import socket
import subprocess
import time

from tests.support.browsing import find_chromium

_OPTIONS = ("--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking")
_PATIENCE_S = 60


@contextlib.contextmanager
def plain_chromium(folder):
    ours, theirs = socket.socketpair()
    ours.settimeout(_PATIENCE_S)
    command = [find_chromium(), *_OPTIONS, "--remote-debugging-pipe", f"--user-data-dir={folder}"]
    # It reads commands from descriptor 3, and answers on 4.
    launcher = ["sh", "-c", 'exec "$@" 3<&0 4>&0 </dev/null', "sh", *command, "about:blank"]
    with ours, subprocess.Popen(launcher, stdin=theirs, stderr=subprocess.DEVNULL) as process:
        theirs.close()
        try:
            yield Chromium(ours)
        finally:
            process.terminate()


class Chromium:
    def __init__(self, pipe):
        self._pipe, self._unread, self._ids = pipe, b"", itertools.count()

    def send(self, method, session=None, **params):
        command = {"id": next(self._ids), "method": method, "params": params}
        command |= {"sessionId": session} if session else {}
        self._pipe.sendall(json.dumps(command).encode() + b"\0")
        while (answer := self._receive()).get("id") != command["id"]:
            pass
        if "error" in answer:
            raise LookupError(answer["error"])
        return answer["result"]

    def _receive(self):
        while b"\0" not in self._unread:
            self._unread += self._pipe.recv(1 << 16) or b"Chromium has gone\0"
        message, _, self._unread = self._unread.partition(b"\0")
        return json.loads(message)

    def new_tab(self, address):
        """Open it in front, and wait for the game."""
        target = self.send("Target.createTarget", url=address)
        tab = Tab(self, self.send("Target.attachToTarget", flatten=True, **target)["sessionId"])
        tab.wait_for_game(address)
        return tab


class Tab:
    def __init__(self, chromium, session):
        self._chromium, self._session = chromium, session

    def send(self, method, **params):
        return self._chromium.send(method, self._session, **params)

    def evaluate(self, script):
        options = {"returnByValue": True, "awaitPromise": True}
        return self.send("Runtime.evaluate", expression=script, **options)["result"].get("value")

    def wait_for(self, condition):
        limit = time.monotonic() + _PATIENCE_S
        while time.monotonic() < limit:
            with contextlib.suppress(LookupError):  # between two pages
                if self.evaluate(f"Boolean({condition})"):
                    return
            time.sleep(0.02)
        raise TimeoutError(condition)

    def wait_for_game(self, address):
        self.wait_for(f"location == {json.dumps(address)} && window.cover?.hidden")

    def press(self, key):
        """Return once the picture has changed, and then stayed the same for ten frames."""
        self.evaluate("window.before = document.querySelector('canvas').toDataURL()")
        for kind in ("rawKeyDown", "keyUp"):
            self.send("Input.dispatchKeyEvent", type=kind, key=key, code=key)
        self.evaluate("""(async () => {
            for (let last = before, still = 0; still < 10; ) {
                await new Promise(requestAnimationFrame);
                const now = document.querySelector("canvas").toDataURL();
                still = now === last && now !== before ? still + 1 : 0;
                last = now;
            }
        })()""")
