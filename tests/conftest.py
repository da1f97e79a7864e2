import pytest
from hypothesis import settings

from cardslap.store.home import Home
from tests.support.desk import Desk

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_environment(monkeypatch, tmp_path):
    """No test sees the user's files or colours, or leaves an app running."""
    monkeypatch.setenv("CARDSLAP_HOME", str(tmp_path / "home"))
    for name in ("NO_COLOR", "TEXTUAL_THEME"):
        monkeypatch.delenv(name, raising=False)
    yield
    Desk.close_all()


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path / "home", tmp_path / "home")
