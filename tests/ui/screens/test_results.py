from dataclasses import replace

import pytest

from cardslap.engine.board import Result
from cardslap.gallery.clock import ManualClock
from cardslap.gallery.deals import setup_for
from cardslap.gallery.state import shows
from cardslap.gallery.states.results import LONG_NAMES, ends, jumps
from cardslap.games import all_games
from cardslap.play.evening.lengths import short_preset
from cardslap.play.evening.series import Series
from cardslap.play.match.seats import Player
from cardslap.ui.inks import ACCENT
from cardslap.ui.input import Key
from cardslap.ui.screens.play.ending import CEREMONY_MS
from cardslap.ui.screens.play.results import ResultsScreen
from cardslap.ui.screens.play.story import Story, hero_of
from cardslap.ui.screens.play.tallies import MOST_SAMPLES, Tallies, tallies_of
from cardslap.ui.widgets.controls import Item
from cardslap.ui.widgets.hero import Hero
from cardslap.ui.widgets.painted import Painted
from tests.support.desk import Desk
from tests.support.saved import duel
from tests.support.scripts import Example

DUEL = setup_for("ratslap", "9S/9H")


def played(setup):
    match = Series(setup, list(map(Player, setup.players)), ManualClock()).match
    tallies_of(match)
    match.start()
    match.play_to_end()
    return match


def after_a_duel(**settings):
    """The results have just opened."""
    return (
        Desk(**settings)
        .run_script(duel("Ann", "Bo", reactions=(300, 303), finished=False))
        .wait(997)
        .wait(2200)
    )


def test_the_ceremony_gives_way_to_the_story_and_then_the_screen_is_idle():
    desk = after_a_duel()
    first = desk.text
    assert "Ann wins!" in first and desk.wait(400).text != first and "Closest race" not in desk.text
    words = desk.press(jumps(2400)).words
    assert all(each in words for each in ("Ann wins!", "1. Ann 2 1 0 300 ms 1", "2. Bo 0 0 0 303 ms 0"))
    assert all(
        each in words for each in ("Closest race", "by 3 ms", "Ann beat Bo", "Biggest pile", "The lead")
    )
    assert desk.clock.next_alarm_in is None


def test_without_motion_the_story_shows_at_once():
    desk = after_a_duel(motion=False)
    assert "Fastest hand" in desk.text
    # The one frame that is still to come invites newcomers.
    assert desk.clock.next_alarm_in == pytest.approx(CEREMONY_MS)
    assert desk.wait(CEREMONY_MS).clock.next_alarm_in is None


def test_mashed_keys_skip_nothing_and_a_deliberate_enter_is_a_rematch():
    desk = after_a_duel()
    for _ in range(6):
        desk.press("w", "space", "enter", "escape", "down", jumps(200))
    desk.press(jumps(300), "p", "space", "escape")
    assert desk.screen.take_key(Key("enter", stamp=desk.clock.now(), repeat=True))
    assert isinstance(desk.screen, ResultsScreen) and "Closest race" not in desk.text
    assert desk.press("enter").series.games == 2


def test_arrows_and_the_mouse_choose():
    assert after_a_duel(motion=False).press(800, "up", "enter").has_quit
    assert after_a_duel(motion=False).click("Rematch").series.games == 2


def test_the_news_follows_and_names_are_not_markup():
    ready = []
    match = played(replace(DUEL, players=("[b]Ann", "[/]")))
    desk = Desk(motion=False).open(ResultsScreen, match, [0, 0], [Item("Again", str)], lambda: "".join(ready))
    ready.append("[/] is ready")
    text = desk.press(lambda stage: stage.app.request_frame()).text
    assert "[/] is ready" in text and "[b]Ann" in text


@pytest.mark.parametrize(
    ("game", "winners", "losers", "headline"),
    [
        ("ratslap", (0,), (1, 2), "Ann wins!"),
        ("buta-no-shippo", (0,), (2,), "Ann wins!"),
        ("palace", (0,), (2,), "Cy loses!"),
        ("palace", (0,), (1, 2), "Ann wins!"),
        ("irish-snap", (0, 2), (1,), "Bo loses!"),
        ("ratslap", (0, 1), (2, 3), "Ann and Bo share the win"),
        ("war", (), (), "A draw"),
    ],
)
def test_who_gets_the_ceremony(game, winners, losers, headline):
    assert hero_of(setup_for(game, seats=4), Result(winners, losers, (), "")).headline == headline


def test_every_game_tells_its_story_with_its_most_players_in_the_smallest_window():
    desk = Desk((80, 22), motion=False)
    for spec in all_games():
        names = LONG_NAMES[: spec.max_players]
        setup = setup_for(spec.id, seats=len(names), seed=1, preset=short_preset(spec))
        match = played(replace(setup, players=names))
        story = Story(match.setup, match.engine.view(None), tallies_of(match).samples)
        text = desk.open(ResultsScreen, match, [0] * len(names), [Item("Again", str)]).text
        shown = [*names, "The lead", "Again", *(each.title for each in story.highlights()[:3])]
        assert story.highlights() and all(words in text for words in shown), text
        desk.press(lambda stage: stage.app.pop_screen())


def test_the_lead_is_the_fewest_cards_where_they_are_shed():
    for game in ("ratslap", "palace"):
        match = played(setup_for(game, seats=3, seed=1))
        river = Story(match.setup, match.engine.view(None), tallies_of(match).samples).river()
        assert river.leaders[-1:] == match.engine.table.result.winners


def test_of_two_hands_in_one_millisecond_the_first_is_the_fastest():
    game = Example("ratslap", "9S/9H").play(0, 1).slap(1).slap(0, after=0).wait()
    setup, view = game.engine.setup, game.engine.view(None)
    closest, fastest, *_ = Story(setup, view, Tallies(setup.spec, view).samples).highlights()
    assert (closest.detail, closest.who[0].text, fastest.who[0].text) == ("under 1 ms", "Bo", "Bo")


def test_a_long_game_is_thinned_out_from_the_deal_to_the_end():
    match = played(setup_for("war", seats=4, seed=1))
    samples = tallies_of(match).samples
    assert len(match.engine.table.events) > MOST_SAMPLES >= len(samples) - 1 > MOST_SAMPLES // 3
    assert samples[0] == (0, (13,) * 4) and samples[-1].ms == match.engine.table.now


def test_the_standings_follow_the_window():
    desk = Desk().press(*ends(DUEL))
    assert "best time" not in desk.text and "best time" in desk.resize(160, 40).text


def test_the_races_can_be_reviewed_from_the_results():
    desk = after_a_duel(motion=False).click("Review")
    assert "Ann was first, by 3 ms" in desk.text
    assert isinstance(desk.press("escape").screen, ResultsScreen)
    assert "Review" not in Desk().press(*ends(setup_for("war", "9S/9H"))).text


@pytest.mark.parametrize(
    ("name", "plain"), [("Ann", ""), ("Bartholomew Jnr.", "wins!"), ("李雷 Wolf", "李雷 Wolf")]
)
def test_small_words_say_only_what_the_large_letters_cannot(name, plain):
    assert Desk().press(shows(Painted, Hero(name, "wins!", ACCENT), *[()] * 2)).words == plain


def test_a_tile_has_its_figure_once():
    words = after_a_duel(size=(120, 40), motion=False).words
    assert "Fastest hand" in words and words.count("300") == 1
