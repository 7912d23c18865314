"""A player that looks at the game but touches only the buttons. It runs on MicroPython too."""

from pocketmaze import EXIT, Maze
from pocketmaze.game.walk import GEM, KIND
from pocketmaze.solver import route_to

DIRECTIONS = ("up", "left", "down", "right")


class Bot:
    def __init__(self, handheld):
        self.handheld = handheld
        self.game = handheld.console.game
        self.buttons = handheld.profile["buttons"]
        self.two_buttons = "up" not in self.buttons

    def choose(self, label):
        """Move down the page to the item with this label, and take it."""
        page = self.game.page
        for _ in page.items:
            if page.items[page.cursor][0] == label:
                self.handheld.tap("b" if self.two_buttons else "right")
                return
            self.handheld.tap("a" if self.two_buttons else "down")
        raise AssertionError(f"no {label} on page {page.title}")

    def pause(self):
        if self.game.has_d_pad:
            self.handheld.tap("a")
        else:
            self.handheld.hold("a" if self.two_buttons else "up", 700)

    def move(self):
        """Make one decision: toward the nearest item, or with none left the exit."""
        walk = self.game.walk
        copy = Maze(walk.maze.width, walk.maze.height)
        copy.data[:] = walk.maze.data
        goal = (GEM, GEM) if walk.items else (KIND, EXIT)
        direction = route_to(copy, walk.y * copy.width + walk.x, *goal)[0]
        if not self.two_buttons:
            self.handheld.tap(DIRECTIONS[direction])
        else:
            self.handheld.tap("b" if walk.heading == direction else "a")

    def finish(self):
        for _ in range(20000):
            if not self.game.mole:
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
