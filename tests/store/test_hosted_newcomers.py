"""A hosted game that somebody joined comes back with them."""

from cardslap.play.match.seats import Player
from cardslap.store.table_keeper import CHECK_MS
from tests.store.test_table_keeper import KeptGroup, left_in_a_game


def test_a_join_that_the_tables_file_missed_still_has_its_seat_and_a_stand_in(home):
    group = left_in_a_game(home, "Ann", "Bo")
    group.clock.advance(CHECK_MS)
    group.keeper.stop()
    seat = group.match.join(Player("Eve", keys=("b", "n")))
    group.match.close()
    back = KeptGroup(home, resumed=True)
    assert (back.warnings, back.match.players[seat].keys) == ([], ("b", "n"))
    assert back.room.hosted.has_stand_in(seat)
    back.close()
