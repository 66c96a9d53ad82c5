"""Numbers as the reader sees them. All rounding happens here, for prose and explorers alike."""

import json
import re
from collections.abc import Callable
from fractions import Fraction
from numbers import Integral
from typing import Any

import numpy as np

from bayesbook.inference import checks
from bayesbook.inference.beta import Beta
from bayesbook.inference.point import Point
from bayesbook.inference.regions import Region, ends, union
from bayesbook.inference.symbolic import Real, each, packed, plain, primitive, routine
from bayesbook.inference.undecided import Undecided

_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
# A value this close to a short decimal or fraction is that value, less rounding error.
_EXACT = 1e-9


@primitive
def decimals(value: Real, places: Real, trim: Real, group: Real) -> Any:
    digits = format(value, f"{',' if group else ''}.{int(places)}f")
    return re.sub(r"\.0*$|(\.\d*?[1-9])0+$", r"\1", digits) if trim else digits


@primitive
def superscript(exponent: Real) -> Any:
    return str(int(exponent)).translate(_SUPERSCRIPTS)


@primitive
def literal(value: Real) -> Any:
    """A number in full, or a text in quotes, as Python reads it."""
    if isinstance(value, str):
        return json.dumps(value, ensure_ascii=False)
    return re.sub(r"\.0$|(?<=e-)0", "", repr(float(value) + 0))


@primitive
def joined(texts: Real, separator: str) -> Any:
    return separator.join(filter(None, texts))


def choose(condition: Real, if_true: Any, if_false: Any) -> Any:
    """`if_true if condition else if_false`, in a form that explorers can use.

    >>> choose(2 > 1, "more", "less")
    'more'
    """
    return plain(np.where(condition, if_true, if_false))


def _rounded(size: Real, places: Real) -> Real:
    """Round half up, as at school, even where the half is a hair short in binary."""
    return np.floor(size * 10.0**places + 0.5 + _EXACT) / 10.0**places


@routine
def _fixed(value: Real, places: Real) -> str:
    size = _rounded(np.abs(value), places)
    return f"{choose((value < 0) & (size > 0), '−', '')}{decimals(size, places, False, True)}"


def fixed(value: Real, places: Real = 2) -> str:
    """A number with so many decimals.

    >>> fixed(0.125), fixed(-1234.5, 0)
    ('0.13', '−1,235')
    """
    return f"{_fixed(checks.FINITE.one('value', value), places)}"


@routine
def signed(value: Real, places: int = 2) -> str:
    """As `fixed`, with a plus sign too.

    >>> signed(0.5), signed(-0.5), signed(0.001)
    ('+0.50', '−0.50', '0.00')
    """
    return f"{choose(value >= 0.5 * 10.0**-places, '+', '')}{fixed(value, places)}"


def _significant(log_size: Real, digits: int) -> str:
    """10^log_size to so many significant digits, in powers of ten if very large or small."""
    # 9.996 rounds to 10.0, which belongs to the next power of ten.
    exponent = np.floor(log_size - np.log10(1 - 0.5 * 10.0**-digits) + _EXACT)
    mantissa = 10.0 ** (log_size - exponent)
    size = 10.0 ** np.minimum(log_size, 7)
    places = np.minimum(np.maximum(digits - 1 - exponent, 0), 12)
    # A probability just short of 1 must not read as certainty.
    nines = np.ceil(-np.log10(np.maximum(1 - size, 1e-6)) - _EXACT)
    places = np.where((size < 1) & (exponent == 0), np.maximum(nines, digits), places)

    def written(value: Real, places: Real) -> Any:
        shown = _rounded(value, places)
        return decimals(shown, places, np.abs(shown - value) <= _EXACT * value, True)

    powers = f"{written(mantissa, digits - 1)} × 10{superscript(exponent)}"
    return f"{choose((exponent >= -4) & (exponent < 6), written(size, places), powers)}"


def number(value: Real, digits: int = 3) -> str:
    """A number to so many significant digits; one that is exactly shorter stays short.

    >>> number(2 / 3), number(0.75), number(0.5302), number(0.99951), number(1.7e-17)
    ('0.667', '0.75', '0.530', '0.9995', '1.7 × 10⁻¹⁷')
    """
    size = np.abs(checks.FINITE.one("value", value))
    shown = _significant(np.log10(np.where(size > 0, size, 1.0)), digits)
    return f"{choose(value < 0, '−', '')}{choose(size > 0, shown, '0')}"


def factor(log_factor: Real, digits: int = 3) -> str:
    """A Bayes factor, given its natural logarithm. No size overflows.

    >>> factor(3675.751851492), factor(np.log(13)), factor(-np.inf)
    ('2.28 × 10¹⁵⁹⁶', '13', '0')
    """
    finite = np.isfinite(checks.NUMBER.one("log_factor", log_factor))
    shown = _significant(np.where(finite, log_factor, 0.0) / np.log(10), digits)
    return f"{choose(finite, shown, choose(log_factor > 0, '∞', '0'))}"


def power_of_ten(exponent: Real) -> str:
    """A whole power of ten, short enough for an axis.

    >>> [power_of_ten(exponent) for exponent in (-3, -2, 0, 3, 17)]
    ['10⁻³', '1/100', '1', '1,000', '10¹⁷']
    """
    size = decimals(10.0 ** np.minimum(np.abs(exponent), 3), 0, False, True)
    short = f"{choose(exponent < 0, '1/', '')}{size}"
    return f"{choose((exponent >= -2) & (exponent <= 3), short, f'10{superscript(exponent)}')}"


def percent(share: Real, places: int = 0) -> str:
    """A share of 1 as a percentage.

    >>> percent(0.5187, 1)
    '51.9%'
    """
    return f"{fixed(100 * checks.FINITE.one('share', share), places)}%"


def fraction(value: float, over: float | None = None) -> str:
    """The fraction that `value` equals: in lowest terms, or with the denominator `over`.

    >>> fraction(4 / 1287), fraction(1 / 11, over=55)
    ('4/1287', '5/55')
    """
    value = checks.FINITE.one("value", value)
    below = round(over or Fraction(value).limit_denominator(100_000).denominator)
    above = round(value * below)
    if abs(above / below - value) > 1e-13 * abs(value):
        raise ValueError(f"value must be a fraction over {over or 'at most 100,000'}; got {value}")
    return (f"{above}/{below}" if below > 1 else f"{above}").replace("-", "−")


def region(pieces: Region, places: Real = 3) -> str:
    """A region in words.

    >>> region(((0, 0.4608), (0.75, 0.75)))
    '0.000 to 0.461 and 0.750'
    """
    return written_region(pieces, lambda end: fixed(end, places))


def written_region(pieces: Region, write: Callable[[Real], str]) -> str:
    """A region in words, with each end as `write` gives it."""

    def piece(low: Real, high: Real) -> Any:
        return choose(low == high, write(low), f"{write(low)} to {write(high)}")

    words = joined(packed(each(piece, *ends(union(pieces)))), " and ")
    return f"{choose(words == '', 'empty', words)}"


def describe(belief: Beta | Point | Undecided) -> str:
    """A point or a beta in the book's notation.

    >>> describe(Beta(5100, 4900, lower=0.5)), describe(Point(0.51))
    ('beta(5100, 4900) above 0.5', 'θ = 0.51')
    """
    if isinstance(belief, Point):
        return f"θ = {given(belief.chance)}"
    return f"{_described(belief.alpha, belief.beta, belief.lower, belief.upper)}"


@routine
def _described(alpha: Real, beta: Real, lower: Real, upper: Real) -> Any:
    above = choose(lower > 0, f" above {given(lower)}", "")
    below = choose(upper < 1, f" below {given(upper)}", "")
    whole = f"beta({given(alpha)}, {given(beta)}){above}{below}"
    return choose(lower == upper, f"θ = {given(lower)}", whole)


def given(value: Real) -> str:
    """An input that is not negative, as it was typed, to six decimals at most.

    >>> given(0.25), given(1 / 3), given(2.0)
    ('0.25', '0.333333', '2')
    """
    return f"{decimals(_rounded(value, 6), 6, True, False)}"


def prose(value: Any) -> str:
    """Whatever a chapter puts in a sentence or a table, in its usual form.

    >>> prose(6927), prose(Beta(2, 1).median()), prose(Beta(2, 1).central_interval())
    ('6,927', '0.707', '0.158 to 0.987')
    """
    value = plain(value)
    match value:
        case str():
            return value
        case bool():
            pass
        case Integral():
            return f"{value:,}".replace("-", "−")
        case float():
            return number(value)
        case Beta() | Point():
            return describe(value)
        case (float(), float()):
            return region((value,))
        case tuple() if all(isinstance(piece, tuple) for piece in value):
            return region(value)
    raise ValueError(
        f"only text, a number, a Point, a Beta, an interval or a region reads as prose; "
        f"got {value!r:.60}"
    )
