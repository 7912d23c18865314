"""The faults that the installer explains to its user."""

import re


class FlashError(Exception):
    """Something that stops the job. Its text names the cause and the fix."""


class LinkLostError(FlashError):
    """The board stopped answering."""

    def __init__(self) -> None:
        super().__init__(
            "the board stopped answering; nothing on it is lost. Unplug it, plug it in and run the"
            " same command again"
        )


class BoardError(FlashError):
    """Code raised an exception on the board. `cause` is its traceback's last line.

    `place` names the file and line, if the fault was in one of ours, and ends in a space.
    """

    def __init__(self, traceback: str) -> None:
        self.cause = traceback.strip().splitlines()[-1]
        places = re.findall(r'File "(pocketmaze[^"]*)", (line \d+)', traceback)
        self.place = "in {}, {}, ".format(*places[-1]) if places else ""
        suspect = "its filesystem may be read-only or damaged"
        if self.cause.startswith("MemoryError"):
            suspect = "its boot.py may be leaving too little memory"
        super().__init__(f"the board reported {self.cause}. Nothing is lost; {suspect}")


class BoardFullError(FlashError):
    """The board's flash has no room left."""

    def __init__(self, advice: str = "") -> None:
        super().__init__(
            "the board's flash is full; nothing on it is lost. Delete some files and try again"
            + advice
        )


class NotStartedError(FlashError):
    """The game did not come up after an install. The board has been restarted already."""
