"""This module keeps the order of turns."""

from collections.abc import Callable


class Turns:
    """This tracks whose turn it is, among the seats that are `able` to take one."""

    def __init__(self, seats: int, able: Callable[[int], object]) -> None:
        self._seats = seats
        self._able = able
        self.seat: int | None = None
        self.direction = 1

    def add_seat(self) -> None:
        self._seats += 1

    def after(self, seat: int) -> int | None:
        """Return the next able seat, which is this one again if no other is able."""
        for _ in range(self._seats):
            seat = (seat + self.direction) % self._seats
            if self._able(seat):
                return seat
        return None

    def give(self, seat: int) -> None:
        """Give the turn to this seat or, if it is not able, to the next that is."""
        self.seat = seat if self._able(seat) else self.after(seat)


def others_clockwise(seat: int, seats: int) -> list[int]:
    return [(seat + step) % seats for step in range(1, seats)]
