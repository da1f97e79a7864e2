"""Items of a table's menus. Each loads the screen that it leads to only when it is chosen."""

from cardslap.play.match.match import Match
from cardslap.ui.app import CardslapApp
from cardslap.ui.widgets.controls import Item


def rules_item(app: CardslapApp, match: Match) -> Item:
    def show() -> None:
        from cardslap.ui.screens.play.help import HelpScreen

        app.push_screen(HelpScreen(match.setup.spec, match.setup.rules))

    return Item("Rules", show)


def themes_item(app: CardslapApp) -> Item:
    def show() -> None:
        from cardslap.ui.screens.settings.themes import ThemesScreen

        app.push_screen(ThemesScreen())

    return Item("Themes and settings", show)


def review_items(app: CardslapApp, match: Match) -> list[Item]:
    """There is one once there is something to review."""
    from cardslap.ui.screens.play.review import review_item

    return list(filter(None, [review_item(app, match)]))
