from dataclasses import replace
from math import inf

import pytest

from cardslap.engine.view import View
from cardslap.gallery.deals import script, setup_for
from cardslap.gallery.states.war import DUEL, TIED, TOPS, crowd, laid
from cardslap.records.playback import final_board
from cardslap.records.reader import parse_record
from cardslap.ui.art.picture import Picture
from cardslap.ui.scene import Scene
from cardslap.ui.tables import make_table
from cardslap.ui.tables.flip.history import LeadHistory
from cardslap.ui.tables.pisha_pasha.house import House
from cardslap.ui.widgets.lead import MOST_LEADS, Lead, LeadGraph
from tests.support.desk import Desk
from tests.support.scripts import Example

GAMES = ["beggar", "war", "pisha-pasha"]


def next_frame_in(desk):
    screen = desk.stage.table
    scene = screen.scene()
    screen.table.present(scene)
    return scene.stale_in


def middle(desk):
    return desk.stage.table.table.centre.drawings[0]


def test_no_card_shows_until_all_are_laid():
    desk = Desk().sit(setup_for("war", "KS 2S/9H 3H")).press("q")
    assert "♠" not in desk.text
    assert "K♠ is highest: Ann takes 2 cards." in desk.press("o").text


def test_only_the_latest_of_several_rounds_in_one_millisecond_is_told():
    words = Desk().sit(setup_for("war", "KS 2S 4S/9H 3H 5H")).press("q", "o", "q", "o").words
    assert ("3♥ is highest" in words, "K♠ is highest" in words) == (True, False)


def test_cards_turn_over_before_the_winner_strikes():
    desk = Desk().sit(setup_for("war", "KS 2S/9H 3H")).press("q", "o", 100)
    assert (0 < middle(desk).lanes[0].turned < 1, middle(desk).struck) == (True, 0)
    assert "★ Ann" not in desk.text
    assert ("★ Ann K♠" in desk.wait(900).words, middle(desk).struck) == (True, 1)


def test_a_fast_game_shows_only_end_states():
    desk = Desk().sit(setup_for("war", "KS 2S/9H 3H")).press("right", "right", "q", "o")
    assert ("★ Ann K♠" in desk.words, next_frame_in(desk)) == (True, inf)


def test_a_war_says_what_to_lay_and_what_is_at_stake():
    desk = Desk().press(laid(DUEL, 10))
    assert "DOUBLE WAR! 3 down, 1 up 10 cards at stake" in desk.words
    assert "Ann Q♣ · 5 cards" in desk.words


def test_in_a_crowd_the_best_cards_take_the_middle_and_every_card_is_named():
    desk = Desk().press(laid(crowd(TOPS), 10))
    assert all(card in desk.text for card in ("9♠", "K♦", "4♣", "Q♥", "7♦", "2♠", "J♣", "5♥", "10♦", "3♣"))
    assert ("★ Bo K♦" in desk.words, "Dee Q♥" in desk.words, "Flo 2♠" in desk.words) == (True, True, False)


def test_only_those_who_tied_go_to_war():
    assert {lane.name for lane in middle(Desk().press(laid(crowd(TIED), 11))).lanes} == {"Ann", "Bo", "Hal"}


def test_the_house_of_cards_grows_until_a_suit_is_shared():
    desk = Desk(motion=False).sit(setup_for("pisha-pasha", "4C 2S 6H 2C/6D 9D JH 3C"))
    assert middle(desk.press("q", "o", "q", "o")).house == House(2)
    assert middle(desk.press("q", "o")).house == House(3, fallen=1)
    assert "6 cards won" in desk.text


def test_a_won_pile_stays_on_show_until_the_next_card():
    desk = Desk().sit(setup_for("beggar", "QH 2C/4C 7D 8D")).press("q", "o")
    assert "owes Ann for the Queen ● ○ 1 more" in desk.words
    assert "7♦ won by Ann" in desk.press("o", 5000).words
    assert [card.pretty for card in (middle(desk).card, *middle(desk).paid)] == ["Q♥", "4♣", "7♦"]
    assert "2♣ · 1 card to win" in desk.press("q").words


@pytest.mark.parametrize("motion", [True, False])
@pytest.mark.parametrize(
    ("game", "hands"), [("beggar", "J--/---"), ("war", "K--/2--"), ("pisha-pasha", "KS 2C/2S 3C")]
)
def test_once_won_cards_have_gone_home_nothing_more_is_drawn(game, hands, motion):
    desk = Desk(motion=motion).sit(setup_for(game, hands)).press("q", "o")
    assert (next_frame_in(desk) < 1000) == motion
    assert next_frame_in(desk.wait(1000)) == inf


def test_the_arrows_change_the_speed_within_limits():
    desk = Desk().sit(setup_for("beggar", auto_flip_ms=1000)).press("right", "right", 1100)
    assert desk.match.engine.table.played == 4
    assert " 32× " in desk.press(*["right"] * 9).text
    assert " 0.5× " in desk.press(*["left"] * 9).text
    assert desk.click("faster").match.speed == 1
    assert desk.click("slower").click("0.5×").match.speed == 1


@pytest.mark.parametrize("game", GAMES)
def test_tab_then_enter_plays_to_the_end_and_a_stray_key_does_not(game):
    desk = Desk().sit(setup_for(game, seed=2)).press("enter", "tab", "tab", "enter", "tab")
    assert desk.match.engine.table.played == 0
    assert ("no card left" if game == "pisha-pasha" else "last player in") in desk.press("enter").words


@pytest.mark.parametrize("game", GAMES)
def test_the_mouse_turns_cards_and_needs_two_clicks_to_play_to_the_end(game):
    desk = Desk().sit(setup_for(game, seed=2)).click("Ann")
    table = desk.match.engine.table
    assert table.played == (1 if game == "beggar" else 2)
    assert not desk.click("play to the end").match.engine.table.result
    assert desk.click("Sure?").match.engine.table.result


def test_long_news_covers_the_shares_and_is_not_cut():
    setup = setup_for("war", "KS 2S/9H/8H/7H 2H")
    desk = Desk().sit(replace(setup, players=[f"{name} Fotheringhams"[:16] for name in setup.players]))
    for seat in range(4):
        desk.move(seat, "play")
    assert "takes 4 cards. Bo Fotheringhams is out. Cy Fotheringhams is out." in desk.words


@pytest.mark.parametrize("game", GAMES)
def test_a_watcher_has_no_keys_and_no_speed(game):
    desk = Desk().sit(setup_for(game))
    for ms in (0, 5000, 10**6):
        record = parse_record(script(game, ms, rules={"auto-flip-ms": 1000, "minutes": 1}))
        scene = Scene(record.setup.spec, View(final_board(record), None), ("A", "B"), ms)
        table = make_table(record.setup)
        table.present(scene)
        written = ""
        for widget in (*table.seats, table.centre, table.news, table.trend, table.pace):
            picture = Picture(80, 17 if widget is table.centre else 4, desk.app.look)
            for drawing in widget.drawings:
                drawing.draw(picture)
            written += "".join(letter[0] for row in picture.letters for _, letter in sorted(row.items()))
        assert ("The lead" in written) == bool(scene.view.captures)
        assert ("A" in written, "press" in written, "Tab" in written) == (True, False, False)


def test_the_graph_follows_a_replay_back():
    def view(rounds):
        return Example("war", "KKK2/2223").play(*[0, 1] * rounds).engine.view(None)

    history = LeadHistory()
    assert history.follow(view(1)) == [Lead(0, 2)]
    assert history.follow(view(3)) == [Lead(0, 2), Lead(0, 4), Lead(0, 6)]
    assert history.follow(view(2)) == [Lead(0, 2), Lead(0, 4)]


def test_the_graph_of_a_long_game_is_thinned_out_and_ends_on_the_latest_lead():
    graph = LeadGraph.of([Lead(0, margin) for margin in range(5000)], ("Ann", "Bo"))
    assert (len(graph.leads), graph.leads[-1]) == (MOST_LEADS, Lead(0, 4999))
