"""A player that looks at the game but touches only the buttons. It runs on MicroPython too."""

from pocketmaze.game.controls import D_PAD, TWO_BUTTONS
from pocketmaze.game.progress import MAZE, PUZZLE
from pocketmaze.game.scenes.play import Play
from pocketmaze.game.scenes.starting import begin, build_maze_level, build_puzzle
from pocketmaze.game.world import WAIT

DIRECTIONS = ("up", "left", "down", "right")


class Bot:
    def __init__(self, handheld):
        self.handheld = handheld
        self.game = handheld.console.game
        self.two_buttons = self.game.controls.scheme == TWO_BUTTONS

    @property
    def scene(self):
        """The name of the class of the scene on show."""
        return type(self.game.scene).__name__

    @property
    def playing(self):
        return isinstance(self.game.scene, Play)

    @property
    def walk(self):
        """The walk last played."""
        return self.game.progress.paused[0].walk

    @property
    def place(self):
        y, x = divmod(self.walk.world.mole.block, self.walk.world.width)
        return x, y

    @property
    def labels(self):
        return [item.label for item in self.game.scene.items]

    def jump_to(self, level):
        """Start one of the 999 mazes, for tests that are not about the way there."""
        return self._jump(MAZE, lambda: build_maze_level(level))

    def jump_to_puzzle(self, level):
        return self._jump(PUZZLE, lambda: build_puzzle(self.game, level))

    def _jump(self, mode, build):
        self.game.scene.suspend()
        begin(self.game, build, self.game.progress.paused_in(mode))
        self.handheld.settle()
        return self.walk

    def choose(self, *labels):
        """Move down the page to the item with each label in turn, and take it."""
        for label in labels:
            assert label in self.labels, (label, self.labels)
            on, choose = ("a", "b") if self.two_buttons else ("down", "right")
            if self.scene.endswith("Trail") and self.game.controls.shift:
                on, choose = "right", "a"
            while self.labels[self.game.scene.cursor] != label:
                self.handheld.tap(on)
            self.handheld.tap(choose)

    def back(self):
        if self.two_buttons:
            self.handheld.hold("a", 700)
        else:
            self.handheld.tap(
                "b" if self.scene.endswith("Trail") and self.game.controls.shift else "left"
            )

    def pause(self):
        if self.game.controls.scheme == D_PAD:
            self.handheld.tap("a")
        else:
            self.handheld.hold("a" if self.two_buttons else "up", 700)

    def move(self, times=1):
        """Make a press toward a best win."""
        for _ in range(times):
            walk = self.walk
            if walk.mode == PUZZLE:
                assert walk.is_on_route, "a run went past a place to decide"
                self.press_for(walk.puzzle.best_move(walk.places[walk.best_moves]))
            else:
                self.press_for(walk.way_on()[0])

    def press_for(self, move):
        """With two buttons, this may only turn the mole."""
        play, heading = self.game.scene, self.walk.world.mole.heading
        if self.two_buttons:
            facing = WAIT if getattr(play.runner, "is_resting", False) else heading
            self.handheld.tap("b" if facing == move else "a")
        elif move == WAIT and not self.game.controls.wait_button:
            self.pause()
            self.choose("WAIT A MOVE")
        elif move == WAIT:
            self.handheld.hold(self.game.controls.wait_button, 700)
        else:
            self.handheld.tap(DIRECTIONS[move - heading & 3 if play.inside else move])

    def undo(self):
        controls = self.game.controls
        self.handheld.hold(controls.undo_button, 40 if controls.shift else 650)

    def finish(self):
        for _ in range(20000):
            if not self.playing:
                return
            self.move()
        raise AssertionError("the bot is going round in circles")

    def play_mazes(self, levels):
        self.handheld.settle()
        self.choose("999 MAZES", "PLAY")
        self.finish()
        for _ in range(levels - 1):
            self.choose("NEXT LEVEL")
            self.finish()
