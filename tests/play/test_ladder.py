"""The ladder's rungs, and the rivals' habits. `tests.benchmarks.ladder` has the full figures."""

from dataclasses import replace
from statistics import mean

import pytest

from cardslap.bots import make_bot
from cardslap.bots.habits import Steady
from cardslap.bots.levels import LEVELS
from cardslap.bots.rivals import RIVALS
from cardslap.engine.engine import MINUTE_MS, Engine
from cardslap.engine.race import RaceClosed
from cardslap.gallery.clock import ManualClock
from cardslap.gallery.deals import setup_for
from cardslap.games.ratslap.options import combinations
from cardslap.kit.events import Fouled
from cardslap.play.ladder import CLIMBER, DAWDLE_MS, RIVAL, RUNGS, make_prod, rung_of
from cardslap.play.match.loop import TickLoop
from cardslap.play.match.match import Match
from cardslap.play.match.seats import BOT_NAMES, Player
from tests.support.tactics import TACTICS, play_rung, share_won

BY_RIVAL = {rung.rival: rung for rung in RUNGS}


def events(rival, kind, tactic=Steady, *, habit=True, games=8):
    tables = (
        play_rung(BY_RIVAL[rival], seed, LEVELS["medium"], tactic, habit=habit) for seed in range(games)
    )
    return [event for table in tables for event in table.events if isinstance(event, kind)]


def slaps(rival, *how, **more):
    """Each of the rival's good slaps, as its race and its time."""
    races = (event.photo for event in events(rival, RaceClosed, *how, **more))
    return [(race, ms) for race in races for seat, ms in race["hands"] if seat == RIVAL]


def test_each_rung_adds_one_thing_to_slap():
    for rung in RUNGS:
        assert {each.name for each in combinations(rung.rules)} == {r.rule for r in RUNGS[: rung.number]}
    assert [rung.name for rung in RUNGS] == list(BOT_NAMES[: len(RUNGS)])


def test_a_medium_bot_gets_about_half_way():
    shares = [share_won(rung, 25, LEVELS["medium"]) for rung in RUNGS]
    pairs = [mean(shares[place : place + 2]) for place in range(0, len(RUNGS), 2)]
    assert pairs == sorted(pairs, reverse=True)
    assert pairs[0] > 0.7 and pairs[-1] < 0.2
    assert mean(shares[:4]) > 0.5 > mean(shares[4:])


def test_dot_never_slaps_a_sandwich():
    assert {race["title"] for race, _ in slaps("dot")} == {"Pair"}
    assert "Sandwich" in {race["title"] for race, _ in slaps("dot", habit=False)}


@pytest.mark.parametrize(("hands", "slapped"), [("9S 2C/9H 3C", False), ("4D 9S 2C/9H 3C", True)])
def test_chip_slaps_only_the_other_players_cards(hands, slapped):
    def is_slapped(seed):
        engine = Engine(setup_for("ratslap", hands, seed=seed))
        TickLoop(engine, [make_prod(engine), make_bot(engine, RIVAL, "easy", "chip")]).run(12_000)
        return any(isinstance(event, RaceClosed) for event in engine.table.events)

    assert any(map(is_slapped, range(10))) == slapped


@pytest.mark.parametrize("rival", ["gizmo", "bolt", "byte"])
def test_the_tactic_draws_fouls_only_because_of_the_habit(rival):
    def fouls(*how, **more):
        return sum(event.seat == RIVAL for event in events(rival, Fouled, *how, **more))

    assert fouls(TACTICS[rival]) > 2 * max(fouls(), fouls(TACTICS[rival], habit=False))


@pytest.mark.parametrize("rival", ["pixel", "cog"])
def test_the_tactic_makes_the_rival_late_only_because_of_the_habit(rival):
    def time(*how, **more):
        return mean(ms for _, ms in slaps(rival, *how, **more))

    assert time(TACTICS[rival]) > 80 + max(time(), time(TACTICS[rival], habit=False))


def test_widget_starts_slow_and_finishes_fast():
    times = slaps("widget")
    first = mean(ms for race, ms in times if race["shown"] < MINUTE_MS)
    last = mean(ms for race, ms in times if race["shown"] > 2 * MINUTE_MS)
    assert first > last + 120


def test_nobody_can_sit_the_clock_out():
    engine = Engine(replace(RUNGS[0].setup("Ann", 0), hands=setup_for("ratslap", "2S 3S/4S 5S").hands))
    loop = TickLoop(engine, [make_prod(engine)])
    loop.run(DAWDLE_MS - 1)
    assert engine.table.played == 0
    loop.run(DAWDLE_MS)
    assert (engine.table.played, engine.view(CLIMBER).turn) == (1, RIVAL)


def test_only_a_rival_has_the_habit_that_goes_with_its_name():
    setup = RUNGS[1].setup("Ann", 0)
    plain = Match(Engine(setup), [Player("Ann"), Player("Dot", "easy")], ManualClock())
    rung = RUNGS[1].series(Player("Ann"), 0, ManualClock(), lambda match: None).match
    assert (plain.loop.bots[0].level, rung_of(plain.players)) == (LEVELS["easy"], None)
    assert isinstance(rung.loop.bots[0], RIVALS["dot"].habit)
    assert "rival" not in plain.players[RIVAL].as_json()


def test_a_climber_may_have_a_rivals_name():
    assert RUNGS[1].setup("DOT", 0).players == ("DOT", "Dot II")
