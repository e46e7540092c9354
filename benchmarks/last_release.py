"""Random playouts beside those of release 1.1.0: `python benchmarks/last_release.py`.

It takes that release from the repository's history, so it needs a git checkout.
"""

import io
import subprocess
import sys
import tempfile
import zipfile
from importlib import import_module
from pathlib import Path
from types import ModuleType

import measures
import peers

import handandfoot as hf

COMMIT = "23f58e2"
PRESETS = ("KITCHEN_TABLE", "CLASSIC")


def _unload() -> dict[str, ModuleType]:
    names = [name for name in sys.modules if name.partition(".")[0] == "handandfoot"]
    return {name: sys.modules.pop(name) for name in names}


def load(part: str = "bots") -> ModuleType:
    """The old package with one of the parts that it loads late, imported beside today's."""
    command = ["git", "archive", "--format=zip", f"{COMMIT}:src"]
    archive = subprocess.check_output(command, cwd=Path(__file__).parents[1])
    with tempfile.TemporaryDirectory() as folder:
        zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
        today = _unload()
        sys.path.insert(0, folder)
        try:
            import_module(f"handandfoot.{part}")
            return sys.modules["handandfoot"]
        finally:
            sys.path.remove(folder)
            _unload()
            sys.modules.update(today)


def speed_ratios(slices: int) -> dict[str, float]:
    """For each preset, today's steps a second over the old release's."""
    libraries = {"now": hf, "then": load()}
    playouts = {
        f"{preset} {when}": peers.hand_and_foot(getattr(library, preset), library)
        for preset in PRESETS
        for when, library in libraries.items()
    }
    rates = measures.step_rates(playouts, slices)
    return {preset: rates[f"{preset} now"] / rates[f"{preset} then"] for preset in PRESETS}


if __name__ == "__main__":
    for name, ratio in speed_ratios(30).items():
        print(f"{name}: {ratio:.2f} times the speed of release 1.1.0")
