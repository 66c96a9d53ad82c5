"""The limits of the library's inputs. Symbols pass: their controls keep them in range."""

import reprlib
from dataclasses import dataclass
from typing import Any

import numpy as np

from bayesbook.inference.symbolic import Real, Symbolic, is_symbolic, plain, vector

MAX_TRIALS = 10_000_000
# Beyond this, rounding in the log beta function nears the 1e-6 promised for a Bayes factor.
MAX_SHAPE = 2 * MAX_TRIALS
# A narrower range would be lost in the difference of two tail areas.
MIN_WIDTH = 1e-6

# Single numbers, other than Python's int, which may be too large for a float.
_NUMBER_TYPES = frozenset(
    {bool, float, *(np.dtype(code).type for code in np.typecodes["AllInteger"] + "?efd")}
)


@dataclass(frozen=True)
class Domain:
    """The values that an argument may take."""

    description: str
    low: float
    high: float
    whole: bool = False

    def one(self, name: str, value: Any) -> Real:
        """Return a single allowed number, or raise ValueError."""
        kind = type(value)
        if kind is int or (kind is float and not self.whole):
            if self.low <= value <= self.high:
                return value
        elif kind in _NUMBER_TYPES and self.low <= (number := float(value)) <= self.high:
            if not self.whole:
                return number
            if number.is_integer():
                return int(number)
        checked = self._as_array(name, value)
        if isinstance(checked, np.ndarray):
            raise self._refusal(name, value, "a single value: ")
        return checked

    def many(self, name: str, values: Any) -> Real:
        """Return an allowed number or array of numbers, or raise ValueError."""
        if type(values) is int or type(values) in _NUMBER_TYPES:
            return self.one(name, values)
        return self._as_array(name, values)

    def _as_array(self, name: str, values: Any) -> Real:
        array = vector(values)
        if isinstance(array, Symbolic):
            return array
        if array.dtype.kind not in "biuf":
            raise self._refusal(name, values)
        # Among whole numbers, the two extremes speak for the rest.
        integers = array.dtype.kind != "f" and array.size > 1
        if not self._allows(np.array([array.min(), array.max()]) if integers else array).all():
            raise self._refusal(name, array[~self._allows(array)].flat[0].item())
        # Narrow types such as uint8 would wrap round in later sums.
        return plain(array.astype(np.int64 if self.whole else float))

    def _allows(self, array: Real) -> Real:
        widened = array.astype(float, copy=False)
        within = (widened >= self.low) & (widened <= self.high)
        return within & (widened == np.floor(widened)) if self.whole else within

    def _refusal(self, name: str, value: Any, prefix: str = "") -> ValueError:
        return ValueError(f"{name} must be {prefix}{self.description}; got {reprlib.repr(value)}")


_LARGEST, _SMALLEST = float(np.finfo(float).max), float(np.finfo(float).smallest_subnormal)

NUMBER = Domain("a number", -np.inf, np.inf)
FINITE = Domain("a finite number", -_LARGEST, _LARGEST)
POSITIVE = Domain("a finite number above 0", _SMALLEST, _LARGEST)
WEIGHT = Domain("a finite number, 0 or more", 0, _LARGEST)
NOT_NEGATIVE = Domain("a number, 0 or more", 0, np.inf)
PROBABILITY = Domain("a number from 0 to 1", 0, 1)
MASS = Domain("a number strictly between 0 and 1, such as 0.95", _SMALLEST, 1 - 2**-53)
OPEN_CHANCE = Domain("a number strictly between 0 and 1", MASS.low, MASS.high)
SHAPE = Domain(f"a number from 0.000001 to {MAX_SHAPE:,}", 1e-6, MAX_SHAPE)
COUNT = Domain(f"a whole number from 0 to {MAX_TRIALS:,}", 0, MAX_TRIALS, whole=True)
POSITIVE_COUNT = Domain(f"a whole number from 1 to {MAX_TRIALS:,}", 1, MAX_TRIALS, whole=True)
SMOOTH_COUNT = Domain(f"a number from 0 to {MAX_TRIALS:,}", 0, MAX_TRIALS)
SEED = Domain(f"a whole number from 0 to {2**32 - 1:,}", 0, 2**32 - 1, whole=True)
OUTCOME = Domain("0 (failure) or 1 (success)", 0, 1, whole=True)


def counts(
    first: Any, second: Any, names: tuple[str, str] = ("successes", "failures")
) -> tuple[Real, Real]:
    """Check two counts, or arrays of counts, and their total."""
    first, second = COUNT.many(names[0], first), COUNT.many(names[1], second)
    try:
        total = first + second
    except ValueError:
        raise ValueError(
            f"{' and '.join(names)} must have matching shapes; "
            f"got {np.shape(first)} and {np.shape(second)}"
        ) from None
    # Joining the names would take longer than checking one total.
    if type(total) is not int or total > MAX_TRIALS:
        COUNT.many(" + ".join(names), total)
    return first, second


def single_counts(successes: Any, failures: Any) -> tuple[Real, Real]:
    successes, failures = COUNT.one("successes", successes), COUNT.one("failures", failures)
    COUNT.one("successes + failures", successes + failures)
    return successes, failures


def possible(log_probability: Real, successes: Real, failures: Real, under: object) -> None:
    """Refuse data to which `under` gives no probability at all."""
    if is_symbolic(log_probability):
        return
    impossible = log_probability == -np.inf
    if impossible.any() if isinstance(impossible, np.ndarray) else impossible:
        first_successes, first_failures = (
            int(np.broadcast_to(count, np.shape(impossible))[impossible].flat[0])
            for count in (successes, failures)
        )
        raise ValueError(
            f"successes={first_successes} and failures={first_failures} are impossible under "
            f"{under}; some hypothesis must give the data a probability above 0"
        )


def ordered(low: Real, high: Real) -> None:
    if not is_symbolic(low, high) and np.any(low > high):
        raise ValueError(f"low must be at most high; got low={low} and high={high}")
