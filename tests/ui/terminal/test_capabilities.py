import sys

import pytest
from rich.color import ColorSystem

from cardslap.ssh.screen import guest_capabilities
from cardslap.ui.terminal.capabilities import TerminalCapabilities
from tests.support.terminal import Terminal


@pytest.mark.parametrize(
    ("environ", "colors"),
    [
        ({"TERM": "screen"}, ColorSystem.EIGHT_BIT),
        ({"TERM": "xterm-256color", "STY": "1.pts-0.box"}, ColorSystem.EIGHT_BIT),
        ({"TERM": "screen-256color", "TMUX": "/tmp/tmux,1,0"}, ColorSystem.TRUECOLOR),
    ],
)
def test_gnu_screen_is_not_believed_about_24_bit_colour(environ, colors):
    assert TerminalCapabilities.of({"COLORTERM": "truecolor", **environ}).colors is colors


@pytest.mark.parametrize(("term", "utf8"), [("vte-256color", True), ("vt100", False), ("ansi", False)])
def test_only_an_old_terminal_that_sends_no_locale_gets_ascii(term, utf8):
    assert guest_capabilities(term, {}).utf8 is utf8


@pytest.mark.skipif(
    sys.platform != "linux", reason="only Linux tells the environment that a process was given"
)
@pytest.mark.parametrize(
    ("lang", "ctype", "utf8"), [("C", "C.UTF-8", True), ("C.UTF-8", "C", False), (None, None, False)]
)
def test_the_users_lc_ctype_counts_and_pythons_own_does_not(lang, ctype, utf8):
    code = "from cardslap.cli.screen import local_capabilities; print(local_capabilities())"
    with Terminal(program=(sys.executable, "-X", "utf8", "-c", code), LANG=lang, LC_CTYPE=ctype) as terminal:
        assert f"utf8={utf8}" in terminal.expect(")").text
