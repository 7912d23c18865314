"""A whole board in simulated time: chip, panel, buttons and buzzer, running the device's code."""

from pocketmaze.compat import TYPE_CHECKING
from pocketmaze.game.controls import Controls
from pocketmaze_device import control_names, plays_small_game
from pocketmaze_sim import standins
from pocketmaze_sim.circuit import Circuit
from pocketmaze_sim.panels import panel_for
from pocketmaze_sim.standins.chip import Chip

if TYPE_CHECKING:
    from pocketmaze.protocols import Given
    from pocketmaze_device.console import Console
    from pocketmaze_device.protocols import Profile
    from pocketmaze_device.saves import Lock
    from pocketmaze_device.small_game import SmallGame

TAP_MS = 40  # long enough to be no bounce, short enough to be no hold
_SETTLE_LIMIT_MS = 600_000


class Handheld:
    """Powers on a board. Then call `start` for the game, or open a driver on its own.

    `start_ms` is what `ticks_ms` reads at first. With `count_only` the bus reaches no panel and
    no tones are listed, so nothing here allocates. Without `wire_time`, only sleeping takes time.
    `strapped` builds the revision of the board whose strap pins are tied low. A fault in the game
    is raised, unless `guarded` has it shown on the screen as a board does.
    """

    def __init__(
        self,
        profile: "Profile",
        *,
        start_ms: int = 0,
        count_only: bool = False,
        wire_time: bool = True,
        strapped: bool = False,
        guarded: bool = False,
    ) -> None:
        standins.install()
        self.profile = profile
        self.control_names = control_names(profile)
        self.panel = panel_for(profile)
        wiring = (profile["strapped"] or profile) if strapped else profile
        self.circuit = Circuit(wiring, self.panel, count_only)
        for gpio in profile["straps"]:
            self.circuit.grounded[gpio] = strapped
        self.circuit.now_us = self._step_due_us = start_ms * 1000
        self.circuit.wire_time = wire_time
        self.guarded = guarded
        self.console: Console | None = None
        self.small_game: SmallGame | None = None
        Chip.current = self.circuit

    def start(
        self,
        save_path: str | None = None,
        maze_folder: str | None = None,
        maze: "Given | None" = None,
        seed: int | None = 0,
        lock: "Lock | None" = None,
    ) -> "Console | None":
        """Start the game, as the board's `main.py` does. The small game has no console."""
        Chip.current = self.circuit
        # Board code is importable only now that the stand-ins are in.
        if plays_small_game(self.profile):
            from pocketmaze_device import small_main

            if maze:
                name = self.profile["name"]
                raise ValueError(f"{name} has the small game, which makes all of its own mazes")
            self.small_game = small_main.start(self.profile, seed)
        else:
            from pocketmaze_device import main

            self.console = main.start(self.profile, save_path, maze_folder, maze, seed, lock)
            self._own_controls = self.console.game.controls
        return self.console

    def name_buttons(self, labels: dict[str, str]) -> None:
        """Have prompts call the buttons by these labels, as in {"a": "ENTER"}, from now on.

        With no labels they have the board's own names again. The small game names no buttons.
        """
        console = self.console
        if not console:
            return
        controls = self._own_controls
        if labels:
            names = self.control_names
            known = {name: labels.get(name, controls.labels[name]) for name in names}
            controls = Controls(names, known)
        if controls.labels != console.game.controls.labels:
            console.game.controls = controls
            Chip.current = self.circuit
            _reword(console)

    def close(self) -> None:
        """Let the game save and fall silent, or raise SaveError."""
        if self.console:
            Chip.current = self.circuit
            self.console.close()

    @property
    def now_ms(self) -> int:
        """Simulated time, which unlike `ticks_ms` does not wrap."""
        return self.circuit.now_us // 1000

    @property
    def busy(self) -> bool:
        """Whether something is moving, or a press has yet to be acted on or would be ignored."""
        return self.console is not None and self.console.busy

    def glass(self) -> bytes:
        return self.panel.glass()

    def press(self, name: str) -> None:
        self.circuit.work(name, True)

    def release(self, name: str) -> None:
        self.circuit.work(name, False)

    def step(self) -> int:
        """Run the game's next frame when it is due; return the milliseconds to the one after."""
        Chip.current = circuit = self.circuit
        if circuit.now_us < self._step_due_us:
            circuit.now_us = self._step_due_us
        if self.console:
            wait_ms = self.console.guarded_step() if self.guarded else self.console.step()
        else:
            wait_ms = self.small_game.step() if self.small_game else 1
        # Time always moves on, even if the game asks for no wait.
        self._step_due_us = circuit.now_us + (wait_ms * 1000 if wait_ms > 0 else 1000)
        return wait_ms

    def advance(self, ms: int) -> None:
        """Let time pass, running every frame that falls due."""
        end_us = self.circuit.now_us + ms * 1000
        while self._step_due_us < end_us:
            self.step()
        if self.circuit.now_us < end_us:
            self.circuit.now_us = end_us

    def settle(self) -> None:
        """Run until the game has acted on every press and nothing moves."""
        limit_ms = self.now_ms + _SETTLE_LIMIT_MS
        self.step()
        while self.busy:
            if self.now_ms > limit_ms:
                raise RuntimeError("the game is still busy after ten simulated minutes")
            self.step()

    def hold(self, name: str, ms: int) -> None:
        """Press a button for `ms` from the frame that first sees it, release it, and settle."""
        self.press(name)
        self.step()
        self.advance(ms)
        self.step()
        self.release(name)
        self.step()
        self.advance(TAP_MS)
        self.settle()

    def tap_screen(self, x: int, y: int, ms: int = TAP_MS) -> None:
        """Touch the glass, lift, and settle."""
        touch = self.circuit.touch
        if not touch:
            raise ValueError(f"{self.profile['name']} has no touch screen")
        touch.touch(x, y)
        self.step()
        self.advance(ms)
        touch.is_touched = False
        self.advance(2 * TAP_MS)
        self.settle()

    def get_ready(self) -> None:
        """Settle, and do as a player would if a sensor asks to be calibrated or levelled."""
        self.settle()
        console = self.console
        if console and self.circuit.tilt:
            self.tap("a")
        elif console and self.circuit.touch:
            from pocketmaze_device.inputs.calibration import TARGETS, Calibrating

            for across, down in TARGETS if isinstance(console.game.scene, Calibrating) else ():
                self.tap_screen(self.panel.width * across // 8, self.panel.height * down // 8)

    def tap(self, name: str) -> None:
        self.hold(name, TAP_MS)


def _reword(console: "Console") -> None:
    """Show the scene in its new words. Its place in a list, and any press under way, are kept."""
    from pocketmaze.view.page_view import PageView  # it needs the stand-ins

    scene, view = console.game.scene, console.view
    if isinstance(view, PageView):
        page, cursor = view.page, view.page.cursor
        if page.lines and not page.items:  # help, whose text may now take fewer pages
            page.show()
            page.cursor = min(cursor, console.game.count_pages(page) - 1)
        view.items = None  # unlike the page's, so it is laid out afresh
    elif view and scene is console.shown:
        console.view = view = scene.view(console.screens)
    if view and console.lit and scene is console.shown:
        view.refresh(True)
