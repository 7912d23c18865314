"""The main loop's one frame: buttons to game to view to display, with sound, sleep and saving."""

from utime import ticks_diff, ticks_ms

from pocketmaze.compat import const
from pocketmaze.game.game import MUTED
from pocketmaze.view.canvas import Canvas
from pocketmaze_device.overlays import make_room, unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.protocols import Display, View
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
        self.canvas = Canvas(display, buttons.glance)
        self.buttons = buttons
        self.speaker = speaker
        self.save_path = save_path
        self.view: View | None = None
        self.now = ticks_ms()
        self.idle_ms = 0
        self.lit = self.broken = self.warned = False

    @property
    def busy(self) -> bool:
        """Whether something is moving, or a press has yet to be acted on or could be ignored."""
        game = self.game
        if game.wanted or self.buttons.waiting:
            return True
        return game.page.is_deaf(game) if game.page else bool(game.walk and game.walk.lag)

    def step(self) -> int:
        """Run one frame, and return the milliseconds to wait before the next."""
        now = ticks_ms()
        ms = ticks_diff(now, self.now)
        self.now = now
        try:
            self._play(ms)
            self._show()
            game = self.game
            if game.unsaved:
                self._save()
            if self.speaker:
                self.speaker.update(ms)
                if game.tune and not game.settings & MUTED:
                    self.speaker.play(game.tune)
            game.tune = b""
        except MemoryError:
            self._give_up_maze()
        return _RETRY_MS if self.broken else max(_FRAME_MS - ticks_diff(ticks_ms(), now), 0)

    def close(self) -> None:
        """Fall silent and save."""
        if self.speaker:
            self.speaker.play(b"")
        self.game.interrupt("pause")
        self._change_scene()
        if self.game.unsaved:
            self._save()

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
        game = self.game
        self.view = None
        self.buttons.spend()
        while game.wanted:
            make_room()
            game.enter()
            self.buttons.glance()
        if game.page:
            make_room()
        else:
            unload()

    def _show(self) -> None:
        display = self.display
        view = self.view
        fresh = not view
        if not view:
            from pocketmaze.view.screens import view_of

            self.view = view = view_of(self.game, self.canvas)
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
            if not self.broken:
                print(
                    "Pocket Maze: paused, as the display is not answering; check its wires.", error
                )
            self.broken = True
            self.lit = False
            self.game.interrupt("pause")
        if fresh:
            self.now = ticks_ms()  # loading is not the player's time

    def _give_up_maze(self) -> None:
        """Out of memory: say so, and take back the paused maze that was let go to make room."""
        game = self.game
        was_starting = not game.walk
        self.view = game.walk = None
        game.go(
            "notice",
            ("TOO BIG", "THAT MAZE NEEDS MORE MEMORY THAN THIS BOARD HAS.", ("title", None)),
        )
        unload()
        if was_starting and self.save_path and not self.warned:
            from pocketmaze_device.saves import load

            load(game, self.save_path)

    def _save(self) -> None:
        game = self.game
        game.unsaved = False
        if self.save_path:
            make_room()
            from pocketmaze_device.saves import store

            trouble = store(game, self.save_path)
            if trouble and not self.warned:
                self.warned = True
                game.go("notice", ("NOT SAVED", trouble, game.wanted or ("resume", game.page)))
