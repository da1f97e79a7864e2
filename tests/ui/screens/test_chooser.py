import pytest

from cardslap.games import all_games, find_game
from cardslap.play.evening import lengths
from cardslap.ui.input import Mouse
from cardslap.ui.screens.menu import MenuScreen
from cardslap.ui.screens.setup.chooser import HEADINGS, ChooserScreen
from tests.support.desk import Desk

FIGURES = {
    "ratslap": {"party": {"2": 304, "4": 303, "5": 302}, "quick": {"2": 185}},
    "slapjack": {"classic": {"2": 600, "4": 1500}, "quick": {"2": 180, "4": 190}},
    "snap": {"classic": {"4": 420}},
}


@pytest.fixture
def figures(monkeypatch):
    monkeypatch.setattr(lengths, "measured", lambda: FIGURES)


def open_chooser(people, size=(80, 24)):
    """What is chosen is noted with the screen that is on top by then."""
    desk, chosen = Desk(size).open(MenuScreen), []
    return desk.open(
        ChooserScreen,
        all_games()[0],
        people,
        lambda spec, *_: chosen.append((spec.id, type(desk.app.screen))),
    ), chosen


def listed(desk):
    return [row[:24].strip() for row in desk.text.splitlines()[1:-1] if row[:24].strip()]


def test_every_game_shows_at_once_under_its_kind():
    expected = [
        title
        for kind, heading in HEADINGS.items()
        for title in (heading, *(spec.title for spec in all_games() if spec.kind == kind))
    ]
    expected += ["Children", "Slapjack", "Snap Slap", "Snap", "Animal Snap", "War"]
    assert listed(open_chooser(2, size=(80, max(24, len(expected) + 3)))[0]) == expected


def test_each_game_shows_its_whole_pitch():
    desk, _ = open_chooser(1)
    for spec in sorted(all_games(), key=lambda spec: list(HEADINGS).index(spec.kind)):
        beside_list = " ".join(row[36:77] for row in desk.text.splitlines())
        assert spec.pitch in " ".join(beside_list.split())
        desk.press("down")


def test_games_with_too_few_seats_go_as_more_play():
    desk, _ = open_chooser(4)
    desk.choose("Animal Snap")
    assert "Bidding War" not in listed(desk)
    assert "Animal Snap" not in listed(desk.press("right"))
    assert "Playing ◀ 5 ▶" in desk.words
    assert "Animal Snap" in listed(desk.click("◀"))


@pytest.mark.parametrize(("people", "words"), [(0, "◀ 1 ▶"), (99, "◀ 10 ▶")])
def test_the_count_stays_in_range(people, words):
    assert words in open_chooser(people)[0].words


def test_one_person_is_told_that_a_bot_will_join():
    assert "so with 1 more bot" in open_chooser(1)[0].text


def test_enter_closes_the_screen_and_then_reports_the_game():
    desk, chosen = open_chooser(2)
    desk.press("down", "enter")
    assert chosen == [("slapjack", MenuScreen)]


def test_escape_chooses_nothing():
    desk, chosen = open_chooser(2)
    assert (type(desk.press("escape").screen), chosen) == (MenuScreen, [])


def test_the_mouse_shows_a_game_and_a_click_chooses_it():
    desk, chosen = open_chooser(2)
    x, y = desk.stage.place_of("Animal Snap")
    assert "2 to 4 players" in desk.press(lambda stage: stage.app.receive([Mouse("move", x, y)])).text
    assert chosen == []
    desk.click("Animal Snap")
    assert [game for game, _ in chosen] == ["animal-snap"]


@pytest.mark.parametrize(
    ("game", "seats", "preset"),
    [
        ("slapjack", 2, "classic"),
        ("slapjack", 4, "quick"),
        ("slapjack", 3, "classic"),
        ("ratslap", 4, "party"),
    ],
)
def test_quick_is_offered_first_over_ten_minutes(figures, game, seats, preset):
    assert lengths.first_offer(find_game(game), seats) == preset


def test_a_game_that_was_not_measured_shows_no_length(figures):
    desk, _ = open_chooser(4)
    assert "About 5 minutes" in desk.text
    assert "About" not in desk.choose("Animal Snap").text


def test_the_measured_lengths_name_real_games_presets_and_seats():
    assert lengths.measured()
    for game, presets in lengths.measured().items():
        spec = find_game(game)
        for preset, by_seats in presets.items():
            assert spec.preset(preset).name == preset
            assert list(map(int, by_seats)) == list(range(spec.min_players, spec.max_players + 1))
