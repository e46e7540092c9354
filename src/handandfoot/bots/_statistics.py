"""95% intervals for the mean of independent samples."""

from collections.abc import Sequence
from math import inf, sqrt
from statistics import fmean, variance

_NORMAL = 1.959964
_STUDENT = (12.706, 4.303, 3.182, 2.776)  # too few degrees of freedom for the series below


def student_t(degrees: int) -> float:
    """The 97.5th percentile of Student's t, by the Cornish-Fisher series."""
    if degrees <= len(_STUDENT):
        return _STUDENT[degrees - 1]
    z = _NORMAL
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return sum(term / degrees**power for power, term in enumerate(terms))


def mean_interval(samples: Sequence[float]) -> tuple[float, float]:
    """Student's interval. One sample says nothing of the spread."""
    if len(samples) < 2:
        return -inf, inf
    mean = fmean(samples)
    reach = student_t(len(samples) - 1) * sqrt(variance(samples) / len(samples))
    return mean - reach, mean + reach


def share_interval(samples: Sequence[float]) -> tuple[float, float]:
    """The same for samples from 0 to 1, with two made-up samples at each end.

    That is Agresti and Coull's adjustment. It keeps the interval honest where the
    samples all agree, as in a clean sweep.
    """
    low, high = mean_interval([*samples, 0, 0, 1, 1])
    return max(0.0, low), min(1.0, high)
