"""The way to a game's races and fouls. Their screen loads only when it is chosen."""

from cardslap.engine.race import RaceClosed, RaceFacts
from cardslap.kit.events import Fouled
from cardslap.play.match.match import Match
from cardslap.ui.app import CardslapApp
from cardslap.ui.widgets.controls import Item


def review_item(app: CardslapApp, match: Match) -> Item | None:
    """There is one once there has been a race or a foul."""

    def show() -> None:
        from cardslap.ui.screens.review.screen import ReviewScreen

        app.push_screen(ReviewScreen(match))

    view = match.engine.view(None)
    photo = view.facts(RaceFacts).get("race")
    disputed = (photo and photo["hands"]) or view.latest(RaceClosed, Fouled)
    return Item("Review races and fouls", show) if disputed else None
