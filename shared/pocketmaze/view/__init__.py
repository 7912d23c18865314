"""The renderer. It reads the game, and draws with nothing but a FrameBuffer's `fill_rect`."""
