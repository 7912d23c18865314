"""Endless mazes, each to be walked from the ring to the disc: a whole game on the library alone.

To use it in a gadget of your own, copy this file, and give it any display that is a FrameBuffer:

    game = SmallGame(SSD1306_I2C(128, 64, i2c), {"up": Pin(2, Pin.IN, Pin.PULL_UP), ...})
    while True:
        time.sleep_ms(game.step())
"""

from pocketmaze import ACROSS, ALONG, DOWN, EXIT, LEFT, PATH, RIGHT, UP, WALL, generate
from pocketmaze.view.block import draw_block

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketmaze_device.protocols import Screen, Switch

COLOURS = (0, 0xFFFF, 0xFFFF, 0xFFFF)  # of path, wall, entrance and exit; any but 0 is lit in mono
DIRECTIONS = {"up": UP, "left": LEFT, "down": DOWN, "right": RIGHT}
FRAME_MS = 20
FRAMES_A_STEP = 6  # while a button is held


class SmallGame:
    """`buttons` are pins that read 0 when pressed: the four directions, or else "a" and "b"."""

    def __init__(self, screen: "Screen", buttons: "dict[str, Switch]", seed: int = 0) -> None:
        self.screen = screen
        self.buttons = buttons
        self.seed = seed
        self.wins = 0
        self.held = ""
        self.wait = 0
        self.new_maze()

    def new_maze(self) -> None:
        """Blocks shrink with each win, so mazes grow until they are as fine as can be seen."""
        screen = self.screen
        shorter = min(screen.width, screen.height)
        self.size = size = max(shorter // (7 + 2 * self.wins), shorter // 32, 4)
        # An odd number of blocks each way, with room for the outer wall.
        width = (screen.width // size - 3) | 1
        height = (screen.height // size - 3) | 1
        self.maze = generate(width, height, self.seed + self.wins)
        self.left = (screen.width - width * size) // 2
        self.top = (screen.height - height * size) // 2
        self.x = self.y = 0  # a generated maze's entrance
        self.heading = RIGHT
        screen.fill_rect(0, 0, screen.width, screen.height, COLOURS[WALL])
        for y in range(height):
            for x in range(width):
                self.draw(x, y)
        self.draw_player()

    def block_at(self, x: int, y: int) -> int:
        return self.maze.data[self.maze.index(x, y)]  # as maze[x, y], which would allocate

    def draw(self, x: int, y: int) -> None:
        size = self.size
        left, top = self.left + x * size, self.top + y * size
        draw_block(self.screen, self.block_at(x, y), left, top, size, size, COLOURS)

    def draw_player(self) -> None:
        """A square, with a nose that shows which way it faces."""
        size = self.size
        left, top = self.left + self.x * size, self.top + self.y * size
        edge = (size + 3) // 4
        self.screen.fill_rect(left, top, size, size, COLOURS[PATH])
        self.screen.fill_rect(left + edge, top + edge, size - 2 * edge, size - 2 * edge, 0xFFFF)
        nose_x = left + (size - 1) * (1 + ACROSS[self.heading]) // 2
        nose_y = top + (size - 1) * (1 + ALONG[self.heading]) // 2
        self.screen.fill_rect(nose_x, nose_y, 1, 1, 0xFFFF)
        self.screen.show()

    def step(self) -> int:
        """Run one frame, and return the milliseconds to wait before the next."""
        pressed = ""
        for name in self.buttons:
            if not self.buttons[name].value():
                pressed = name
        self.wait -= 1
        if pressed != self.held or self.wait <= 0:
            self.wait = FRAMES_A_STEP if pressed == self.held else 2 * FRAMES_A_STEP
            self.held = pressed
            if pressed in DIRECTIONS:
                self.move(DIRECTIONS[pressed])
            elif pressed == "b" and "up" not in self.buttons:
                self.move(self.heading)
            elif pressed == "a" and "up" not in self.buttons:
                self.heading = (self.heading - 1) % 4  # clockwise
                self.draw_player()
        return FRAME_MS

    def move(self, direction: int) -> None:
        self.heading = direction
        if self.maze.can_move(self.x, self.y, direction):
            self.draw(self.x, self.y)
            self.x += ACROSS[direction]
            self.y += ALONG[direction]
        if self.block_at(self.x, self.y) == EXIT:
            self.wins += 1
            self.new_maze()
        else:
            self.draw_player()
