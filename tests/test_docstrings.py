"""Each docstring's example runs alone, with only the library imported, as a reader would run it."""

import ast
import doctest
from pathlib import Path

import pytest

import handandfoot as hf

PACKAGE = Path(hf.__file__).parent


def examples():
    """From the source, since an attribute's docstring is not kept at run time."""
    for path in sorted(PACKAGE.rglob("*.py")):
        source = path.read_text("utf-8")
        for node in ast.walk(ast.parse(source)) if ">>>" in source else ():
            match node:
                case ast.Expr(ast.Constant(str(text))) if ">>>" in text:
                    name = f"{path.relative_to(PACKAGE).as_posix()}:{node.lineno}"
                    yield pytest.param(text, str(path), node.lineno - 1, id=name)


@pytest.mark.parametrize(("text", "path", "line"), [*examples()])
@pytest.mark.no_cover
def test_an_example(text, path, line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    example = doctest.DocTestParser().get_doctest(text, {"hf": hf}, "the docstring", path, line)
    failed, tried = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS).run(example)
    assert tried and not failed
