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
        (b"\x1bs", ["s"]),
        (b"\x1b\x1bs", ["escape", "s"]),
        (b"\x1bO", ["O"]),
        (b"\x1bPw\x1b]\x1b \x1b,\x1b\x7f", ["P", "w", "]", "space", ",", "backspace"]),
        ("\x1bж".encode(), ["ж"]),
        (b"\x1bOw\x1bOM\x1bOk", ["7", "enter", "+"]),
        (b"\x1b[E\x1bOE\x1b[G\x1b[2~", ["begin", "begin", "begin", "insert"]),
        (b"\x1b[57417u\x1b[57419;1:1u\x1b[57427~\x1b[57403;129;52u", ["left", "up", "begin", "4"]),
        (b"\x1b[38:49:49;2;49u\x1b[233::50;1;233u\x1b[34:51;2u", ["1", "é", "3"]),
        (b"\x1b]11;never ends\x03", ["ctrl+c"]),
        (b"\x1b\x1b[Aw", ["up", "w"]),
        (b"\x1bOP\x1b[11~\x1b[[A\x1b[P", ["f1"] * 4),
        ("éöж ".encode(), ["é", "ö", "ж", "space"]),
        (b"\r\x7f\x03", ["enter", "backspace", "ctrl+c"]),
        (b"a\xffb\x1b[99999999uc\x1b[?62;4cd\x1b[0ne", list("abcde")),
        (b"\x1b[113;2;81u\x1b[59;2;58u", ["q", ":"]),
        (b"\x1b[57441;2u\x1b[57358;65;65u", []),
        (b"\x1b[27u\x1b[13u\x1b[99;5u\x1b[119;5u", ["escape", "enter", "ctrl+c", "w"]),
    ],
)
def test_keys(data, expected):
    assert names(data) == expected


UNASKED = [
    b"\x1b[I",
    b"\x1b[w",
    b"\x1b[2$",
    b"\x1b[11^",
    b"\x1bOz",
    b'\x1b[M"qw',
    b"\x1b[M!\xc3\xa9",
    b'\x1b[M"\x00\xe2',
    b"\x1b[32;81;87M",
    b"\x1b[?2026;2$y",
    b"\x1b[>41;379;0c",
    b"\x1b[8;24;80t",
    b"\x1b[" + b"1;" * 400 + b"q",
    b"\x1b]11;rgb:0000/0000/0000\x07",
    b"\x1b]52;c;" + b"qwop" * 200 + b"\x1b\\",
    "\x1b]lтитул\x1b\\".encode(),
    b"\x1bP>|XTerm(379)\x1b\\",
    b"\x1bP1$r0m\x1b\\",
    b"\x1b_Gi=1;OK\x1b\\",
]


@pytest.mark.parametrize("sequence", UNASKED, ids=lambda sequence: ascii(sequence[:16]))
def test_what_a_terminal_sends_unasked_is_no_key_wherever_it_is_cut(sequence):
    stream = b"a" + sequence + b"b"
    for cut in range(len(stream)):
        assert names(stream[:cut], stream[cut:]) == ["a", "b"]
    assert names(*(bytes([byte]) for byte in stream)) == ["a", "b"]


@pytest.mark.parametrize("slap", ["p", "P", "O", "ж"])
def test_esc_and_a_slap_in_the_next_read_are_both_heard(slap):
    assert names(b"\x1b", slap.encode()) == ["escape", slap]


def test_esc_before_a_cursor_reply_is_heard():
    assert parse(b"\x1b\x1b[2;9R") == [Key("escape"), CursorReply(2, 9, 0)]


def test_an_old_style_click_is_a_click():
    assert parse(b"\x1b[M qw\x1b[M#qw") == [Mouse("down", 80, 86, 1), Mouse("up", 80, 86, 1)]


def test_a_key_is_let_go_under_the_name_with_which_it_went_down():
    assert names(b"\x1b[38:49:49;2;49u\x1b[38::49;1:2;38u\x1b[38::49;1:3u") == ["1"] * 3


def test_kitty_keys_carry_what_they_type():
    assert parse(b"\x1b[113;2;81u") == [Key("q", "Q")]
    assert parse(b"\x1b[1081::113;;1081u") == [Key("й", "й", physical="q")]


def test_a_control_code_in_a_kitty_key_types_nothing():
    assert parse(b"\x1b[0:2;4u") == []
    assert [(key.text, key.physical) for key in parse(b"\x1b[97:27:7;2u")] == [("a", "")]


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
        (b"\x1b[108;197u", "ctrl+l"),
        (b"\x1b[1074::100;5u", "ctrl+d"),
        (b"\x1b[1089::99;5u", "ctrl+c"),
        (b"\x1b[106::99;5u", "ctrl+j"),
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
        st.sampled_from([b"\x1b", b"[", b"]", b"P", b";", b":", b"<", b"u", b"R", b"M", b"9" * 30])
        | st.binary(max_size=4)
    )
)
def test_after_any_bytes_the_next_key_is_heard(pieces):
    parser = Parser()
    for piece in pieces:
        parser.feed(piece, 0)
    parser.give_up()
    assert parser.feed(b"q", 0) == [Key("q", "q")]
