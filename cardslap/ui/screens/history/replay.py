"""Watching a record on its game's own table."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical

from cardslap.engine.view import View
from cardslap.play.match.seats import Player
from cardslap.play.playhead import Playhead
from cardslap.records.replay import Replay
from cardslap.ui.inks import ACCENT
from cardslap.ui.input import Key
from cardslap.ui.scene import Scene
from cardslap.ui.screens.history import replay_notes as notes
from cardslap.ui.screens.history.replay_bar import ReplayHint, ReplayProgress, Seek, Status
from cardslap.ui.screens.play.holder import TableHolder
from cardslap.ui.tables import make_table
from cardslap.ui.widgets.felt import Felt
from cardslap.ui.widgets.footer import KeyFooter
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.words import Span, badge, clock_time, content, quiet, strong

SKIP_MS = 10_000
TABLE_ROWS = 24
FOOT_ROWS = 2
NOTE_MARGIN = 4
"""The columns of a note's border and padding."""


class ReplayScreen(TableHolder):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "key('space')", "play/pause"),
        Binding("right", "key('right')", "step", key_display="←→"),
        Binding("down", "race", "race", key_display="↑↓"),
        Binding("h", "hands", "hands"),
        Binding("plus", "key('+')", "speed", key_display="-+"),
        Binding("f1", "key('f1')", "keys", key_display="?"),
        Binding("escape", "key('escape')", "back"),
    ]
    """These fill the footer and take its clicks. Keys come to `take_key`, which can tell a held one."""

    def __init__(self, replay: Replay) -> None:
        super().__init__(make_table(replay.record.setup))
        self.css_path.append(Path(__file__).with_suffix(".tcss"))
        self._replay = replay
        self._head = head = Playhead(replay, self.app.clock)
        self._moves: dict[str, Callable[[], None]] = {
            "space": head.toggle,
            "enter": head.toggle,
            "left": partial(head.step, -1),
            "right": partial(head.step, 1),
            "up": partial(head.jump_race, -1),
            "down": partial(head.jump_race, 1),
            "-": partial(head.change_speed, -1),
            "+": partial(head.change_speed, 1),
            "=": partial(head.change_speed, 1),
            "pageup": partial(head.skip, -SKIP_MS),
            "pagedown": partial(head.skip, SKIP_MS),
            "home": partial(head.go_to, 0),
            "end": partial(head.go_to, replay.last_step),
        }
        self._has_hands = bool(notes.hand_zones(replay))
        self._shows_keys = self._shows_hands = False
        self._damaged_step: int | None = None
        self._race_marks = tuple(self._share(race.step) for race in replay.races)
        self._progress, self._note = Painted(id="progress"), Painted()
        self._note_frame = Vertical(self._note, id="note")
        self._note_shown: notes.Note | None = None

    def compose(self) -> ComposeResult:
        yield self.top_bar
        yield self.table
        yield self._progress
        yield KeyFooter()
        yield self._note_frame

    def on_mount(self) -> None:
        self.sync()
        # Time runs from the first frame, however long the terminal took to open.
        self.call_after_refresh(self._begin)

    def players(self) -> Sequence[Player]:
        roster = self._replay.roster
        return [
            Player(name, colour=roster.colours.get(seat)) for seat, name in enumerate(roster.setup.players)
        ]

    def _begin(self) -> None:
        if not (self._head.playing or self._replay.step or self._head.race):
            self._head.toggle()
        self.app.request_frame()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {"race": bool(self._replay.races), "hands": self._has_hands}.get(action, True)

    def action_key(self, name: str) -> None:
        self.take_key(Key(name))
        self.app.request_frame()

    def action_race(self) -> None:
        self.action_key("down")

    def action_hands(self) -> None:
        self.action_key("h")

    def take_key(self, key: Key) -> bool:
        self._head.catch_up()
        name = key.name.lower()
        if key.repeat and name in ("space", "enter", "h"):
            return True
        showed_keys, self._shows_keys = self._shows_keys, name in ("f1", "?") and not self._shows_keys
        if name in self._moves:
            self._moves[name]()
        elif name == "h":
            self._shows_hands = self._has_hands and not self._shows_hands
        elif name == "escape" and not showed_keys:
            self.app.back()
        return True

    def on_painted_clicked(self, event: Painted.Clicked) -> None:
        if isinstance(event.meaning, ReplayHint):
            self.action_key(event.meaning.key)
        elif isinstance(event.meaning, Seek):
            self._head.catch_up()
            self._head.go_to(self._replay.step_at(event.meaning.share * self._replay.watched_ms[-1]))
            self.app.request_frame()

    def sync(self) -> None:
        head, replay = self._head, self._replay
        head.catch_up()
        head.playing &= not self.app.is_too_small
        roomy = self.app.size.height >= TABLE_ROWS + FOOT_ROWS
        self.set_class(roomy, "-roomy")
        self.fit_table(replay.roster.setup, self.app.request_frame)
        stale_in, summaries = self._show_table()
        self.top_bar.show(self._status(roomy, summaries))
        self._progress.show(ReplayProgress(self._share(replay.step), self._race_marks))
        to_next_second = 1000 - head.now % 1000
        self.redraw_in(min(stale_in, head.next_step_in, to_next_second) / head.speed if head.playing else inf)

    def _share(self, step: int) -> float:
        return self._replay.watched_ms[step] / max(1, self._replay.watched_ms[-1])

    def _show_table(self) -> tuple[float, tuple[str, ...]]:
        """Returns when the table must be drawn again, and its words for the top row.

        Facts come from a file that anybody can edit, and each table trusts its own game's. So a fault while
        presenting is the record's, and so is one while painting, which may come as late as the next layout.
        """
        replay, width = self._replay, self.app.size.width - NOTE_MARGIN
        widgets = self.table.walk_children(Painted)
        for widget in widgets:
            widget.if_faulty = self._mark_damaged
        if self._damaged_step != replay.step:
            try:
                scene = self._scene()
                self.table.present(scene)
                summaries = tuple(map(str, self.table.summaries(scene)))
                self._show_note(self._wanted_note(width))
            except Exception:
                self._damaged_step = replay.step
            else:
                self._damaged_step = None
                return max(1, scene.stale_in), summaries
        self._head.playing = False
        for widget in widgets:
            if not isinstance(widget, Felt):
                widget.show()
        self._show_note(
            notes.keys_note(self.app.look) if self._shows_keys else notes.damage_note(replay, width)
        )
        return inf, ()

    def _mark_damaged(self) -> None:
        if self._damaged_step != self._replay.step:
            self._damaged_step, self._head.playing = self._replay.step, False
            self.app.request_frame()

    def _scene(self) -> Scene:
        (setup, levels, _), head = self._replay.roster, self._head
        return Scene(
            setup.spec,
            View(self._replay.board, None),
            setup.players,
            head.now,
            motion=self.session.settings.motion and head.playing,
            tags=[level or "" for level in levels],
            bots=[seat for seat, level in enumerate(levels) if level],
        )

    def _wanted_note(self, width: int) -> notes.Note | None:
        if self._shows_keys:
            return notes.keys_note(self.app.look)
        if self._head.race:
            spare_rows = max(0, self.app.size.height - TABLE_ROWS) // 3
            return notes.race_note(self._replay, self._head.race, width, spare_rows)
        if self._shows_hands:
            return notes.hands_note(self._replay, width)
        return None if self._head.playing else notes.refusal_note(self._replay, width)

    def _show_note(self, note: notes.Note | None) -> None:
        if note == self._note_shown:
            return
        self._note_shown, frame = note, self._note_frame
        frame.display = note is not None
        if note:
            frame.border_title = content(*note.title)
            frame.border_subtitle = content(*note.legend).rstrip()
            frame.styles.height = note.rows + 2
            self._note.show(note.drawing)
        self.refresh(layout=True)

    def _status(self, roomy: bool, summaries: tuple[str, ...]) -> Status:
        """Where there is no room for a footer, the keys stand here."""
        head, replay = self._head, self._replay
        state = "▶ REPLAY" if head.playing else "THE END" if head.at_end else "PAUSED"
        words = (
            badge(state.center(8), ACCENT),
            strong(f" {clock_time(head.now)}"),
            quiet(f"/{clock_time(replay.lines[-1].ms)}"),
            Span(f" {head.speed:g}×" if head.speed != 1 else "", ACCENT),
        )
        if roomy:
            return Status((*words, strong(f"   {replay.record.setup.spec.title}", ACCENT)), (), summaries)
        keys = (
            ReplayHint("Space", "pause" if head.playing else "again" if head.at_end else "play", "space"),
            ReplayHint(self.app.look.keys("←→"), "step", "right"),
            *[ReplayHint(self.app.look.keys("↑↓"), "race", "down")] * bool(replay.races),
            *[ReplayHint("H", "hands", "h")] * self._has_hands,
            ReplayHint("-+", "speed", "+"),
            ReplayHint("Esc", "back", "escape"),
            ReplayHint("?", "keys", "f1"),
        )
        return Status(words, keys)
