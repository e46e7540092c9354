"""Runs every code sample in the README, the manual and the docstrings."""

import doctest
import os
import tempfile
from pathlib import Path

from hypothesis import HealthCheck, settings
from sybil import Sybil
from sybil.parsers import myst, rest

import handandfoot

settings.register_profile(
    "quick",
    max_examples=60,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile(
    "long", settings.get_profile("quick"), max_examples=2000, derandomize=False
)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


def _enter_scratch_folder(namespace):
    namespace["__scratch__"] = tempfile.TemporaryDirectory(), Path.cwd()
    os.chdir(namespace["__scratch__"][0].name)


def _enter_with_library(namespace):
    namespace["hf"] = handandfoot
    _enter_scratch_folder(namespace)


def _leave_scratch_folder(namespace):
    folder, previous = namespace.pop("__scratch__")
    os.chdir(previous)
    folder.cleanup()


_pages = Sybil(
    parsers=[myst.PythonCodeBlockParser(doctest_optionflags=doctest.ELLIPSIS)],
    patterns=["README.md", "docs/*.md"],
    setup=_enter_scratch_folder,
    teardown=_leave_scratch_folder,
)
_docstrings = Sybil(
    parsers=[rest.DocTestParser(optionflags=doctest.ELLIPSIS)],
    patterns=["*.py"],
    path="src",
    setup=_enter_with_library,
    teardown=_leave_scratch_folder,
)
pytest_collect_file = (_pages + _docstrings).pytest()
