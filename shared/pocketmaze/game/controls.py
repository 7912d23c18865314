"""What a board's buttons do, and what to call them on the screen."""

from pocketmaze.compat import const

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Collection

# What a press can mean, after the four directions: one thing in a maze, another on a page.
TURN = const(4)  # face the next open way; next item
GO = const(5)  # run the way the mole faces; choose
OK = const(6)  # pause; choose
MENU = const(7)  # pause; go back
BACK = const(8)  # undo in a puzzle, and in first person perhaps the map; go back
CHOOSE = const(9)  # change the view, or in a puzzle wait; choose
MAP = const(10)
HINT = const(11)
SHIFT = const(16)  # added to a direction, swap running and stepping; to TURN, go the other way

# The schemes.
D_PAD = const(0)
FOUR_BUTTONS = const(1)
TWO_BUTTONS = const(2)  # or three, with one more to turn the other way

_DIRECTIONS = ("up", "left", "down", "right")
_ARROWS = "^<_>"
_BESIDE_D_PAD = {"a": OK, "b": BACK, "press": CHOOSE, "x": MAP, "y": HINT}


class Controls:
    """The scheme that a set of buttons makes. Raises ValueError if they make none.

    `actions` says what each button gives. While the button `shift` is down, directions have
    SHIFT added.
    """

    own_help: "tuple[str, ...]" = ()  # in place of the usual lines about moving

    def __init__(self, buttons: "Collection[str]", labels: "dict[str, str] | None" = None) -> None:
        names = set(buttons)
        directions = set(_DIRECTIONS)
        self.actions = {name: direction for direction, name in enumerate(_DIRECTIONS)}
        self.shift = None
        if {"a", "b"} <= names <= {"a", "b", "c"}:
            self.scheme = TWO_BUTTONS
            self.actions = {"a": TURN, "b": GO, "c": TURN | SHIFT}
        elif names == directions:
            self.scheme = FOUR_BUTTONS
        elif directions | {"a"} <= names <= directions | set(_BESIDE_D_PAD):
            self.scheme = D_PAD
            self.actions.update({name: _BESIDE_D_PAD[name] for name in names - directions})
            self.shift = "b" if "b" in names else None
        else:
            raise ValueError(
                "give a and b; or a, b and c; or up, down, left and right; or those four with a and"
                " any of b, x, y and press"
            )
        # A button is called what is printed beside it, or else by its arrow or its name.
        self.labels = {
            name: _ARROWS[_DIRECTIONS.index(name)] if name in directions else name.upper()
            for name in names
        }
        self.labels.update(labels or {})

    def holds(self) -> dict[str, int]:
        """Return what buttons give if they are held. Those give their own action when let go."""
        return dict.fromkeys(((), _DIRECTIONS, ("a",))[self.scheme], MENU)

    def holds_inside(self) -> dict[str, int]:
        """From inside a maze the map is always a press away, if need be a long one."""
        holds = self.holds()
        if not self.has_spare_button:
            holds[self.map_button] = MAP
        return holds

    def holds_in_puzzle(self, has_fox: bool) -> dict[str, int]:
        holds = self.holds()
        if self.undo_button != self.shift:
            holds[self.undo_button] = BACK
        if has_fox and self.wait_button:
            holds[self.wait_button] = CHOOSE
        return holds

    @property
    def undo_button(self) -> str:
        """It has to be held, unless it is the B beside a d-pad."""
        return "b" if "b" in self.labels else "a" if "a" in self.labels else "left"

    @property
    def wait_button(self) -> str:
        """The button to hold to wait for a fox, if one can be spared."""
        return "down" if self.scheme == FOUR_BUTTONS else "a" if self.shift else ""

    @property
    def legend(self) -> str:
        """What a menu says at its foot."""
        return self.say("^_ PICK  {a} OK", "{up}/{down} PICK {right} OK", "{a} NEXT  {b} OK")

    @property
    def undo_tip(self) -> str:
        label = self.labels[self.undo_button]
        return f"{label} UNDOES" if self.shift else f"HOLD {label} TO UNDO"

    @property
    def wait_tip(self) -> str:
        if self.wait_button:
            return f"HOLD {self.labels[self.wait_button]} TO WAIT"
        return self.say("PAUSE TO WAIT", "", "{a} TO ZZ, {b} WAITS")

    @property
    def move_tip(self) -> str:
        if self.scheme == FOUR_BUTTONS and self.labels["up"] != _ARROWS[0]:
            return self.say("", "{up}^ {down}_ {left}< {right}>", "")
        return self.say("^_<> TO THE EXIT", "^_<> TO THE EXIT", "{a} TURNS  {b} GOES")

    @property
    def pause_tip(self) -> str:
        return self.say("{a} PAUSES", "HOLD {up} TO PAUSE", "HOLD {a} TO PAUSE")

    @property
    def has_spare_button(self) -> bool:
        return self.scheme == D_PAD and self.map_button != "down"

    @property
    def map_button(self) -> str:
        """The button that opens the map from inside a maze."""
        return "x" if "x" in self.labels else "b" if "b" in self.labels else "down"

    def prompt(self, word: str) -> str:
        """Return the name of the button that chooses, with a word for what it will do."""
        return self.say("{a} ", "{right} ", "{b} ") + word

    def say(self, d_pad: str, four_buttons: str, two_buttons: str) -> str:
        """Pick the text for this scheme, and fill in {a}, {up} and so on."""
        return (d_pad, four_buttons, two_buttons)[self.scheme].format(**self.labels)
