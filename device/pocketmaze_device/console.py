"""The main loop's one frame: buttons to game to view to display, with sound, sleep and saving."""

from utime import sleep_ms, ticks_diff, ticks_ms

from pocketmaze.compat import const
from pocketmaze.game import tunes
from pocketmaze.game.progress import INSIDE, MUTED
from pocketmaze.game.scenes import Page

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.game.scenes import Scene
    from pocketmaze.protocols import Given, View
    from pocketmaze.view.screens import Screens
    from pocketmaze_device.buttons import Buttons
    from pocketmaze_device.heap import Heap
    from pocketmaze_device.inputs import Sensor
    from pocketmaze_device.preload import Preloader
    from pocketmaze_device.speaker import Speaker

_FRAME_MS = const(16)
_NAP_MS = const(2)
_RETRY_MS = const(250)  # between tries at a display that has stopped answering
_SLEEP_MS = const(60000)


class Console:
    """Call `guarded_step` for ever, with a `rest` as long as it says in between; then `close`."""

    def __init__(self, game: "Game", screens: "Screens", buttons: "Buttons", heap: "Heap") -> None:
        self.game = game
        self.screens = screens
        self.display = screens.canvas.display
        self.buttons = buttons
        self.heap = heap
        self.speaker: Speaker | None = None
        self.sensor: Sensor | None = None
        self.first_maze: Given | None = None  # to play at once
        self.shown: Scene | None = None  # the scene that `view` is of
        self.view: View | None = None
        self.preloader: Preloader | None = None
        self.view_is_behind = self.is_untidy = self.may_preload = self.has_gaps = False
        self.now = ticks_ms()
        self.idle_ms = 0
        self.may_sleep = True
        self.crashes = 0
        self.way_in: list[str] | None = None  # from a second start until the next press
        self.way_back: list[str] | None = None  # once it wants to be started again
        self.room_to_save: bytearray | None = None  # held where a full heap can start it again
        self.is_second_start = False
        self.started = self.lit = self.broken = self.starved = self.halted = False

    def guarded_step(self) -> int:
        """Like `step`, but a fault in the game is saved from, shown, and left by any button."""
        try:
            return self._wait_for_press() if self.halted else self.step()
        except Exception as error:
            from pocketmaze_device.crash import report

            self.crashes += 1
            self.halted = True
            self.shown = self.view = None
            report(self, error)
            return _FRAME_MS

    def step(self) -> int:
        """Run one frame, and return the milliseconds to wait before the next."""
        game = self.game
        now = ticks_ms()
        ms = ticks_diff(now, self.now)
        self.now = now
        try:
            if not self.started:
                self._start()
            self._play(ms)
            self._show()
            self._sound(ms, () if game.progress.settings & MUTED else game.tune)
            game.tune = ()
            if self.is_untidy:
                self._tidy()  # before saving, which needs room
            elif self.may_preload and not (self.buttons.down or self.busy):
                self._preload()
            if game.wants_saving:
                self._save()
                self.is_untidy = self.is_untidy or not isinstance(game.scene, Page)
            self.starved = False
        except MemoryError:
            if self.starved:  # there is no room even to say so
                raise
            self.starved = True
            self._run_short()
        wait = _RETRY_MS if self.broken else _FRAME_MS - ticks_diff(ticks_ms(), now)
        return wait if wait > 0 else 0

    def rest(self, ms: int) -> None:
        """Wait for the next frame, or until a press: a menu should not wait for the frame."""
        buttons = self.buttons
        began = ticks_ms()
        if self.has_gaps:
            self.has_gaps = False
            self.heap.skip_gaps()  # here, where no call is under way to leave a gap behind it
        while ms > _NAP_MS + ticks_diff(ticks_ms(), began):
            sleep_ms(_NAP_MS)
            buttons.poll()
            if buttons.waiting and not self.broken:
                return
        sleep_ms(ms - ticks_diff(ticks_ms(), began))

    @property
    def busy(self) -> bool:
        """Whether something is moving, or a press has yet to be acted on or would be ignored."""
        scene = self.game.scene
        return not self.halted and (
            scene is not self.shown or self.buttons.waiting > 0 or scene.busy or self.view_is_behind
        )

    def close(self) -> None:
        """Fall silent and save, or raise SaveError. Play can go on afterwards."""
        self._sound(0, tunes.SILENCE)
        try:
            if not self.halted:
                self.game.scene.suspend()
        finally:
            self.display.finish()
            self.game.write()

    def _start(self) -> None:
        self.started = True
        self.game.load(self.first_maze)
        self.first_maze = None
        self.game.follow(self.way_in or [])
        if self.sensor:
            self.sensor.greet(self.game)

    @property
    def _may_restart(self) -> bool:
        """Not for the very thing that the last restart was for."""
        return bool(self.room_to_save and self.game.store) and self.way_in is None

    def _save(self) -> None:
        store = self.game.store
        self.game.save()
        if store and store.ran_short and self._may_restart:
            raise MemoryError

    def _run_short(self) -> None:
        """Code that earlier screens loaded may be what fills the heap, and a new start has none.

        That is tried only once all is saved.
        """
        game = self.game
        was_shown = self.view is not None
        self.shown = self.view = None
        if self._may_restart:
            self.room_to_save = None
            game.scene.cover()
            way_back = game.way_back()
            game.save()
            if not game.trouble_told:
                self.way_back = way_back
                return
        if not was_shown:  # so do not come back to it
            game.go_home()
        game.tell("TOO BIG", "THAT NEEDS MORE MEMORY THAN THIS BOARD HAS.")

    def _poll(self) -> None:
        self.buttons.poll()
        if self.sensor:
            self.sensor.update(self)

    def _play(self, ms: int) -> None:
        game = self.game
        buttons = self.buttons
        self._poll()
        if self.idle_ms >= _SLEEP_MS or self.broken:
            # A press at a dark screen only wakes it.
            buttons.spend()
            buttons.waiting = 0
        if buttons.touched:
            buttons.touched = False
            self.idle_ms = 0
        elif self.may_sleep and self.idle_ms < _SLEEP_MS:
            self.idle_ms += ms
            if self.idle_ms >= _SLEEP_MS:
                self.suspend()
        if game.scene is self.shown:
            game.scene.update(ms, buttons.held)
        if buttons.waiting and game.scene is self.shown:
            self.way_in = None
            game.scene.act(buttons.take())

    def _tidy(self) -> None:
        """After a new screen, while the player is still taking it in."""
        self.is_untidy = False
        self.buttons.poll()
        in_play = not isinstance(self.shown, Page)
        self.heap.tidy(in_play)
        self.has_gaps = in_play  # a page leaves them for any code that is still to be loaded
        self.now = ticks_ms()  # neither this nor loading is the player's time

    def _preload(self) -> None:
        if not (self.preloader or self.heap.is_small or self.is_second_start):
            from pocketmaze_device.preload import Preloader

            self.preloader = Preloader(self.display.colour)
        scene = self.game.scene
        if self.preloader and scene.mode is not None:
            inside = self.game.progress.settings & INSIDE > 0
            self.preloader.expect(scene.mode, inside, not isinstance(scene, Page))
        if self.preloader and self.preloader.load_one():
            self.is_untidy = True
        else:
            self.may_preload = False
            self.has_gaps = True

    def suspend(self) -> None:
        """The player has gone, or cannot see: pause, and save."""
        self.game.scene.suspend()
        self.game.wants_saving = True

    def _show(self) -> None:
        scene = self.game.scene
        view = self.view
        fresh = scene is not self.shown
        if fresh or not view:
            self.buttons.spend()
            self.buttons.set_holds(scene.holds())
            self.shown = scene
            self.is_untidy = self.may_preload = True
            self.view = view = None  # a small heap has no room for two
            self.view = view = scene.view(self.screens)
        try:
            self._paint(view, fresh)
        except OSError as error:
            self.lit = False
            if not self.broken:
                self.broken = True
                print("Pocket Maze is paused: the display has stopped answering.", end=" ")
                print("Check its wires.", error)
                self.suspend()

    def _paint(self, view: "View", fresh: bool) -> None:
        display = self.display
        self.view_is_behind = False
        if self.idle_ms >= _SLEEP_MS:
            if self.lit:
                self.lit = False
                display.sleep()
        elif self.lit:
            self.view_is_behind = view.refresh(fresh)
        else:
            if self.broken:
                display.reset()  # it may have lost power
                display.init()
            view.refresh(True)
            display.wake()
            self.lit = True
            self.broken = False

    def _sound(self, ms: int, tune: tuple[int, ...]) -> None:
        if self.speaker:
            self.speaker.update(ms, tune)

    def _wait_for_press(self) -> int:
        buttons = self.buttons
        self._poll()
        if buttons.waiting:
            buttons.waiting = self.idle_ms = 0
            self.halted = False
            self.now = ticks_ms()
            self.game.go_home()
        return _FRAME_MS
