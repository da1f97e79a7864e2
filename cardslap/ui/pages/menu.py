"""The first screen."""

from cardslap.engine.cards import parse_cards
from cardslap.store.last_table import load_plan
from cardslap.ui.canvas import ACCENT, BAD, MUTED, TEXT, Canvas, Rect
from cardslap.ui.input import Key
from cardslap.ui.pages.key_test import KeyTestPage
from cardslap.ui.pages.look import LookPage
from cardslap.ui.pages.setup import SetupPage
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

    def rows(self) -> list[Row]:
        shell = self.shell
        return [
            Row(
                "Play",
                about="Set the table and deal: friends at this keyboard, bots, or both.",
                enter=lambda: shell.push(SetupPage(shell, load_plan(shell.home))),
            ),
            Row(
                "Test the keyboard",
                about="Everybody presses at once, to see which keys this keyboard drops.",
                enter=lambda: shell.push(KeyTestPage.for_plan(shell, load_plan(shell.home))),
            ),
            Row(
                "Themes", about="Colours, plain ASCII and motion.", enter=lambda: shell.push(LookPage(shell))
            ),
            Row("Quit", about="Back to the shell.", enter=shell.quit),
        ]

    def on_key(self, key: Key) -> None:
        if key.name == "escape":
            self.form.cursor = len(self.rows()) - 1
        else:
            self.form.on_key(key)

    def paint(self, canvas: Canvas) -> None:
        area = canvas.area
        scale = 2 if area.width >= 110 and area.height >= 34 else 1
        page = area.centered(min(area.width, 76 * scale), min(area.height, 12 + 12 * scale))
        heading, rest = page.split(4 * scale + 2)
        body, foot = rest.split(-3)
        if canvas.ascii_only and scale == 1:
            canvas.line(heading, heading.y + 2, [("C A R D S L A P", ACCENT)])
        else:
            draw_art(canvas, heading, large("CARDSLAP", scale), ACCENT)
        width, height = largest_size(body.width // 3, body.height)
        step = width // 4
        block = body.centered(3 * step + width + 6 + LIST_WIDTH, height)
        draw_fan(canvas, Rect(block.x + 3 * step, block.y, width, height), EMBLEM, step)
        choices = Rect(block.right - LIST_WIDTH, body.y, LIST_WIDTH, body.height)
        self.form.paint(canvas, choices.centered(LIST_WIDTH, min(body.height, len(self.rows()))))
        words = (self.form.problem, BAD) if self.form.problem else (self.form.current.about, TEXT)
        canvas.line(area, foot.y + 1, [words])
        canvas.line(foot, foot.y + 2, [*hints(("↑↓", "move"), ("Enter", "choose")), ("", MUTED)])
