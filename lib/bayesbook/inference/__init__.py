"""The mathematics, on NumPy and SciPy alone.

Formulas use ufuncs and ``np.where`` rather than ``if``, so that they also run on the symbols
from which explorers are compiled. Those that often run on single numbers take ``where`` and its
like from `elementwise`, which is quicker there.
"""
