"""Giving a new file an old one's permissions, and never wider ones."""

import errno
import os
import stat
import sys
from contextlib import suppress
from pathlib import Path

# Access control lists of POSIX and of NFS, a user's own tags, and the SELinux label.
_KEPT = ("system.", "user.", "security.selinux")
_ACL = "system.posix_acl_access"


def copy_permissions(old: Path, new: Path) -> None:
    """`new` starts private, and stays so wherever the old access cannot be given exactly."""
    status = old.stat()
    for owner, group in ((-1, status.st_gid), (status.st_uid, -1)):
        with suppress(OSError, AttributeError):  # it may need privileges, and Windows lacks it
            os.chown(new, owner, group)
    mode = stat.S_IMODE(status.st_mode)
    with suppress(OSError):  # some file systems have no modes
        if new.stat().st_gid == status.st_gid:
            _copy_attributes(old, new)
        else:  # another group gets only what both the old one and everybody else had
            shared = 0 if _ACL in _attributes(old) else mode >> 3 & mode & 0o7
            mode = mode & 0o700 | (0 if _ACL in _attributes(new) else shared << 3 | shared)
        new.chmod(mode)


def _attributes(path: Path) -> list[str]:
    if sys.platform != "linux":  # Python reads them nowhere else
        return []
    try:
        return [name for name in os.listxattr(path) if name.startswith(_KEPT)]
    except OSError as error:
        if error.errno != errno.ENOTSUP:
            raise
        return []


def _copy_attributes(old: Path, new: Path) -> None:
    """With an access control list, the mode's group bits are only its mask."""
    if sys.platform == "linux":
        names = _attributes(old)
        if _ACL in _attributes(new) and _ACL not in names:  # it came from the folder's default
            os.removexattr(new, _ACL)
        for name in names:
            value = os.getxattr(old, name)
            if name not in _attributes(new) or os.getxattr(new, name) != value:
                os.setxattr(new, name, value)
