"""Names in scripts that need joiners and vowel signs."""

import re

import pyte
import pytest

from cardslap.engine.errors import UserError
from cardslap.engine.spec import Setup
from cardslap.games import find_game
from cardslap.records.text import clean_name, typing_limit
from cardslap.ui.terminal.parser import Parser
from cardslap.ui.terminal.widths import pinned
from cardslap.ui.words import Span, width_of
from tests.support.desk import Desk

JOINED = ["علی\u200cرضا", "ශ්\u200dරී", "👩\u200d💻"]


@pytest.mark.parametrize("name", [*JOINED, "लक्ष्मीनारायण शर्मा"])
def test_a_name_can_be_typed_and_is_kept_whole(name):
    assert "".join(key.text for key in Parser().feed(name.encode(), 0)) == name
    assert re.fullmatch(typing_limit(), name)
    assert clean_name(name) == name


@pytest.mark.parametrize("name", [*JOINED, "प्रियंका"])
def test_it_shows_whole_at_the_table(name):
    spec = find_game("ratslap")
    assert name in Desk().sit(Setup(spec, (name, "Bo"), spec.resolve())).text


@pytest.mark.parametrize("name", ["\u200d", "a\u202eb", "a" + "\u0301" * 99, "कि" * 17])
def test_there_are_still_limits(name):
    with pytest.raises(UserError):
        clean_name(name)
    assert not re.fullmatch(typing_limit(), "a" * 17)


def test_a_joiner_cannot_reach_beyond_its_word():
    assert clean_name("Ann\u200d Lee\u200d") == "Ann Lee"


@pytest.mark.parametrize("name", ["सीता", *JOINED[1:]])
def test_what_follows_a_name_stays_in_its_column_however_wide_the_terminal_makes_it(name):
    screen = pyte.Screen(20, 1)
    pyte.Stream(screen).feed(pinned(f"|{name}").replace(name, "x"))
    assert screen.cursor.x == 1 + width_of([Span(name)])
