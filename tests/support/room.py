"""A room with a desk for each keyboard, and no network."""

from cardslap.gallery.clock import ManualClock
from cardslap.gallery.group import INVITATION, join, make_room
from cardslap.ui.screens.hosted.lobby import enter_lobby
from tests.support.desk import Desk


class Group:
    def __init__(self, game="ratslap", **room):
        self.clock = ManualClock()
        self.room = make_room(self.clock, game, **room)
        self.desks = []

    @property
    def match(self):
        return self.room.hosted.match

    def join(self, names, *, host=False, lag_ms=None, desk=Desk, newcomer=False, **look):
        """`names` are the people at one keyboard. The desk that is returned has a `member`."""
        return self.open_desk(join(self.room, names, host=host, lag_ms=lag_ms), desk, newcomer, **look)

    def open_desk(self, member, desk=Desk, newcomer=False, **look):
        desk = desk(clock=self.clock, **look)
        desk.member = member
        self.desks.append(desk)
        return desk.press(
            lambda stage: enter_lobby(stage.app, self.room, member, INVITATION, newcomer=newcomer)
        )

    def drop(self, desk):
        self.desks.remove(desk)
        desk.close()
        self.room.drop(desk.member)

    def wait(self, ms):
        self.desks[0].wait(ms)
        return self
