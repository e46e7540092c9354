from types import SimpleNamespace

import pytest

from conftest import _run_console


@pytest.mark.parametrize("command", ["pip --version", "python -m pip --version"])
def test_a_sample_may_not_run_an_installer(command):
    with pytest.raises(AssertionError, match="may not install"):
        _run_console(SimpleNamespace(parsed=f"$ {command}\n"))
