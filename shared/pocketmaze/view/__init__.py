"""The renderer. It reads the game and never changes it."""
