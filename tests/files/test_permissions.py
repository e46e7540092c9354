"""A save lets nobody read it who could not read the last one."""

import errno
import os
import stat
import struct
import sys

import pytest

import handandfoot as hf

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's attributes")

RECORD = hf.Record(hf.new_game(seed=1))
ACCESS, DEFAULT = "system.posix_acl_access", "system.posix_acl_default"
NOBODY = 0xFFFFFFFF
# user::rw-, user:1234:r--, group::---, mask::r--, other::---
ONE_FRIEND = struct.pack("<I", 2) + b"".join(
    struct.pack("<HHI", *entry)
    for entry in [(1, 6, NOBODY), (2, 4, 1234), (4, 0, NOBODY), (16, 4, NOBODY), (32, 0, NOBODY)]
)


@pytest.fixture
def path(tmp_path):
    hf.save(tmp_path / "game.json", RECORD)
    return tmp_path / "game.json"


def set_attribute(path, name, value):
    try:
        os.setxattr(path, name, value)
    except OSError as error:
        pytest.skip(f"this file system cannot hold {name}: {error}")


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def fail(code):
    def failing(*_):
        raise OSError(code, os.strerror(code))

    return failing


@pytest.mark.parametrize(("name", "value"), [(ACCESS, ONE_FRIEND), ("user.table", b"Friday")])
def test_an_access_list_and_a_tag_are_kept(path, name, value):
    set_attribute(path, name, value)
    before = mode(path)
    hf.save(path, RECORD)
    assert (os.getxattr(path, name), mode(path)) == (value, before)


def test_the_folders_default_list_does_not_come_back(path):
    path.chmod(0o640)
    set_attribute(path.parent, DEFAULT, ONE_FRIEND)
    hf.save(path, RECORD)
    assert (ACCESS in os.listxattr(path), mode(path)) == (False, 0o640)


def test_a_list_that_cannot_be_kept_leaves_the_file_private(path, monkeypatch):
    set_attribute(path, ACCESS, ONE_FRIEND)
    monkeypatch.setattr("os.setxattr", fail(errno.ENOSPC))
    hf.save(path, RECORD)
    assert mode(path) == 0o600


def test_a_file_system_without_attributes_keeps_the_mode(path, monkeypatch):
    path.chmod(0o640)
    monkeypatch.setattr("os.listxattr", fail(errno.ENOTSUP))
    hf.save(path, RECORD)
    assert mode(path) == 0o640


@pytest.mark.parametrize(
    ("before", "acl", "after"),
    [(0o640, None, 0o600), (0o664, None, 0o644), (0o604, None, 0o600), (0o640, ONE_FRIEND, 0o600)],
)
def test_a_group_that_cannot_be_kept_passes_on_nothing(path, monkeypatch, before, acl, after):
    try:
        os.chown(path, -1, next((g for g in os.getgroups() if g != os.getegid()), 1234))
    except OSError:
        pytest.skip("needs a second group")
    path.chmod(before)
    if acl:
        set_attribute(path, ACCESS, acl)
    monkeypatch.setattr("os.chown", fail(errno.EPERM))
    hf.save(path, RECORD)
    assert mode(path) == after
