"""Level files, and the search for their best routes: for a computer or a browser, not a board."""
