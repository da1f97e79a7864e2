"""A record on disk while its game is played."""

import os
import re
import sys
from contextlib import suppress
from io import FileIO
from pathlib import Path

from cardslap.store.home import Home

_VERSION = re.compile(rb'"cardslap"\s*:\s*"?(\d)\b', re.IGNORECASE)


def try_lock(file: FileIO) -> bool:
    """Returns False if another game has the file. A lock ends when its file is closed or its owner dies."""
    try:
        if sys.platform == "win32":
            import msvcrt

            # These locks also bar reading, so the byte that is locked lies far past the end.
            place = file.tell()
            file.seek(2**30)
            try:
                msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
            finally:
                file.seek(place)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # Some network folders have no locks at all.
        return not isinstance(error, BlockingIOError | PermissionError)
    return True


def is_in_play(path: Path) -> bool:
    try:
        with FileIO(path) as file:
            return not try_lock(file)
    except OSError:
        return False


class RecordFile:
    """Appends line by line, so that a killed game keeps all that it wrote. It is locked until closed."""

    def __init__(self, home: Home, path: Path) -> None:
        self.path = path
        self._home = home
        self._file: FileIO | None = None
        self._spoilt_after: int | None = None
        self._unsaved = bytearray()
        self._version_due: int | None = None
        self._closed = False

    def claim(self) -> bool:
        """Lock a record that exists, to carry it on. Returns False if another game has it."""
        with self._home.saving(self.path):
            self._file = FileIO(self.path, "r+")
            if not try_lock(self._file):
                self.close()
                return False
        return True

    def carry_on(self, text: str) -> None:
        """New lines will follow this text, which is the claimed record without any torn end."""
        whole_lines = text.encode()
        self._spoilt_after = len(whole_lines)
        with self._home.saving(self.path):
            if self.path.read_bytes().startswith(whole_lines):
                return
        # An editor has saved it another way, and one file cannot hold two encodings.
        self._let_go()
        if self._home.replace(self.path, text):
            self.claim()
        else:
            self.close()

    def hold(self, line: str) -> None:
        # A lone surrogate becomes the JSON escape for it.
        self._unsaved += line.encode(errors="backslashreplace")

    def raise_version(self, version: int) -> None:
        """Has the next flush put this digit in the header, so that an older cardslap asks for an upgrade."""
        self._version_due = version

    def flush(self) -> None:
        """What cannot be written now is tried again, so that the record never has a gap."""
        if self._closed or not self._unsaved:
            return
        with self._home.saving(self.path):
            file = self._file = self._file or self._create()
            if self._spoilt_after is not None:
                file.truncate(file.seek(self._spoilt_after))
                self._spoilt_after = None
            while self._unsaved:
                del self._unsaved[: file.write(self._unsaved)]
            if self._version_due and self.path.is_file():
                self._write_version(file, self._version_due)
            self._version_due = None

    def _write_version(self, file: FileIO, version: int) -> None:
        """One byte changes in place, so no kill can tear the record."""
        if found := _VERSION.search(self.path.read_bytes()):
            file.seek(found.start(1))
            try:
                file.write(b"%d" % version)
            finally:
                file.seek(0, os.SEEK_END)

    def sync(self) -> None:
        """Puts what was written on the disk itself, so that a power cut cannot lose it."""
        if self._file is None or not self.path.is_file():
            return
        with self._home.saving(self.path):
            os.fsync(self._file.fileno())
        # A new file's name is kept in its folder, which not every system can sync.
        with suppress(OSError):
            folder = os.open(self.path.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)

    def _create(self) -> FileIO:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        file = FileIO(self.path, "w" if self._spoilt_after is None else "r+")
        try_lock(file)
        return file

    def close(self) -> None:
        self._closed = True
        self._let_go()

    def _let_go(self) -> None:
        file, self._file = self._file, None
        if file:
            with suppress(OSError):
                file.close()
