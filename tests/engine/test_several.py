import pytest

from cardslap.engine.errors import UserError
from cardslap.engine.several import Several

RANKS = Several("ranks", "2", "", choices=("none", "red-3", "2", "10", "J"))


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        *((typed, "2,10,J") for typed in ("2,10,J", "j, 10, 2", "2 10 j", "2+J+10+2", [10, "j", 2])),
        (10, "10"),
        ("Red 3", "red-3"),
        ("2, red_3", "red-3,2"),
        ("NONE", "none"),
        ([], "none"),
    ],
)
def test_every_spelling_gives_one_value(typed, value):
    assert RANKS.parse(typed) == value


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("2,X", "'X'"),
        ("none,2", "none alone"),
        (" , ", "takes none, or any of"),
        (True, "True"),
        ([{}], "{}"),
    ],
)
def test_a_mistake_is_named(typed, why):
    with pytest.raises(UserError, match=why):
        RANKS.parse(typed)


def test_ticking_and_unticking():
    assert [RANKS.toggled(*each) for each in (("J", "2"), ("2", "2"), ("none", "J"))] == ["2,J", "none", "J"]
