import pyte
from hypothesis import given
from hypothesis import strategies as st
from rich.color import ColorSystem

from cardslap.store.themes import default_theme
from cardslap.ui.canvas import ACCENT, TEXT, Canvas, Pen
from cardslap.ui.look import Look, Traits
from cardslap.ui.terminal.encoder import Encoder

LOOK = Look(default_theme(), ColorSystem.TRUECOLOR, ascii_only=False)
PENS = [TEXT, ACCENT, ACCENT.lit(), Pen("hearts", "card")]
STROKES = st.tuples(
    st.integers(-3, 13), st.integers(0, 2), st.text("ab █♥猫", max_size=6), st.sampled_from(PENS)
)


def painted(strokes):
    canvas = Canvas(12, 3)
    for stroke in strokes:
        canvas.put(*stroke)
    return canvas


def shown(*canvases):
    screen, encoder = pyte.Screen(12, 3), Encoder()
    stream = pyte.Stream(screen)
    stream.feed("\x1b[?7l")
    for canvas in canvases:
        stream.feed(encoder.encode(canvas, LOOK))
    cells = [screen.buffer[y][x] for y in range(3) for x in range(12)]
    return [(cell.bg if cell.data == " " and not cell.reverse else cell) for cell in cells]


@given(st.lists(STROKES, max_size=8), st.lists(STROKES, max_size=8))
def test_a_frame_of_changes_shows_what_a_whole_frame_would(before, after):
    assert shown(painted(before), painted(after)) == shown(painted(after))


@given(st.lists(STROKES, max_size=8))
def test_every_row_fills_exactly_its_width(strokes):
    rows = ["".join(row) for row in painted(strokes).glyphs]
    assert [len(row) + row.count("猫") for row in rows] == [12] * 3


def test_an_unchanged_frame_writes_nothing():
    encoder = Encoder()
    assert encoder.encode(painted([(0, 0, "a")]), LOOK)
    assert encoder.encode(painted([(0, 0, "a")]), LOOK) == ""


def test_text_cannot_carry_an_escape_sequence():
    assert str(painted([(0, 0, "\x1b[2J\x9b\u202e[b]")])).strip() == "?[2J??[b]"


def test_traits_come_from_the_environment():
    assert Traits.of({"TERM": "xterm-256color", "LANG": "de_DE.utf8"}) == (ColorSystem.EIGHT_BIT, True)
    assert Traits.of({"TERM": "linux", "LC_ALL": "C", "LANG": "C.UTF-8"}) == (ColorSystem.STANDARD, False)
    assert Traits.of({"COLORTERM": "truecolor", "NO_COLOR": "1"}).colors is None
