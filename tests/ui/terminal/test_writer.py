import os
from threading import Event

import pytest

from cardslap.ui.terminal.writer import MOST_WAITING_BYTES, Writer
from tests.support.terminal import PATIENCE_S


@pytest.mark.parametrize("blocking", [True, False])
def test_a_file_that_is_not_read_holds_nobody_up_and_gets_everything_in_order_later(blocking):
    reading, writing = os.pipe()
    os.set_blocking(writing, blocking)
    caught_up = Event()
    writer = Writer(writing, on_caught_up=caught_up.set)
    written = b""
    while writer.keeps_up():
        piece = b"%9d" % len(written) * 1000
        writer.write(piece)
        written += piece
    assert len(written) > MOST_WAITING_BYTES and not caught_up.is_set()
    with os.fdopen(reading, "rb") as pipe, os.fdopen(writing, "wb"):
        assert pipe.read(len(written)) == written
        assert caught_up.wait(PATIENCE_S) and writer.keeps_up()
        writer.close(PATIENCE_S)


def test_a_reader_that_has_gone_is_reported():
    reading, writing = os.pipe()
    os.close(reading)
    failed = Event()
    writer = Writer(writing, on_failure=failed.set)
    writer.write(b"anybody?")
    writer.close(PATIENCE_S)
    os.close(writing)
    assert failed.is_set()
