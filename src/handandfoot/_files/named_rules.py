"""Where the example rule files are, and which file a name stands for."""

from collections.abc import Collection
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

from handandfoot._rules.presets import PRESETS


def example_files() -> dict[str, Traversable]:
    """By name. The wheel's are built from ``examples/rules``, which a checkout reads in place."""
    folder = files("handandfoot._files") / "example_rules"
    if not folder.is_dir():
        folder = Path(__file__).parents[3] / "examples" / "rules"
    found = sorted(folder.iterdir(), key=str) if folder.is_dir() else []
    return {file.name.removesuffix(".toml"): file for file in found if file.name.endswith(".toml")}


def rule_names() -> list[str]:
    return [*PRESETS, *example_files()]


def own_file(name: str, folder: Path, passing_over: Collection[Path]) -> Path | None:
    """The file in `folder` that is used instead of the example of this name."""
    paths = (folder / (name + suffix) for suffix in ("", ".toml", ".json"))
    return next((p for p in paths if p.is_file() and p.resolve() not in passing_over), None)
