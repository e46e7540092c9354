"""Replacing a file so that a crash or a full disk leaves the old one whole."""

import errno
import os
import stat
import tempfile
from contextlib import suppress
from pathlib import Path

_CANNOT_SYNC_FOLDERS = (errno.EINVAL, errno.ENOTSUP, errno.EACCES, errno.EBADF)


def replace_file(path: str | os.PathLike[str], data: bytes) -> None:
    """Put `data` at `path`, whole or not at all, and return once it is on the disk."""
    try:
        _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        # The caller never heard of the temporary file.
        raise OSError(error.errno, error.strerror, os.fspath(path)) from error


def _replace(target: Path, data: bytes) -> None:
    old = _replaceable(target)
    descriptor, name = tempfile.mkstemp(prefix=".handandfoot-", suffix=".tmp", dir=target.parent)
    temporary = Path(name)  # only its owner can read it
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            if old:
                _copy_permissions(old, temporary)
            os.fsync(descriptor)
        temporary.replace(target)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise
    _sync_folder(target.parent)


def _replaceable(target: Path) -> os.stat_result | None:
    """The old file's status, if any. A rename would destroy what a plain write could not."""
    try:
        old = target.stat()
    except FileNotFoundError:
        return None
    if stat.S_ISDIR(old.st_mode):
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
    if not stat.S_ISREG(old.st_mode):
        raise OSError(errno.EINVAL, "Not a regular file")
    if not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    return old


def _copy_permissions(old: os.stat_result, path: Path) -> None:
    for owner, group in ((-1, old.st_gid), (old.st_uid, -1)):
        with suppress(OSError, AttributeError):  # it may need privileges, and Windows lacks it
            os.chown(path, owner, group)
    with suppress(OSError):  # some file systems have no modes, and the file then stays private
        path.chmod(stat.S_IMODE(old.st_mode))


def _sync_folder(folder: Path) -> None:
    """Make the rename durable, where the system can: Windows and some shares cannot."""
    try:
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
    except OSError as error:
        if error.errno not in _CANNOT_SYNC_FOLDERS:
            raise
