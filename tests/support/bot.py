"""A player that looks at the game but touches only the buttons. It runs on MicroPython too."""

from pocketmaze.game.campaign import build_level
from pocketmaze.game.controls import D_PAD, TWO_BUTTONS
from pocketmaze.game.scenes.play import Play
from pocketmaze.game.scenes.starting import begin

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
        """Start a level in place of any paused one, for tests that are not about the way there."""
        self.game.scene.suspend()
        paused = self.game.progress.to_resume
        begin(self.game, lambda: build_level(level), None if paused and paused.aside else paused)
        self.handheld.settle()
        return self.walk

    def choose(self, *labels):
        """Move down the page to the item with each label in turn, and take it."""
        for label in labels:
            assert label in self.labels, (label, self.labels)
            while self.labels[self.game.scene.cursor] != label:
                self.handheld.tap("a" if self.two_buttons else "down")
            self.handheld.tap("b" if self.two_buttons else "right")

    def back(self):
        if self.two_buttons:
            self.handheld.hold("a", 700)
        else:
            self.handheld.tap("left")

    def pause(self):
        if self.game.controls.scheme == D_PAD:
            self.handheld.tap("a")
        else:
            self.handheld.hold("a" if self.two_buttons else "up", 700)

    def move(self, times=1):
        """Make a decision: toward the nearest item, or with none left the exit."""
        for _ in range(times):
            direction = self.walk.way_on()[0]
            if self.game.scene.inside and not self.two_buttons:
                self.handheld.tap(DIRECTIONS[direction - self.walk.world.mole.heading & 3])
            elif not self.two_buttons:
                self.handheld.tap(DIRECTIONS[direction])
            else:
                self.handheld.tap("b" if self.walk.world.mole.heading == direction else "a")

    def finish(self):
        for _ in range(20000):
            if not self.playing:
                return
            self.move()
        raise AssertionError("the bot is going round in circles")

    def play_campaign(self, levels):
        self.handheld.settle()
        self.choose("PLAY")
        self.finish()
        for _ in range(levels - 1):
            self.choose("NEXT LEVEL")
            self.finish()
