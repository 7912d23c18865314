"""A whole board in simulated time: chip, panel, buttons and buzzer, running the device's code."""

from pocketmaze.compat import TYPE_CHECKING
from pocketmaze_sim import standins
from pocketmaze_sim.circuit import Circuit
from pocketmaze_sim.panels import panel_for
from pocketmaze_sim.standins.chip import Chip

if TYPE_CHECKING:
    from pocketmaze import Maze
    from pocketmaze_device.main import Console
    from pocketmaze_device.protocols import Profile

TAP_MS = 40  # long enough to be no bounce, short enough to be no hold
_SETTLE_LIMIT_MS = 600_000


class Handheld:
    """Powers on a board. Then call `start` for the game, or open a driver on its own.

    `start_ms` is what `ticks_ms` reads at first. With `count_only` the bus reaches no panel and
    no tones are listed, so nothing here allocates. Without `wire_time`, only sleeping takes time.
    `strapped` builds the revision of the board whose strap pins are tied low.
    """

    def __init__(
        self,
        profile: "Profile",
        *,
        start_ms: int = 0,
        count_only: bool = False,
        wire_time: bool = True,
        strapped: bool = False,
    ) -> None:
        standins.install()
        self.profile = profile
        self.panel = panel_for(profile)
        wiring = (profile["strapped"] or profile) if strapped else profile
        self.circuit = Circuit(wiring, self.panel, count_only)
        for gpio in profile["straps"]:
            self.circuit.grounded[gpio] = strapped
        self.circuit.now_us = self._step_due_us = start_ms * 1000
        self.circuit.wire_time = wire_time
        self.console: Console | None = None
        Chip.current = self.circuit

    def start(
        self,
        save_path: str | None = None,
        maze_folder: str | None = None,
        maze: "Maze | None" = None,
        seed: int | None = 0,
    ) -> "Console":
        """Start the game, as the board's `main.py` does."""
        from pocketmaze_device.main import start  # importable only now that stand-ins are in

        Chip.current = self.circuit
        self.console = start(self.profile, save_path, maze_folder, maze, seed=seed)
        return self.console

    def close(self) -> None:
        """Let the game save and fall silent."""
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
        if not self.console:
            return False
        game = self.console.game
        if game.wanted or self.console.buttons.waiting:
            return True
        return game.page.is_deaf(game) if game.page else bool(game.walk and game.walk.lag)

    def glass(self) -> bytes:
        return self.panel.glass()

    def press(self, name: str) -> None:
        self.circuit.grounded[self.profile["buttons"][name]] = True

    def release(self, name: str) -> None:
        self.circuit.grounded[self.profile["buttons"][name]] = False

    def step(self) -> int:
        """Run the game's next frame when it is due; return the milliseconds to the one after."""
        Chip.current = circuit = self.circuit
        if circuit.now_us < self._step_due_us:
            circuit.now_us = self._step_due_us
        wait_ms = self.console.step() if self.console else 1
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

    def tap(self, name: str) -> None:
        self.hold(name, TAP_MS)
