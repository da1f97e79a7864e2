import pytest
from hypothesis import settings

from cardslap.store.home import Home
from cardslap.ui.terminal.bridge import CardslapApp
from tests.support.desk import Desk

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_environment(monkeypatch, tmp_path):
    """No test sees the user's files or colours."""
    monkeypatch.setenv("CARDSLAP_HOME", str(tmp_path / "home"))
    for name in ("NO_COLOR", "TEXTUAL_THEME"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path / "home", tmp_path / "home")


@pytest.fixture
def picture(snap_compare):
    """Compares a screen with its snapshot: `assert picture(script, size, theme)`.

    `script` is a script's text, whose last moment is pictured, or a `Desk` as it stands.
    """

    def compare(script, size=(80, 24), theme="felt"):
        desk = script if isinstance(script, Desk) else Desk(size, theme=theme).run_script(script)
        return snap_compare(CardslapApp(desk.shell), terminal_size=desk.size)

    return compare
