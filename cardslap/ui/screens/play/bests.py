"""The quickest reactions that the people at a table have had in earlier games."""

from textual.widget import Widget

from cardslap.play.match.handicaps import has_races
from cardslap.play.match.match import Match
from cardslap.store.home import Home


class PersonalBests:
    """`by_seat` is empty until they have been looked up. An SSH guest has no home, and so gets none."""

    def __init__(self, home: Home | None, match: Match) -> None:
        self._found: dict[int, int] = {}
        self._away = match.away
        self._home = home if has_races(match.setup.spec) else None
        self._seats = {player.name: seat for seat, player in enumerate(match.players) if not player.level}

    @property
    def by_seat(self) -> dict[int, int]:
        """A stand-in cannot beat its person's best time."""
        return {seat: ms for seat, ms in self._found.items() if seat not in self._away}

    def look_up(self, screen: Widget) -> None:
        """Is called once the table is on view. The work is a thread's, so that no key waits for it."""
        if self._home and self._seats and self._home.statistics.is_file():
            screen.run_worker(self._load, thread=True)

    def _load(self) -> None:
        from cardslap.store.bests import best_times

        assert self._home
        self._found = {self._seats[name]: ms for name, ms in best_times(self._home, self._seats).items()}
