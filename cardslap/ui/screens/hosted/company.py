"""The people at one keyboard of a hosted table."""

from collections.abc import Sequence

from cardslap.play.match.seats import Player
from cardslap.play.room.hosted_match import Member
from cardslap.play.room.room import Room
from cardslap.ui.company import Company
from cardslap.ui.session import Session


class HostedCompany(Company):
    def __init__(self, session: Session, room: Room, member: Member) -> None:
        super().__init__(session, room.group, member.players)
        self._room, self._member = room, member
        self.on_rename = room.rename_in_party

    def everybody(self) -> Sequence[Player]:
        return self._room.known_players()

    @property
    def may_let_in(self) -> bool:
        return self._member is self._room.leader and self._room.is_recorded

    def changed(self) -> None:
        self._room.changed()

    def take_seat(self, person: Player, seat: int, bot: Player | None) -> None:
        self.players.append(person)
        self._room.give_seat(self._member, seat, bot)
