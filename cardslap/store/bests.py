"""People's quickest reactions so far, for a table that is about to play."""

from collections.abc import Collection
from copy import copy
from itertools import count

from cardslap.engine.errors import UserError
from cardslap.play.match.performance import QUICKEST_REACTION_MS
from cardslap.store.home import Home
from cardslap.store.index import Index
from cardslap.store.stats import Statistics

MOST_READ = 100
"""No more records than this are added to the index while a table is open."""


def best_times(home: Home, names: Collection[str]) -> dict[str, int]:
    """Gives the best time of each name that has one. It runs on a thread, and so never warns.

    While the index is incomplete there are no times, since a slower one would pass for a record.
    """
    quiet, read = copy(home), count(1)
    quiet.warn = lambda message: None
    index = Index(quiet)
    index.catch_up(lambda: next(read) < MOST_READ)
    try:
        people = [] if index.waiting else Statistics(quiet, index).add_up().people
    except UserError:
        return {}
    wanted = {name.casefold(): name for name in names}
    bests = {name: each.best_ms for each in people if (name := wanted.get(each.name.casefold()))}
    return {name: ms for name, ms in bests.items() if ms and ms >= QUICKEST_REACTION_MS}
