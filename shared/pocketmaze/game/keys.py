"""Text that names the board's own buttons."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketmaze.game.game import Game


def for_scheme(game: "Game", d_pad: str, four_buttons: str, two_buttons: str) -> str:
    """Pick the text for this board's control scheme, and fill in {a}, {up} and so on."""
    text = d_pad if game.has_d_pad else four_buttons if "up" in game.labels else two_buttons
    return text.format(**game.labels)
