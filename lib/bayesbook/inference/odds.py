"""Three scales for one belief: probability, odds and log odds."""

import numpy as np
from scipy import special

from bayesbook.inference import checks
from bayesbook.inference.symbolic import Real, plain


@np.errstate(divide="ignore")
def odds(probability: Real) -> Real:
    """p / (1 − p). Certainty has infinite odds.

    >>> odds(0.75)
    3.0
    """
    probability = checks.PROBABILITY.many("probability", probability)
    return plain(np.divide(probability, 1 - probability))


def log_odds(probability: Real) -> Real:
    """ln(p / (1 − p)), which evidence shifts by the log of its Bayes factor.

    >>> round(log_odds(0.999), 3)
    6.907
    """
    return plain(special.logit(checks.PROBABILITY.many("probability", probability)))


@np.errstate(divide="ignore")
def probability_from_odds(odds: Real) -> Real:
    """o / (1 + o).

    >>> probability_from_odds(3)
    0.75
    """
    return plain(1 / (1 + np.divide(1, checks.NOT_NEGATIVE.many("odds", odds))))
