import pytest

from cardslap.engine.inputs import Input
from cardslap.play.match.loop import TickLoop
from tests.support.scripts import Example


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0), (1, 2, 0)])
def test_inputs_that_are_held_for_one_tick_keep_their_order(order):
    table = Example("ratslap", "9S 2C/9H 3C/4D").play(0, 1)
    loop = TickLoop(table.engine)
    for seat in order:
        loop.submit(Input(2300, seat, "slap"))
    loop.run(2300)
    assert [seat for seat, _ in table.facts["race"]["hands"]] == list(order)
