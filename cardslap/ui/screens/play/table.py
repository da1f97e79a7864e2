"""A match on one screen: it hands the keys and the frames' timing to the match."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf

from textual import events
from textual.app import ComposeResult

from cardslap.engine.inputs import Input, Offer
from cardslap.play.evening.party import NOTE as PARTY_NOTE
from cardslap.play.match.lag import ScreenLink
from cardslap.play.match.match import Match, Phase
from cardslap.play.match.seats import Player
from cardslap.ui import tables
from cardslap.ui.coach import Coach
from cardslap.ui.company import Company
from cardslap.ui.input import Key
from cardslap.ui.keymap import KeyMap
from cardslap.ui.scene import Scene
from cardslap.ui.screens.play.bests import PersonalBests
from cardslap.ui.screens.play.comings import Comings
from cardslap.ui.screens.play.cues import Cues
from cardslap.ui.screens.play.holder import TableHolder
from cardslap.ui.screens.play.menu_items import review_items, rules_item, themes_item
from cardslap.ui.screens.play.ready_check import ReadyCheck
from cardslap.ui.screens.play.tags import seat_tags
from cardslap.ui.screens.play.tallies import tallies_of
from cardslap.ui.screens.play.top_row import may_skip_to_end, place_in_party, time_left
from cardslap.ui.tables.base import Table
from cardslap.ui.tables.waiting import WaitingTable
from cardslap.ui.terminal.collector import set_in_play
from cardslap.ui.terminal.probe import Receipt
from cardslap.ui.widgets.controls import Item
from cardslap.ui.widgets.countdown import Countdown
from cardslap.ui.widgets.painted import Painted
from cardslap.ui.widgets.top_bar import Advice, Heading
from cardslap.ui.words import Words, strong

LAST_LOOK_MS = 2200
"""How long the finished table stays before the results."""
SAVED = "The game is saved: Resume in the menu, or `cardslap resume`, goes on with it."
SLAP_POSITION = 1


class TableScreen(TableHolder):
    """`link` holds the seats that are played at this keyboard. `on_over` moves on from the finished game."""

    def __init__(
        self,
        match: Match,
        link: ScreenLink,
        on_over: Callable[[], None],
        *,
        table: Table | None = None,
        resumable: bool = False,
        begin: Callable[[], None] | None = None,
        company: Company | None = None,
    ) -> None:
        """With `begin` there is no ready check: it is called as soon as the table is on view."""
        super().__init__(table or tables.make_table(match.setup))
        self.match = match
        self.link = link
        self.comings = Comings(self.app, match, company, self._take_seat) if company else None
        self.walk_up = self.comings.walk_up if self.comings else None
        self._company = company
        self.keymap = self.map_keys()
        self.ways_out = [Item("Leave this game", self.leave)]
        self.ready_check = ReadyCheck(match, link.seats)
        self._resumable = resumable
        self._begin = begin
        self._on_over = on_over
        self._waiting = WaitingTable(match.setup) if match.phase is Phase.READY and not begin else None
        self._bests = PersonalBests(self.session.home, match)
        # The story at the end needs the counts from the first card on.
        tallies_of(match)
        self._coach = Coach(match, link.seats)
        self._is_attached = self._is_on_view = self._is_ending = False
        self._cues = Cues(self.app)
        self._stamp: float | None = None
        self._keys_played: set[str] = set()

    def compose(self) -> ComposeResult:
        yield self.top_bar
        if self._waiting:
            self.table.display = False
            yield self._waiting
        yield self.table

    def on_mount(self) -> None:
        # The last game's parting words would lie over this one's table.
        if not self.session.warnings:
            self.app.clear_notifications()
        self._keep_keys()
        self.match.attach(self.link)
        self.match.watchers.append(self.app.request_frame)
        self.match.loop.observers.append(self._stepped)
        self._is_attached = True
        self.sync()
        self.call_after_refresh(self._come_on_view)

    def _come_on_view(self) -> None:
        self._is_on_view = True
        self._bests.look_up(self)
        if self._begin and self.is_open:
            begin, self._begin = self._begin, None
            begin()
        self.app.request_frame()

    def on_unmount(self) -> None:
        set_in_play(self, False)
        if self._is_attached:
            self._is_attached = False
            if self.app.request_frame in self.match.watchers:
                self.match.watchers.remove(self.app.request_frame)
            self.match.loop.observers.remove(self._stepped)
            self.match.detach(self.link)

    def map_keys(self) -> KeyMap:
        setup = self.match.setup
        return KeyMap(self.match.players, self.link.seats, setup.spec, setup.rules, self.session.keyboard)

    def reseat(self, seats: Sequence[int]) -> None:
        """Has this keyboard play these seats from now on."""
        self.link.seats = tuple(seats)
        self.keymap = self.map_keys()
        self.ready_check = ReadyCheck(self.match, self.link.seats)
        self._coach = Coach(self.match, self.link.seats)
        self._bests = PersonalBests(self.session.home, self.match)
        self._bests.look_up(self)
        self.app.request_frame()

    def _fit_seats(self) -> None:
        """No reaction is timed from a frame in which the new table is not yet laid out."""
        if self.fit_table(self.match.setup, self._come_on_view):
            self._is_on_view = False
            if self._waiting:
                self._waiting = self.swap(self._waiting, WaitingTable(self.match.setup), self._come_on_view)

    @property
    def is_coached(self) -> bool:
        return self.session.settings.coach

    def _stepped(self, move: Input | None, refusal: str | None) -> None:
        if self.is_coached:
            self._coach.stepped(move, refusal)
        self._coach.explain_ignored_slap(move, refusal)

    def parting_words(self) -> str:
        match = self.match
        under_way = match.loop.steps or match.notes.get(PARTY_NOTE, {}).get("game", 1) > 1
        return SAVED if self._resumable and under_way and not match.engine.table.result else ""

    def pause(self, reason: str = "") -> None:
        self.match.pause(reason)

    def pause_for_small_window(self) -> None:
        self.pause("The window was too small.")

    def interrupted(self) -> None:
        if self.match.phase in (Phase.COUNTDOWN, Phase.PLAYING):
            self.pause("cardslap was stopped.")

    def leave(self) -> None:
        self.match.close()
        self.app.close_with_farewell(self)

    def pause_items(self) -> list[Item]:
        return [
            *(self.comings.stand_in_items(self.scene()) if self.comings else ()),
            Item("Go on", self.match.count_down),
            *(self.comings.people_items() if self.comings else ()),
            *review_items(self.app, self.match),
            rules_item(self.app, self.match),
            themes_item(self.app),
            *self.ways_out,
            Item("Quit cardslap", self.app.leave),
        ]

    def tags(self) -> Sequence[str]:
        return seat_tags(self.match)

    def scene(self) -> Scene:
        match = self.match
        here = [seat for seat in self.link.seats if not (self.comings and self.comings.is_away(seat))]
        scene = Scene(
            match.setup.spec,
            match.engine.view(None),
            match.setup.players,
            match.drawing_ms,
            motion=self.session.settings.motion,
            tags=self.tags(),
            bots=[seat for seat, player in enumerate(match.players) if player.level],
            own_views={seat: match.engine.view(seat) for seat in here},
            send=self._send,
            pacing=match,
            bests=self._bests.by_seat,
        )
        declared = self.keymap.controls
        scene.keys = {
            seat: self.keymap.bound(seat, self.table.controls(scene, seat, declared) if match.started else ())
            for seat in here
        }
        return scene

    def is_urgent(self, key: Key) -> bool:
        """In a game without hurry, a key that was held through the ready check must not also play."""
        if self.keymap.find(self.keymap.pressed(key)):
            return self.match.setup.spec.timed or key.name in self._keys_played
        return key.name != "tab" and super().is_urgent(key)

    def take_key(self, key: Key) -> bool:
        phase, self._stamp = self.match.phase, key.stamp
        if key.name == "enter" and not key.repeat and may_skip_to_end(self.match, self.scene()):
            self.match.play_to_end()
        elif self.take_seat_key(key):
            pass
        elif not self._is_command(key) and phase is Phase.PLAYING:
            self.table.press(key, self.scene())
        elif not key.repeat:
            commands = {
                "escape": self.escape,
                "f1": self._show_rules,
                "?": self._show_rules,
                "enter": self.start,
                "tab": self._swap_lost_keys,
            }
            commands.get(key.name, lambda: None)()
        self._stamp = None
        return True

    def _is_command(self, key: Key) -> bool:
        return key.name in ("escape", "f1") or (key.name == "?" and not self.table.is_typing(self.scene()))

    def take_seat_key(self, key: Key) -> bool:
        """Returns whether the key is a seat's own."""
        found, phase = self.keymap.find(self.keymap.pressed(key)), self.match.phase
        scene = self.scene() if found else None
        if not (found and scene) or (phase is Phase.PLAYING and self.table.is_typing(scene)):
            return False
        seat, position = found
        if self.comings and self.comings.pressed(seat):
            return True
        if phase is Phase.READY:
            self.ready_check.press(seat, key)
        elif not key.repeat:
            control = self.table.controls(scene, seat, self.keymap.controls)[position]
            played = scene.view.played
            self.match.press(self.link, seat, Offer(control.do, control.arg), key.stamp)
            self._keys_played.add(key.name)
            if phase is Phase.PLAYING and scene.view.played == played:
                self._cues.light(seat, self.keymap.keys[seat][position])
        return True

    def on_click(self, event: events.Click) -> None:
        """In the ready check a click on a seat stands for its key, and one on the prompt for Enter."""
        if not (self._waiting and self.match.phase is Phase.READY):
            return
        if event.widget is self._waiting.talk:
            self.start()
        for seat in self.link.seats:
            if event.widget is self._waiting.seats[seat]:
                self.match.mark_ready(seat)

    def on_painted_clicked(self, event: Painted.Clicked) -> None:
        skips = event.meaning == "enter" and may_skip_to_end(self.match, self.scene())
        if skips or event.meaning in ("escape", "f1"):
            self.take_key(Key(str(event.meaning), stamp=self.app.clock.now()))
        elif self.match.phase is Phase.PLAYING:
            self.table.click(event.meaning, self.scene())
        self.app.request_frame()

    def _send(self, seat: int, offer: Offer) -> None:
        self.match.press(self.link, seat, offer, self.app.clock.now() if self._stamp is None else self._stamp)

    def _swap_lost_keys(self) -> None:
        for seat in self.ready_check.lost(self.app.clock.now()):
            self.session.dropped_keys.add(self.keymap.keys[seat][SLAP_POSITION])
        self.keymap = self.map_keys()
        self._keep_keys()
        self.ready_check.start_over()

    def _keep_keys(self) -> None:
        if self._company:
            self._company.keep_keys([player.name for player in self.match.players], self.keymap.keys)

    def _take_seat(self, seat: int) -> None:
        self.reseat([*self.link.seats, seat])
        self._keep_keys()

    def players(self) -> Sequence[Player]:
        return self.match.players

    def start(self) -> None:
        """This is Enter in the ready check."""
        self.match.count_down()

    def escape(self) -> None:
        if self.match.phase is Phase.READY and len(self.ways_out) > 1:
            from cardslap.ui.screens.dialogs import Question

            self.app.push_screen(Question("Not this game?", "", "Back to the table", self.ways_out))
        elif self.match.phase is Phase.READY:
            self.leave()
        elif self.match.phase is Phase.PAUSED:
            self.match.count_down()
        else:
            self.pause()

    def _show_rules(self) -> None:
        if self.match.phase is not Phase.OVER:
            self.pause()
            rules_item(self.app, self.match).act()

    def follow(self) -> None:
        app, phase = self.app, self.match.phase
        if app.is_too_small:
            self.pause_for_small_window()
            phase = self.match.phase
        set_in_play(self, phase in (Phase.COUNTDOWN, Phase.PLAYING))
        if phase is Phase.PAUSED and app.screen is self:
            from cardslap.ui.screens.play.pause import PauseDialog

            app.push_screen(PauseDialog(self))
        elif phase is not Phase.PAUSED and app.screen.has_class("-paused"):
            app.back_to(self)
        if phase is Phase.OVER and not self._is_ending:
            self._is_ending = True
            app.after(LAST_LOOK_MS, self._finish)

    def _finish(self) -> None:
        if self.is_open:
            self.app.back_to(self)
            self._on_over()

    def sync(self) -> None:
        self._fit_seats()
        scene, match = self.scene(), self.match
        if match.phase is Phase.READY and self._waiting:
            now = self.app.clock.now()
            self._waiting.wait_for(self.table, scene, self.ready_check.lit(now), self.ready_prompt(scene))
            scene.redraw_in(self.ready_check.waiting_ms(now) or inf)
        else:
            self._show_table(scene)
        self.decorate(scene)
        self.top_bar.show(self._advice(scene) or self.heading(scene))
        self.redraw_in(scene.stale_in / match.speed)

    def decorate(self, scene: Scene) -> None:
        """Lays what is no part of the game over its table."""

    def _show_table(self, scene: Scene) -> None:
        match = self.match
        self.table.light(self._cues.pressed)
        if self._waiting:
            self._waiting.display, self.table.display, self._waiting = False, True, None
            self.refresh(layout=True)
        if match.phase is Phase.COUNTDOWN:
            words = "Hands on your keys" if any(scene.keys.values()) else "Get ready"
            self.table.cover(scene, Countdown(match.count, words))
        elif match.phase in (Phase.READY, Phase.PAUSED):
            self.table.cover(scene, None)
        else:
            self.table.present(scene)
            self._cues.ring(scene, self.link.seats)
            frame = self.link.frames[-1]
            if frame.sent == inf and self._is_on_view and self.is_active and not self.link.absent:
                self.app.receipt = Receipt(
                    partial(match.frame_sent, frame), partial(match.frame_arrived, frame)
                )

    def summaries(self, scene: Scene) -> tuple[str, ...]:
        place = place_in_party(self.match) if self.match.phase is Phase.READY else ()
        return place or self.table.summaries(scene)

    def key_hints(self) -> tuple[tuple[str, str], ...]:
        escape = {Phase.READY: "back", Phase.PAUSED: "go on"}.get(self.match.phase, "pause")
        return ("F1", "rules"), ("Esc", escape)

    def notes(self, scene: Scene) -> Words:
        """These stand before the keys in the top row."""
        return time_left(self.match, scene)

    def heading(self, scene: Scene) -> Heading:
        return Heading(scene.spec.title, self.summaries(scene), self.notes(scene), self.key_hints())

    def ready_prompt(self, scene: Scene) -> tuple[Words, ...]:
        if any(scene.keys.values()):
            return self.ready_check.prompt(self.app.clock.now())
        return ((strong("Press Enter to go on." if scene.view.now else "Press Enter to deal."),),)

    def _advice(self, scene: Scene) -> Advice | None:
        if may_skip_to_end(self.match, scene):
            return Advice("Only bots are left. Press Enter to skip to the end, or Esc to pause.", "enter")
        if self.comings and (offer := self.comings.offer(scene)):
            return Advice(offer, "escape")
        if self.match.phase is Phase.PLAYING and scene.now < self._coach.until_ms:
            scene.redraw_in(self._coach.until_ms - scene.now)
            return Advice(self._coach.advice)
        return None
