"""Mazes for paper. `figure` says what to draw; `png`, `svg` and `pdf` each only write it down."""
