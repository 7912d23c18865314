"""The main loop's one frame: buttons to game to view to display, with sound, sleep and saving."""

from utime import ticks_diff, ticks_ms

from pocketmaze.compat import const
from pocketmaze.game.game import MUTED
from pocketmaze_device.overlays import Archive, tidy, unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.protocols import Display, View
    from pocketmaze.view.canvas import Canvas
    from pocketmaze_device.buttons import Buttons
    from pocketmaze_device.speaker import Speaker

_FRAME_MS = const(16)
_RETRY_MS = const(250)  # between tries at a display that has stopped answering
_SLEEP_MS = const(60000)


class Console:
    """Call `step` for ever, waiting as long as it says in between."""

    def __init__(
        self,
        game: "Game",
        display: "Display",
        buttons: "Buttons",
        speaker: "Speaker | None",
        save_path: "str | None",
    ) -> None:
        self.game = game
        self.display = display
        self.buttons = buttons
        self.speaker = speaker
        self.save_path = save_path
        self.canvas: Canvas | None = None
        self.view: View | None = None
        self.now = ticks_ms()
        self.idle_ms = 0
        self.lit = self.broken = self.save_failed = self.starved = False

    def step(self) -> int:
        """Run one frame, and return the milliseconds to wait before the next."""
        game = self.game
        now = ticks_ms()
        ms = ticks_diff(now, self.now)
        self.now = now
        try:
            self._play(ms)
            self._show()
            if game.unsaved:
                self._save()
            self.starved = False
        except MemoryError:
            if self.starved:  # there is no room even to say so
                raise
            self.starved = True
            was_starting = not game.walk
            game.walk = game.mole = self.view = self.canvas = None
            unload(False)
            from pocketmaze_device.upkeep import report_too_big

            report_too_big(self, was_starting)
        if self.speaker:
            self.speaker.update(ms, b"" if game.settings & MUTED else game.tune)
        game.tune = b""
        wait = _RETRY_MS if self.broken else _FRAME_MS - ticks_diff(ticks_ms(), now)
        return wait if wait > 0 else 0

    def close(self) -> None:
        """Fall silent and save."""
        if self.speaker:
            self.speaker.update(0, b"\0")
        self.game.interrupt("pause")
        self._change_scene()
        if self.game.unsaved:
            self._save()

    def make_room(self) -> None:
        """On a small heap, let go of all that can be loaded again."""
        if Archive.tight:
            self.view = self.canvas = None
            unload(False)

    def _play(self, ms: int) -> None:
        game = self.game
        buttons = self.buttons
        buttons.poll()
        if self.idle_ms >= _SLEEP_MS or self.broken:
            # A press at a dark screen only wakes it.
            buttons.spend()
            buttons.waiting = 0
        if buttons.touched:
            buttons.touched = False
            self.idle_ms = 0
        elif self.idle_ms < _SLEEP_MS:
            self.idle_ms += ms
            if self.idle_ms >= _SLEEP_MS:
                game.interrupt("pause")
        game.update(ms, buttons.held)
        if buttons.waiting and not game.wanted:
            game.act(buttons.take())
        if game.wanted:
            self._change_scene()

    def _change_scene(self) -> None:
        self.view = None
        self.buttons.spend()
        tidy()
        while self.game.wanted:
            self.make_room()
            self.game.enter()
            self.buttons.glance()

    def _show(self) -> None:
        display = self.display
        view = self.view
        fresh = not view
        if not view:
            self.make_room()
            from pocketmaze.view.screens import view_of

            self.canvas, view = view_of(self.game, self.canvas, display, self.buttons.glance)
            self.view = view
            if self.game.mole:
                unload(True)
        try:
            if self.idle_ms >= _SLEEP_MS:
                if self.lit:
                    self.lit = False
                    display.sleep()
            elif self.lit:
                view.refresh(fresh)
            else:
                if self.broken:
                    display.reset()  # it may have lost power
                view.refresh(True)
                display.wake()
                self.lit = True
                self.broken = False
        except OSError as error:
            self.lit = False
            if not self.broken:
                self.broken = True
                self.make_room()
                from pocketmaze_device.upkeep import report_bus_fault

                report_bus_fault(self, error)
        if fresh:
            self.now = ticks_ms()  # loading is not the player's time

    def _save(self) -> None:
        self.make_room()
        from pocketmaze_device.upkeep import write_save

        write_save(self)
        self.game.unsaved = False
