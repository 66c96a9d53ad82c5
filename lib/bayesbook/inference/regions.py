"""Sets of chances that come in pieces. In the browser, a `union` is one packed value."""

from typing import Any

import numpy as np

from bayesbook.inference.symbolic import Real, is_symbolic, packed, primitive, unpacked, vector

type Piece = tuple[Real, Real]
type Region = tuple[Piece, ...]


@primitive
def merge_pieces(lows: Real, highs: Real) -> Region:
    merged: list[Piece] = []
    kept = ~(lows > highs)
    for low, high in sorted(zip(lows[kept].tolist(), highs[kept].tolist(), strict=True)):
        if merged and low <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(float(high), merged[-1][1]))
        else:
            merged.append((float(low), float(high)))
    return tuple(merged)


@primitive
def piece_ends(region: Region, side: int) -> Real:
    return np.array([piece[side] for piece in region], dtype=float)


def between(lows: Real, highs: Real) -> Region:
    """The union of the pieces with these ends. A piece whose ends are reversed is empty."""
    region: Region = merge_pieces(packed(lows), packed(highs))
    return region


def ends(region: Region) -> tuple[Real, Real]:
    """The lower ends of the pieces, and the upper ends."""
    if is_symbolic(region):
        return unpacked(piece_ends(region, 0)), unpacked(piece_ends(region, 1))
    return vector([low for low, _ in region]), vector([high for _, high in region])


def union(pieces: Any) -> Region:
    region: Region = pieces if is_symbolic(pieces) else between(*ends(tuple(pieces)))
    return region


def intersection(region: Region, piece: Piece) -> Region:
    lows, highs = ends(region)
    return between(np.maximum(lows, piece[0]), np.minimum(highs, piece[1]))
