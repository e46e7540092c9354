"""The public surface, a line for each promise. `python -m tests.regenerate` records new lines."""

import argparse
import enum
import inspect
from importlib import import_module
from pathlib import Path
from typing import is_typeddict

import attrs

import handandfoot as hf
from handandfoot._cli.main import _COMMANDS

SNAPSHOT = Path(__file__).with_name("public_api.txt")
MODULES = [
    "handandfoot",
    "handandfoot.bots",
    "handandfoot.online",
    "handandfoot.rl",
    "handandfoot.rl.handandfoot_v1",
    "handandfoot.strategies",
    "handandfoot.svg",
]


def public_names():
    for module in map(import_module, MODULES):
        yield from ((f"{module.__name__}.{name}", getattr(module, name)) for name in module.__all__)


def members(kind):
    """What this library gives a class, leaving out what it inherits from others."""
    if is_typeddict(kind):  # its keys are the schema's to promise
        return []
    owners = [base for base in kind.__mro__ if base.__module__.startswith("handandfoot")]
    names = {name for owner in owners for name in (*vars(owner), *inspect.get_annotations(owner))}
    return sorted(name for name in names if not name.startswith("_") or name == "__call__")


def _parameters(path, function):
    """A line each, so that adding an optional parameter changes no line."""
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        where = "keyword" if each.kind is each.KEYWORD_ONLY else f"{each.kind.description} {place}"
        default = "" if each.default is each.empty else f" = {each.default!r}"
        yield f"{path}({each.name}{default}) {where}"
    required = [
        each.name
        for each in inspect.signature(function).parameters.values()
        if each.default is each.empty and each.name != "self"
    ]
    yield f"{path} requires ({', '.join(required)})"


def _describe(path, value):
    yield path
    if isinstance(value, enum.EnumType):
        yield from (f"{path}.{member.name} = {member.value!r}" for member in value)
    elif inspect.isclass(value):
        if attrs.has(value) and value not in (hf.Game, hf.View):
            yield from _parameters(path, value.__init__)
        for name in members(value):
            yield f"{path}.{name}"
            if inspect.isroutine(member := getattr(value, name, None)):
                yield from _parameters(f"{path}.{name}", member)
    elif inspect.isfunction(value):
        yield from _parameters(path, value)


def _commands():
    for command in _COMMANDS:
        parser = argparse.ArgumentParser()
        import_module(f"handandfoot._cli.{command}").configure(parser)
        for argument in parser._actions:
            for name in argument.option_strings or [argument.dest]:
                yield f"$ handandfoot {command} {name}"


def surface():
    return {line for path, value in public_names() for line in _describe(path, value)} | {
        *_commands()
    }


def recorded():
    return set(SNAPSHOT.read_text(encoding="utf-8").splitlines())


def record():
    lines = sorted(recorded() | surface())
    SNAPSHOT.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
