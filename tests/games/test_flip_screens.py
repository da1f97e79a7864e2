from dataclasses import replace

import pytest

from cardslap.engine.view import View
from cardslap.gallery.deals import script, setup_for
from cardslap.records.playback import final_board
from cardslap.records.reader import parse_record
from cardslap.ui.canvas import Canvas
from cardslap.ui.parts.lead import Lead, LeadHistory
from cardslap.ui.scene import Scene
from cardslap.ui.tableaux import make_tableau
from cardslap.ui.terminal.traits import Traits
from tests.support.desk import Desk
from tests.support.scripts import Example

DOUBLE_WAR = "8S 2S 3S 4S QS 5S 6S 7S KS 9S 2C/8H 2H 3H 4H QH 5H 6H 7H 10H 9H 3C"


def long_named(setup):
    return replace(setup, players=tuple(f"{name} Fotheringhams"[:16] for name in setup.players))


def played(setup, until, size=(80, 24), **desk):
    """People play as fast as they may, until the view pleases."""
    desk = Desk(size, **desk).sit(setup)
    view = desk.match.engine.view(None)
    while not until(view):
        seat = next(seat for seat in range(view.seats) if desk.match.engine.view(seat).offers())
        desk.clock.advance(10)
        desk.match.press(desk.page.link, seat, desk.match.engine.view(seat).offers()[0], desk.clock.now())
        assert not view.result
    return desk


def in_a_war(captures):
    return lambda view: view.captures >= captures and view.facts()["wars"] and len(view.facts()["due"]) == 1


def in_a_challenge(captures):
    return lambda view: view.captures >= captures and view.facts().get("challenge", {}).get("left") == 2


def test_a_won_pile_stays_on_show(picture):
    assert picture(played(setup_for("beggar", seed=4), lambda view: view.captures == 30).wait(2000))


@pytest.mark.parametrize("size", [(80, 24), (160, 50)], ids=["small", "large"])
def test_eight_beggars_in_a_challenge(picture, size):
    assert picture(played(long_named(setup_for("beggar", seats=8, seed=2)), in_a_challenge(25), size))


def test_a_double_war_stacks_up(picture):
    assert picture(played(setup_for("war", DOUBLE_WAR, war_cards="3"), lambda view: view.captures))


@pytest.mark.parametrize(("seats", "size"), [(10, (80, 24)), (4, (120, 40))], ids=["ten", "four"])
def test_a_crowd_at_war(picture, seats, size):
    setup = long_named(setup_for("war", seats=seats, seed=1, war_cards="3"))
    assert picture(played(setup, in_a_war(3), size))


@pytest.mark.parametrize("traits", [Traits(colors=None), Traits(None, utf8=False)], ids=["no-color", "ascii"])
def test_war_on_plain_terminals(picture, traits):
    assert picture(played(setup_for("war", seed=6), in_a_war(90), traits=traits))


def test_the_stakes_pile_up_in_pisha_pasha(picture):
    def ready(view):
        return view.captures > 5 and view.owned(None) == 8

    assert picture(played(setup_for("pisha-pasha", seed=1), ready, (120, 40), theme="paper"))


def test_no_card_shows_until_all_are_laid():
    desk = Desk().sit(setup_for("war", "KS 2S/9H 3H")).press("q")
    assert "♠" not in desk.text
    assert "K♠ is highest: Ann takes 2 cards." in desk.press("o").text


@pytest.mark.parametrize("motion", [True, False])
@pytest.mark.parametrize(("game", "hands"), [("beggar", "J--/---"), ("war", "K--/2--")])
def test_once_won_cards_have_gone_home_nothing_more_is_drawn(game, hands, motion):
    desk = Desk(motion=motion).sit(setup_for(game, hands)).press("q", "o")
    assert (desk.paint().stale_in < 1000) == motion
    assert desk.wait(1000).paint().stale_in == float("inf")


def test_the_arrows_change_the_speed_within_limits():
    desk = Desk().sit(setup_for("beggar", auto_flip_ms=1000)).press("right", "right", 1100)
    assert desk.match.engine.table.played == 4
    assert " 32× " in desk.press(*["right"] * 9).text
    assert " 0.5× " in desk.press(*["left"] * 9).text
    assert desk.click("faster").match.speed == 1


@pytest.mark.parametrize("game", ["beggar", "war", "pisha-pasha"])
def test_tab_then_enter_plays_to_the_end_and_a_stray_key_does_not(game):
    desk = Desk().sit(setup_for(game, seed=2)).press("enter", "tab", "tab", "enter", "tab")
    assert desk.match.engine.table.played == 0
    assert ("no card left" if game == "pisha-pasha" else "last player in") in desk.press("enter").text


@pytest.mark.parametrize("game", ["beggar", "war", "pisha-pasha"])
def test_the_mouse_turns_cards_and_needs_two_clicks_to_play_to_the_end(game):
    desk = Desk().sit(setup_for(game, seed=2)).click("Ann")
    table = desk.match.engine.table
    assert table.played == (1 if game == "beggar" else 2)
    assert not desk.click("play to the end").match.engine.table.result
    assert desk.click("Sure?").match.engine.table.result


@pytest.mark.parametrize("game", ["beggar", "war", "pisha-pasha"])
@pytest.mark.parametrize("ms", [0, 5000, 10**6], ids=["dealt", "playing", "over"])
def test_a_watcher_has_no_keys_and_no_speed(game, ms):
    record = parse_record(script(game, ms, rules={"auto-flip-ms": 1000, "minutes": 1}))
    spec, canvas = record.setup.spec, Canvas(80, 23)
    make_tableau(spec).paint(
        canvas, canvas.area, Scene(spec, View(final_board(record), None), ("A", "B"), ms)
    )
    assert "The lead" in str(canvas)
    assert "press" not in str(canvas)
    assert "Tab" not in str(canvas)


def test_the_graph_follows_a_replay_back():
    def view(rounds):
        return Example("war", "KKK2/2223").play(*[0, 1] * rounds).engine.view(None)

    history = LeadHistory()
    assert history.follow(view(1)) == [Lead(0, 2)]
    assert history.follow(view(3)) == [Lead(0, 2), Lead(0, 4), Lead(0, 6)]
    assert history.follow(view(2)) == [Lead(0, 2), Lead(0, 4)]
