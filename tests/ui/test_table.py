"""The table page, by keys."""

import pytest
from cardslap.ui.pages.results import ResultsPage

from cardslap.gallery.deals import setup_for
from cardslap.games import all_games
from cardslap.play.match import Phase
from cardslap.ui.terminal.traits import Traits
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
    assert "PAIR!   Bo 284 ms  ·  Ann +19 ms" in table().press("q", 600, "o", 284, "p", 19, "w").text


def test_nothing_hints_that_a_card_is_slappable():
    def around_the_card(hands):
        canvas = table(hands).press("q", 600, "o").paint()
        return [
            (glyphs[:20], glyphs[58:], pens[:20], pens[58:])
            for glyphs, pens in zip(canvas.glyphs, canvas.pens, strict=True)
        ], str(canvas).splitlines()[18:]

    assert around_the_card(PAIR) == around_the_card(PAIR.replace("9H", "8H"))


def test_pause_hides_the_pile_stops_the_clock_and_goes_on_after_a_countdown():
    desk = table().press("q", 600, "o", 100, "escape", 60_000, "w")
    assert "PAUSED" in desk.text
    assert "♥" not in desk.text
    assert "♥" not in desk.press("escape", 2099).text
    assert "Bo 150 ms" in desk.press(51, "p").text


def test_a_slap_that_was_falling_as_somebody_paused_still_lands():
    assert table().press("q", 600, "o", 300, "escape", 20, "p").match.engine.view(None).facts()["race"][
        "named"
    ] == [1]


def test_too_small_a_window_pauses_and_says_so():
    desk = table().press("q")
    desk.size = (79, 24)
    assert "too small" in desk.text
    assert desk.press("escape").match.phase is Phase.PAUSED


def test_no_stray_key_ends_a_game_or_skips_the_results():
    stray = [*"abcdefghijklmnrstuvxyz1", "space", "tab", "backspace", "delete"]
    desk = table("9S 4D/9H").press(*stray, "enter", "q", 600, "o", 300, "w", 3300, "enter")
    assert isinstance(desk.press(1000, *stray[:-3], "q", "w", "escape").page, ResultsPage)
    assert "Ann wins!" in desk.text


def test_a_rematch_keeps_the_score_and_moves_the_deal_on():
    desk = Desk().sit(setup_for("ratslap", seats=3, preset="quick"))
    dealers, winners = [], []
    for _ in range(3):
        desk.match.play_to_end()
        dealers.append(desk.match.engine.table.dealer)
        winners += desk.match.engine.table.result.winners
        assert desk.series.wins == [winners.count(seat) for seat in range(3)]
        desk.press(3000, "enter")
    assert dealers == [(dealers[0] + game) % 3 for game in range(3)]


def test_an_idle_table_asks_for_no_frame():
    assert table().press("q", 5000).paint().stale_in == float("inf")


def test_without_motion_a_capture_asks_for_no_frames():
    steps = ("q", 600, "o", 300, "w", 1010)
    assert table().press(*steps).paint().stale_in < 100
    assert table(motion=False).press(*steps).paint().stale_in == float("inf")


def test_the_coach_names_a_missed_combination_only_once_it_is_covered():
    desk = table(coach=True).press("q", 600, "o", 600)
    assert "Missed" not in desk.text
    assert "Missed: pair" in desk.press("q").text
    assert "Missed" not in table().press("q", 600, "o", 600, "q").text


def test_the_coach_explains_a_refused_move():
    assert "Bo: There is nothing to slap." in table(coach=True).press("p").text


def test_the_bell_rings_once_for_a_race():
    desk = table(bell=True).press("q", 600, "o", 300)
    desk.match.press(desk.page.link, 0, desk.match.engine.view(0).offers()[-1], desk.clock.now())
    assert [desk.paint().bell, desk.paint().bell] == [True, False]


def test_where_every_key_counts_all_press_at_once_and_a_lost_key_can_be_swapped():
    desk = Desk().sit(setup_for("irish-snap", seats=3), at_once=False).press("w", 10, "p", 800)
    assert "Cy's key did not come" in desk.text
    assert desk.press(800, "m", 800).match.phase is Phase.READY
    desk.press(800, "w", "p", 800, "tab")
    new_key = desk.page.keymap.keys[2][1]
    assert new_key != "m"
    assert desk.press("w", "p", new_key).match.phase is Phase.COUNTDOWN


@pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.id)
def test_every_game_can_be_drawn_in_ascii_with_no_glyph_missing(spec):
    setup = setup_for(spec.id, seats=spec.max_players)
    desk = Desk(traits=Traits(None, utf8=False)).sit(setup, ["easy"] * (spec.max_players - 1), at_once=False)
    glyphs = set(desk.text + desk.press("f1").text)
    desk.press("escape", "enter").match.stand_in(0)
    for _ in range(40):
        desk.clock.advance(1100)
        glyphs |= set(desk.text)
    assert [glyph for glyph in glyphs - {"?"} if desk.shell.look.text([glyph]) == "?"] == []


def test_a_races_bright_title_goes_with_the_next_card():
    desk = table().press("q", 600, "o", 284, "p", 1500)
    assert "PAIR!" in desk.text
    assert "Last race  Bo 284 ms" in desk.press("o").text and "PAIR" not in desk.text


def test_a_grab_shows_the_cards_that_began_it_and_who_got_what():
    desk = Desk().sit(setup_for("ratslap", PAIR, texas=True)).press("q", 600, "o", 284, "p", 50, "w")
    assert all(words in desk.text for words in ("All grabbed", "9♠", "9♥"))
    assert "Grabbed by Bo 1, Ann 1" in desk.wait(1500).text


@pytest.mark.parametrize("spec", [s for s in all_games() if "minutes" in s.resolve()], ids=lambda s: s.id)
def test_the_ready_check_says_what_wins_on_time_and_that_is_so(spec):
    desk = Desk((120, 40)).sit(setup_for(spec.id, seats=min(4, spec.max_players), minutes=1), at_once=False)
    assert f"{spec.best_on_time} wins." in " ".join(row[27:93].strip() for row in desk.text.splitlines())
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
    desk.shell.close()
    assert "cardslap resume" in desk.shell.parting_words
