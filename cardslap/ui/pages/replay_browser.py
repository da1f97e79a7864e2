"""The saved games, newest first. Typing narrows the list."""

from datetime import datetime

from cardslap.records.reader import read_record
from cardslap.records.reel import Reel
from cardslap.store.index import Entry, game_title
from cardslap.store.resume import resume
from cardslap.ui.canvas import ACCENT, BAD, MUTED, STRONG, TEXT, Span, padded
from cardslap.ui.input import Key
from cardslap.ui.pages.listing import ListingPage
from cardslap.ui.pages.replay import ReplayPage
from cardslap.ui.pages.resume import play_on
from cardslap.ui.parts.prose import clock_time, hints
from cardslap.ui.shell import Shell

LONGEST_SEARCH = 30
WHEN_WIDTH, GAME_WIDTH, RESULT_WIDTH = 18, 20, 17


def _when(entry: Entry) -> str:
    return f"{datetime.fromtimestamp(entry.began):%Y-%m-%d %H:%M}"


def _result(entry: Entry) -> Span:
    if entry.state != "finished":
        return entry.state, BAD if entry.state == "broken" else MUTED
    winners = [seat.name for seat in entry.seats if seat.won]
    losers = [seat.name for seat in entry.seats if seat.lost]
    if len(winners) == 1:
        return f"★ {winners[0]}", STRONG
    if len(losers) == 1:
        return f"{losers[0]} lost", TEXT
    return f"★ {len(winners)} players" if winners else "a draw", TEXT


def _players(entry: Entry) -> str:
    return ", ".join(seat.name for seat in entry.seats) or entry.file


class ReplayBrowserPage(ListingPage):
    title = "Replays"

    def __init__(self, shell: Shell) -> None:
        self._search = ""
        self._found: list[Entry] = []
        self._texts: dict[str, str] = {}
        super().__init__(shell)

    def refresh(self) -> None:
        words = self._search.casefold().split()
        entries = self.index.entries()
        self._found = [entry for entry in entries if all(word in self._text(entry) for word in words)]
        self.nothing = "No saved game matches." if entries else "Every game that you play is saved here."

    def _text(self, entry: Entry) -> str:
        if entry.file not in self._texts:
            parts = (_when(entry), entry.game, game_title(entry.game), _players(entry), entry.state)
            self._texts[entry.file] = " ".join(parts).casefold()
        return self._texts[entry.file]

    def count(self) -> int:
        return len(self._found)

    def subtitle(self) -> str:
        games = f"{self.count():,} {'game' if self.count() == 1 else 'games'}"
        return f"{games} with: {self._search}▏" if self._search else games

    def heading(self, width: int) -> str:
        players = "players".ljust(width - WHEN_WIDTH - GAME_WIDTH - RESULT_WIDTH)
        return f"{'when':{WHEN_WIDTH}}{'game':{GAME_WIDTH}}{players}result"

    def row(self, place: int, width: int) -> list[Span]:
        entry = self._found[place]
        return [
            (_when(entry).ljust(WHEN_WIDTH), MUTED),
            (padded(game_title(entry.game), GAME_WIDTH - 2) + "  ", TEXT),
            (padded(_players(entry), width - WHEN_WIDTH - GAME_WIDTH - RESULT_WIDTH - 2) + "  ", TEXT),
            _result(entry),
        ]

    def about(self) -> list[Span]:
        entry = self._found[self.cursor]
        if entry.problem:
            return [(f"{entry.file}: {entry.problem}", BAD)]
        return [(clock_time(entry.ms), ACCENT), (f"  {_players(entry)}  ", TEXT), (entry.file, MUTED)]

    def key_hints(self) -> list[Span]:
        if not (self._found or self._search):
            return hints(("Esc", "back"))
        escape = ("Esc", "show all" if self._search else "back")
        search = ("Type", "a name, game or date to search")
        more = [("Tab", "play on"), ("Type", "to search")] if self._is_unfinished() else [search]
        return hints(("↑↓", "move"), ("Enter", "watch"), *more, escape)

    def _is_unfinished(self) -> bool:
        return bool(self._found) and self._found[self.cursor].state == "unfinished"

    def _play_on(self) -> None:
        table = resume(self.home, self.home.records / self._found[self.cursor].file, self.shell.clock)
        self.shell.pop()
        play_on(self.shell, table)

    def choose(self) -> None:
        record = read_record(self.home.records / self._found[self.cursor].file)
        self.shell.push(ReplayPage(self.shell, Reel(record)))

    def on_key(self, key: Key) -> None:
        if key.text:
            self.on_paste(key.text)
        elif key.name == "backspace":
            self._look_for(self._search[:-1])
        elif key.name == "tab" and self._is_unfinished():
            self.attempt(self._play_on)
        elif key.name == "escape" and self._search:
            self._look_for("")
        else:
            super().on_key(key)

    def on_paste(self, text: str) -> None:
        self._look_for(self._search + text)

    def _look_for(self, search: str) -> None:
        self._search, self.cursor, self.problem = search.lstrip()[:LONGEST_SEARCH], 0, ""
        self.refresh()
