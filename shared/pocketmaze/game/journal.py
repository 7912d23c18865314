"""A stack of bytes in which a world notes what each move changed, so that it can be undone."""

from pocketmaze.compat import const

PAGE_SIZE = const(256)


class Journal:
    """It is kept in pages, so that it never needs a long stretch of a small heap.

    Only outgrowing the pages in hand allocates. When no memory is left for another, the oldest
    page is written over: play goes on, and the earliest moves can no longer be undone.
    """

    def __init__(self, reserve: int) -> None:
        self.pages = [bytearray(PAGE_SIZE) for _ in range(reserve // PAGE_SIZE)]
        self.length = 0

    def push(self, byte: int) -> None:
        pages = self.pages
        if self.length == len(pages) * PAGE_SIZE:
            try:
                pages.append(bytearray(PAGE_SIZE))
            except MemoryError:
                oldest = pages[0]
                for page in range(len(pages) - 1):
                    pages[page] = pages[page + 1]
                pages[-1] = oldest
                self.length -= PAGE_SIZE
        pages[self.length // PAGE_SIZE][self.length % PAGE_SIZE] = byte
        self.length += 1

    def at(self, index: int) -> int:
        return self.pages[index // PAGE_SIZE][index % PAGE_SIZE]
