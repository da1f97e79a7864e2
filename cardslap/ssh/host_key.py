"""The host key lets guests' ssh clients recognise this host."""

import os
import stat
from contextlib import suppress
from pathlib import Path
from tempfile import mkstemp

import asyncssh

from cardslap.engine.errors import UserError
from cardslap.store.home import Home

OWNER_ONLY = stat.S_IRUSR | stat.S_IWUSR


def host_key(home: Home) -> asyncssh.SSHKey:
    """Load the key, or make it on first use.

    If it cannot be saved there is a warning, and it lasts for this table only.
    """
    path = home.data / "ssh-host-key"
    if not os.path.lexists(path):
        key = asyncssh.generate_private_key("ssh-ed25519")
        with home.saving(path):
            _save(key, path)
        if not os.path.lexists(path):
            return key
    try:
        key = asyncssh.read_private_key(path)
    except OSError as error:
        raise UserError(f"{path}: cannot be read: {error.strerror}.") from None
    except ValueError:
        raise UserError(f"{path}: is not a host key. Move it away, and a new one will be made.") from None
    if path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO):
        with home.saving(path):
            path.chmod(OWNER_ONLY)
    return key


def _save(key: asyncssh.SSHKey, path: Path) -> None:
    """Save the key so that it is never readable by others or half written.

    If two hosts start together, the first key to be saved stays.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, name = mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(descriptor, "wb") as draft:
            draft.write(key.export_private_key())
        with suppress(FileExistsError):
            os.link(name, path)
    finally:
        Path(name).unlink()
