"""A `DataTable` for a list of any length. Rows are slow to add, so it holds only those near the cursor."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

from rich.style import Style
from rich.text import Text
from textual import events, getters
from textual.binding import Binding, BindingType
from textual.coordinate import Coordinate
from textual.widgets import DataTable

from cardslap.ui.app import CardslapApp
from cardslap.ui.widgets.controls import Bound
from cardslap.ui.words import Words, cut_to, quiet

T = TypeVar("T")
PAGES_HELD = 4
WHEEL_ROWS = 3


class Column(NamedTuple):
    title: str
    width: int = 0
    """A column without a width takes what the others leave."""
    right: bool = False


class LongTable(DataTable[Text], Bound, Generic[T], inherit_bindings=False):
    """`columns` is given the table's width, and `row` an item. Cells beyond the last column are left out."""

    app = getters.app(CardslapApp)
    DEFAULT_CSS = """
    LongTable { height: 1fr; overflow-x: hidden; }
    /* A scrollbar would tell of the rows that are held, and not of the list. */
    LongTable.-partial { scrollbar-size-vertical: 0; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "go_by(-1)", "move", key_display="↑↓"),
        Binding("down", "go_by(1)", show=False),
        Binding("pageup", "turn_page(-1)", show=False),
        Binding("pagedown", "turn_page(1)", show=False),
        Binding("home", "go_to_end(False)", show=False),
        Binding("end", "go_to_end(True)", show=False),
    ]

    def __init__(
        self,
        columns: Callable[[int], Sequence[Column]],
        row: Callable[[T], Sequence[Words]],
        items: Sequence[T] = (),
        *,
        place: int = 0,
    ) -> None:
        super().__init__(cursor_type="row", zebra_stripes=True)
        self._columns_for, self._cells_of = columns, row
        self.items = items
        self._first = place % len(items) if items else 0
        """The place in `items` of the first row that is held."""
        self._fitted: list[Column] = []
        self._built_for: object = None

    @property
    def place(self) -> int:
        """Where in `items` the cursor is."""
        return self._first + self.cursor_row

    @property
    def chosen(self) -> T | None:
        return self.items[self.place] if self.place < len(self.items) else None

    def show(self, items: Sequence[T], place: int = 0) -> None:
        self.items = items
        self._build(max(0, min(place, len(items) - 1)))

    def sync(self) -> None:
        if self._built_for != (self.size, self.app.look):
            self._build(self.place)

    def on_resize(self) -> None:
        self.app.request_frame()

    @property
    def _page(self) -> int:
        return max(1, self.size.height - 1)

    def _build(self, place: int) -> None:
        self._built_for, rows_above = (self.size, self.app.look), self.cursor_row - int(self.scroll_y)
        self.clear(columns=True)
        self._first = place
        if not self.size:
            return
        held = min(len(self.items), PAGES_HELD * self._page)
        self.set_class(held < len(self.items), "-partial")
        width = self.size.width - (self._page < held == len(self.items))
        columns = self._columns_for(width)
        spare = max(1, width - sum(column.width + 2 * self.cell_padding for column in columns))
        self._fitted = [column._replace(width=column.width or spare) for column in columns]
        for column in self._fitted:
            self.add_column(self._cell((quiet(column.title),), column), width=column.width)
        self._first = self._first_round(place, held)
        self.add_rows(map(self._texts, self.items[self._first : self._first + held]))
        self.move_cursor(row=place - self._first, scroll=False)
        self.call_after_refresh(self._keep_in_view, rows_above)

    def _keep_in_view(self, rows_above: int) -> None:
        self.scroll_to(y=self.cursor_row - min(rows_above, self._page - 1), animate=False, immediate=True)

    def _first_round(self, place: int, held: int) -> int:
        """It is even, so that each row keeps its stripe, but for the sake of the very last row."""
        return max(0, min((place - held // 2) // 2 * 2, len(self.items) - held))

    def _texts(self, item: T) -> list[Text]:
        return [self._cell(*cell) for cell in zip(self._cells_of(item), self._fitted, strict=False)]

    def _cell(self, words: Words, column: Column) -> Text:
        """A `DataTable` would read a plain string as markup."""
        colors = self.app.look.colors
        parts = ((s.text, Style(color=colors[s.ink], bold=s.bold)) for s in cut_to(words, column.width))
        return Text.assemble(*parts, justify="right" if column.right else "left", no_wrap=True, end="")

    def go_to(self, place: int) -> None:
        place, held, page = max(0, min(place, len(self.items) - 1)), self.row_count, self._page
        top = min(max(self._first + int(self.scroll_y), place - page + 1), place)
        if not self._first <= top <= self._first + max(0, held - page):
            self._first = self._first_round(place, held)
            for row, item in enumerate(self.items[self._first : self._first + held]):
                for column, text in enumerate(self._texts(item)):
                    self.update_cell_at(Coordinate(row, column), text)
        self.scroll_to(y=top - self._first, animate=False, immediate=True)
        self.move_cursor(row=place - self._first, scroll=False)
        self.app.request_frame()

    def action_go_by(self, rows: int) -> None:
        self.go_to(self.place + rows)

    def action_turn_page(self, by: int) -> None:
        self.action_go_by(by * self._page)

    def action_go_to_end(self, last: bool) -> None:
        self.go_to(len(self.items) * last)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        event.stop().prevent_default()
        self.action_go_by(WHEEL_ROWS)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        event.stop().prevent_default()
        self.action_go_by(-WHEEL_ROWS)

    def on_click(self, event: events.Click) -> None:
        """`DataTable` selects a row that already has the cursor, so this makes one click enough."""
        if (row := event.style.meta.get("row", -1)) >= 0:
            self.go_to(self._first + row)
