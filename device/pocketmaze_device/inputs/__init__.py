"""Ways to steer other than with plain buttons. A board holds only the one that it has."""

from pocketmaze.compat import const

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from pocketmaze.game.game import Game
    from pocketmaze.view.canvas import Canvas
    from pocketmaze_device.console import Console
    from pocketmaze_device.protocols import Profile, Switch


class Sensor:
    """It stands in for buttons, by `switches`, and may do more in each frame."""

    def switches(self) -> "dict[str, Switch]":
        return {}

    def greet(self, game: "Game") -> None:
        """The game has started: ask the player for any help that is needed."""

    def update(self, console: "Console") -> None:
        """Act on the game, once in each frame."""

    def describe(self) -> str:
        """Return its raw readings, for the test card."""
        raise NotImplementedError


def open_sensor(profile: "Profile", save_path: "str | None", canvas: "Canvas") -> Sensor:
    if profile["stick"]:
        from pocketmaze_device.inputs.stick import Stick

        return Stick(profile["stick"], profile["axes"])
    if profile["tilt"]:
        from pocketmaze_device.inputs.tilt import Tilt

        return Tilt(profile["tilt"], profile["axes"])
    from pocketmaze_device.inputs.touch import Touch

    assert profile["touch"]
    return Touch(profile["touch"], save_path and save_path + ".touch", canvas)
