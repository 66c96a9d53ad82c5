"""Where a density is highest. The browser's twins are in ``lib/browser/src/lab/level-sets.ts``."""

from collections.abc import Callable, Iterable
from itertools import pairwise

import numpy as np

from bayesbook.inference.numerics import invert
from bayesbook.inference.regions import Piece, Region, ends, intersection, union
from bayesbook.inference.symbolic import Real, primitive

type Curve = Callable[[Real], Real]

# Log densities closer than this count as level.
FLAT = 1e-9
# Sums of weights, such as 0.1 + 0.2, miss their exact value by about this much.
ROUNDING = 1e-13
_MANY_PROBES = 8000


@primitive
def summits(height: Curve, slope: Curve, jumps: Real, probes: Real) -> Region:
    """Where the log density `height` is greatest.

    It is smooth between its `jumps`. `slope` has its derivative's sign, and `probes` lie close
    enough to part the roots of that.
    """
    return _Landscape(height, slope, jumps, probes).summits()


@primitive
def highest_region(
    height: Curve,
    slope: Curve,
    jumps: Real,
    probes: Real,
    area: Callable[[Real, Real], Real],
    spikes: Real,
    log_masses: Real,
    mass: Real,
) -> Region:
    """The `spikes`, heaviest first, and then the level set whose `area` makes up `mass`."""
    pieces = []
    heaviest_first = sorted(zip(-log_masses, spikes, strict=True))
    for chance, log_mass in {chance: -depth for depth, chance in heaviest_first}.items():
        if log_mass > -np.inf:
            pieces.append((chance, chance))
            mass -= np.exp(log_mass)
        if mass <= ROUNDING:
            return union(pieces)
    landscape = _Landscape(height, slope, jumps, probes)
    return union([*pieces, *landscape.highest(mass, lambda part: float(np.sum(area(*ends(part)))))])


def _inside(low: float, high: float) -> Piece:
    """Step off the ends of a stretch, where the curve may jump or be infinite."""
    return np.nextafter(low, high), np.nextafter(high, low)


def _thinned(probes: Real) -> Real:
    """Move each probe down, by less than half the gap to its neighbours, onto a binary grid.

    Humps of like width then share their probes, however many of them overlap.
    """
    gaps = np.abs(np.diff(probes, prepend=np.inf, append=np.inf))
    spacing = np.maximum(np.minimum(gaps[:-1], gaps[1:]), np.finfo(float).tiny)
    return np.unique(probes - probes % np.exp2(np.floor(np.log2(spacing)) - 1))


class _Landscape:
    """A log density, cut into stretches that only rise or only fall."""

    def __init__(self, height: Curve, slope: Curve, jumps: Iterable[float], probes: Real) -> None:
        self._height = height
        self._stretches: list[Piece] = []
        probes = _thinned(probes) if len(probes) > _MANY_PROBES else probes
        for low, high in pairwise(sorted(set(jumps))):
            first, last = _inside(low, high)
            grid = np.unique(np.clip(np.append(probes, (first, last)), first, last))
            signs = np.sign(slope(grid))
            grid, signs = grid[signs != 0], signs[signs != 0]
            turns = [
                self._crossing(slope, 0, grid[index], grid[index + 1], signs[index] < 0)
                for index in np.flatnonzero(signs[:-1] != signs[1:])
            ]
            self._stretches += pairwise(sorted({low, *turns, high}))
        self._ends = height(np.array([_inside(*stretch) for stretch in self._stretches]))

    @staticmethod
    def _crossing(curve: Curve, level: float, low: float, high: float, rises: bool) -> float:
        sign = 1 if rises else -1
        return float(invert(lambda x: np.arctan(sign * (curve(x) - level)), 0, low, high))

    def above(self, level: float) -> Region:
        """Where the log density is at least `level`."""
        pieces = []
        for (low, high), (left, right) in zip(self._stretches, self._ends, strict=True):
            if min(left, right) >= level:
                pieces.append((low, high))
            elif max(left, right) >= level:
                edge = self._crossing(self._height, level, *_inside(low, high), right > left)
                pieces.append((edge, high) if right > left else (low, edge))
        return union(pieces)

    def summits(self) -> Region:
        """Where the log density is greatest."""
        highest = self._ends >= self._ends.max() - FLAT
        return union(
            (low if left else high, high if right else low)
            for (low, high), (left, right) in zip(self._stretches, highest, strict=True)
            if left or right
        )

    def highest(self, mass: float, mass_of: Callable[[Region], float]) -> Region:
        """The level set that holds `mass`, with just enough of any plateau at its edge."""
        top = self._ends.max() + 1
        # A density below e^-60 holds less mass, over all of [0, 1], than a float can show.
        level = -invert(lambda depth: mass_of(self.above(-depth)), mass, -top, 60, FLAT / 10)
        inner, outer = self.above(level + FLAT), self.above(level - FLAT)
        held, spare = mass_of(inner), mass_of(outer) - mass_of(inner)
        share = float(np.clip((mass - held) / spare, 0, 1)) if spare > 0 else 0.0
        return union(piece for limits in outer for piece in _grown(inner, limits, share))


def _grown(region: Region, limits: Piece, share: float) -> list[Piece]:
    """Widen the part of `region` within `limits` by `share` of each gap there."""
    seeds = intersection(region, limits) or ((sum(limits) / 2,) * 2,)
    borders = [limits[0], *((a[1] + b[0]) / 2 for a, b in pairwise(seeds)), limits[1]]
    return [
        (low + share * (left - low), high + share * (right - high))
        for (low, high), (left, right) in zip(seeds, pairwise(borders), strict=True)
    ]
