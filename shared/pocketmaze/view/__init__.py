"""The renderer. It reads the game and never changes it."""


class Slices:
    """`Slices()[1:]` is a slice to keep: MicroPython has no `slice()`, and `[1:]` allocates."""

    def __getitem__(self, part: slice) -> slice:
        return part
