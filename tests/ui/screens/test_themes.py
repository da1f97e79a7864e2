"""Themes on screen, and terminals with few colours or none."""

import asyncio
import os

import pytest
from rich.color import ColorSystem

from cardslap.gallery.state import TERMINALS
from cardslap.store.settings import load_settings
from cardslap.store.themes import Themes
from cardslap.ui import app
from cardslap.ui.screens.menu import MenuScreen
from cardslap.ui.screens.setup.screen import SetupScreen
from tests.support.desk import Desk
from tests.support.terminal import run_cli


def write_theme(home, text, name="mine.toml"):
    home.themes.mkdir(parents=True, exist_ok=True)
    (home.themes / name).write_text(text)
    return home.themes / name


def backgrounds(desk):
    return {segment.style.bgcolor.name for strip in desk.strips for segment in strip if segment.style.bgcolor}


def test_a_theme_is_previewed_at_once_and_kept_only_on_enter(home):
    menu = Desk(home=home).open(MenuScreen)
    assert "#e6e4de" in backgrounds(menu.choose("Themes").press("enter").choose("paper"))
    assert "#e6e4de" not in backgrounds(menu.press("escape"))
    menu.press("enter").choose("neon").press("enter")
    assert (menu.app.look.theme.name, load_settings(home).theme) == ("neon", "neon")


def test_a_broken_theme_does_not_stop_the_game(home):
    write_theme(home, "[colors]\ntext = 'blurple'")
    desk = Desk(home=home, theme="mine").open(MenuScreen)
    assert "colour" in desk.words and "blurple" in desk.words
    assert desk.app.look.theme.name == "felt"


def test_a_theme_is_worn_again_when_its_file_is_saved(home, monkeypatch):
    def save(text, stamp):
        os.utime(write_theme(home, text), ns=(stamp, stamp))

    def until(condition):
        for _ in range(3000):
            if condition():
                return True
            desk.press(lambda _: asyncio.sleep(0.01))
        return False

    monkeypatch.setattr(app, "THEME_CHECK_S", 0.01)
    save("[colors]\nbackground = '#0b2545'", 1)
    desk = Desk(home=home, theme="mine").open(MenuScreen)
    save("[colors]\nbackground = '#450b25'", 2)
    assert until(lambda: "#450b25" in backgrounds(desk)) and "#0b2545" not in backgrounds(desk)
    save("[colors]\nbackground = 'blurple'", 3)
    assert until(lambda: "blurple" in desk.words) and "#450b25" in backgrounds(desk)


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("dusk.yaml", "themes are TOML, not YAML"),
        ("dusk.toml.txt", "must end in .toml"),
        ("dusk", "must end in .toml"),
    ],
)
def test_a_file_that_is_passed_over_is_named_with_the_reason(home, name, reason):
    write_theme(home, "colors: {}", name)
    listed = run_cli("themes").stdout
    assert f"{name} is passed over" in listed and reason in listed
    assert reason in Desk(home=home).open(MenuScreen).choose("Themes").press("enter").words


def test_asking_for_a_theme_that_is_passed_over_says_why(home):
    write_theme(home, "colors: {}", "dusk.yml")
    assert "dusk.yml is passed over: themes are TOML, not YAML." in run_cli("--theme", "dusk").stderr


def test_a_default_background_is_the_terminals_own_and_never_an_ink(home):
    write_theme(home, "[colors]\nbackground = 'default'")
    desk = Desk(home=home, theme="mine").open(MenuScreen).press("enter", "enter", "enter", 2200, "q", 900)
    segments = [segment for strip in desk.strips for segment in strip]
    assert "default" in backgrounds(desk)
    assert not [each for each in segments if each.text.strip() and each.style.color.is_default]


def looks(desk, widget):
    region = widget.region
    strips = desk.strips[region.y : region.bottom]
    return [
        [
            (s.text, s.style.without_color.clear_meta_and_links(), s.style.bgcolor)
            for s in strip.crop(region.x, region.right)
        ]
        for strip in strips
    ]


@pytest.mark.parametrize("terminal", TERMINALS)
def test_the_focus_shows_on_every_control_in_every_terminal(home, terminal):
    desk = Desk(home=home, capabilities=TERMINALS[terminal]).open(SetupScreen)
    for control in desk.screen.focus_chain:
        without = looks(desk.press(lambda stage: stage.app.screen.set_focus(None)), control)
        assert looks(desk.press(lambda _, control=control: control.focus()), control) != without


@pytest.mark.parametrize("theme", Themes().names)
@pytest.mark.parametrize("terminal", ["256", "16"])
def test_no_words_vanish_when_colours_are_few(home, theme, terminal):
    desk = Desk(home=home, capabilities=TERMINALS[terminal], theme=theme).open(SetupScreen)
    segments = [segment for strip in [*desk.strips, *desk.press("enter").strips] for segment in strip]
    assert [
        s.text for s in segments if any(map(str.isalnum, s.text)) and s.style.color == s.style.bgcolor
    ] == []
    most = ColorSystem.EIGHT_BIT if terminal == "256" else ColorSystem.STANDARD
    assert max(s.style.bgcolor.system for s in segments) <= most
