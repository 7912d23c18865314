"""The event loop: events in, glass and sound out, in step with the real clock."""

import os
import signal
import time

import pygame

from pocketmaze_sim.handheld import Handheld
from pocketmaze_sim.screenshot import glass_surface, save_numbered_screenshot
from pocketmaze_sim.standins import utime
from pocketmaze_sim.window.casing import Casing
from pocketmaze_sim.window.inputs import Inputs
from pocketmaze_sim.window.keys import QUIT_KEY, SCREENSHOT_KEY
from pocketmaze_sim.window.quiet import stderr_discarded
from pocketmaze_sim.window.speaker import Speaker

_NOTICE_MS = 4000
_SIGNALS = [number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGHUP")]
_NO_DISPLAY = "there is no display to open a window on; --screenshot FILE.png needs none"


class Window:
    """Shows a handheld whose game has been started. `run` plays; `frame` does one frame of that."""

    def __init__(self, handheld: Handheld) -> None:
        self.is_open = True
        self._handheld = handheld
        profile = handheld.profile
        _start_pygame()
        self.casing = Casing(profile, pygame.display.get_desktop_sizes()[0])
        self._surface = pygame.display.set_mode(self.casing.size)
        pygame.display.set_caption(f"Pocket Maze: {profile['title']}")
        pygame.key.stop_text_input()  # or an input method would take the letter keys
        self._inputs = Inputs(handheld, self.casing)
        self._speaker = Speaker()
        self._notice, self._notice_until_ms = "", 0
        self._shown_casing: tuple[frozenset[str], str] | None = None
        self._shown_changes = -1
        self._signal = 0
        self._old_handlers = {number: signal.signal(number, self._leave) for number in _SIGNALS}

    def run(self) -> None:
        """Play until the window is closed."""
        handheld = self._handheld
        power_on = time.monotonic() - handheld.now_ms / 1000
        while self.is_open:
            wait_ms = self.frame()
            time.sleep(max(0, power_on + (handheld.now_ms + wait_ms) / 1000 - time.monotonic()))
            # After a slow frame, the board's clock catches up with the real one.
            utime.sleep_ms(int((time.monotonic() - power_on) * 1000) - handheld.now_ms)

    def frame(self) -> int:
        """Take input, run one frame, show what changed; return the milliseconds to the next."""
        for event in pygame.event.get():
            self._handle(event)
        self._inputs.before_frame()
        wait_ms = self._handheld.step()
        self._speaker.sound(self._handheld.circuit.tone)
        self._show()
        return wait_ms

    def close(self) -> None:
        """Save the game, or raise SaveError. If Ctrl-C ended it, raise KeyboardInterrupt then."""
        try:
            self._handheld.close()
        finally:
            pygame.quit()
            for number, handler in self._old_handlers.items():
                signal.signal(number, handler)
        if self._signal == signal.SIGINT:
            raise KeyboardInterrupt

    def _leave(self, number: int, _: object) -> None:
        """A signal only asks, so that it cuts neither a move nor the saving in two."""
        self._signal = number
        self.is_open = False

    def _handle(self, event: pygame.event.Event) -> None:
        key = event.key if event.type == pygame.KEYDOWN else None
        if event.type == pygame.QUIT or key == QUIT_KEY:
            self.is_open = False
        elif event.type == pygame.WINDOWEXPOSED:
            self._shown_casing = None
        elif key == SCREENSHOT_KEY:
            self._save_screenshot()
        else:
            self._inputs.handle(event)

    def _save_screenshot(self) -> None:
        try:
            self._notice = f"Saved {save_numbered_screenshot(self._handheld.panel)}"
        except OSError as error:
            self._notice = str(error)
        self._notice_until_ms = self._handheld.now_ms + _NOTICE_MS

    def _show(self) -> None:
        panel, screen = self._handheld.panel, self.casing.screen
        notice = self._notice if self._handheld.now_ms < self._notice_until_ms else ""
        casing = (frozenset(self._inputs.fingers.pressed), notice)
        if casing != self._shown_casing:
            self.casing.draw(self._surface, *casing)
            changed = self._surface.get_rect()
        elif panel.changes != self._shown_changes:
            changed = screen
        else:
            return
        self._shown_casing, self._shown_changes = casing, panel.changes
        glass = glass_surface(panel).convert()
        pygame.transform.scale(glass, screen.size, self._surface.subsurface(screen))
        pygame.display.update(changed)


def _start_pygame() -> None:
    try:
        with stderr_discarded():
            pygame.display.init()
    except pygame.error:
        raise OSError(_NO_DISPLAY) from None
    # Finding no display, SDL falls back on a driver whose windows nobody can see.
    invisible = pygame.display.get_driver() in ("offscreen", "dummy")
    if invisible and not os.environ.get("SDL_VIDEODRIVER"):
        raise OSError(_NO_DISPLAY)
    pygame.font.init()
