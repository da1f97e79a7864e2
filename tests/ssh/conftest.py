from contextlib import ExitStack

import pytest

from tests.support.ssh import LiveHost


@pytest.fixture
def open_host(tmp_path):
    with ExitStack() as hosts:
        yield lambda *game, **options: hosts.enter_context(LiveHost(tmp_path, *game, **options))


@pytest.fixture
def host(open_host):
    return open_host()
