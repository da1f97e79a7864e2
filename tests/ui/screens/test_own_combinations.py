"""Building a table's own combinations, and meeting them on the other screens."""

from fractions import Fraction

import pytest

from cardslap.gallery.deals import setup_for
from cardslap.games import find_game
from cardslap.kit import own
from cardslap.kit.combinations.notation import parse_shape
from cardslap.kit.combinations.terms import TERMS
from cardslap.play.evening.plan import Plan
from cardslap.play.match.match import Phase
from cardslap.store.last_table import load_plan, save_plan
from cardslap.ui.input import Mouse
from cardslap.ui.screens.learn.drill import DrillScreen
from cardslap.ui.screens.party.setup import PartySetupScreen
from cardslap.ui.screens.setup.own.builder import BuilderScreen
from cardslap.ui.screens.setup.own.draft import Step
from cardslap.ui.screens.setup.own.palette import PICKS
from cardslap.ui.screens.setup.screen import SetupScreen
from tests.support.desk import Desk
from tests.support.room import Group

MARKUP = "[red]$x[/] [@click]"
WARNING = "Slapping blind beats"


def plan_with(game="ratslap", preset="classic", **rules):
    plan = Plan.first(find_game(game))
    plan.choose_preset(preset)
    for name, value in rules.items():
        plan.set_rule(name, value)
    return plan


def to_the_list(desk):
    return desk.choose("Rules").press("enter").click("Your own").choose("Build a combination")


def listing(plan, **desk):
    return to_the_list(Desk(**desk).open(SetupScreen, plan))


def builder(plan, **desk):
    return listing(plan, **desk).press("enter")


def clicking(desk, *picks):
    """Each is found before any is clicked, since the page soon repeats their words."""
    places = [desk.press().stage.place_of(pick) for pick in picks]
    for x, y in places:
        desk.press(lambda stage, x=x, y=y: stage.app.receive([Mouse("down", x, y, 1), Mouse("up", x, y, 1)]))
    return desk


def test_the_keyboard_alone_builds_one_and_it_is_dealt_and_remembered(home):
    desk = Desk((80, 22), home=home).open(SetupScreen, plan_with())
    desk.choose("Rules").press("enter", "pagedown", "enter", "down", "left", "left", "left", "enter")
    assert "The Queen of spades." in desk.words and "1 in 52 cards" in desk.words
    desk.press(*["down"] * 7, *"Black widow", "enter")
    assert "Black widow 1 in 52 cards" in desk.words
    assert desk.press("escape", "ctrl+d").match.setup.rules["own"] == "Black widow: QS"
    assert load_plan(home).rules["own"] == "Black widow: QS"


@pytest.mark.parametrize(
    ("keys", "written", "chance", "shown"),
    [
        (["left", *["down"] * 6, "enter", "enter"], "x x", Fraction(1, 17), "1 in 17 cards"),
        (
            ["left", "left", "enter", "left", "enter", "tab", "enter"],
            "K Q either way",
            Fraction(8, 663),
            "1 in 83 cards",
        ),
    ],
)
def test_the_figure_is_the_exact_chance(keys, written, chance, shown):
    plan = plan_with()
    assert own.chance(parse_shape(written), plan.rules) == chance
    desk = builder(plan).press(*keys)
    assert shown in desk.words
    assert shown in desk.click("Keep it").words and plan.rules["own"] == written


@pytest.mark.parametrize(
    ("size", "picks", "written"),
    [
        ((80, 22), ["one higher", "Either way"], "x x+1 either way"),
        ((120, 40), ["same suit", "same suit", "same suit"], "suit suit suit"),
        ((80, 22), ["any card", "any card", "First is", "◀"], "any ... any = 10"),
        ((80, 22), ["anything", "anything", "◀"], "any any = 10"),
        ((200, 50), ["any ♥", "anything", "Joker", "take away", "letter"], "hearts ? letter"),
    ],
)
def test_the_mouse_alone_builds_one(size, picks, written):
    plan = plan_with()
    clicking(builder(plan, size=size), *picks, "Keep it")
    assert plan.rules["own"] == written


def test_typing_jumps_to_a_card_and_backspace_works_from_the_sum():
    plan = plan_with()
    desk = builder(plan).press("q", "enter", *"ks", "enter", "7", "enter").choose("Sum").press("backspace")
    desk.click("such as").press(*"qs7", "backspace", "enter")
    assert plan.rules["own"] == "qs: Q KS"


def test_every_term_of_the_notation_can_be_picked():
    picked = {pick.meaning for row in PICKS for pick in row}
    assert {term for term in TERMS.values() if term.step is None} <= picked
    assert {Step(-1), Step(0), Step(1)} <= picked


@pytest.mark.parametrize(
    ("picks", "reason"),
    [
        ([], "Pick a card first."),
        (["any card"], "would be made by every card"),
        (["Joker"] * 3, "too few such cards in 1 deck"),
        (["any ♥", "First is"], "Pick a card for the top"),
    ],
)
def test_a_senseless_one_is_not_kept(picks, reason):
    plan = plan_with()
    desk = clicking(builder(plan), *picks)
    assert reason in desk.press("ctrl+d").words
    assert isinstance(desk.screen, BuilderScreen) and plan.rules["own"] == ""


def test_a_seventh_card_is_refused_and_escape_keeps_nothing():
    plan = plan_with()
    desk = builder(plan).press(*["enter", "right"] * 6, "enter")
    assert "6 cards at most" in desk.words
    assert "Build a combination" in desk.press("escape").text and plan.rules["own"] == ""


def test_one_is_changed_in_its_place():
    plan = plan_with(own="Ours: 6 9; QS")
    desk = listing(plan).choose("Change").press("enter", "up", "left", "enter", "enter", "ctrl+d")
    assert plan.rules["own"] == "Ours: 6 A; QS" and "A 6, then an Ace." in desk.words


def test_one_that_was_deleted_or_went_with_the_preset_can_be_brought_back():
    plan = plan_with(own="Ours: 6 9; Widow: QS")
    desk = listing(plan).click("Delete")
    assert plan.rules["own"] == "Widow: QS"
    desk.click("Bring back Ours").click("Undo the changes")
    assert plan.rules["own"] == ""
    desk.click("Bring back the 2")
    assert plan.rules["own"] == "Widow: QS; Ours: 6 9"


def test_the_last_of_twenty_can_be_reached_and_no_more_can_be_built():
    plan = plan_with(own="; ".join(f"{rank} {suit}" for rank in "23456" for suit in ("QS", "QH", "QD", "QC")))
    desk = listing(plan, size=(80, 22)).press("enter")
    assert "Delete one first" in desk.words
    desk.press(*["down"] * 20, "right", "enter")
    assert plan.rules["own"].endswith("6 QH; 6 QD")


def test_picture_cards_take_none():
    assert "show no ranks or suits" in builder(plan_with("slapjack", "kids")).words


def test_a_name_stays_text_in_the_set_up():
    plan = plan_with()
    desk = builder(plan).press("enter").click("such as").press(*MARKUP, "enter")
    assert MARKUP in desk.text and plan.rules["own"] == f"{MARKUP}: A"
    assert f"Stop slapping {MARKUP}." in desk.press("down", "right").text
    assert f"Bring back {MARKUP}" in desk.press("enter").text


@pytest.mark.parametrize("game", ["ratslap", "slapjack", "snap-slap", "irish-snap", "extreme-irish-snap"])
def test_the_ready_screen_and_the_help_show_it_under_its_name(game):
    desk = Desk((120, 40)).sit(setup_for(game, own=f"{MARKUP}: 7H 2C"), at_once=False)
    assert MARKUP in "".join(desk.text.splitlines()[1:])
    assert MARKUP in desk.press("f1").words


def test_a_crowded_ready_screen_says_each_thing_once():
    setup = setup_for("ratslap", preset="party", own="Pair: 2; any any = 10; x x+1 either way")
    text = Desk().sit(setup, ["easy"], at_once=False).text
    assert text.count("Take the pile") == 1 and "Our pair" in text and "Two cards make 10" in text
    assert "Press one of your keys" in text


def table(**settings):
    setup = setup_for("ratslap", "7H 4D 9C 3S/2C 8S 5H 3D", own=f"{MARKUP}: 7H 2C")
    return Desk(**settings).sit(setup).press("q", 600, "o", 400)


def test_a_slap_is_called_by_its_name():
    assert f"{MARKUP.upper()}!" in table().press("w").text


def test_the_coach_names_one_that_was_missed():
    assert f"{MARKUP}, 7♥ 2♣" in table(coach=True).press(200, "q", 600).words


def test_the_drill_starts_from_those_of_the_last_table(home):
    save_plan(home, plan_with(own="Widow: QS"))
    desk = Desk(home=home).open(DrillScreen).press("enter")
    assert "Widow" in desk.text


def test_the_drill_tells_of_a_miss_once_with_the_coach_on(home, monkeypatch):
    monkeypatch.setattr("cardslap.ui.screens.learn.drill.fresh_seed", lambda: 1)
    desk = Desk(home=home, coach=True).open(DrillScreen).press("enter")
    while "Missed" not in desk.text:
        desk.wait(1100)
    assert desk.text.count("Missed") == 1


def test_the_leader_of_a_hosted_table_builds_one_for_everybody():
    group = Group()
    ann, bo = group.join("Ann", host=True), group.join("Bo")
    to_the_list(ann).press("enter", "enter").click("such as").press(*MARKUP, "enter", "escape", "ctrl+d")
    assert group.match.setup.rules["own"] == f"{MARKUP}: A" and group.match.phase is Phase.READY
    assert MARKUP in bo.text


def test_a_party_starts_from_those_of_the_last_table_and_takes_more(home):
    save_plan(home, plan_with("slapjack", own="Widow: QS"))
    desk = Desk(home=home).open(PartySetupScreen).click("1 of your own")
    desk.choose("Build a combination").press("enter", "enter", "ctrl+d", "escape")
    assert "2 of your own" in desk.text
    desk.choose("Which").press("enter").choose("Snap Slap").press("enter", "escape", "ctrl+d")
    assert desk.match.setup.rules["own"] == "Widow: QS; A"


def test_a_hosted_party_takes_those_of_the_lobby():
    group = Group(own="Widow: QS")
    ann, _ = group.join("Ann", host=True), group.join("Bo")
    ann.choose("Party").press("enter").choose("Which").press("enter").choose("Slapjack")
    ann.press("enter", "escape", "ctrl+d")
    assert group.room.party.match.setup.rules["own"] == "Widow: QS"


def test_the_warning_comes_and_goes_with_the_rules():
    plan = plan_with(own="red")
    desk = Desk((80, 22)).open(SetupScreen, plan)
    assert WARNING in desk.words
    assert WARNING in to_the_list(desk).words
    assert WARNING not in desk.click("Delete").words
    assert WARNING not in desk.press("escape").words


def test_a_party_is_warned_at_once_and_children_are_not(home):
    save_plan(home, plan_with(own="red"))
    assert WARNING in Desk(home=home).open(PartySetupScreen).words
    assert WARNING not in Desk().open(SetupScreen, plan_with("slapjack", "kids")).words


def test_saved_house_rules_are_edited_under_their_name_and_may_go(home):
    plan = plan_with(preset="party", own="QS")
    desk = Desk(home=home).open(SetupScreen, plan).choose("Rules").press("enter")
    desk.click("Save these rules").press(*"friday", "enter")
    saved = plan.rules
    desk.click("Penalties").choose("Cards to burn").press("left")
    assert "friday, with 1 change" in desk.words
    save_plan(home, plan)
    assert load_plan(home).edits == {"burn"}
    assert "change" not in desk.click("Undo the changes").text.splitlines()[0] and plan.rules == saved
    home.config_file.unlink()
    assert load_plan(home).rules == saved | {"burn": 1}


def test_the_leader_of_a_hosted_table_is_warned():
    assert WARNING in Group(own="red").join("Ann", host=True).words
