"""The pygame window around a simulated board."""

from pocketmaze_sim.window.window import Window

__all__ = ["Window"]
