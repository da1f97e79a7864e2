"""Joins in scripts and saved games."""

import pytest

from cardslap.engine.errors import UserError
from cardslap.records.playback import final_board, standing
from cardslap.records.reader import parse_record
from cardslap.records.replay import KEEPS_EVERY, Replay

JOIN = '{"ms": 3000, "do": "join", "arg": "Eve"}'
SCRIPT = f"""\
{{"cardslap": 1, "game": "ratslap", "players": ["Ann", "Bo"], "hands": ["9S 4D 5C", "9H 2C 3C"]}}
{{"ms": 1000, "seat": 0, "do": "play"}}
{JOIN}
{{"ms": 4000, "seat": 1, "do": "play"}}
{{"ms": 4300, "seat": 2, "do": "slap"}}
{{"ms": 7000, "do": "wait"}}
"""


def test_later_lines_may_use_the_new_seat():
    stands = standing("ratslap", final_board(parse_record(SCRIPT)))
    assert (stands["cards"], stands["turn"]) == ([2, 2, 2], 2)


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ('"Eve"', '"BO"', "line 3: somebody at the table is already called"),
        ('"Eve"', '" "', "line 3: a player's name must start"),
        ('"Eve"', "3", "line 3: .* needs the newcomer's name"),
        ('"ratslap"', '"snap"', "line 3: nobody can join a game of Snap"),
        ('"seat": 0', '"seat": 2', 'line 2: "seat" must be a whole number from 0 to 1'),
        ('"seat": 2', '"seat": 3', 'line 5: "seat" must be a whole number from 0 to 2'),
        (JOIN, "\n".join(JOIN.replace("Eve", f"E{n}") for n in range(9)), "line 11: the table is full"),
        ('"wait"', '"wait", "then": {"seats": 900}', "line 6: its outcome is damaged: only a join"),
    ],
)
def test_a_join_that_cannot_be_is_refused_with_its_line_and_reason(right, wrong, message):
    with pytest.raises(UserError, match=message):
        parse_record(SCRIPT.replace(right, wrong))


def test_a_join_after_the_end_adds_no_seat():
    text = SCRIPT.replace('"9S 4D 5C", "9H 2C 3C"', '"9S", ""')
    assert final_board(parse_record(text)).seats == Replay(parse_record(text)).board.seats == 2


def test_a_replay_winds_back_and_forth_over_a_join():
    replay = Replay(parse_record(SCRIPT + '{"ms": 7000, "do": "wait"}\n' * 2 * KEEPS_EVERY))
    for step, seats in [(2, 3), (1, 2), (replay.last_step, 3), (0, 2), (KEEPS_EVERY + 1, 3)]:
        replay.seek(step)
        stacks = [name for name, _ in replay.board.zones].count("stack")
        assert replay.board.seats == stacks == len(replay.roster.setup.players) == seats
