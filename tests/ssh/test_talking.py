"""Chat and reactions, as the bytes that a real client sends."""

from tests.support.ssh import LiveHost

F2, F8, F9 = "\x1bOQ", "\x1b[19~", "\x1b[20~"


def test_guests_chat_react_and_mute(tmp_path):
    with LiveHost(tmp_path, at_once=True) as host:
        ann, bo = host.join("Ann"), host.join("Bo")
        bo.press(F2, "\x1b[200~go \x1b]0;title\x07on\x1b[201~", "\r", F2)
        ann.expect("Bo: go ]0;titleon")
        assert b"\x1b]0;title" not in ann.output
        ann.press("\r").expect("press Q")
        bo.press(F8)
        ann.expect("Bo: Haha!")
        ann.press(F9).expect("F9 unmute")
        assert "Haha!" not in ann.text
        assert "Bo: Haha!" in bo.text
