import io
import json
import sys
from multiprocessing.pool import ThreadPool
from types import SimpleNamespace

import pytest

from cardslap.cli import main
from cardslap.cli.sim import LONG_RUN, default_jobs
from cardslap.cli.sim_report import Progress, bins, interval
from cardslap.gallery.deals import setup_for
from cardslap.play import simulation
from cardslap.play.simulation import Frequencies, simulate


@pytest.fixture
def sim(monkeypatch, capsys):
    """Runs `cardslap sim`, and returns its status and what it wrote."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["cardslap", "sim", *arguments])
        with pytest.raises(SystemExit) as stopped:
            main()
        return (stopped.value.code or 0, *capsys.readouterr())

    return run


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_json_has_the_promised_fields(sim):
    status, out, err = sim("beggar", "--hands", "J-/--", "--games", "3", "--json")
    figures = json.loads(out)
    assert (status, err) == (0, "")
    assert list(figures) == ["game", "games", "wins", "draws", "seconds", "played", "captures", "minutes"]
    assert (figures["wins"], figures["played"]) == ([3, 0], {"mean": 5, "median": 5, "max": 5})


def test_any_number_of_jobs_gives_the_same_figures(sim):
    def figures(jobs):
        out = sim(
            "pisha-pasha", "--games", "11", "--seed", "5", "--rule", "ace-high", "--jobs", jobs, "--json"
        )[1]
        return json.loads(out) | {"seconds": 0}

    assert figures("1") == figures("2") == figures("3")


def test_batches_cover_every_game_once():
    done = []
    setup = setup_for("beggar", "J-/--")
    assert simulate(setup, ["medium"] * 2, 203, done.append).games == 203
    assert done == [*range(4, 203, 4), 203]


@pytest.mark.parametrize(("platform", "started"), [("win32", 61), ("linux", 62)])
def test_windows_gets_no_more_jobs_than_its_pool_can_wait_for(monkeypatch, platform, started):
    sizes = []
    monkeypatch.setattr(simulation, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr("multiprocessing.Pool", lambda jobs, *setup: sizes.append(jobs) or ThreadPool(1))
    assert simulate(setup_for("ratslap", "9S/9H"), ["easy"] * 2, 70, jobs=62).games == 70
    assert sizes == [started]


def test_only_a_long_run_takes_every_core(monkeypatch):
    monkeypatch.setattr("os.sched_getaffinity", lambda _: {0, 1, 2}, raising=False)
    assert (default_jobs(LONG_RUN - 1), default_jobs(LONG_RUN)) == (1, 3)


def test_a_number_of_players_is_so_many_bots(sim):
    assert len(json.loads(sim("beggar", "--players", "3", "--games", "1", "--json")[1])["wins"]) == 3


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("beggar", "--players", "Ann,Bo"), "--players takes a number"),
        (("beggar", "--players", "2", "--bots", "2"), "not both"),
        (("beggar", "--players", "9"), "2 to 8 players"),
        (("beggar", "--jobs", "0"), "--jobs"),
        (("magarac", "--hands", "9S/9H", "--jobs", "2"), "no hands to set"),
    ],
)
def test_a_mistake_names_its_cause(sim, arguments, cause):
    status, out, err = sim(*arguments)
    assert (status, out) == (2, "")
    assert cause in err


def test_people_get_rates_with_their_uncertainty_and_a_histogram(sim):
    rows = [row.split() for row in sim("beggar", "--hands", "J-/--", "--games", "10")[1].splitlines()]
    assert ["seat", "0,", "medium", "10", "100.0%", "72.2%", "to", "100.0%"] in rows
    assert rows[-1] == ["5", "10", "▇" * 40]


def test_the_interval_is_wilsons():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_one_freak_game_does_not_squash_the_histogram():
    rows = bins(Frequencies([*range(100, 300), 9000]))
    assert (rows[0], rows[-2:]) == (("100-119", 20), [("280-299", 20), ("300+", 1)])
    assert sum(times for _, times in rows) == 201


@pytest.mark.parametrize(("values", "median"), [([3], 3), ([1, 2], 1.5), ([1, 1, 9], 1)])
def test_the_median(values, median):
    assert Frequencies(values).summary()["median"] == median


@pytest.mark.parametrize(
    ("stream", "seconds", "shown"), [(Terminal, 30, True), (Terminal, 0.1, False), (io.StringIO, 30, False)]
)
def test_progress_shows_only_on_a_terminal_and_only_in_a_long_run(stream, seconds, shown):
    stream = stream()
    progress = Progress(1000, stream, lambda: seconds)
    progress.show(250)
    progress.clear()
    line = "[#####...............] 250 of 1,000 games, 1:30 to go"
    assert stream.getvalue() == (f"\r{line}\r\r{' ' * len(line)}\r" if shown else "")
