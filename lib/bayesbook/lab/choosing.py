"""Choices that are made on numbers for the worked example, and in the browser for the reader."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np

from bayesbook.inference.symbolic import Real, cases, plain, vector


def by_key(key: Any, makers: Mapping[str, Callable[[], Any]]) -> Any:
    """What the maker for the chosen option gives. The browser runs that one alone."""
    (first, make), *rest = makers.items()
    return cases(key == first, make, partial(by_key, key, dict(rest))) if rest else make()


def label(key: Any, labels: Mapping[str, str]) -> str:
    return f"{by_key(key, {name: partial(str, words) for name, words in labels.items()})}"


def first_where(conditions: Sequence[Real]) -> Real:
    """The place of the first condition that holds."""
    return plain(
        np.min(np.where(vector(conditions), np.arange(len(conditions)), len(conditions) - 1))
    )
