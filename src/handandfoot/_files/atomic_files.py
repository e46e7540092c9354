"""Replacing a file so that a crash or a full disk leaves the old one whole."""

import errno
import os
import stat
import sys
import time
from contextlib import suppress
from pathlib import Path

from handandfoot._files.permissions import copy_permissions

_CANNOT_SYNC_FOLDERS = (errno.EINVAL, errno.ENOTSUP, errno.EACCES, errno.EBADF)
_NO_FULL_SYNC = (errno.EINVAL, errno.ENOTSUP, errno.ENOTTY)
_HELD_ON_WINDOWS = (5, 32, 33)  # access denied, and violations of sharing and of a lock
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8)  # seconds
_NEW_FILE = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)


def replace_file(path: str | os.PathLike[str], data: bytes) -> None:
    """Put `data` at `path`, whole or not at all, and return once it is on the disk."""
    try:
        _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        # The caller never heard of the temporary file.
        raise OSError(error.errno, error.strerror, os.fspath(path)) from error


def _replace(target: Path, data: bytes) -> None:
    exists = _holds_a_file(target)
    # Not mkstemp, which on Windows before Python 3.13 tries for minutes in an unwritable folder.
    temporary = target.with_name(f".handandfoot-{os.urandom(12).hex()}.tmp")
    descriptor = os.open(temporary, _NEW_FILE, 0o600)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            if exists:
                copy_permissions(target, temporary)
            _sync(descriptor)
        _rename(temporary, target)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise
    _sync_folder(target.parent)


def _rename(temporary: Path, target: Path) -> None:
    """On Windows, a virus scanner or a sync client may hold either file for a moment."""
    for pause in _PAUSES:
        try:
            temporary.replace(target)
        except OSError as error:
            if getattr(error, "winerror", None) not in _HELD_ON_WINDOWS:
                raise
            time.sleep(pause)
        else:
            return
    temporary.replace(target)


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":  # where fsync leaves the data in the drive's own cache
        import fcntl

        try:
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
        except OSError as error:
            if error.errno not in _NO_FULL_SYNC:
                raise
        else:
            return
    os.fsync(descriptor)


def _holds_a_file(target: Path) -> bool:
    """It raises for what a rename would destroy, and a plain write could not."""
    try:
        old = target.stat()
    except FileNotFoundError:
        return False
    if stat.S_ISDIR(old.st_mode):
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
    if not stat.S_ISREG(old.st_mode):
        raise OSError(errno.EINVAL, "Not a regular file")
    if not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    return True


def _sync_folder(folder: Path) -> None:
    """Make the rename durable, where the system can: Windows and some shares cannot."""
    try:
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)
    except OSError as error:
        if error.errno not in _CANNOT_SYNC_FOLDERS:
            raise
