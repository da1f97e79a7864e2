"""The menu and the pages that set a table."""

import pytest
from cardslap.ui.pages.key_test import KeyTestPage
from cardslap.ui.pages.menu import MenuPage
from cardslap.ui.pages.rule_editor import RuleEditorPage
from cardslap.ui.pages.setup import SetupPage

from cardslap.games import all_games, find_game
from cardslap.play.plan import Plan
from cardslap.store.settings import load_settings
from tests.support.desk import Desk


@pytest.fixture
def menu(home):
    return Desk(home=home).open(MenuPage)


@pytest.fixture
def setup(menu):
    return menu.press("enter")


def seat(desk, people):
    return desk.choose("People").press(*["right"] * (people - 1))


def test_enter_enter_deals_the_party_preset_for_one_person_and_a_bot(setup):
    match = setup.press("enter").page.match
    assert [player.level for player in match.players] == [None, "medium"]
    assert match.setup.rules == match.setup.spec.resolve("party")


def test_the_last_table_is_remembered(setup, home):
    seat(setup, 3).choose("Bo ").press(*"Zoë", "enter", "enter", "Ж", "space")
    setup.choose("Bots").press("right").choose("Chip").press("right")
    setup.choose("Preset").press("right").choose("Rules").press("enter").choose("flush").press(
        "enter", "escape"
    )
    setup.choose("Handicaps").press("enter").choose("Ann").press("right", "right", "escape", "home", "enter")
    match = Desk(home=home).open(MenuPage).press("enter", "enter").page.match
    assert [(p.name, p.level, p.keys, p.handicap.ms) for p in match.players] == [
        ("Ann", None, (), 50),
        ("Zoë", None, ("ж", "space"), 0),
        ("Cy", None, (), 0),
        ("Chip", "hard", (), 0),
    ]
    assert match.setup.rules == match.setup.spec.resolve("classic", {"flush": True})


def test_a_key_that_clashes_is_refused(setup):
    assert "O is taken: Bo has it." in seat(setup, 2).choose("Ann").press("enter", "O").text
    assert "A is taken" in setup.press("a", "a").text
    assert "works the menus" in setup.press("up").text


def test_a_name_is_text_and_must_be_free(setup):
    assert "Two players are called" in setup.choose("Ann").press(*"chip", "enter").text
    assert "[b]{1}[/]" in setup.press("escape", *"[b]{1}[/]", "enter", "home", "enter").text


def test_the_mouse_works(menu):
    assert "Rules" in menu.click("Play").text
    assert "dwell-ms" not in menu.text
    assert menu.click("Rules").click("sandwich").page.plan.changes == {"sandwich": False}


def test_house_rules_are_saved_and_offered(setup, home):
    setup.choose("Rules").press("enter").choose("flush").press("enter", "escape")
    setup.choose("Save these rules").press("enter", *"party", "enter")
    assert "already has a preset" in setup.text
    wanted = setup.press(*" 2", "enter").page.plan.rules
    later = Desk(home=home, presets=load_settings(home).presets).open(MenuPage).press("enter")
    assert "party-2" in later.choose("Preset").press("left").text
    assert later.page.plan.rules == wanted


def test_a_theme_is_previewed_at_once_and_kept_only_on_enter(menu, home):
    assert menu.choose("Themes").press("enter").choose("paper").shell.look.theme.name == "paper"
    assert menu.press("escape").shell.look.theme.name == "felt"
    menu.press("enter").choose("neon").press("enter")
    assert (menu.shell.look.theme.name, load_settings(home).theme) == ("neon", "neon")


def test_a_broken_theme_does_not_stop_the_game(home):
    home.themes.mkdir(parents=True)
    (home.themes / "mine.toml").write_text("[colors]\ntext = 'blurple'")
    desk = Desk(home=home, theme="mine").open(MenuPage)
    assert "is not a colour" in " ".join(desk.text.split())
    assert desk.shell.look.theme.name == "felt"


def test_the_keyboard_test_names_whose_key_was_dropped(setup):
    seat(setup, 4).choose("Test the keys").press("enter", "w", 3, "p", 5, "x", 700)
    assert isinstance(setup.page, KeyTestPage)
    assert "Nothing came from Cy." in " ".join(setup.text.split())
    assert "Every seat came through." in setup.press(800, "w", "p", "m", "x", 700).text


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=str)
def test_menu(picture, home, size):
    assert picture(Desk(size, home=home).open(MenuPage))


def test_setup(picture, setup):
    assert picture(seat(setup, 8).choose("Bots").press("right", "right").choose("Cy").press(*"Cyrus"))


def test_rule_editor(picture, setup):
    assert picture(setup.choose("Rules").press("enter").choose("tens").press("right"))


def test_save_preset(picture, setup):
    setup.choose("Rules").press("enter", "right", "escape").choose("Save these")
    assert picture(setup.press("enter", *"friday"))


def test_rebind(picture, setup):
    assert picture(seat(setup, 2).choose("Ann").press("enter", "a", "p"))


def test_handicaps(picture, setup):
    seat(setup, 3).choose("Handicaps").press("enter").choose("Ann").press("left")
    assert picture(setup.choose("Bo").press("right", "right"))


def test_key_test(picture, setup):
    assert picture(seat(setup, 10).choose("Test the keys").press("enter", *"58p", 4, *"k/bxfw", 700))


def test_themes(picture, menu):
    assert picture(menu.choose("Themes").press("enter").choose("four-color"))


def test_too_small(picture, home):
    assert picture(Desk((60, 12), home=home).open(MenuPage))


def test_a_digit_sets_how_many_people_there_are(setup):
    assert [player.name for player in setup.choose("People").press("4").page.plan.players] == [
        "Ann", "Bo", "Cy", "Dee",
    ]  # fmt: skip


def test_the_chooser_opens_on_the_current_game_and_its_count_sets_the_table(setup):
    setup.choose("Game").press("enter", "right", "right", "right").choose("Irish Snap").press("enter")
    plan = setup.page.plan
    assert (plan.spec.id, plan.count(bots=False), len(plan.players)) == ("irish-snap", 5, 5)
    assert "▶ Irish Snap" in setup.press("enter").text
    assert len(setup.press("left", "left", "enter").page.plan.players) == 3


def test_the_key_test_takes_more_people_and_counts_only_keys_that_can_be_bound(menu):
    desk = menu.choose("Test the keyboard").press("enter", "right", "right", "tab", "enter", 1000)
    assert "Cy" in desk.text and "at once" not in desk.text


def test_hosting_from_the_menu_opens_no_port_until_asked_to(menu):
    opened = []
    menu.shell.host_game = lambda *where: opened.append(where)
    menu.choose("Host a game").press("enter")
    assert opened == [] and "This opens port 2222" in menu.text
    menu.choose("Guests come").press("right").choose("Port").press("right", "home", "enter")
    assert opened == [("127.0.0.1", 2223)]


@pytest.mark.parametrize("size", [(80, 24), (160, 50)], ids=str)
def test_ready_check(picture, home, size):
    assert picture(Desk(size, home=home).open(MenuPage).press("enter", "down", "4", "home", "enter", "w"))


def test_host_set_up(picture, menu):
    menu.shell.host_game = print
    assert picture(menu.choose("Host a game").press("enter"))


@pytest.mark.parametrize("spec", all_games(), ids=lambda spec: spec.id)
def test_every_row_of_every_games_set_up_opens_and_closes(spec, home):
    desk = Desk(home=home).open(SetupPage, Plan.first(spec))
    page = desk.page
    for place in range(len(page.rows())):
        page.form.cursor = place
        assert desk.press("enter").text.strip()
        desk.shell.pop_to(page)


def test_a_form_with_no_rows_takes_keys():
    desk = Desk().open(RuleEditorPage, Plan.first(find_game("magarac")))
    assert "Rules" in desk.press("down", "right", "enter").text
