"""The part of Pocket Maze that runs on a board: pins, displays, saves and the main loop."""
