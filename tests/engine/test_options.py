import pytest

from cardslap.games import find_game
from cardslap.games.ratslap.options import TEXAS
from cardslap.kit.pace import DWELL

SLAPJACK = find_game("slapjack").resolve(changes={"dwell-ms": "700"})


def test_an_option_is_read_by_its_declaration_or_its_name():
    assert (SLAPJACK[DWELL], SLAPJACK["dwell-ms"], SLAPJACK.or_off(DWELL)) == (700, 700, 700)
    assert (SLAPJACK.on("same-hand"), SLAPJACK.on("forehead")) == (True, False)


@pytest.mark.parametrize("read", [SLAPJACK.on, SLAPJACK.__getitem__])
@pytest.mark.parametrize("name", ["forhead", "texas"])
def test_reading_an_undeclared_option_raises(read, name):
    with pytest.raises(KeyError, match=f"no option '{name}'"):
        read(name)


def test_shared_code_can_ask_for_an_option_that_a_game_lacks():
    assert SLAPJACK.or_off(TEXAS) is False
    assert find_game("war").resolve().or_off(DWELL) == 0
    with pytest.raises(KeyError):
        SLAPJACK[TEXAS]
