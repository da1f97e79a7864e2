"""The menu and the screens that set a table."""

from dataclasses import replace

import pytest

from cardslap.engine.errors import UserError
from cardslap.gallery.state import TERMINALS
from cardslap.games import find_game
from cardslap.play.evening.plan import Plan
from cardslap.store.last_table import load_plan
from cardslap.store.settings import load_settings
from cardslap.ui.input import Key, Mouse, Paste
from cardslap.ui.screens.menu import MenuScreen
from cardslap.ui.screens.setup.rules import GROUP_TITLES, RulesScreen
from cardslap.ui.screens.setup.screen import SetupScreen
from tests.support.desk import Desk


@pytest.fixture
def menu(home):
    return Desk(home=home).open(MenuScreen)


@pytest.fixture
def setup(menu):
    return menu.press("enter")


def players(desk):
    return [(player.name, player.level) for player in desk.app.screens[1].plan.players]


def test_two_enters_in_one_read_deal_the_party_preset_for_one_person_and_a_bot(menu):
    match = menu.press(lambda stage: stage.app.receive([Key("enter"), Key("enter")])).match
    assert [player.level for player in match.players] == [None, "medium"]
    assert match.setup.rules == match.setup.spec.resolve("party")


def test_the_last_table_is_remembered(setup, home):
    setup.press("3").choose("Bo").choose("Cy").press(*"Zoë", "enter").choose("N play").press(
        "enter", "Ж", "space"
    )
    setup.choose("Bots").press("right").choose("Chip").press("tab", "tab", "right")
    setup.choose("Preset").press("right").choose("Rules").press("enter").choose("Flush").press(
        "enter", "escape"
    )
    setup.choose("Handicaps").press("enter").choose("Ann").press("right", "right", "escape", "ctrl+d")
    match = Desk(home=home).open(MenuScreen).press("enter", "enter").match
    assert [(p.name, p.level, p.keys, p.handicap.ms) for p in match.players] == [
        ("Ann", None, ("q", "w"), 50),
        ("Bo", None, ("o", "p"), 0),
        ("Zoë", None, ("ж", "space"), 0),
        ("Chip", "hard", (), 0),
    ]
    assert match.setup.rules == match.setup.spec.resolve("classic", {"flush": True})


def test_the_arrows_move_the_caret_in_a_name(setup):
    setup.choose("Ann").press(*"Alce", "left", "left", "i", "enter")
    assert players(setup) == [("Alice", None), ("Chip", "medium")]


@pytest.mark.parametrize("words", ["Coach", "Players", "Deal", "see or change"])
def test_a_click_elsewhere_keeps_a_typed_name(setup, words):
    setup.choose("Ann").press(*"Zed").click(words)
    assert "Zed" in (
        players(setup)[0][0],
        setup.screen.focused and getattr(setup.screen.focused, "value", ""),
    )
    assert words != "Deal" or setup.match.setup.players[0] == "Zed"


def test_enter_on_a_name_goes_to_the_next_name_and_then_to_deal(setup):
    match = setup.press("2").choose("Ann").press("enter", *"Rob", "enter", "enter").match
    assert [(player.name, player.keys) for player in match.players] == [
        ("Ann", ("q", "w")),
        ("Rob", ("o", "p")),
    ]


def test_escape_keeps_every_edit(setup, home):
    setup.press("3").choose("Preset").press("right").choose("Cy").press(*"Cyd", "escape")
    assert isinstance(setup.screen, MenuScreen)
    plan = load_plan(home)
    assert ([player.name for player in plan.players], plan.preset) == (["Ann", "Bo", "Cyd"], "classic")


@pytest.mark.parametrize("control", ["Ann", "People", "Preset", "Coach", "Rules"])
def test_deal_is_one_key_away_from_every_kind_of_control(home, control):
    assert "press your key" in Desk(home=home).open(SetupScreen).choose(control).press("ctrl+d").text


@pytest.mark.parametrize(
    ("keys", "caption"),
    [
        (["right", "right"], "Party"),
        (["down", "down"], "Reflex drill"),
        (["right", "down", "right", "down"], "Quit"),
        (["enter", "up", "up"], "Preset"),
        (["enter", "left"], "Coach"),
        (["enter", "tab", "down", "down", "down"], "Chip"),
    ],
)
def test_the_arrows_go_to_the_nearest_control_that_way(menu, keys, caption):
    assert menu.press(*keys).screen.focused.caption.startswith(caption)


def test_resume_says_so_when_there_is_nothing_to_resume_and_goes_on_when_there_is(menu):
    assert "There is no unfinished game." in menu.choose("Resume").press("enter").text
    menu.choose("Play").press("enter", "enter", "enter", 2200, "q", 2000, "escape")
    menu.choose("Leave this game").press("enter", "escape").choose("Resume")
    assert "Where you left off" in menu.press("enter").words


def test_a_key_that_clashes_is_refused(setup):
    assert "O is taken: Bo has it." in setup.press("2").choose("Q play").press("enter", "O").text
    assert "A is taken" in setup.press("a", "a").text
    assert "works the menus" in setup.press("tab").text


def test_a_name_is_text_and_a_blank_one_is_refused(setup):
    assert players(setup.choose("Ann").press("space", "enter"))[0] == ("Ann", None)
    setup.press("ctrl+u", "ctrl+k", lambda stage: stage.app.receive([Paste("[b]{1}[/]\x1b")]), "enter")
    assert "[b]{1}[/]" in setup.choose("Handicaps").press("enter").text
    assert "[b]{1}[/]" in setup.press("escape", "ctrl+d").text


def test_the_mouse_clicks_hovers_and_scrolls(menu):
    x, y = menu.press().stage.place_of("Statistics")
    assert "Wins, streaks" in menu.press(lambda stage: stage.app.receive([Mouse("move", x, y)])).text
    assert menu.click("one game").click("see or change").click("Sandwich").screen.plan.changes == {
        "sandwich": False
    }
    assert "Sixty nine" not in menu.text
    menu.press(lambda stage: stage.app.receive([Mouse("wheel-down", 30, 10)] * 18))
    assert "Sixty nine" in menu.text


def test_house_rules_are_saved_and_offered(setup, home):
    setup.choose("Rules").press("enter").choose("Flush").press("enter")
    assert "already has a preset" in setup.choose("Save these rules").press("enter", *"party", "enter").words
    wanted = setup.press("space", "2", "enter").screen.plan.rules
    later = Desk(home=home, presets=load_settings(home).presets).open(MenuScreen).press("enter")
    assert "party-2" in later.choose("Preset").press("left").text
    assert later.screen.plan.rules == wanted


@pytest.mark.parametrize(
    "spec", map(find_game, ["ratslap", "extreme-irish-snap", "palace", "war"]), ids=lambda spec: spec.id
)
def test_every_rule_is_under_its_heading_with_its_whole_description(spec):
    desk = Desk((80, 100)).open(RulesScreen, Plan.first(spec))
    for group in GROUP_TITLES:
        if options := [option for option in spec.options if option.group == group]:
            columns = slice(0, 53 if any(option.example for option in options) else None)
            left, whole = (
                " ".join(" ".join(row[part] for row in desk.text.splitlines()).split())
                for part in (columns, slice(None))
            )
            for option in options if group != "own" else ():
                assert option.label in whole
                assert option.about in (left if option.example else whole)
            desk.press("pagedown")


def test_a_value_that_cannot_go_with_the_other_rules_is_passed_over():
    def check(rules):
        if rules["joker-power"] == "invisible":
            raise UserError("not here.")

    plan = Plan.first(replace(find_game("palace"), check=check))
    Desk().open(RulesScreen, plan).choose("A Joker's power").press("right")
    assert plan.changes == {"joker-power": "reverse"}


def test_the_keyboard_test_names_whose_key_was_dropped(setup):
    setup.press("4").choose("Test the keys").press("enter", "w", 3, "p", 5, "x", 700)
    assert "Nothing came from Cy." in setup.words
    assert "Every seat came through." in setup.press(800, "w", "p", "m", "x", 700).text


def test_a_digit_sets_how_many_people_there_are(setup):
    assert [name for name, _ in players(setup.choose("People").press("4"))] == ["Ann", "Bo", "Cy", "Dee"]
    assert players(setup.press("1")) == [("Ann", None), ("Chip", "medium")]


def test_the_chooser_opens_on_the_current_game_and_its_count_sets_the_table(setup):
    setup.choose("Game").press("enter", "right", "right", "right").choose("Irish Snap").press("enter")
    plan = setup.screen.plan
    assert (plan.spec.id, plan.count(bots=False), len(plan.players)) == ("irish-snap", 5, 5)
    setup.choose("Game").press("enter", "left", "left", "enter")
    assert (plan.spec.id, len(plan.players)) == ("irish-snap", 3)


def test_the_key_test_takes_more_people_and_counts_only_keys_that_can_be_bound(menu):
    desk = menu.choose("Test the keyboard").press("enter", "right", "right", "tab", "enter", 1000)
    assert "Cy" in desk.text and "at once:" not in desk.text


def test_hosting_from_the_menu_opens_no_port_until_asked_to(home):
    desk, opened = Desk(home=home), []
    desk.app.host_game = lambda app, *where: opened.append(where)
    desk.open(MenuScreen).choose("Host a game").press("enter")
    assert opened == [] and "This opens port 2222" in desk.text
    assert "from 1024 to 65535" in desk.choose("2222").press(*"80", "ctrl+d").words and opened == []
    desk.choose("Guests come").press("right").choose("2222").press(*"2223", "ctrl+d")
    assert opened == [("127.0.0.1", 2223)]


@pytest.mark.parametrize("game", ["ratslap", "magarac"])
def test_every_control_of_a_set_up_opens_and_closes(game, home):
    desk = Desk(home=home).open(SetupScreen, Plan.first(find_game(game)))
    screen = desk.screen
    for control in screen.focus_chain:
        assert desk.press(lambda _, control=control: control.focus(), "enter").text.strip()
        desk.press(lambda stage: stage.app.back_to(screen))
    assert desk.screen is screen


def test_a_party_is_planned_from_picked_games_and_leaving_it_comes_to_the_menu(menu):
    menu.choose("Party").press("enter", "3").choose("Which").press("enter")
    menu.choose("War").press("enter").choose("Slapjack").press("enter")
    assert "War, then Slapjack." in menu.words
    assert "War  game 1 of 2" in menu.press("escape", "ctrl+d", "escape").text
    assert menu.match.setup.players == ("Ann", "Bo", "Cy")
    assert isinstance(menu.press("escape").choose("Leave the party").press("enter").screen, MenuScreen)


def test_the_first_click_selects_a_name_and_the_second_places_the_caret(setup):
    setup.click("Ann").press(*"lice").click("lice").press("A", "enter")
    assert players(setup)[0] == ("Alice", None)


def test_typing_a_friends_name_swaps_seats_and_the_handicaps_go_along(setup):
    setup.press("2").choose("Handicaps").press("enter").choose("Ann").press("right", "escape")
    ann, bo = setup.screen.plan.players
    setup.choose("Ann").press(*"Bo", "enter")
    assert ann.handicap != bo.handicap
    assert setup.screen.plan.players == [replace(bo, keys=ann.keys), replace(ann, keys=bo.keys)]
    assert players(setup.press(*"Zed", "enter")) == [("Bo", None), ("Zed", None)]


def test_a_bot_gives_up_its_name(setup):
    assert players(setup.choose("Ann").press(*"Chip", "enter")) == [("Chip", None), ("Dot", "medium")]


def test_ten_seats_show_their_keys_in_the_lowest_window(setup):
    assert setup.resize(80, 22).press("9").choose("People").press("right").text.count("person") == 10


def test_a_notice_covers_nothing_of_the_menu_and_has_no_backticks(menu):
    before = menu.text.splitlines()
    after = menu.press(lambda stage: stage.app.notify("Try `cardslap resume`. " * 5)).text.splitlines()
    assert after[2:] == before[2:] and 'Try "cardslap resume".' in after[0]


def test_the_hint_grows_to_hold_a_long_error(menu):
    before, problem = menu.text, "This went wrong. " * 12 + "So do that."
    assert problem in menu.press(lambda stage: stage.app.screen.attempt(lambda: refuse(problem))).words
    assert menu.press("x").text == before


def refuse(problem):
    raise UserError(problem)


def test_arrow_keys_are_named_in_ascii(home):
    desk = Desk(home=home, capabilities=TERMINALS["ascii"]).open(MenuScreen)
    assert "Arrows move" in desk.text and "Up/Down move" in desk.press("enter").text


@pytest.mark.parametrize("terminal", ["16", "256", "truecolor"])
def test_the_terminals_own_black_is_never_bold(home, terminal):
    desk = Desk(home=home, capabilities=TERMINALS[terminal], theme="ansi").open(MenuScreen)
    (style,) = (style for strip in desk.strips for text, style, _ in strip if "one game, now" in text)
    assert style.color.number == 0 and not style.bold
    (style,) = (style for strip in desk.press("enter").strips for text, style, _ in strip if "Pair!" in text)
    assert style.color.number == 0 and not style.bold
