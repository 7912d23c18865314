"""The campaign's six worlds. Their levels are in shared/levels, and their tiles in shared/art."""

from pocketmaze.compat import const
from pocketmaze.game import tiles

FOX = const(0x7F)  # its picture; that of any other piece is its tile


class Theme:
    """`piece` is the picture that stands for the world, and `notes` greets each of its levels."""

    def __init__(self, name: str, piece: int, notes: str) -> None:
        self.name = name
        self.piece = piece
        self.notes = notes


THEMES = (
    Theme("THE CELLAR", tiles.DOOR, "C4 - E4 - G4 - . E4 A4 - G4 - - . C5 - -"),
    Theme("THE MEADOW", tiles.MOLEHILL, "G4 B4 D5 . G5 - E5 . C5 E5 D5 - B4 . G4 - -"),
    Theme("THE ICE CAVE", tiles.ICE, "B5 . F#5 . A5 . E5 . G#5 . D#5 . E5 F#5 B5 - -"),
    Theme("THE MINE", tiles.TRACKS[3], "D4 . D4 . F4 - D4 . G4 - F4 . A4 - - . D4 -"),
    Theme("THE WORKS", tiles.LEVER, "F4 . C5 . F4 . C5 . G4 A4 A#4 C5 . F5 . F5"),
    Theme("THE FOX'S WOOD", FOX, "E4 - . G4 - . A#4 - A4 - . . G4 . D#4 E4 - -"),
)
