import asyncio

import pytest

from cardslap.cli import runtime
from cardslap.cli.runtime import RealClock


@pytest.fixture
def counter(monkeypatch):
    """The seconds that `perf_counter` tells. They have nothing to do with the event loop's."""
    seconds = [7e6]
    monkeypatch.setattr(runtime, "perf_counter", lambda: seconds[0])
    monkeypatch.setattr(RealClock, "_left_out", 0.0)
    return seconds


def test_an_alarm_rings_by_our_clock_and_never_before(counter):
    async def run():
        clock, rung = RealClock(), asyncio.Event()
        clock.call_at(clock.now() + 1, rung.set)
        cancelled = clock.call_at(clock.now() + 1, lambda: counter.append("rang"))
        await asyncio.sleep(0.01)
        assert not rung.is_set()
        cancelled.cancel()
        counter[0] += 0.002
        await asyncio.wait_for(rung.wait(), 60)
        await asyncio.sleep(0.01)

    asyncio.run(run())
    assert "rang" not in counter


def test_the_time_of_a_stop_is_left_out(counter):
    before = RealClock().now()
    counter[0] += 64
    RealClock.leave_out_stop()
    counter[0] += 1
    assert RealClock().now() == before + 1000
