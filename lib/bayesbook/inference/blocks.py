"""Long arrays, worked through a block at a time."""

from collections.abc import Iterator

# A formula's working arrays then stay in the processor's cache, and need no fresh memory.
BLOCK = 32_000


def blocks(length: int, size: int = BLOCK) -> Iterator[slice]:
    """Slices that cover an array of this length.

    >>> ["abcde"[block] for block in blocks(5, size=2)]
    ['ab', 'cd', 'e']
    """
    return (slice(start, start + size) for start in range(0, length, size))
