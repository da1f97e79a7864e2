from types import SimpleNamespace as Record

from cardslap.ui.terminal.console import KEY_EVENT, SIZE_EVENT, ConsoleText


def key(unit, down=True):
    event = Record(bKeyDown=down, uChar=Record(UnicodeChar=unit))
    return Record(EventType=KEY_EVENT, Event=Record(KeyEvent=event))


def test_a_consoles_records_become_a_terminals_bytes():
    text = ConsoleText()
    shift, resize = key("\0"), Record(EventType=SIZE_EVENT)
    assert text.of([shift, *map(key, "\x1bfж"), key("f", down=False), resize]) == "\x1bfж".encode()
    assert text.of([key("\ud83d")]) + text.of([key("\ude00")]) == "😀".encode()
