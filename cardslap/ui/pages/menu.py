"""The first screen. It loads each other page only when that is chosen, so that it shows at once."""

from cardslap.engine.cards import parse_cards
from cardslap.store.last_table import load_plan
from cardslap.ui.canvas import ACCENT, BAD, GOOD, TEXT, Canvas, Rect
from cardslap.ui.input import Key
from cardslap.ui.parts.bigfont import draw_art, large
from cardslap.ui.parts.cards import draw_fan, largest_size
from cardslap.ui.parts.form import Form, Row
from cardslap.ui.parts.prose import hints
from cardslap.ui.shell import Page, Shell

EMBLEM = parse_cards("KS 4D 9C 9H")
LIST_WIDTH = 28


class MenuPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.form = Form(self.rows)
        self._first_start = shell.home is not None and not shell.home.records.exists()

    def rows(self) -> list[Row]:
        shell = self.shell
        host = Row("Host a game", about="Friends join from their own terminals, with ssh.", enter=self._host)
        lesson = Row(
            "Learn to play", about="Rat Slap in two minutes, played and not read.", enter=self._learn
        )
        if self._first_start:
            lesson.label, lesson.pen = "New? Learn in 2 minutes", GOOD
        return [
            Row(
                "Play",
                about="Set the table and deal: friends at this keyboard, bots, or both.",
                enter=self._play,
            ),
            lesson,
            Row("Party", about="A run of short games, with a scoreboard and a podium.", enter=self._party),
            *([host] if shell.host_game else []),
            Row("Resume", about="Go on with the last unfinished game or party.", enter=self._resume),
            Row("Replays", about="Watch any saved game, race by race.", enter=self._replays),
            Row("Statistics", about="Wins, streaks, rivals and reaction times.", enter=self._statistics),
            Row("Reflex drill", about="Ten combinations against the clock, alone.", enter=self._drill),
            Row(
                "Test the keyboard",
                about="See which keys it drops when everybody presses.",
                enter=self._test_keys,
            ),
            Row(
                "Themes and settings",
                about="Colours, plain ASCII, motion, the bell and the coach.",
                enter=self._look,
            ),
            Row("Quit", about="Back to the shell.", enter=shell.quit),
        ]

    def _play(self) -> None:
        from cardslap.ui.pages.setup import SetupPage

        self.shell.push(SetupPage(self.shell, load_plan(self.shell.home)))

    def _party(self) -> None:
        from cardslap.ui.pages.party_setup import PartySetupPage

        self.shell.push(PartySetupPage(self.shell, load_plan(self.shell.home)))

    def _host(self) -> None:
        from cardslap.ui.pages.host_setup import HostSetupPage

        self.shell.push(HostSetupPage(self.shell))

    def _resume(self) -> None:
        from cardslap.ui.pages.resume import resume_latest

        resume_latest(self.shell)

    def _replays(self) -> None:
        from cardslap.ui.pages.replay_browser import ReplayBrowserPage

        self.shell.push(ReplayBrowserPage(self.shell))

    def _statistics(self) -> None:
        from cardslap.ui.pages.stats import StatsPage

        self.shell.push(StatsPage(self.shell))

    def _learn(self) -> None:
        from cardslap.ui.pages.lesson import LessonPage

        self._first_start, self.form.cursor = False, 0
        self.shell.push(LessonPage(self.shell, load_plan(self.shell.home).first_person()))

    def _drill(self) -> None:
        from cardslap.ui.pages.drill import DrillPage

        self.shell.push(DrillPage(self.shell, load_plan(self.shell.home)))

    def _test_keys(self) -> None:
        from cardslap.ui.pages.key_test import KeyTestPage

        self.shell.push(KeyTestPage(self.shell, load_plan(self.shell.home)))

    def _look(self) -> None:
        from cardslap.ui.pages.look import LookPage

        self.shell.push(LookPage(self.shell))

    def on_key(self, key: Key) -> None:
        if key.name == "escape":
            self.form.cursor = len(self.rows()) - 1
        else:
            self.form.on_key(key)

    def paint(self, canvas: Canvas) -> None:
        area = canvas.area
        scale = 2 if area.width >= 110 and area.height >= 34 else 1
        page = area.centered(min(area.width, 76 * scale), min(area.height, 13 + 11 * scale))
        heading, rest = page.split(5 * scale)
        body, foot = rest.split(-3)
        if canvas.ascii_only and scale == 1:
            canvas.line(heading, heading.y + 2, [("C A R D S L A P", ACCENT)])
        else:
            draw_art(canvas, heading.split(1)[1], large("CARDSLAP", scale), ACCENT)
        width, height = largest_size(body.width // 3, body.height)
        step = width // 4
        block = body.centered(3 * step + width + 6 + LIST_WIDTH, height)
        draw_fan(canvas, Rect(block.x + 3 * step, block.y, width, height), EMBLEM, step)
        choices = Rect(block.right - LIST_WIDTH, body.y, LIST_WIDTH, body.height)
        self.form.paint(canvas, choices.centered(LIST_WIDTH, min(body.height, len(self.rows()))))
        words = (self.form.problem, BAD) if self.form.problem else (self.form.current.about, TEXT)
        canvas.line(area, foot.y + 1, [words])
        canvas.line(foot, foot.y + 2, hints(("↑↓", "move"), ("Enter", "choose")))
