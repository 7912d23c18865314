BASE = "palm"
TITLE = "A 2002 phone's screen, for the simulator only"

WIDTH = 96
HEIGHT = 128
