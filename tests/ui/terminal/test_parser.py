import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardslap.ui.input import CursorReply, Key, Mouse, Paste
from cardslap.ui.terminal.parser import Parser


def parse(*reads):
    parser = Parser()
    return [report for data in reads for report in parser.feed(data, 0)] + parser.give_up()


def names(*reads):
    return [report.name for report in parse(*reads)]


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (b"\x1bs", ["escape", "s"]),
        (b"\x1b\x1bs", ["escape", "escape", "s"]),
        (b"\x1bO", ["escape", "O"]),
        (b"\x1bOw", ["escape", "O", "w"]),
        (b"\x1b[w", ["escape", "[", "w"]),
        (b"\x1b\x1b[Aw", ["escape", "up", "w"]),
        (b"\x1bOP\x1b[11~\x1b[[A\x1b[P", ["f1"] * 4),
        ("éöж ".encode(), ["é", "ö", "ж", "space"]),
        (b"\r\x7f\x03", ["enter", "backspace", "ctrl+c"]),
        (b"a\xffb\x1b[99999999uc\x1b[?62;4cd\x1b[0ne", list("abcde")),
        (b"\x1b[113;2;81u\x1b[59;2;58u", ["q", ";"]),
        (b"\x1b[57441;2u\x1b[57358;65;65u", []),
        (b"\x1b[27u\x1b[13u\x1b[99;5u\x1b[119;5u", ["escape", "enter", "ctrl+c", "w"]),
    ],
)
def test_keys(data, expected):
    assert names(data) == expected


def test_kitty_keys_carry_what_they_type():
    assert parse(b"\x1b[113;2;81u") == [Key("q", "Q")]


def test_other_reports():
    data = b"\x1b[2;9R\x1b[<0;5;7M\x1b[<0;5;7m\x1b[200~qw\x1b[Aop\x1b[201~"
    assert parse(data) == [
        CursorReply(2, 9, 0),
        Mouse("down", 4, 6, 1),
        Mouse("up", 4, 6, 1),
        Paste("qw\x1b[Aop"),
    ]


def test_the_mouse_moves_drags_and_scrolls_and_its_other_buttons_do_nothing():
    data = b"\x1b[<35;2;3M\x1b[<32;2;3M\x1b[<64;2;3M\x1b[<65;2;3M\x1b[<2;2;3M\x1b[<66;2;3M"
    assert parse(data) == [
        Mouse("move", 1, 2),
        Mouse("move", 1, 2, 1),
        Mouse("wheel-up", 1, 2),
        Mouse("wheel-down", 1, 2),
    ]


@pytest.mark.parametrize(
    ("data", "chord"),
    [
        (b"\x1b[Z", "shift+tab"),
        (b"\x1b[9;2u", "shift+tab"),
        (b"\x1b[1;5D", "ctrl+left"),
        (b"\x1b[100;5u", "ctrl+d"),
    ],
)
def test_modifiers(data, chord):
    assert [key.modifiers + key.name for key in parse(data)] == [chord]


def test_a_paste_that_never_ends_gives_the_keys_back():
    parser = Parser()
    parser.feed(b"\x1b[200~abc", 0)
    assert (parser.wait_ms, parser.give_up()) == (500, [Paste("abc")])
    assert parser.feed(b"q", 0) == [Key("q", "q")]


@given(st.data())
def test_it_does_not_matter_where_reads_are_cut(data):
    stream = "w\x1b[2;14Rж\x1b[119;1:2u\x1b[200~a\x1bb\x1b[201~\x1b[Bp".encode()
    cut = data.draw(st.integers(0, len(stream)))
    assert parse(stream[:cut], stream[cut:]) == parse(stream)


@given(
    st.lists(
        st.sampled_from([b"\x1b", b"[", b";", b":", b"<", b"u", b"R", b"M", b"9" * 30])
        | st.binary(max_size=4)
    )
)
def test_after_any_bytes_the_next_key_is_heard(pieces):
    parser = Parser()
    for piece in pieces:
        parser.feed(piece, 0)
    parser.give_up()
    assert parser.feed(b"q", 0) == [Key("q", "q")]
