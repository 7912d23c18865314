"""One module a style, each with `carve(blocks, width, height, seed)`, which sets every block.

A maze code is promised for ever, so what a style makes of a seed must never change.
"""
