"""People's quickest reactions so far, straight from the index, for a table that is about to play."""

import sqlite3
from collections.abc import Collection
from contextlib import closing, suppress

from cardslap.engine.errors import UserError
from cardslap.play.match.performance import QUICKEST_REACTION_MS
from cardslap.store.home import Home
from cardslap.store.names import Names

_QUICKEST_FIRST = """
    SELECT name, began, MIN(value) AS ms
    FROM seats JOIN games USING (file), json_each('[' || reactions || ']')
    WHERE level IS NULL AND state != 'script' AND value >= ?
    GROUP BY file, seat ORDER BY ms
"""


def best_times(home: Home, names: Collection[str]) -> dict[str, int]:
    """By name, for those who have one. This only reads, and a file that it cannot read gives no times."""
    wanted = {name.casefold(): name for name in names}
    found: dict[str, int] = {}
    with suppress(OSError, sqlite3.Error, UserError, TypeError, AttributeError):
        renames, place = Names(home), f"{home.statistics.absolute().as_uri()}?mode=ro"
        with closing(sqlite3.connect(place, uri=True, timeout=1)) as database:
            for then, began, ms in database.execute(_QUICKEST_FIRST, (QUICKEST_REACTION_MS,)):
                if name := wanted.pop((renames.now(then, began) or "").casefold(), None):
                    found[name] = int(ms)
                if not wanted:
                    break
    return found
