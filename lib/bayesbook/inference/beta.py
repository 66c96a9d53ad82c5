"""The beta distribution, whole or cut to a range."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import Self

import numpy as np
from scipy import special

from bayesbook.inference import checks
from bayesbook.inference.binomial import log_likelihood
from bayesbook.inference.distribution import Distribution
from bayesbook.inference.elementwise import betaincinv, betaln, maximum, minimum, where
from bayesbook.inference.numerics import invert, log_betainc
from bayesbook.inference.regions import Region
from bayesbook.inference.symbolic import Real, cases, is_symbolic, plain

# At this lean, one tail of a highest-density region is e^−690 of the other.
_UTMOST_LEAN = 8.8
# The default bounds, which are known by their identity and need no checking.
_ZERO, _ONE = 0.0, 1.0


@np.errstate(divide="ignore", invalid="ignore")
def _log_mass(alpha: Real, beta: Real, low: Real, high: Real) -> Real:
    """ln P(low ≤ θ ≤ high) under a whole beta, as a difference of its smaller tails."""
    mirror = low > alpha / (alpha + beta)
    first, second = where(mirror, beta, alpha), where(mirror, alpha, beta)
    outer = log_betainc(first, second, where(mirror, 1 - low, high))
    inner = log_betainc(first, second, where(mirror, 1 - high, low))
    return where(outer > inner, outer + np.log(-np.expm1(inner - outer)), -np.inf)


@dataclass(frozen=True, init=False)
class Beta(Distribution):
    """The belief p(θ) ∝ θ^(α − 1) (1 − θ)^(β − 1), for lower ≤ θ ≤ upper.

    Updating adds the successes to α and the failures to β, and keeps the bounds.

    >>> Beta(2, 2, lower=0.5).update(successes=3, failures=5)
    Beta(5, 7, lower=0.5)
    """

    alpha: Real
    beta: Real
    _: KW_ONLY
    lower: Real = _ZERO
    upper: Real = _ONE
    _truncated = False

    def __init__(self, alpha: Real, beta: Real, *, lower: Real = _ZERO, upper: Real = _ONE) -> None:
        if lower is not _ZERO or upper is not _ONE:
            self._cut(lower, upper)
        fields = self.__dict__
        fields["alpha"] = checks.SHAPE.one("alpha", alpha)
        fields["beta"] = checks.SHAPE.one("beta", beta)

    def _cut(self, lower: Real, upper: Real) -> None:
        lower = 1.0 * checks.PROBABILITY.one("lower", lower)
        upper = 1.0 * checks.PROBABILITY.one("upper", upper)
        unknown = is_symbolic(lower, upper)
        if not unknown and upper - lower < checks.MIN_WIDTH * (1 - 1e-9):
            raise ValueError(
                f"lower must be at least {checks.MIN_WIDTH:f} below upper; "
                f"got lower={lower} and upper={upper}"
            )
        vars(self).update(lower=lower, upper=upper, _truncated=unknown or lower > 0 or upper < 1)

    @classmethod
    def from_mean(cls, mean: Real, *, worth: Real, lower: Real = 0.0, upper: Real = 1.0) -> Self:
        """The beta with α = mean × worth and β = (1 − mean) × worth, cut to any bounds after.

        >>> Beta.from_mean(0.25, worth=8)
        Beta(2.0, 6.0)
        """
        mean, worth = checks.OPEN_CHANCE.one("mean", mean), checks.POSITIVE.one("worth", worth)
        return cls(mean * worth, (1 - mean) * worth, lower=lower, upper=upper)

    @classmethod
    def _side_by_side(cls, betas: Sequence[Beta]) -> Self:
        """One beta whose numbers are arrays, so that a density or an area serves all at once."""
        stack = object.__new__(cls)
        for name in ("alpha", "beta", "lower", "upper", "_own_log_kept", "_log_normaliser"):
            vars(stack)[name] = np.array([getattr(beta, name) for beta in betas], dtype=float)
        return stack

    def __repr__(self) -> str:
        lower = f", lower={self.lower!r}" if self.lower > 0 else ""
        upper = f", upper={self.upper!r}" if self.upper < 1 else ""
        return f"Beta({self.alpha!r}, {self.beta!r}{lower}{upper})"

    def spikes(self) -> dict[float, float]:
        return {}

    def extent(self) -> Region:
        return ((self.lower, self.upper),)

    def _log_kept(self, alpha: Real, beta: Real) -> Real:
        """The log share of a whole beta that lies within the bounds."""
        return _log_mass(alpha, beta, self.lower, self.upper) if self._truncated else 0.0

    @cached_property
    def _own_log_kept(self) -> Real:
        return self._log_kept(self.alpha, self.beta)

    @cached_property
    def _log_normaliser(self) -> Real:
        return betaln(self.alpha, self.beta) + self._own_log_kept

    def _check_possible(self, successes: Real, failures: Real) -> None:
        # A whole beta allows any data. The share within bounds could be lost to rounding.
        if self._truncated:
            super()._check_possible(successes, failures)

    def _updated(self, successes: Real, failures: Real) -> Self:
        alpha, beta = self.alpha + successes, self.beta + failures
        return type(self)(alpha, beta, lower=self.lower, upper=self.upper)

    def _log_sequence(self, successes: Real, failures: Real) -> Real:
        alpha, beta = self.alpha + successes, self.beta + failures
        return betaln(alpha, beta) + self._log_kept(alpha, beta) - self._log_normaliser

    def _log_along(self, successes: Real, failures: Real) -> Real:
        """The chain rule: each outcome's forecast is its shape's share of α + β at that time.

        That costs one logarithm a trial, not three log gamma functions. Each block starts afresh
        from the exact formula, so the running sum has no time to drift.
        """
        if self._truncated:
            return self._log_sequence(successes, failures)
        alpha, beta = self.alpha + successes[:-1], self.beta + failures[:-1]
        # On random outcomes, multiplying by 0 or 1 is quicker than `np.where`.
        forecasts = (np.diff(successes) * alpha + np.diff(failures) * beta) / (alpha + beta)
        logs = np.zeros(len(successes))
        np.log(forecasts, out=forecasts).cumsum(out=logs[1:])
        logs += self._log_sequence(successes[0], failures[0])
        return logs

    def _within_bounds(self, chance: Real) -> Real:
        return minimum(maximum(chance, self.lower), self.upper)

    def _logpdf(self, chance: Real) -> Real:
        inside = self._within_bounds(chance)
        height = log_likelihood(inside, self.alpha - 1, self.beta - 1) - self._log_normaliser
        return where(inside == chance, height, -np.inf)

    def _log_between(self, low: Real, high: Real) -> Real:
        mass = _log_mass(self.alpha, self.beta, self._within_bounds(low), self._within_bounds(high))
        return minimum(mass - self._own_log_kept, 0.0)

    def _log_above(self, chance: Real) -> Real:
        return self._log_between(chance, self.upper)

    def _ppf(self, probability: Real) -> Real:
        if not self._truncated:
            return betaincinv(self.alpha, self.beta, probability)
        return invert(self.cdf, probability, self.lower, self.upper)

    def _mean(self) -> Real:
        whole = self.alpha / (self.alpha + self.beta)
        if not self._truncated:
            return whole
        near = self._within_bounds(whole)

        def by_parts() -> Real:
            up, down = (
                np.exp(log_likelihood(bound, self.alpha, self.beta) - self._log_normaliser)
                for bound in (self.lower, self.upper)
            )
            return whole + (up - down) / (self.alpha + self.beta)

        def from_forecast() -> Real:
            rare = 1 * (near < 0.5)
            forecast = np.exp(self._log_sequence(rare, 1 - rare))
            return where(rare, forecast, 1 - forecast)

        # Integration by parts adds a term for each bound, which cancels badly if it is large.
        cancels = np.abs(near - whole) > minimum(near, 1 - near)
        return self._within_bounds(cases(cancels, from_forecast, by_parts))

    def _worth(self) -> Real:
        return self.alpha + self.beta

    def _modes(self) -> Region:
        left, right = self.logpdf(self.lower), self.logpdf(self.upper)
        poles = (left == np.inf) & (right == np.inf)
        left, right = where(poles, -self.alpha, left), where(poles, -self.beta, right)
        highest = maximum(left, right) - 1e-12
        first = where(left >= highest, self.lower, self.upper)
        last = where(right >= highest, self.upper, self.lower)
        hump, flat = (self.alpha > 1) & (self.beta > 1), (self.alpha == 1) & (self.beta == 1)
        peak = self._within_bounds((self.alpha - 1) / where(hump, self.alpha + self.beta - 2, 1))
        first, last = where(hump, peak, first), where(hump, peak, last)
        return (first, where(flat, last, first)), (last, last)

    def _mirrored(self, wanted: Real) -> Beta:
        """The belief about 1 − θ if that is `wanted`, and otherwise this one."""
        alpha, beta = (
            where(wanted, self.beta, self.alpha),
            where(wanted, self.alpha, self.beta),
        )
        if not self._truncated:
            return Beta(alpha, beta)
        lower, upper = (
            where(wanted, 1 - self.upper, self.lower),
            where(wanted, 1 - self.lower, self.upper),
        )
        return Beta(alpha, beta, lower=lower, upper=upper)

    @np.errstate(invalid="ignore")
    def _highest_density_region(self, mass: Real) -> Region:
        # Slide a window of fixed mass until its two ends are equally high. Under a hump the
        # window is the region; under a U it is the gap in the region.
        valley = (self.alpha < 1) & (self.beta < 1)
        window = where(valley, 1 - mass, mass)

        spare = plain(1 - window)
        # Under a U the far end may round to 1, so it is found on the mirror image.
        far = self._mirrored(valley)
        floor = (1 - self.alpha) / where(valley, 2 - self.alpha - self.beta, 1)

        def ends(before: Real, after: Real) -> tuple[Real, Real]:
            return self._ppf(before), far._ppf(where(valley, after, minimum(before + window, 1)))

        def tails(lean: Real) -> tuple[Real, Real]:
            """The spare mass before and after the window. Either can be as small as a float."""
            log_ratio = lean * (1 + lean**2)
            return spare * special.expit(log_ratio), spare * special.expit(-log_ratio)

        def tilt(lean: Real) -> Real:
            low, high = ends(*tails(lean))
            # Each end keeps to its own side of a U, or it might round to the other pole.
            low = where(valley, minimum(low, self._within_bounds(floor)), low)
            high = where(valley, minimum(high, far._within_bounds(1 - floor)), high)
            drop = np.arctan(self._logpdf(low) - far._logpdf(high))
            # With tiny shapes both quantiles can round to an end of infinite density.
            return where(np.isnan(drop), lean, where(valley, -drop, drop))

        falls, rises = (self.alpha <= 1) & (self.beta >= 1), (self.alpha >= 1) & (self.beta <= 1)
        lean = cases(
            falls | rises,
            lambda: _UTMOST_LEAN * (1 * rises - 1 * falls),
            lambda: invert(tilt, 0, -_UTMOST_LEAN, _UTMOST_LEAN, 1e-12),
        )
        has_before, has_after = lean > -_UTMOST_LEAN, lean < _UTMOST_LEAN
        low, high = ends(*tails(lean))
        low = where(has_before, low, self.lower)
        high = where(has_after, self._within_bounds(where(valley, 1 - high, high)), self.upper)
        left, right = (self.lower, low), (high, self.upper)

        def piece(wanted: Real, own: tuple[Real, Real], other: tuple[Real, Real]) -> Real:
            return tuple(
                plain(where(valley, where(wanted, own[side], other[side]), end))
                for side, end in enumerate((low, high))
            )

        # Symbols cannot vary the number of pieces, so for them a single piece comes twice.
        pieces = piece(has_before, left, right), piece(has_after, right, left)
        return pieces if is_symbolic(*pieces[0]) or pieces[0] != pieces[1] else pieces[:1]
