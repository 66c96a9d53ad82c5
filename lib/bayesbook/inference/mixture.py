"""Rival beliefs, each with a weight."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import accumulate
from typing import Any, Self

import numpy as np

from bayesbook.inference import checks
from bayesbook.inference.beta import Beta
from bayesbook.inference.binomial import running_counts
from bayesbook.inference.discrete import log_normalised
from bayesbook.inference.distribution import Distribution, checked_distribution
from bayesbook.inference.elementwise import maximum, minimum, where
from bayesbook.inference.level_sets import ROUNDING, Curve, highest_region, summits
from bayesbook.inference.numerics import invert
from bayesbook.inference.regions import Region, between, ends
from bayesbook.inference.symbolic import Real, cases, each, is_symbolic, packed, plain, vector
from bayesbook.inference.undecided import Undecided

MAX_COMPONENTS = 1000
_COMPONENTS = checks.Domain(f"from 1 to {MAX_COMPONENTS:,}", 1, MAX_COMPONENTS)
_SAME_LOG_WEIGHT = 1e-9
_SAME_CHANCE = 1e-12
# With this many betas and this few chances, it is quicker to take the betas as one array.
_MANY_SLABS, _FEW_CHANCES = 8, 100


def _all_but_each(log_terms: Sequence[Real]) -> list[Real]:
    """For each term, the log sum of the others. Taking it from the total would lose small ones."""
    before = list(accumulate(log_terms, np.logaddexp, initial=-np.inf))[:-1]
    after = list(accumulate(log_terms[::-1], np.logaddexp, initial=-np.inf))[-2::-1]
    return [np.logaddexp(*pair) for pair in zip(before, after, strict=True)]


@dataclass(frozen=True, init=False)
class Mixture(Distribution):
    """The belief p(θ) = Σⱼ wⱼ pⱼ(θ). Weights are equal by default, and are scaled to sum to 1.

    Updating updates each component, and its weight to wⱼ pⱼ(y) / p(y). A spike that the data
    refute stays, with weight 0.

    >>> rivals = Mixture([Point(1), Beta(1, 1)], weights=[1, 1])
    >>> rivals.update(successes=3, failures=0).weights.round(6)
    array([0.8, 0.2])
    >>> rivals.update(successes=3, failures=1).weights
    array([0., 1.])
    """

    components: tuple[Distribution, ...]
    # Kept as logarithms, so that a rival whose weight underflows can still recover.
    log_weights: tuple[Real, ...]

    def __init__(self, components: Iterable[Distribution], weights: Any = None) -> None:
        if not isinstance(components, Iterable):
            raise ValueError(f"components must be a list of distributions; got {components!r}")
        members = tuple(components)
        _COMPONENTS.one("the number of components", len(members))
        for member in members:
            checked_distribution("each of components", member)
        given = checks.WEIGHT.many("weights", [1] * len(members) if weights is None else weights)
        if not is_symbolic(given) and (np.shape(given) != (len(members),) or not given.any()):
            raise ValueError(
                f"weights must be {len(members)} numbers, one for each component, "
                f"and not all 0; got {weights!r:.60}"
            )
        with np.errstate(divide="ignore"):
            self._fill(members, np.log(given))

    def _fill(self, components: tuple[Distribution, ...], log_weights: Real) -> None:
        vars(self).clear()
        normalised = tuple(map(plain, log_normalised(log_weights)))
        vars(self).update(components=components, log_weights=normalised)

    def __repr__(self) -> str:
        return f"Mixture({list(self.components)}, weights={self.weights.tolist()})"

    @property
    def weights(self) -> Real:
        """The probability wⱼ of each component.

        >>> Mixture([Point(0), Point(1)], weights=[1, 3]).weights
        array([0.25, 0.75])
        """
        return np.exp(vector(self.log_weights))

    def log_bayes_factors(self, *, successes: Real, failures: Real) -> tuple[Real, ...]:
        """For each component, its log Bayes factor against all the rest, weighted as they are here.

        This is its posterior odds over its prior odds. The counts may be arrays.

        >>> rivals = Mixture([Point(0.25), Point(0.5), Point(1)])
        >>> np.exp(rivals.log_bayes_factors(successes=1, failures=0)).round(3)
        array([0.333, 0.8  , 2.667])
        """
        counts = checks.counts(successes, failures)
        self._check_possible(*counts)
        if not is_symbolic(*self.log_weights) and np.isfinite(self.log_weights).sum() < 2:
            raise ValueError(f"two or more components must have a weight above 0; got {self}")
        scores = [member._log_sequence(*counts) for member in self.components]
        joint = [weight + score for weight, score in zip(self.log_weights, scores, strict=True)]
        rests = zip(scores, _all_but_each(joint), _all_but_each(self.log_weights), strict=True)
        return tuple(plain(score - rest + weight) for score, rest, weight in rests)

    def weights_along(self, outcomes: Any) -> tuple[Real, ...]:
        """For each component, its weight wⱼ pⱼ(y) / p(y) after each of 0, 1, …, n outcomes.

        >>> Mixture([Point(1), Beta(1, 1)]).weights_along([1, 1, 0])[0].round(3)
        array([0.5  , 0.667, 0.75 , 0.   ])
        """
        counts = running_counts(outcomes)
        total = self._log_sequence(*counts)
        checks.possible(total, *counts, self)
        return tuple(
            np.exp(weight + member._log_sequence(*counts) - total)
            for weight, member in zip(self.log_weights, self.components, strict=True)
        )

    def spikes(self) -> dict[float, float]:
        chances, log_masses = self._log_spikes
        return dict(sorted(zip(chances.tolist(), np.exp(log_masses).tolist(), strict=True)))

    def extent(self) -> Region:
        lows, highs = ends(tuple(leaf.extent()[0] for _, leaf in self._leaves))
        weighed = vector([weight for weight, _ in self._leaves]) > -np.inf
        return between(lows, where(weighed, highs, -1.0))

    @cached_property
    def _leaves(self) -> list[tuple[Real, Distribution]]:
        """Every point and beta that has any weight, through nested mixtures, and its log weight."""
        return [
            (outer + inner, leaf)
            for outer, member in zip(self.log_weights, self.components, strict=True)
            if is_symbolic(outer) or outer > -np.inf
            for inner, leaf in (member._leaves if isinstance(member, Mixture) else [(0.0, member)])
        ]

    @cached_property
    def _log_spikes(self) -> tuple[Real, Real]:
        """Each leaf that may be a point: its chance, and the log of all the mass there."""
        leaves = (leaf for _, leaf in self._leaves if not isinstance(leaf, Beta))
        chances = vector([leaf.extent()[0][0] for leaf in leaves])
        return chances, self._log_between(chances, chances)

    @cached_property
    def _slabs(self) -> list[tuple[Real, Any]]:
        """Each leaf that may be a beta, and the log weight that it has as one."""
        return [
            (plain(where(leaf.lower < leaf.upper, weight, -np.inf)), leaf)
            for weight, leaf in self._leaves
            if isinstance(leaf, Beta | Undecided)
        ]

    @cached_property
    def _stack(self) -> tuple[Real, Beta] | None:
        """All the `_slabs` as one, if they are many and hold no symbols."""
        if len(self._slabs) < _MANY_SLABS:
            return None
        weights, slabs = zip(*self._slabs, strict=True)
        if is_symbolic(*weights, *(slab.alpha + slab.beta for slab in slabs)):
            return None
        return np.array(weights), Beta._side_by_side(slabs)

    def _stacked(self, term: Callable[..., Real], *arguments: Real) -> Real:
        """term(log weight, slab, *arguments) with the slabs on the last axis, or else None."""
        if self._stack is None or is_symbolic(*arguments) or np.size(arguments[0]) > _FEW_CHANCES:
            return None
        return term(*self._stack, *(np.asarray(argument)[..., None] for argument in arguments))

    def _slab_sum(self, term: Callable[..., Real], *arguments: Real) -> Real:
        if (terms := self._stacked(term, *arguments)) is not None:
            return terms.sum(axis=-1)
        return sum(term(weight, slab, *arguments) for weight, slab in self._slabs)

    def _log_average(self, method: str, *arguments: Real) -> Real:
        def term(weight: Real, leaf: Distribution) -> Real:
            weighted = weight + getattr(leaf, method)(*arguments)
            # A control may set a weight to 0, which must silence even an infinite density.
            return where(weight > -np.inf, weighted, -np.inf) if is_symbolic(weight) else weighted

        return reduce(np.logaddexp, (term(*leaf) for leaf in self._leaves))

    def _updated(self, successes: Real, failures: Real) -> Self:
        prior = vector(self.log_weights)
        joint = prior + vector([c._log_sequence(successes, failures) for c in self.components])
        posterior = copy(self)
        posterior._fill(
            tuple(member._updated(successes, failures) for member in self.components),
            # A mixture refuted whole, inside another, has nothing to be reweighed by.
            where(np.max(joint) > -np.inf, joint, prior),
        )
        return posterior

    def _log_sequence(self, successes: Real, failures: Real) -> Real:
        return self._log_average("_log_sequence", successes, failures)

    def _log_along(self, successes: Real, failures: Real) -> Real:
        return self._log_average("_log_along", successes, failures)

    def _logpdf(self, chance: Real) -> Real:
        terms = self._stacked(lambda weight, slab, chance: weight + slab._logpdf(chance), chance)
        if terms is not None:
            return np.logaddexp.reduce(terms, axis=-1)
        return self._log_average("_logpdf", chance)

    def _log_between(self, low: Real, high: Real) -> Real:
        return minimum(self._log_average("_log_between", low, high), 0.0)

    def _log_above(self, chance: Real) -> Real:
        return minimum(self._log_average("_log_above", chance), 0.0)

    def _mean(self) -> Real:
        return sum(np.exp(weight) * leaf._mean() for weight, leaf in self._leaves)

    def _worth(self) -> Real:
        return np.max(vector([where(w > -np.inf, leaf._worth(), 0) for w, leaf in self._leaves]))

    def _ppf(self, probability: Real) -> Real:
        if not is_symbolic(probability) and np.ndim(probability) == 0:
            return self._quantile(probability)
        if is_symbolic(probability, *self.log_weights) or np.ndim(probability) == 1:
            return each(self._quantile, probability)
        return self._ppf(np.ravel(probability)).reshape(np.shape(probability))

    def _quantile(self, probability: Real) -> Real:
        lows, highs = ends(tuple(leaf.extent()[0] for _, leaf in self._leaves))
        found = invert(lambda x: self._surplus(x, probability), 0, np.min(lows), np.max(highs))
        # A root finder only nears the jump at a spike, or at the start of a gap.
        near = np.abs(highs - found) <= _SAME_CHANCE * found
        return np.max(where(near, highs, where(np.max(1 * near) > 0, 0.0, found)))

    @np.errstate(divide="ignore", invalid="ignore")
    def _surplus(self, chance: Real, probability: Real) -> Real:
        """A bounded number with the sign of cdf(chance) − probability, and above 0 if that is 0.

        Between two humps the cdf is level to a float. So each leaf counts as wholly passed or not
        at all, and the far tails that this leaves over are weighed against each other.
        """
        passed, extra, short = -probability, -np.inf, -np.inf
        for weight, leaf in self._leaves:
            below, above = leaf._log_between(-np.inf, chance), leaf._log_above(chance)
            passed = passed + where(below > above, np.exp(weight), 0.0)
            extra = np.logaddexp(extra, where(below > above, -np.inf, weight + below))
            short = np.logaddexp(short, where(below > above, weight + above, -np.inf))
        passed = where(np.abs(passed) <= ROUNDING * probability, 0.0, passed)
        extra = np.logaddexp(extra, np.log(maximum(passed, 0)))
        short = np.logaddexp(short, np.log(maximum(-passed, 0)))
        return where(short > -np.inf, np.arctan(extra - short), 1.0)

    @np.errstate(over="ignore", invalid="ignore")
    def _slope(self, chance: Real) -> Real:
        """θ(1 − θ) times the derivative of the log density."""

        def term(weight: Real, slab: Beta, chance: Real, total: Real) -> Real:
            share = np.exp(weight + slab._logpdf(chance) - total)
            return share * ((slab.alpha - 1) * (1 - chance) - (slab.beta - 1) * chance)

        slope = self._slab_sum(term, chance, self._logpdf(chance))
        return where(np.isnan(slope), 0.0, slope)

    @cached_property
    def _terrain(self) -> tuple[Curve, Curve, Real, Real]:
        """The density, as `level_sets` takes it."""
        probes = [np.arange(257) / 256]
        for _, slab in self._slabs:
            # Each hump gets probes at its own scale, out to where it cannot matter.
            low, high = slab.central_interval(0.5)
            probes.append((low + high) / 2 + (high - low) * np.arange(-256, 257) / 16)
        jumps = [bound for _, slab in self._slabs for bound in (slab.lower, slab.upper)]
        return self._logpdf, self._slope, packed(vector(jumps)), packed(np.concatenate(probes))

    def _poles(self) -> Real:
        """The log weights of the steepest unbounded densities, at 0 and at 1."""
        # Near an unbounded end the density goes as w x^(shape − 1) / B: smallest shape first.
        weights, lows, highs, alphas, betas = (
            vector(column)
            for column in zip(
                *(
                    (w - s._log_normaliser, s.lower, s.upper, s.alpha, s.beta)
                    for w, s in self._slabs
                ),
                strict=True,
            )
        )
        sides = [
            where((weights > -np.inf) & (bounds == end), shapes, 1.0)
            for end, bounds, shapes in ((0, lows, alphas), (1, highs, betas))
        ]
        steepest = minimum(np.min(sides[0]), np.min(sides[1]))
        steep = (where((side == steepest) & (side < 1), weights, -np.inf) for side in sides)
        return vector([reduce(np.logaddexp, side) for side in steep])

    def _modes(self) -> Region:
        def heaviest(chances: Real, log_weights: Real, otherwise: Callable[[], Region]) -> Region:
            best = np.max(np.concatenate([[-np.inf], log_weights]))
            highs = where(log_weights >= best - _SAME_LOG_WEIGHT, chances, -1.0)
            found: Region = cases(best > -np.inf, lambda: between(chances, highs), otherwise)
            return found

        def of_density() -> Region:
            return heaviest(np.arange(2), self._poles(), lambda: summits(*self._terrain))

        return heaviest(*self._log_spikes, of_density)

    def _highest_density_region(self, mass: Real) -> Region:
        def term(weight: Real, slab: Beta, low: Real, high: Real) -> Real:
            return np.exp(weight + slab._log_between(low, high))

        def area(low: Real, high: Real) -> Real:
            return self._slab_sum(term, low, high)

        region: Region = highest_region(*self._terrain, area, *map(packed, self._log_spikes), mass)
        return region
