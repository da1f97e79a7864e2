import pytest

from cardslap.engine.errors import UserError
from cardslap.gallery.clock import ManualClock
from cardslap.gallery.group import join, make_room
from cardslap.play.room.talk import BURST, EVERY_S, KEPT_LINES, LONGEST_LINE, REACTION_MS, plain_line


class Pair:
    def __init__(self):
        self.clock = ManualClock()
        self.room = make_room(self.clock)
        self.talk, self.ann, self.bo = self.room.talk, join(self.room, "Ann"), join(self.room, "Bo")

    def lines(self, reader):
        return [line.text for line in self.talk.lines_for(reader)]


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("  good \t\n game ", "good game"),
        ("\x1b[31mred\x07\x9b", "[31mred"),
        ("a\u202eb\u200d", "ab"),
        ("[b]olé[/b] 日本", "[b]olé[/b] 日本"),
        ("x" * 500, "x" * LONGEST_LINE),
    ],
)
def test_a_line_is_short_plain_text(typed, line):
    assert plain_line(typed) == line


def test_each_member_has_an_allowance_which_refused_tries_do_not_use_up():
    pair = Pair()
    for number in range(BURST):
        pair.talk.say(pair.ann, str(number))
    for _ in range(EVERY_S):
        with pytest.raises(UserError, match="not so fast"):
            pair.talk.say(pair.ann, "again")
        pair.talk.react(pair.ann, "Haha!")
        pair.clock.advance(1001)
    assert not pair.talk.reactions_for(pair.bo)
    pair.talk.say(pair.bo, "mine")
    pair.talk.say(pair.ann, "at last")
    assert pair.lines(pair.bo) == ["0", "1", "2", "mine", "at last"]


def test_only_the_latest_lines_are_kept_and_no_empty_one():
    pair = Pair()
    for number in range(2 * KEPT_LINES):
        pair.talk.say(pair.ann, str(number))
        pair.talk.say(pair.ann, " \x00 ")
        pair.clock.advance(1000 * EVERY_S)
    assert pair.lines(pair.bo) == [str(number) for number in range(KEPT_LINES, 2 * KEPT_LINES)]


def test_a_reaction_replaces_its_senders_last_and_passes():
    pair = Pair()
    pair.talk.react(pair.ann, "Nice!")
    pair.talk.react(pair.ann, "Oops!")
    assert [each.text for each in pair.talk.reactions_for(pair.bo)] == ["Oops!"]
    pair.clock.advance(REACTION_MS)
    assert not pair.talk.reactions_for(pair.bo)


def test_whoever_has_muted_the_others_is_not_even_woken_and_is_still_heard():
    pair, woken = Pair(), []
    pair.talk.listeners[pair.bo] = lambda: woken.append("Bo")
    pair.talk.toggle_mute(pair.bo)
    pair.talk.say(pair.ann, "hello")
    pair.talk.react(pair.ann, "Nice!")
    assert not woken
    assert not pair.talk.reactions_for(pair.bo)
    pair.talk.say(pair.bo, "shh")
    assert (pair.lines(pair.ann), pair.lines(pair.bo)) == (["hello", "shh"], ["shh"])


def test_a_removed_guests_lines_go_too():
    pair = Pair()
    pair.talk.say(pair.bo, "something rude")
    pair.room.remove(pair.bo)
    assert not pair.lines(pair.ann)
