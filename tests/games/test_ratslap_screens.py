import pytest

from cardslap.store.themes import Themes
from cardslap.ui.look import Traits
from tests.support.desk import Desk
from tests.support.scripts import script, setup_for

TEN_TOPS = "KS 4D 7C 9C 10S 2H 8D 3S 6C 5D"
TEN_HANDS = "/".join(f"{top} 2C 3D 4S 5H" for top in TEN_TOPS.split())
PHOTO_FINISH = script(
    "ratslap",
    *((1000 * (seat + 1), seat, "play") for seat in range(4)),
    (4284, 0, "slap"),
    (4303, 2, "slap"),
    (4424, 3, "slap"),
    hands="3S 2C 2D 2H 3C 3D/4D 5C 6D 7H/9C 5S/9H 6S 7S 8S 2S 4H 4C 8C",
    preset="party",
)


@pytest.mark.parametrize("theme", Themes().names)
def test_gallery(picture, theme):
    assert picture(PHOTO_FINISH, theme=theme)


@pytest.mark.parametrize("size", [(80, 24), (120, 40), (160, 50)], ids=str)
def test_ten_players_in_a_challenge(picture, size):
    moves = [(1000, 0, "play"), (2000, 1, "play"), (2300, 6, "slap"), 2700]
    assert picture(script("ratslap", *moves, hands=TEN_HANDS, preset="party"), size)


def test_ten_hands_in_one_photo_finish(picture):
    slaps = [(2251 + 17 * place * place, (3 + 7 * place) % 10, "slap") for place in range(8)]
    slaps += [(3100, 9, "slap"), (3110, 6, "slap")]
    hands = TEN_HANDS.replace("KS", "4S", 1)
    assert picture(script("ratslap", (1000, 0, "play"), (2000, 1, "play"), *sorted(slaps), hands=hands))


def test_chaos_shows_the_fan_the_bottom_card_and_the_grab(picture):
    plays = [(1000 * (turn + 1), turn % 2, "play") for turn in range(4)]
    hands = "10S 7C 3S 4S/2D JOKER 5S 6S"
    assert picture(script("ratslap", *plays, 4200, hands=hands, preset="chaos", rules={"forehead": True}))


@pytest.mark.parametrize("traits", [Traits(colors=None), Traits(None, utf8=False)], ids=["no-color", "ascii"])
def test_plain_terminals(picture, traits):
    assert picture(Desk(traits=traits).run_script(PHOTO_FINISH))


@pytest.mark.parametrize(
    "steps",
    [("w", "7"), ("enter",), ("enter", 3000, "escape"), ("f1",)],
    ids=["ready-check", "countdown", "pause", "rules"],
)
def test_before_and_between(picture, steps):
    assert picture(Desk().sit(setup_for("ratslap", seats=10, preset="party"), at_once=False).press(*steps))


def test_results(picture):
    desk = Desk().sit(setup_for("ratslap", seats=10, preset="quick", minutes=1), ["easy", "hard"] * 5)
    desk.match.play_to_end()
    assert picture(desk.wait(3000))
