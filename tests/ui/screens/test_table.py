"""The table page, by keys."""

from dataclasses import replace

import pytest
from rich.text import Text

from cardslap.gallery.deals import NAMES, setup_for
from cardslap.games import all_games
from cardslap.play.evening.series import Series
from cardslap.play.match.handicaps import Handicap
from cardslap.play.match.match import Phase
from cardslap.play.match.seats import Player
from cardslap.ui.input import Key
from cardslap.ui.screens.play.comings import IDLE_MS
from cardslap.ui.screens.play.cues import PRESS_SHOWS_MS
from cardslap.ui.screens.play.help import HelpScreen
from cardslap.ui.screens.play.results import ResultsScreen
from cardslap.ui.screens.play.series import play_series
from cardslap.ui.terminal.capabilities import TerminalCapabilities
from cardslap.ui.terminal.filters import ASCII
from tests.support.desk import Desk

PAIR = "9S 4D 5C 2S/9H 2C 3C 7D"


def table(hands=PAIR, **options):
    return Desk(**options).sit(setup_for("ratslap", hands))


def test_the_ready_check_lights_each_seat_and_then_counts_down():
    desk = Desk().sit(setup_for("ratslap", PAIR), at_once=False)
    assert desk.press("W").text.count("READY") == 1
    assert desk.press("o").match.phase is Phase.COUNTDOWN
    assert desk.press("q", 2100).match.phase is Phase.PLAYING
    assert desk.match.engine.table.played == 0


def test_the_photo_finish_names_the_combination_the_time_and_the_lateness():
    assert (
        "PAIR! Bo slapped first Bo 284 ms ● Ann +19 ms ●"
        in table().press("q", 600, "o", 284, "p", 19, "w").words
    )


def test_nothing_hints_that_a_card_is_slappable():
    def around_the_card(hands):
        """All but the top card's columns and the caption, which names it."""
        strips = table(hands).press("q", 600, "o").strips
        return [
            (strip.crop(0, 35), strip.crop(56)) if y < 19 else strip
            for y, strip in enumerate(strips)
            if y != 19
        ]

    assert around_the_card(PAIR) == around_the_card(PAIR.replace("9H", "8H"))


def test_pause_hides_the_pile_stops_the_clock_and_goes_on_after_a_countdown():
    desk = table().press("q", 600, "o", 100, "escape", 60_000, "w")
    assert "PAUSED" in desk.text
    assert "♥" not in desk.text
    assert "♥" not in desk.press("escape", 2099).text
    assert "Bo 150 ms ●" in desk.press(51, "p").words


def test_a_slap_that_was_falling_as_somebody_paused_still_lands():
    assert table().press("q", 600, "o", 300, "escape", 20, "p").match.engine.view(None).facts()["race"][
        "named"
    ] == [1]


def test_too_small_a_window_pauses_and_says_so():
    desk = table().press("q")
    assert "Paused: the window is too small" in desk.resize(79, 24).text
    assert desk.press("escape").match.phase is Phase.PAUSED


def test_no_stray_key_ends_a_game_or_skips_the_results():
    stray = [*"abcdefghijklmnrstuvxyz1", "space", "tab", "backspace", "delete"]
    desk = table("9S 4D/9H").press(*stray, "enter", "q", 600, "o", 300, "w", 3300, "enter")
    assert isinstance(desk.press(1000, *stray[:-3], "q", "w", "escape").screen, ResultsScreen)
    assert "Ann wins!" in desk.text


def test_a_rematch_keeps_the_score_and_moves_the_deal_on():
    desk = Desk().sit(setup_for("ratslap", seats=3, preset="quick"))
    dealers, winners = [], []
    for _ in range(3):
        desk.match.play_to_end()
        dealers.append(desk.match.engine.table.dealer)
        winners += desk.match.engine.table.result.winners
        assert desk.series.wins == [winners.count(seat) for seat in range(3)]
        desk.press(7000, "enter")
    assert dealers == [(dealers[0] + game) % 3 for game in range(3)]


def test_an_idle_table_asks_for_no_frame_until_it_offers_a_bot_and_none_after():
    desk = table().press("q", 5000)
    assert desk.clock.next_alarm_in == IDLE_MS - 5000
    assert desk.wait(IDLE_MS).clock.next_alarm_in is None


def test_without_motion_a_capture_asks_for_no_frames():
    steps = ("q", 600, "o", 300, "w", 1010)
    assert table().press(*steps).clock.next_alarm_in < 100
    assert table(motion=False).press(*steps).clock.next_alarm_in > IDLE_MS - 100


def test_the_coach_names_a_missed_combination_only_once_it_is_covered():
    desk = table(coach=True).press("q", 600, "o", 600)
    assert "Missed" not in desk.text
    assert "Missed: pair" in desk.press("q").text
    assert "Missed" not in table().press("q", 600, "o", 600, "q").text


def test_the_coach_explains_a_refused_move():
    assert "Bo: There is nothing to slap." in table(coach=True).press("p").text


def test_the_bell_rings_once_for_a_race():
    desk, rung = table(bell=True), []
    desk.app.bell = lambda: rung.append(desk.clock.now())
    desk.press("q", 600, "o", 300, "w", 50, "p", 300)
    assert rung == [pytest.approx(900, abs=1)]


def test_where_every_key_counts_all_press_at_once_and_a_lost_key_can_be_swapped():
    desk = Desk().sit(setup_for("irish-snap", seats=3), at_once=False).press("w", 10, "p", 800)
    assert "Cy's key did not come" in desk.text
    assert desk.press(800, "m", 800).match.phase is Phase.READY
    desk.press(800, "w", "p", 800, "tab")
    new_key = desk.screen.keymap.keys[2][1]
    assert new_key != "m"
    assert desk.press("w", "p", new_key).match.phase is Phase.COUNTDOWN


@pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.id)
def test_every_game_can_be_drawn_in_ascii_with_no_glyph_missing(spec, monkeypatch):
    missing, stand_in = set(), type(ASCII).__missing__
    monkeypatch.setattr(
        type(ASCII), "__missing__", lambda table, code: missing.add(code) or stand_in(table, code)
    )
    setup = setup_for(spec.id, seats=spec.max_players)
    desk = Desk(capabilities=TerminalCapabilities(None, utf8=False)).sit(
        setup, ["easy"] * (spec.max_players - 1), at_once=False
    )
    shown = desk.text + desk.press("f1").text
    desk.press("escape", "enter", 2200).match.stand_in(0)
    for _ in range(30):
        desk.press(lambda stage: stage.clock.advance(1100))
        shown += desk.text
    assert shown.isascii()
    assert [chr(code) for code in missing if code > 127 and stand_in(ASCII, code).strip() == "?"] == []


def test_a_races_bright_title_goes_with_the_next_card():
    desk = table().press("q", 600, "o", 284, "p")
    assert "PAIR!" in desk.text
    assert "Last race  Bo 284 ms" in desk.press(1500, "o").text and "PAIR" not in desk.text


def test_a_grab_shows_the_cards_that_began_it_and_who_got_what():
    desk = Desk().sit(setup_for("ratslap", PAIR, texas=True)).press("q", 600, "o", 284, "p", 50, "w")
    assert all(words in desk.text for words in ("All grabbed", "9♠", "9♥"))
    assert "Grabbed by Bo 1, Ann 1" in desk.wait(1500).text


@pytest.mark.parametrize("spec", [s for s in all_games() if "minutes" in s.resolve()], ids=lambda s: s.id)
def test_the_ready_check_says_what_wins_on_time_and_that_is_so(spec):
    desk = Desk((120, 40)).sit(setup_for(spec.id, seats=min(4, spec.max_players), minutes=1), at_once=False)
    assert f"{spec.best_on_time} wins." in " ".join(
        " ".join(row[32:88] for row in desk.text.splitlines()).split()
    )
    desk.match.start()
    desk.match.play_to_end()
    view, zone = desk.match.engine.view(None), spec.tally[1]
    held = {s: view.count(zone, s) if zone else view.owned(s) for s in range(view.seats)}
    best = (
        max(held.values())
        if spec.best_on_time.startswith("most")
        else min(held[s] for s in held if not (zone and s in view.out))
    )
    assert "Time is up" not in view.result.reason or {held[seat] for seat in view.result.winners} == {best}


def test_quitting_in_a_game_leaves_word_of_resume():
    desk = table().press("q")
    assert "cardslap resume" in desk.press("ctrl+c").app.farewell


def test_the_photo_finish_shows_what_a_handicap_added():
    players = [Player("Ann", handicap=Handicap(120)), Player("Bo")]
    desk = Desk()
    series = Series(setup_for("ratslap", PAIR), players, desk.clock)
    desk.press(lambda stage: play_series(stage.app, series, at_once=True), "q", 600, "o", 284, "w", 140, "p")
    assert "Ann 404 ms (284+120) ● Bo +20 ms ●" in desk.words
    assert "+120ms" in desk.text


def test_ten_hands_all_have_their_times():
    desk = (
        Desk().sit(setup_for("ratslap", "/".join(["9S 2C"] * 10))).move(0, "play").wait(600).move(1, "play")
    )
    for seat in range(10):
        desk.wait(20).move(seat, "slap")
    assert all(f"{name} +{20 * seat} ms" in desk.words for seat, name in enumerate(NAMES) if seat)


def test_a_long_name_gives_way_to_the_tag_and_three_keys_keep_their_words_among_ten():
    setup = setup_for("ratslap", seats=10, forehead=True)
    desk = Desk()
    players = [Player(name.ljust(16, "o"), handicap=Handicap(120)) for name in NAMES]
    series = Series(replace(setup, players=tuple(player.name for player in players)), players, desk.clock)
    text = desk.press(lambda stage: play_series(stage.app, series, at_once=True)).text
    assert [text.count(words) for words in ("… +120ms", " slap", " head")] == [10, 10, 10]


def test_the_keys_in_the_top_row_can_be_clicked():
    desk = table().click("rules")
    assert "How to play" in desk.text and desk.match.phase is Phase.PAUSED
    assert desk.click("back").click("Go on").match.phase is Phase.COUNTDOWN


@pytest.mark.parametrize(
    ("cards", "rule", "marked"),
    [("9S 4D 9H", "sandwich", (0, 2)), ("4D 9S 9H", "sandwich", (0, 1)), ("5S 6D 7H", "sequence", (0, 1, 2))],
)
def test_the_cards_that_made_a_combination_are_marked(cards, rule, marked):
    first, second, third = cards.split()
    desk = Desk().sit(setup_for("ratslap", f"{first} {third} 2C/{second} 2D", **{rule: True}))
    fan = desk.press("q", 600, "o", 600, "q", 200, "w").screen.table.centre.drawings[0]
    assert fan.marked == marked


def test_no_hand_covers_a_rank():
    def ranks(desk):
        return [strip.crop(24, 56).text for strip in desk.strips[7:10]]

    desk = Desk().sit(setup_for("ratslap", "9S 2C/4H 2D/3C/5C")).move(0, "play").wait(600).move(1, "play")
    before = ranks(desk)
    for seat in range(4):
        assert ranks(desk.wait(450).move(seat, "slap")) == before


def test_a_game_plays_in_a_window_of_80x22():
    desk = Desk((80, 22)).sit(setup_for("ratslap", "9S 4D/9H 2C"))
    assert "slapped first" in desk.press("q", 600, "o", 300, "w").words
    assert "cardslap needs 80x22" in desk.resize(80, 21).text


def test_a_held_seat_key_does_not_repeat_its_move():
    desk = Desk().sit(setup_for("ratslap", "AS 2C/4H 5H 7H 8H")).press("q", 600, "o", 600)
    desk.press(lambda stage: stage.app.receive([Key("o", "o", stage.clock.now(), repeat=True)]), 600)
    assert desk.match.engine.table.played == 2


def test_a_question_mark_shows_the_rules():
    desk = Desk().sit(setup_for("ratslap")).press("?")
    assert isinstance(desk.screen, HelpScreen) and desk.match.phase is Phase.PAUSED


@pytest.mark.parametrize("game", [spec.id for spec in all_games() if spec.controls(spec.resolve(), 3)])
def test_a_press_that_does_nothing_shows_at_its_seat_for_a_moment(game):
    desk = Desk(motion=False).sit(setup_for(game))
    # In Animal Snap the seats show only once the animals are picked.
    desk.press(*["w", "p"] * (game == "animal-snap"), 3000)
    desk.match.press = lambda *_: None
    before, seat = desk.text, desk.screen.table.seats[1]
    key = desk.screen.keymap.keys[1][0]
    after = desk.press(key).text
    changed = [
        row
        for row, (old, new) in enumerate(zip(before.splitlines(), after.splitlines(), strict=True))
        if old != new
    ]
    assert len(changed) == 1 and changed[0] in seat.region.line_range
    assert f" {key.upper()}" in after.splitlines()[changed[0]]
    assert desk.wait(PRESS_SHOWS_MS).text == before


def test_the_winner_who_presses_ahead_of_the_pile_sees_the_card_wait():
    desk = (
        Desk(motion=False).sit(setup_for("ratslap", "9S 2C/9H 3C")).press("q", 600, "o", 300, "p", 800, "o")
    )
    assert "card waiting" in desk.text
    assert desk.wait(201).match.engine.table.played == 3


def test_the_ready_check_takes_the_mouse():
    desk = Desk().sit(setup_for("ratslap"), at_once=False)
    assert desk.click("Bo").match.ready == {1}
    assert desk.click("start without waiting").match.phase is Phase.COUNTDOWN


def test_a_card_that_is_turned_just_after_a_layout_is_written_to_the_terminal():
    desk, updates = table(), []
    desk.app._display = lambda screen, update: updates.append(update)

    def lay_out_and_play(stage):
        stage.table._refresh_layout()
        stage.table.take_key(Key("q", "q", stage.clock.now()))
        stage.app.guarded(stage.app._present_and_compose)

    desk.press(lay_out_and_play)
    assert any(
        "1 card in the pile" in Text.from_ansi(update.render_segments(desk.app.console)).plain
        for update in updates
        if update
    )
