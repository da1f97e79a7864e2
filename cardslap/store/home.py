"""Where files live, and writing them so that a failure loses nothing and never stops a game."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path


class Home:
    def __init__(self, config: Path, data: Path) -> None:
        self.config_file = config / "config.toml"
        self.themes = config / "themes"
        self.data = data
        self.records = data / "records"
        self.last_table = data / "last-table.json"
        self.regulars = data / "regulars.json"
        self.names = data / "names.jsonl"
        self.statistics = data / "statistics-1.sqlite3"
        self.warn: Callable[[str], None] = lambda message: None
        self._warned = False

    @classmethod
    def locate(cls, environ: Mapping[str, str]) -> "Home":
        if folder := environ.get("CARDSLAP_HOME"):
            return cls(Path(folder).expanduser(), Path(folder).expanduser())
        import platformdirs

        return cls(
            platformdirs.user_config_path("cardslap", appauthor=False),
            platformdirs.user_data_path("cardslap", appauthor=False),
        )

    @contextmanager
    def saving(self, path: Path) -> Iterator[None]:
        """Turns a full disk or a read-only folder into one warning."""
        try:
            yield
        except OSError as error:
            if not self._warned:
                self._warned = True
                self.warn(f"Cannot save ({error.strerror}), but cardslap goes on: {path}")

    def replace(self, path: Path, text: str, *, private: bool = False) -> bool:
        """The file has its old text or its new one, whatever happens. Returns whether it is the new."""
        with self.saving(path):
            target = path.resolve()
            target.parent.mkdir(parents=True, exist_ok=True)
            draft = target.with_name(f".{target.name}.{os.getpid()}")
            try:
                draft.touch(0o600 if private else 0o666)
                draft.write_bytes(text.encode())
                draft.replace(target)
                return True
            finally:
                draft.unlink(missing_ok=True)
        return False
