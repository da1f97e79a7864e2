"""The rules in force."""

from cardslap.engine.options import Rules
from cardslap.engine.spec import Spec
from cardslap.ui.canvas import ACCENT, STRONG, TEXT, Canvas, Span, width_of
from cardslap.ui.input import Key
from cardslap.ui.pages.form_page import draw_frame
from cardslap.ui.parts.cards import chips
from cardslap.ui.parts.prose import hints, wrap
from cardslap.ui.parts.rulebook import Entry, illustrated, other_rules
from cardslap.ui.parts.scroll import Scroll
from cardslap.ui.shell import Page, Shell


class HelpPage(Page):
    def __init__(self, shell: Shell, spec: Spec, rules: Rules) -> None:
        super().__init__(shell)
        self._spec = spec
        self._rules = rules
        self._scroll = Scroll()

    def on_key(self, key: Key) -> None:
        self._scroll.on_key(key)
        if key.name in ("escape", "enter", "f1") and not key.repeat:
            self.shell.pop()

    def paint(self, canvas: Canvas) -> None:
        body = draw_frame(canvas, "How to play", hints(("↑↓", "scroll"), ("Esc", "back")), self._spec.title)
        body = body.split(-1)[0]
        rows = self._rows(body.width - 1)
        self._scroll.paint(canvas, body, rows)

    def _rows(self, width: int) -> list[list[Span]]:
        spec, rules = self._spec, self._rules
        sections = [
            wrap([(spec.aim(rules), STRONG)], width),
            _entry_rows(illustrated(spec, rules), width),
            *(wrap([(paragraph, TEXT)], width) for paragraph in spec.how_to_play(rules)),
            _entry_rows(other_rules(spec, rules), width),
        ]
        return [row for section in sections if section for row in (*section, [])][:-1]


def _entry_rows(entries: list[Entry], width: int) -> list[list[Span]]:
    longest = max((len(entry.name) for entry in entries), default=0) + 2
    heads: list[list[Span]] = [
        [(entry.name.ljust(longest), ACCENT), *chips(entry.example)] for entry in entries
    ]
    indent = max(map(width_of, heads), default=0) + 2
    rows: list[list[Span]] = []
    for head, entry in zip(heads, entries, strict=True):
        for place, words in enumerate(wrap([(entry.about, TEXT)], width - indent)):
            start = [] if place else head
            rows.append([*start, (" " * (indent - width_of(start)), TEXT), *words])
    return rows
