from cardslap.gallery.stage import Stage
from cardslap.gallery.state import LARGE, LEAST, MEDIUM, State, chooses, opens
from cardslap.ui.screens.menu import MenuScreen
from cardslap.ui.screens.play.table import SAVED
from cardslap.ui.screens.settings.key_test import KeyTestScreen


def menu(stage: Stage) -> None:
    """The way to hosting shows, but it opens no port."""
    stage.app.host_game = lambda app, listen, port: None
    stage.app.push_screen(MenuScreen())


def _stray_themes(stage: Stage) -> None:
    home = stage.app.session.home
    assert home
    home.themes = home.data / "strays"
    home.themes.mkdir()
    (home.themes / "dusk.yaml").touch()


STATES = [
    *State("first", [menu]).also(LEAST, MEDIUM, LARGE, "paper", "256", "16", "no-color", "plain"),
    State("notice", [menu, lambda stage: stage.app.notify(SAVED)]),
    State("too-small", [menu], size=(60, 12)),
    *State("themes", [menu, chooses("Themes"), "enter", chooses("four-color")]).also(LARGE),
    State("themes-passed-over", [_stray_themes, menu, chooses("Themes"), "enter"]),
    *State("key-test", [opens(KeyTestScreen), *["right"] * 9, *"58p", 4, *"k/bxfw", 700]).also(
        LARGE, "plain"
    ),
    State("host", [menu, chooses("Host"), "enter"]),
    State("lesson", [menu, chooses("New?"), "enter", "q", 2000]),
    *State("drill", [menu, chooses("Reflex drill"), "enter"]).also(MEDIUM),
]
