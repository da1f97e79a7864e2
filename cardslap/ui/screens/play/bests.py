"""The quickest reactions that the people at a table have had in earlier games."""

from textual.widget import Widget

from cardslap.play.match import Match
from cardslap.store.home import Home


class PersonalBests:
    def __init__(self, home: Home | None, match: Match) -> None:
        self.by_seat: dict[int, int] = {}

    def look_up(self, screen: Widget) -> None:
        """Is called once the table is on view."""
