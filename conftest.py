"""Sets up Hypothesis, and runs every code sample in the README and the manual."""

import doctest
import os
import re
import shutil
import subprocess
import sysconfig
import tempfile
from pathlib import Path

import pytest
from coverage import Coverage
from hypothesis import HealthCheck, Phase, is_hypothesis_test, settings
from sybil import Sybil
from sybil.integration.pytest import SybilItem
from sybil.parsers import myst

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
# For mutation testing, where any failure will do and there are thousands of runs.
settings.register_profile(
    "brief", settings.get_profile("quick"), max_examples=6, phases=[Phase.generate]
)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


def pytest_configure(config):
    # pytest-cov starts twice in a worker, and `no_cover` would pause only the second tracer.
    if hasattr(config, "workerinput") and (spare := Coverage.current()):
        spare.stop()


@pytest.hookimpl(tryfirst=True)  # before xdist reads the groups
def pytest_collection_modifyitems(items):
    for item in items:
        if isinstance(item, SybilItem):
            # A page's samples build on each other, so they keep to one worker.
            item.add_marker(pytest.mark.xdist_group(item.path.name))
        if isinstance(item, SybilItem) or is_hypothesis_test(getattr(item, "obj", None)):
            # Tracing makes these four times as slow, like the other tests with this mark.
            # The rest must reach the coverage alone.
            item.add_marker(pytest.mark.no_cover)


def _enter_scratch_folder(namespace):
    namespace["__scratch__"] = tempfile.TemporaryDirectory(), Path.cwd()
    os.chdir(namespace["__scratch__"][0].name)
    built = shutil.ignore_patterns("node_modules", "build")
    shutil.copytree(Path(__file__).with_name("examples"), "examples", ignore=built)


def _run_console(example):
    """Run each `$` line. The lines under it, if there are any, are its output."""
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    for sample in re.split(r"^\$ ", example.parsed, flags=re.MULTILINE)[1:]:
        command, _, expected = sample.partition("\n")
        assert not re.search(r"\b(pip[\d.x]*|uv)\b", command), "a sample may not install packages"
        result = subprocess.run(
            command, shell=True, env=os.environ | {"PATH": path}, capture_output=True, text=True
        )
        output = result.stdout + result.stderr
        assert result.returncode == (2 if "error:" in expected else 0), output
        if expected:
            assert doctest.OutputChecker().check_output(expected, output, doctest.ELLIPSIS), output


def _leave_scratch_folder(namespace):
    folder, previous = namespace.pop("__scratch__")
    os.chdir(previous)
    folder.cleanup()


_pages = Sybil(
    parsers=[
        myst.PythonCodeBlockParser(doctest_optionflags=doctest.ELLIPSIS),
        myst.CodeBlockParser("console", _run_console),
    ],
    patterns=["README.md", "docs/*.md"],
    setup=_enter_scratch_folder,
    teardown=_leave_scratch_folder,
)
pytest_collect_file = _pages.pytest()
