import pytest

from cardslap.engine.errors import LONGEST_QUOTE, UserError, nearest, pick, quote, spelling, unknown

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


@pytest.mark.parametrize("typed", ["SLAPJAK", "slapjack" + " " * LONGEST_QUOTE + "x" * 100])
def test_a_near_miss_is_told_only_the_nearest_choice(typed):
    with pytest.raises(UserError, match=f"game '{typed[:4]}.*'slapjack'") as error:
        pick("game", typed, iter(GAMES))
    assert "snap" not in str(error.value)


def test_a_wild_guess_is_told_every_choice():
    assert "snap, slapjack, irish-snap" in str(unknown("game", "bridge", iter(GAMES)))


def test_a_word_is_told_when_there_is_nothing_to_choose_from():
    with pytest.raises(UserError, match=r"theme 'dark'.*none"):
        pick("theme", "dark", [])


@pytest.mark.parametrize(
    ("typed", "names", "meant"),
    [
        pytest.param("wat", ["war"], "war", id="one slip in three letters"),
        pytest.param("wa", ["war"], "war", id="one letter short"),
        pytest.param("gog", ["go"], "go", id="one letter over"),
        pytest.param("snip", ["Snap"], "Snap", id="a name with a capital"),
        pytest.param("awr", ["war"], "war", id="a swap is one slip"),
        pytest.param("pans", ["snap"], None, id="an anagram is no swap"),
        pytest.param("bar", ["war"], None, id="a wrong first letter is two slips"),
        pytest.param("wor", ["war"], "war", id="a wrong second letter is one"),
        pytest.param("calace", ["palace"], "palace", id="two slips in six letters"),
        pytest.param("spxxd", ["speed"], None, id="two slips in five letters"),
        pytest.param("extreme-irish-sxxx", ["extreme-irish-snap"], "extreme-irish-snap", id="three slips"),
        pytest.param("extreme-irish-xxxx", ["extreme-irish-snap"], None, id="four slips"),
        pytest.param("slapjak", ["slapbacks", "slapjack", "flapjack"], "slapjack", id="the fewest slips"),
        pytest.param("Iri", ["snap", "Irish Snap"], "Irish Snap", id="a start"),
        pytest.param("ir", ["irish-snap"], None, id="too short a start"),
        pytest.param("iri", ["irish-snap", "irish-war"], None, id="the start of two"),
    ],
)
def test_a_name_is_suggested_only_for_a_few_slips_or_a_clear_start(typed, names, meant):
    assert nearest(typed, names) == meant


def test_an_alias_leads_to_its_choice_and_is_suggested_but_not_listed():
    aliases = {"jack-slap": "slapjack"}
    assert pick("game", "Jack Slap", GAMES, aliases) == "slapjack"
    with pytest.raises(UserError, match="'jack-slap'"):
        pick("game", "jack-slop", GAMES, aliases)
    assert "jack-slap" not in str(unknown("game", "bridge", GAMES, aliases))
