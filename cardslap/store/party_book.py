"""What a party reads from the statistics, and what it adds to them."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from itertools import count

from cardslap.engine.errors import UserError
from cardslap.play.evening.party_scores import Award
from cardslap.store.home import Home
from cardslap.store.index import Index
from cardslap.store.names import Names
from cardslap.store.titles import PartyEnd, save_end

TASTE_MS = 30_000
"""So much of an unfinished game counts as having played it."""
MOST_READ = 20
"""The table waits while records that are not yet in the index are read."""


class PartyBook:
    def __init__(self, home: Home) -> None:
        self._home = home

    def who_has_played(self, game: str) -> set[str]:
        index, read = Index(self._home), count(1)
        index.catch_up(lambda: next(read) < MOST_READ)
        seen = [
            (seat.name, entry.began)
            for entry in index.entries()
            if entry.game == game
            and (entry.state == "finished" or (entry.state == "unfinished" and entry.ms >= TASTE_MS))
            for seat in entry.seats
            if not seat.level
        ]
        # The statistics tell of a damaged file of new names. Here the old names will do.
        with suppress(UserError):
            names = Names(self._home)
            seen = [(names.now(name, began) or "", began) for name, began in seen]
        return {name.casefold() for name, _ in seen}

    def note_end(self, party: str, winners: Sequence[str], awards: Sequence[Award]) -> None:
        by_title = {award.title: award.names for award in awards if award.names}
        save_end(self._home, PartyEnd(party, datetime.now(UTC), list(winners), by_title))
