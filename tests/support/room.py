"""A room with a desk for each keyboard, and no network."""

from dataclasses import replace

from cardslap.ui.pages.lobby import LobbyPage
from cardslap.ui.pages.lobby_welcome import Invitation

from cardslap.gallery.clock import ManualClock
from cardslap.gallery.deals import setup_for
from cardslap.games import find_game
from cardslap.play.plan import Plan
from cardslap.play.room import Room
from cardslap.play.seats import Player
from cardslap.play.sitting import Member
from tests.support.desk import Desk

INVITATION = Invitation(
    ("192.168.1.23", "10.0.0.7"),
    2222,
    "otter-lemon-piano-47",
    "SHA256:nThbg6kXUpJWGl7E1IGOCspRomTxdCARLviKw6E5SY8",
)


def make_room(game="ratslap", *, hands=None, deck=None, at_once=False, on_match=lambda match: None, **rules):
    """Returns the room and its clock. Rules are keywords, as for `setup_for`."""
    plan, clock = Plan(find_game(game), [], "classic"), ManualClock()
    for name, value in rules.items():
        plan.set_rule(name.replace("_", "-"), value)
    room, stacked = Room(plan, clock, on_match), setup_for(game, hands, deck=deck)
    room.at_once = at_once
    room.stack = lambda setup: replace(
        setup, seed=7, **({"hands": stacked.hands, "deck": stacked.deck} if setup.spec.id == game else {})
    )
    return room, clock


class Group:
    def __init__(self, game="ratslap", **room):
        self.room, self.clock = make_room(game, **room)
        self.desks = []

    @property
    def match(self):
        return self.room.sitting.match

    def join(self, names, *, host=False, lag_ms=None, desk=Desk, **look):
        """`names` are the people at one keyboard. The desk that is returned has a `member`."""
        people = [Player(name) for name in names.split(",") if name]
        code = "" if host else "tiger-maple-igloo-swan-62"
        member = Member(people, is_host=host, rejoin_code=code, lag_ms=lag_ms)
        self.room.join(member)
        return self.open_desk(member, desk, **look)

    def open_desk(self, member, desk=Desk, **look):
        desk = desk(clock=self.clock, **look)
        desk.member = member
        desk.open(LobbyPage, self.room, member, INVITATION).page.follow()
        desk.paint()
        self.desks.append(desk)
        return desk

    def drop(self, desk):
        self.desks.remove(desk)
        desk.shell.close()
        self.room.drop(desk.member)

    def paint(self):
        for desk in self.desks:
            desk.paint()

    def wait(self, ms):
        self.paint()
        self.clock.advance(ms, self.paint)
        return self
