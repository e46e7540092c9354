import pytest

from handandfoot._search import solver, splits


@pytest.fixture(autouse=True)
def _empty_caches():
    """Each test runs the search itself, and does not read an earlier test's answers."""
    for cache in (solver._uses, solver.cheapest, splits.splits, splits._on_melds, splits._one_more):
        cache.cache_clear()
