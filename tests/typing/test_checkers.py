"""mypy and pyright accept correct use, and reject each mistake in usage.py."""

import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

USAGE = Path(__file__).with_name("usage.py")
CHECKERS = {
    "mypy": ["--strict", "--config-file=", "--follow-imports=silent"],
    "pyright": ["--pythonpath", sys.executable],
}


@pytest.mark.slow
@pytest.mark.parametrize("checker", CHECKERS)
def test_only_the_wrong_lines_fail(checker, tmp_path):
    if not find_spec(checker):
        pytest.skip(f"{checker} is not installed: it comes with the dev extra")
    source = USAGE.read_text(encoding="utf-8")
    (tmp_path / "usage.py").write_text(source, encoding="utf-8")
    command = [sys.executable, "-m", checker, *CHECKERS[checker], "usage.py"]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    failed = {int(line) for line in re.findall(r"usage\.py:(\d+):(?:\d+ -)? error", output)}
    wrong = {n for n, line in enumerate(source.splitlines(), 1) if line.endswith("# wrong")}
    assert failed == wrong, output
