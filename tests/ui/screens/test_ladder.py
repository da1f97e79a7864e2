"""The ladder, from the menu to a rung's results and back."""

from dataclasses import replace

import pytest

from cardslap.gallery.deals import setup_for
from cardslap.gallery.state import LEAST, TERMINALS
from cardslap.gallery.states.results import jumps
from cardslap.gallery.states.rivals import against_bots, ends, ladder, played_by
from cardslap.play.ladder import RUNGS
from cardslap.play.match.seats import BOT_NAMES
from cardslap.records.reader import read_record
from cardslap.records.replay import Replay
from cardslap.store.ladder import Climbs
from cardslap.store.saved_files import latest_record
from cardslap.ui.cast import BILLINGS, CAST, LONGEST_REMARK
from cardslap.ui.screens.history.replay import ReplayScreen
from cardslap.ui.screens.menu import MenuScreen
from cardslap.ui.tables.banter import REMARK_MS, presence_at
from tests.support.desk import Desk

TO_RESULTS = jumps(2200), jumps(3000)


@pytest.fixture
def desk(home, monkeypatch):
    monkeypatch.setattr("cardslap.ui.screens.ladder.screen.fresh_seed", lambda: 6)
    return Desk(home=home).open(MenuScreen).press("right", "enter")


def idles(stage):
    """The climber never slaps."""
    stage.table.match.start()
    stage.table.match.play_to_end()


def test_a_win_is_kept_at_once_and_offers_the_next_rival(desk, home):
    assert "Two cards of one rank." in desk.words
    desk.press("enter", played_by("expert"))
    assert Climbs(home).of("Ann").reach.name == "Dot"
    assert "Chip is beaten" in desk.press(*TO_RESULTS).words and "Next: Dot" in desk.words
    assert "Sandwich" in desk.press("enter").words and "Ann has beaten 1 of 8" in desk.words
    assert desk.press("enter").match.setup.players == ("Ann", "Dot")


def test_a_loss_offers_a_hint_and_another_try(desk, home):
    first = desk.press("enter").match
    assert "Chip never slaps a card" in desk.press(idles, *TO_RESULTS).words and "Try again" in desk.words
    assert desk.press("enter").match is not first
    desk.press(idles, *TO_RESULTS).choose("The ladder").press("enter")
    assert "Hint: Chip never" in desk.words
    assert Climbs(home).of("Ann").reach.name == "Chip"


def test_a_higher_rung_is_locked(desk):
    ladder_page = desk.screen
    assert "Beat Chip first." in desk.click("3 Gizmo").press("enter").words
    assert desk.screen is ladder_page


def test_each_name_has_its_own_progress(desk):
    desk.press("enter", played_by("expert"), *TO_RESULTS, "enter", "up", *"Bo", "enter")
    assert "Bo has beaten 0 of 8" in desk.words and "Play Chip" in desk.words


def test_a_rung_is_left_resumed_won_and_replayed(desk, home):
    desk.press("enter", "enter", 2500, "q", 300, "escape").choose("Leave this game").press("enter")
    assert "Play Chip" in desk.words and "Your game with Chip is unfinished. Resume" in desk.words
    later = Desk(home=home).open(MenuScreen).choose("Resume").press("enter")
    assert "Where you left off" in later.words
    assert "Next: Dot" in later.press(played_by("expert"), *TO_RESULTS).words
    assert "unfinished" not in later.press("enter").words
    replay = Desk().open(ReplayScreen, Replay(read_record(latest_record(home)))).press("space", "end")
    assert CAST["Chip"].groans[0] in replay.words


def test_the_top_of_the_ladder():
    desk = Desk().press(*ends(len(RUNGS) - 1, "expert"))
    assert "You have beaten the whole ladder!" in desk.words
    assert "8 of 8" in desk.press("enter").words


@pytest.mark.parametrize("terminal", ["truecolor", "plain"])
def test_every_rivals_words_and_rule_fit_the_smallest_window(terminal):
    desk = Desk(LEAST, capabilities=TERMINALS[terminal]).press(ladder(len(RUNGS)))
    for rung in reversed(RUNGS):
        billing, option = BILLINGS[rung.rival], setup_for("ratslap").spec.option(rung.rule)
        wanted = f"{billing.challenge} {billing.hint} {option.about}".split()
        assert [word for word in wanted if word not in desk.words] == []
        desk.press("left")


def test_every_bots_name_is_a_character_whose_remarks_fit_a_seat():
    assert tuple(CAST) == BOT_NAMES
    remarks = [
        remark for each in CAST.values() for remark in (each.hello, each.oops, *each.gloats, *each.groans)
    ]
    assert max(map(len, remarks)) <= LONGEST_REMARK


@pytest.mark.parametrize("size", [LEAST, (100, 30), (100, 40), (160, 60)])
@pytest.mark.parametrize("seats", [2, 5, 10])
def test_a_face_never_costs_a_seat_its_name(size, seats):
    words = Desk(size).press(against_bots("ratslap", seats)).words
    assert [name for name in BOT_NAMES[: seats - 1] if name not in words] == []


def duel(hands, name="Chip", bots=("easy",)):
    return Desk().sit(replace(setup_for("ratslap", hands), players=("Ann", name)), bots)


def test_a_bot_speaks_after_a_race_and_shows_nothing_before_it():
    desk = duel("9S 4D 5C/9H 2C 3C").press("q")
    calm = presence_at(desk.stage.table.scene(), 1)
    while "9♥" not in desk.text:
        desk.wait(100)
    assert presence_at(desk.stage.table.scene(), 1) == calm and not calm.remark
    desk.press("w", 1500)
    assert any(groan in desk.words for groan in CAST["Chip"].groans)
    assert not any(groan in desk.wait(REMARK_MS).words for groan in CAST["Chip"].groans)


@pytest.mark.parametrize(
    ("name", "bots", "speaks"), [("Chip", ["easy"], True), ("Chip", [], False), ("Rex", ["easy"], False)]
)
def test_only_a_bot_with_a_characters_name_is_that_character(name, bots, speaks):
    assert (CAST["Chip"].hello in duel("9S/4H", name, bots).words) == speaks
