import pytest
from cardslap.ui.pages import chooser
from cardslap.ui.pages.chooser import HEADINGS, GameChooserPage
from cardslap.ui.shell import Page

from cardslap.games import all_games, find_game
from cardslap.play import lengths
from tests.support.desk import Desk

FIGURES = {
    "ratslap": {"party": {"2": 304, "4": 303, "5": 302}, "quick": {"2": 185}},
    "slapjack": {"classic": {"2": 600, "4": 1500}, "quick": {"2": 180, "4": 190}},
    "snap": {"classic": {"4": 420}},
}


class Beneath(Page):
    def paint(self, canvas):
        canvas.put(0, 0, "the page beneath")


@pytest.fixture
def figures(monkeypatch):
    monkeypatch.setattr(lengths, "measured", lambda: FIGURES)


def open_chooser(people, size=(80, 24)):
    chosen = []
    desk = Desk(size).open(Beneath)
    return desk.open(
        GameChooserPage, all_games()[0], people, lambda spec, _: chosen.append((spec.id, desk.text.strip()))
    ), chosen


def listed(desk):
    return [row[:25].strip(" ▶") for row in desk.text.splitlines()[2:-1] if row[:25].strip()]


def test_every_game_shows_at_once_under_its_kind():
    expected = [
        title
        for kind, heading in HEADINGS.items()
        for title in (heading, *(spec.title for spec in all_games() if spec.kind == kind))
    ]
    assert listed(open_chooser(2, size=(80, max(24, len(expected) + 3)))[0]) == expected


def test_each_game_shows_its_whole_pitch():
    desk, _ = open_chooser(1)
    for spec in sorted(all_games(), key=lambda spec: list(HEADINGS).index(spec.kind)):
        beside_list = " ".join(row[chooser.LIST_WIDTH + 4 :] for row in desk.text.splitlines())
        assert spec.pitch in " ".join(beside_list.split())
        desk.press("down")


def test_games_with_too_few_seats_go_as_more_play():
    desk, _ = open_chooser(4)
    desk.choose("Animal Snap")
    assert "Bidding War" not in listed(desk)
    assert "Animal Snap" not in listed(desk.press("right"))
    assert "5 playing" in desk.text
    assert "Animal Snap" in listed(desk.click("◀"))


@pytest.mark.parametrize(("people", "words"), [(0, " 1 playing"), (99, " 10 playing")])
def test_the_count_stays_in_range(people, words):
    assert words in open_chooser(people)[0].text


def test_one_person_is_told_that_a_bot_will_join():
    assert "so with 1 more bot" in open_chooser(1)[0].text


def test_enter_closes_the_page_and_then_reports_the_game():
    desk, chosen = open_chooser(2)
    desk.press("down", "enter")
    assert chosen == [("slapjack", "the page beneath")]


def test_escape_chooses_nothing():
    desk, chosen = open_chooser(2)
    assert (desk.press("escape").text.strip(), chosen) == ("the page beneath", [])


def test_one_click_shows_a_game_and_a_second_chooses_it():
    desk, chosen = open_chooser(2)
    assert "2 to 4 players" in desk.click("Animal Snap").text
    assert chosen == []
    desk.click("▶ Animal Snap")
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


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=str)
def test_picture(picture, figures, monkeypatch, size):
    games = [find_game(game) for game in ("ratslap", "slapjack", "snap-slap", "snap", "animal-snap", "war")]
    monkeypatch.setattr(chooser, "all_games", lambda: games)
    assert picture(open_chooser(4, size)[0].press("down"))


def test_no_picture_spills_over_the_list_in_a_tall_narrow_window():
    desk, _ = open_chooser(1, size=(80, 50))
    for _ in all_games():
        assert not any(
            row[chooser.LIST_WIDTH + 2 : chooser.LIST_WIDTH + 5].strip(" ─")
            for row in desk.text.splitlines()[7:30]
        )
        desk.press("down")
