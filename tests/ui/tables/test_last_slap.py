"""The tables of Irish Snap, Extreme Irish Snap and Bishop's Rear, and of Mana Nerviosa, which counts too."""

from itertools import cycle

import pytest

from cardslap.bots import make_bot
from cardslap.engine.engine import Engine
from cardslap.gallery.deals import script, setup_for
from cardslap.gallery.state import TERMINALS
from cardslap.games import find_game
from cardslap.games.extreme_irish_snap.active_rules import EFFECTS, TRIGGERS
from cardslap.games.extreme_irish_snap.game import ExtremeFacts
from cardslap.play.match.loop import TickLoop
from cardslap.records.tracker import as_saved
from cardslap.ui.scene import Scene
from cardslap.ui.widgets.hand_tower import Burden, HandTower
from cardslap.ui.widgets.painted import Painted
from tests.support.desk import Desk

GAMES = ["mana-nerviosa", "irish-snap", "extreme-irish-snap", "bishops-rear"]


def plays(count, seats):
    return [(1000 * (turn + 1), turn % seats, "play") for turn in range(count)]


def hands(tops, more="2C 4D 6S"):
    return "/".join(f"{top} {more}" for top in tops.split())


def shown(desk, scene):
    """The text of the table's own widgets, once it has been given this scene."""
    table = desk.screen.table
    rows = []

    def present(stage):
        table.present(scene)
        for widget in table.query(Painted):
            rows.extend(strip.text for strip in widget.render_lines(widget.outer_size.region))

    desk.press(present)
    return "\n".join(rows)


def layer(desk, kind):
    return next((each for each in desk.screen.table.centre.drawings if isinstance(each, kind)), None)


def added(desk):
    return as_saved(desk.match.engine.view(None).facts()["added"])


MATCH_OF_FOUR = script("irish-snap", *plays(3, 4), hands=hands("9S KD 3H 8D"))
FIRST_TWICE = script(
    "extreme-irish-snap",
    *((1000, 0, "play"), (1300, 0, "slap"), (3000, 1, "play"), (3300, 0, "slap"), 5000),
    hands="QS 7D 5H 4S 4D/QH JC 9S 6C",
    preset="chaos",
)
WINNERS_ROUND = script(
    "bishops-rear", 100, hands=hands("7S 3H"), rules={"winner-rule": True}, carried={"winner": 1}
)


def test_hands_pile_up_in_order_and_the_last_is_a_snail():
    desk = Desk().run_script(MATCH_OF_FOUR).wait(300).move(1, "slap").wait(40).move(0, "slap")
    assert [storey.name for storey in layer(desk, HandTower).storeys] == ["Bo", "Ann"]
    assert "Hands down! ● ● ○ ○" in desk.words and not layer(desk, HandTower).losers
    desk.wait(70).move(3, "slap").wait(43).move(2, "slap")
    assert layer(desk, HandTower).losers == ((2, "Cy", "snail"),)
    assert "Cy LAST by 43 ms" in desk.words and "2nd +40 ms" in desk.words
    assert layer(desk.wait(1000), Burden).losers == (((2, "Cy", "snail"), 3),)


@pytest.mark.parametrize("last", [0, 2])
def test_the_hands_and_the_snail_leave_the_call_on_view(last):
    desk = Desk().run_script(MATCH_OF_FOUR).wait(300)
    for seat in (1, 3, 2 - last, last):
        desk.wait(40).move(seat, "slap")
    assert layer(desk.wait(500), HandTower).losers and "THREE" in desk.text


def test_those_who_never_slap_share_the_pile():
    desk = Desk().run_script(MATCH_OF_FOUR).wait(300).move(1, "slap").move(0, "slap").wait(2100)
    assert "2 share the pile" in desk.words
    assert "Dee +2 Cy +1" in desk.wait(1000).words


def test_a_false_slap_after_a_crowded_race_says_why():
    desk = Desk().sit(setup_for("irish-snap", "AS 2C 9D/3C 4C/5C 6C/7C 8C/9C 2D")).move(0, "play")
    for seat in range(5):
        desk.wait(90).move(seat, "slap")
    desk.wait(2000).move(4, "play").wait(300).move(0, "slap")
    assert "Ann flinched" in desk.text and "LAST" not in desk.text
    assert layer(desk, Burden).losers == (((0, "Ann", "dunce"), 1),)


def test_a_plain_terminal_lists_the_hands_as_text():
    desk = Desk(capabilities=TERMINALS["plain"]).run_script(MATCH_OF_FOUR)
    desk.wait(300).move(1, "slap").wait(40).move(0, "slap")
    assert "<< 1st Bo" in desk.words and "2nd Ann >>" in desk.words
    assert "@_oo 4th Cy" in desk.wait(70).move(3, "slap").wait(43).move(2, "slap").words


def test_a_number_that_is_a_letter_card_says_so():
    dealt = hands("9S KD 8H 8D 2C 7C", "5H 4D 6S")
    assert "DOCE = Q" in Desk().run_script(script("mana-nerviosa", *plays(12, 6), hands=dealt)).text


def test_a_silent_count_shows_nowhere():
    def middle(cards):
        dealt = "/".join(f"{card} " * (cards + 3) for card in ("9S", "8H"))
        desk = Desk().run_script(
            script("irish-snap", *plays(2 * cards, 2), hands=dealt, rules={"silent": True})
        )
        return [list(strip.crop(19, 61)) for strip in desk.strips]

    assert middle(1) == middle(4)


def test_a_rule_is_picked_by_keys_and_then_listed():
    desk = Desk().run_script(FIRST_TWICE).press("right", "right", "enter", "right")
    assert "Everybody salutes, then slaps." in desk.text
    assert added(desk.press("enter")) == [["3", "salute"]]
    for seat in (1, 0, 1):
        desk.wait(1000).move(seat, "play")
    assert all(words in desk.words for words in ("salute: 3", "↺ reversed", "keep count"))


def test_up_and_down_go_through_the_rows_of_a_question_and_then_to_the_next():
    desk = Desk().run_script(FIRST_TWICE)
    assert "▶pair" in desk.press("down").text
    assert "▶slap" in desk.press("down", "down", "down").text
    assert "▶flush" in desk.press("up").text
    assert "▶silence" in desk.press("tab", "left").text


def test_a_rule_is_picked_by_the_mouse_alone():
    desk = Desk().run_script(FIRST_TWICE).click("sandwich ").click("never").click("add it")
    assert added(desk) == [["sandwich", "never"]]


def test_a_watcher_sees_who_is_picking_but_no_form():
    desk = Desk().run_script(FIRST_TWICE)
    scene = desk.screen.scene()
    text = shown(desk, Scene(scene.spec, scene.view, scene.names, scene.now))
    assert "Picking a rule…" in text and "On what?" not in text


def test_a_rule_on_every_trigger_can_still_be_read():
    desk = Desk().sit(setup_for("extreme-irish-snap", seats=10))
    scene = desk.screen.scene()
    scene.facts(ExtremeFacts)["added"] = list(zip(TRIGGERS, cycle(EFFECTS)))
    words = shown(desk, scene).replace(",", "").split()
    assert {*TRIGGERS, *(f"{effect}:" for effect in EFFECTS)} <= set(words)


@pytest.mark.parametrize("seats", [2, 4, 6])
def test_every_answer_key_stands_by_its_name_and_under_its_window(seats):
    desk = Desk().sit(setup_for("bishops-rear", seats=seats))
    scene, words = desk.screen.scene(), desk.words
    for seat in range(seats):
        assert all(f"{key} {does}" in words for key, does in scene.key_labels(seat))
    everybodys = "".join(scene.key_for(seat, "greet") for seat in range(seats))
    assert (everybodys in words.replace(" ", "")) == (seats <= 4)


@pytest.mark.parametrize("at_once", [False, True])
@pytest.mark.parametrize("rows", [22, 24])
def test_ten_seats_show_their_answer_keys_over_their_names(rows, at_once):
    desk = Desk((80, rows)).sit(setup_for("bishops-rear", seats=10, auto_flip_ms=1500), at_once=at_once)
    scene, words = desk.screen.scene(), desk.words
    assert words.count("slap Sir Ma'am Rear") == 10
    for seat in range(10):
        assert " ".join(key for key, _ in scene.key_labels(seat)[-4:]) in words


def test_a_wrong_answer_is_marked_only_once_the_card_is_decided():
    desk = Desk().run_script(script("bishops-rear", *plays(2, 2), hands=hands("2S KD 4C")))
    desk.wait(400).move(1, "gesture").move(2, "greet")
    assert "Good morning, Sir" in desk.text and "✗" not in desk.text and "WRONG" not in desk.text
    text = desk.wait(1200).text
    assert all(words in text for words in ("✗ Good morning,", "WRONG", "TOO SLOW", "BLUNDER!"))
    assert layer(desk, HandTower).losers == ((2, "Cy", "dunce"), (0, "Ann", "snail"))


def test_the_winner_types_a_phrase_even_with_the_seats_own_keys_and_it_stays_text():
    desk = Desk().run_script(WINNERS_ROUND).click(" 7 ").press("enter", "left", "enter", *"{0} [b]qw!x")
    assert '"{0} [b]qw!"' in desk.press("backspace", "enter").text
    assert "7 → Rear" in desk.text
    assert "{0} [b]qw!" in desk.move(0, "play").wait(400).move(1, "shout").text
    assert "7: Rear" in desk.text


@pytest.mark.parametrize(
    ("game", "slappable"),
    [("mana-nerviosa", "2H"), ("irish-snap", "9H"), ("extreme-irish-snap", "KH"), ("bishops-rear", "QH")],
)
def test_nothing_but_the_card_tells_that_it_must_be_answered(game, slappable):
    def table(card):
        desk = Desk().run_script(script(game, *plays(2, 3), hands=hands(f"9S {card} 5D")))
        pile = desk.match.engine.table.zones["pile", None]
        pile[-1] = pile[0]
        desk.wait(600).press(lambda stage: stage.table.sync())
        return [list(strip) for strip in desk.strips]

    assert table(slappable) == table("6H")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("size", "seats", "terminal"),
    [((80, 24), "max_players", "plain"), ((160, 46), "min_players", "truecolor")],
    ids=str,
)
def test_a_watcher_can_be_shown_any_moment(game, size, seats, terminal):
    spec = find_game(game)
    setup = setup_for(game, seats=getattr(spec, seats), preset=spec.presets[-1].name, minutes=1, seed=1)
    desk, engine = Desk(size, capabilities=TERMINALS[terminal]).sit(setup), Engine(setup)
    loop = TickLoop(engine, [make_bot(engine, seat, "easy") for seat in range(len(setup.players))])
    names = [name.ljust(16, "x") for name in setup.players]
    for ms in range(0, 100_000, 7100):
        loop.run(ms)
        text = shown(desk, Scene(spec, engine.view(None), names, ms))
        assert "Ann" in text
    assert "GAME OVER" in text


def test_a_slap_without_its_salute_is_explained_with_the_coach_off():
    desk = Desk().sit(setup_for("extreme-irish-snap", "KS 4D 9C/7C 5C 2H")).press("q", 400, "w")
    assert "Ann, that slap did not count. Make the gesture first." in desk.text


def test_the_only_person_may_skip_to_the_end_once_safe():
    desk = Desk().sit(setup_for("irish-snap", "5S/9C 4C 8D/3C 9D 7D"), ["hard"] * 2).press("q", "enter")
    assert not desk.match.engine.table.result
    assert desk.press(3000, "enter").match.engine.table.result
