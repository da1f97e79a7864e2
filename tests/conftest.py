import gc
import os

import pytest
from hypothesis import settings

from cardslap.store.home import Home
from tests.support.desk import Desk

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")
# Textual makes a great many objects, and at Python's usual pace a fifth of the suite's time is collecting.
gc.set_threshold(100_000, 10, 10)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Many tests wait for a terminal or for Pilot, so one more worker than cores keeps them all busy."""
    return (os.cpu_count() or 1) + 1


@pytest.fixture(autouse=True)
def own_environment(monkeypatch, tmp_path):
    """No test sees the user's files or colours, or leaves an app running."""
    monkeypatch.setenv("CARDSLAP_HOME", str(tmp_path / "home"))
    # Without its bytecode, each program that a test starts would compile the whole package again.
    for name in ("NO_COLOR", "TEXTUAL_THEME", "PYTHONDONTWRITEBYTECODE"):
        monkeypatch.delenv(name, raising=False)
    yield
    Desk.close_all()


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path / "home", tmp_path / "home")
