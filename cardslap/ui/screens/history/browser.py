"""The saved games, newest first. Typing narrows the list."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.containers import Container, Horizontal, HorizontalGroup, Vertical
from textual.widget import Widget
from textual.widgets import Input, Label

from cardslap.games import GAME_IDS, find_game
from cardslap.play.match.performance import best_time
from cardslap.records.reader import read_record
from cardslap.records.replay import Replay
from cardslap.store.index import IndexedGame, IndexedSeat, game_title
from cardslap.ui.inks import ACCENT, BAD, GOOD, seat_ink
from cardslap.ui.input import Key
from cardslap.ui.screens.history.listing import ListingScreen
from cardslap.ui.widgets.briefing import Cards
from cardslap.ui.widgets.controls import Text
from cardslap.ui.widgets.long_table import Column, LongTable
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.words import Span, Words, clock_time, joined, ordinal, quiet, strong

LONGEST_SEARCH = 30
_EDITING_KEYS = ("backspace", "delete", "left", "right")
_LIST_KEYS = ("up", "down", "pageup", "pagedown", "home", "end")


class ReplaysScreen(ListingScreen[IndexedGame], inherit_bindings=False):
    TITLE = "Replays"
    CSS_PATH = "listing.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(0, -1)", "move", key_display="↑↓"),
        Binding("enter", "choose", "watch", priority=True),
        Binding("tab", "play_on", "play on"),
        Binding("escape", "show_all", "show all"),
        Binding("escape", "back", "back"),
    ]

    def __init__(self) -> None:
        self._search = Input(
            placeholder="Type a name, a game or a date",
            max_length=LONGEST_SEARCH,
            select_on_focus=False,
            compact=True,
        )
        self._search.cursor_blink = False
        self._picture = Painted()
        self._texts: dict[str, str] = {}
        super().__init__(LongTable(_columns, _row))
        self._offered = self._offers()

    def body(self) -> Iterable[Widget]:
        yield HorizontalGroup(Label("Search"), self._search, id="search")
        about = Text(lambda: _details(self.table.chosen) if self.table.chosen else ())
        yield Horizontal(self.frame, Vertical(Container(self._picture), about, id="details", classes="panel"))

    def reload(self) -> None:
        """The cursor stays on its game."""
        found, chosen = self._found(), self.table.chosen
        self.table.show(found, found.index(chosen) if chosen and self.table.place else 0)

    def _found(self) -> list[IndexedGame]:
        words, entries = self._search.value.casefold().split(), self.index.entries()
        for word in words:
            entries = [entry for entry in entries if word in self._text(entry)]
        return entries

    def _text(self, entry: IndexedGame) -> str:
        if entry.file not in self._texts:
            names = ", ".join(seat.name for seat in entry.seats) or entry.file
            parts = (_when(entry), entry.game, game_title(entry.game), names, entry.state)
            self._texts[entry.file] = " ".join(parts).casefold()
        return self._texts[entry.file]

    def nothing(self) -> str:
        return "No saved game matches." if self.index.entries() else "Every game that you play is saved here."

    def tally(self) -> str:
        count, search = len(self.table.items), self._search.value.strip()
        games = f"{count:,} {'game' if count == 1 else 'games'}"
        return f"{games} with: {search}" if search else games

    def remark(self, entry: IndexedGame) -> Words:
        if entry.problem:
            return (Span(f"{entry.file}: {entry.problem}", BAD),)
        return strong(f"{clock_time(entry.ms)}  ", ACCENT), *_players(entry), quiet(f"  {entry.file}")

    def sync(self) -> None:
        super().sync()
        entry = self.table.chosen
        self._picture.show(
            Cards.parse(find_game(entry.game).picture) if entry and entry.game in GAME_IDS else None
        )
        if self._offers() != self._offered:
            self._offered = self._offers()
            self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self._offers().get(action, True)

    def _offers(self) -> dict[str, bool]:
        entry, searching = self.table.chosen, bool(self._search.value)
        return {
            "choose": entry is not None,
            "play_on": entry is not None and entry.state == "unfinished",
            "show_all": searching,
            "back": not searching,
        }

    def take_key(self, key: Key) -> bool:
        """Wherever the focus is, typing goes to the search and the arrows go to the list."""
        if key.text or key.name in _EDITING_KEYS:
            self.set_focus(self._search)
        elif key.name in _LIST_KEYS:
            self.set_focus(self.table)
        return super().take_key(key)

    def on_paste(self, event: events.Paste) -> None:
        self.set_focus(self._search)
        self._search.insert_text_at_cursor(event.text[: LONGEST_SEARCH - len(self._search.value)])

    def on_input_changed(self) -> None:
        self.table.show(self._found())
        self.app.request_frame()

    def action_show_all(self) -> None:
        self._search.clear()
        self.set_focus(self.table)

    def choose(self, entry: IndexedGame) -> None:
        from cardslap.ui.screens.history.replay import ReplayScreen

        self.app.push_screen(ReplayScreen(Replay(read_record(self.home.records / entry.file))))

    def action_play_on(self) -> None:
        if entry := self.table.chosen:
            self.attempt(lambda: self._play_on(entry))

    def _play_on(self, entry: IndexedGame) -> None:
        from cardslap.store.resume import resume
        from cardslap.ui.screens.resume import play_on

        path = self.home.records / entry.file
        table = resume(self.home, path, self.app.clock)
        self.app.pop_screen()
        play_on(self.app, table, record=path)


def _columns(width: int) -> Sequence[Column]:
    wide = width >= 100
    columns = Column("when", 16), Column("game", 18), Column("players"), Column("result", 18 if wide else 12)
    return (*columns, Column("length", 6, right=True)) if wide else columns


def _row(entry: IndexedGame) -> Sequence[Words]:
    length = clock_time(entry.ms) if entry.seats else ""
    return (
        (quiet(_when(entry)),),
        (Span(game_title(entry.game)),),
        _players(entry),
        (_result(entry),),
        (quiet(length),),
    )


def _when(entry: IndexedGame) -> str:
    return datetime.fromtimestamp(entry.began).isoformat(" ", "minutes")


def _players(entry: IndexedGame) -> Words:
    names = [(Span(seat.name, seat_ink(place)),) for place, seat in enumerate(entry.seats)]
    return joined(names, quiet(", ")) or (Span(entry.file),)


def _result(entry: IndexedGame) -> Span:
    if entry.state != "finished":
        return Span(entry.state, BAD) if entry.state == "broken" else quiet(entry.state)
    winners = [seat.name for seat in entry.seats if seat.won]
    losers = [seat.name for seat in entry.seats if seat.lost]
    if len(winners) == 1:
        return strong(f"★ {winners[0]}")
    if len(losers) == 1:
        return Span(f"{losers[0]} lost")
    return Span(f"★ {len(winners)} players" if winners else "a draw")


def _details(entry: IndexedGame) -> Words:
    """The game's card, which a wide window has beside the list."""
    if entry.problem:
        return strong("This file cannot be read.\n", BAD), Span(entry.problem)
    about = [clock_time(entry.ms), *["in a party"] * entry.party, entry.state]
    words = [strong(game_title(entry.game), ACCENT), quiet(f"\n{_when(entry)}\n{' · '.join(about)}\n")]
    for number, seat in sorted(enumerate(entry.seats), key=lambda each: each[1].place or 0):
        words += [
            Span(f"\n{ordinal(seat.place):<5}" if seat.place else "\n     "),
            strong(seat.name, seat_ink(number)),
            quiet(f"  {seat.level} bot" * bool(seat.level)),
            strong("  ★" * seat.won, GOOD),
            quiet(_reflexes(seat) if len(entry.seats) <= 6 else ""),
        ]
    return tuple(words)


def _reflexes(seat: IndexedSeat) -> str:
    best = best_time([int(ms) for ms in seat.reactions.split(",") if ms])
    return f"\n     {seat.races_won} won, best {best} ms" if best else ""
