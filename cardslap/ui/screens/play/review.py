"""The races of a live game, from its pause screen."""

from cardslap.play.match import Match
from cardslap.ui.app import CardslapApp
from cardslap.ui.widgets.controls import Item


def review_item(app: CardslapApp, match: Match) -> Item | None:
    return None
