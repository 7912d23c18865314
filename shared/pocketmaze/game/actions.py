"""What a press can mean, after the four directions: one thing in a maze, another on a page."""

from pocketmaze.compat import const

TURN = const(4)  # face the next open way; next item
GO = const(5)  # run the way the mole faces; choose
OK = const(6)  # pause; choose
MENU = const(7)  # pause; go back
BACK = const(8)  # nothing; go back
CHOOSE = const(9)  # nothing; choose
MAP = const(10)
HINT = const(11)

SHIFT = const(16)  # added to a direction: swap running and stepping
