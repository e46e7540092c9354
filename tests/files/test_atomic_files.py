"""What Windows and macOS do to a write, simulated."""

import errno
import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from handandfoot._files import atomic_files
from handandfoot._files.atomic_files import replace_file


@pytest.fixture
def path(tmp_path):
    (tmp_path / "game.json").write_bytes(b"old")
    return tmp_path / "game.json"


def contents(path):
    return [each.read_bytes() for each in path.parent.iterdir()]


def hold(monkeypatch, winerror, times):
    """Fail that many renames. Returns the list of pauses."""
    pauses, rename, error = [], Path.replace, PermissionError(errno.EACCES, "Access is denied")
    error.winerror = winerror

    def held(source, target):
        if len(pauses) < times:
            raise error
        return rename(source, target)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr("time.sleep", pauses.append)
    return pauses


@pytest.mark.parametrize("winerror", [5, 32])
def test_a_file_held_for_a_moment_is_replaced(path, monkeypatch, winerror):
    pauses = hold(monkeypatch, winerror, times=3)
    replace_file(path, b"new")
    assert (contents(path), len(pauses)) == ([b"new"], 3)


@pytest.mark.parametrize(("winerror", "seconds"), [(32, 1.58), (None, 0)])
def test_a_lasting_refusal_is_soon_an_error(path, monkeypatch, winerror, seconds):
    pauses = hold(monkeypatch, winerror, times=1000)
    with pytest.raises(PermissionError):
        replace_file(path, b"new")
    assert (contents(path), sum(pauses)) == ([b"old"], pytest.approx(seconds))


def test_an_unwritable_folder_is_tried_once(path, monkeypatch):
    tries = []

    def refuse(name, *_):
        tries.append(name)
        assert len(tries) == 1
        raise PermissionError(errno.EACCES, "Access is denied")

    with monkeypatch.context() as windows:
        windows.setattr("os.open", refuse)
        windows.setattr("tempfile._os", SimpleNamespace(**vars(os) | {"name": "nt"}))
        with pytest.raises(PermissionError) as caught:
            replace_file(path, b"new")
    assert (caught.value.filename, contents(path)) == (str(path), [b"old"])


@pytest.mark.parametrize(
    ("code", "first_calls", "data"),
    [(0, [51, 51], b"new"), (errno.ENOTSUP, [51, "fsync"], b"new"), (errno.EIO, [51], b"old")],
)
@pytest.mark.skipif(os.name != "posix", reason="syncs the folder too")
def test_macos_flushes_the_drive_where_it_can(path, monkeypatch, code, first_calls, data):
    calls = []

    def fcntl(_, command):
        calls.append(command)
        if code:
            raise OSError(code, os.strerror(code))

    monkeypatch.setattr(atomic_files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC=51))
    monkeypatch.setattr("os.fsync", lambda _: calls.append("fsync"))
    if data == b"old":
        with pytest.raises(OSError, match=os.strerror(code)):
            replace_file(path, b"new")
    else:
        replace_file(path, b"new")
    assert (calls[:2], contents(path)) == (first_calls, [data])
