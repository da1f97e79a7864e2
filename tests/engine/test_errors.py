import pytest

from cardslap.engine.errors import LONGEST_QUOTE, UserError, pick, quote, spelling, unknown

GAMES = ("snap", "slapjack", "irish-snap")


def test_a_sentence_gains_a_capital_and_keeps_those_it_has():
    assert UserError("there is no Ann.").sentence == "There is no Ann."


def test_a_quote_is_short_and_cannot_steer_the_terminal():
    fits = "x" * LONGEST_QUOTE
    assert (quote(fits), quote(fits + "y"), quote(7)) == (f"'{fits}'", f"'{fits}...'", "'7'")
    assert quote("\x1b[2J\n").isprintable()


@pytest.mark.parametrize("typed", ["irish-snap", "Irish Snap", "IRISH_SNAP", " irish  snap "])
def test_a_choice_is_picked_however_it_is_spelled(typed):
    assert spelling(typed) == pick("game", typed, iter(GAMES)) == "irish-snap"


def test_a_choice_comes_back_in_its_own_spelling():
    assert (pick("player", "ann lee", ["Bo", "Ann Lee"]), pick("size", 2, "123")) == ("Ann Lee", "2")


@pytest.mark.parametrize("typed", ["SLAPJAK", "jaxk", "slapjack" + " " * LONGEST_QUOTE + "x" * 100])
def test_a_near_miss_is_told_only_the_nearest_choice(typed):
    with pytest.raises(UserError, match=f"game '{typed[:4]}.*'slapjack'") as error:
        pick("game", typed, iter(GAMES))
    assert "snap" not in str(error.value)


def test_a_wild_guess_is_told_every_choice():
    assert "snap, slapjack, irish-snap" in str(unknown("game", "bridge", iter(GAMES)))


def test_a_word_is_told_when_there_is_nothing_to_choose_from():
    with pytest.raises(UserError, match=r"theme 'dark'.*none"):
        pick("theme", "dark", [])
