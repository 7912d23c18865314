"""The renderer. It reads the game, and draws with nothing but a FrameBuffer's `fill_rect`."""


def is_small(width: int, height: int) -> bool:
    """Tell whether a screen takes the small art, and not the large."""
    return width < 128 or height < 64
