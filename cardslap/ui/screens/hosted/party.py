"""What a party adds to a hosted table's screens."""

from collections.abc import Callable

from cardslap.play.room.room import Room
from cardslap.ui.screens.hosted.table import HostedTableScreen
from cardslap.ui.screens.party.warm_up import WarmUpScreen
from cardslap.ui.widgets.controls import Item


class HostedWarmUpScreen(WarmUpScreen, HostedTableScreen):
    @property
    def may_skip(self) -> bool:
        return self.member is self.room.leader


def next_in_party(room: Room, go_on: Callable[[], None]) -> Item:
    return Item("Sudden death" if room.party and room.party.tied else "Next game", go_on)
