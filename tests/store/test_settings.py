import pytest

from cardslap.engine.errors import UserError
from cardslap.games import find_game
from cardslap.store.settings import house_preset, load_settings, save_preset, save_setting

RATSLAP = find_game("ratslap")
CLEAN = 'theme = "high-contrast"\nbell = true\n\n[presets.ratslap.friday]\nsixty-nine = true\nburn = 3\n'


def settings_from(home, content):
    home.data.mkdir(exist_ok=True)
    home.config_file.write_bytes(content.encode() if isinstance(content, str) else content)
    return load_settings(home)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.replace("\n", "\n\n"),
        CLEAN.replace("-", "_"),
        CLEAN.replace("true", '"yes"').replace("3", '"3"'),
        CLEAN.replace("true", "True"),
        CLEAN.upper(),
        CLEAN.replace("ratslap", "ers"),
    ],
    ids=["bom", "utf-16", "no mark", "blank lines", "underscores", "words", "True", "capitals", "alias"],
)
def test_files_as_people_leave_them_give_the_same_settings(home, content):
    settings = settings_from(home, content)
    assert settings == settings_from(home, CLEAN)
    assert (settings.bell, settings.presets["ratslap"]["friday"].rules) == (
        True,
        {"sixty-nine": True, "burn": 3},
    )


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("thme = 'felt'", "Did you mean 'theme'?"),
        ("bell = 'loud'", "bell takes on or off"),
        ("bell = true\nBell = false", "twice"),
        ("\nbell = ", "line 2"),
        ("[presets.ratslap.friday]\nburn = 99", r"\[presets.ratslap.friday\]: burn takes"),
        ("[presets.ratslap.friday]\nslap_in = 'once'\nslap-in = 'always'", "twice"),
        ("[presets.friday]\nburn = 1", "need a game and a name"),
        ("[presets.ratslap.friday]\nbell = true", "bell is a setting"),
        ("theme = “felt”", "line 1.*curly quotes"),
        ("theme = #123456", "line 1.*in quotes"),
        ("[presets.ratslap.classic]\nburn = 1", "classic is the game's defaults"),
        ("x = " + "[" * 5000, "nested too deeply"),
        ("#" * 300_000, "larger than the limit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_broken_file_is_named_with_its_cause_and_never_overwritten(home, content, cause):
    with pytest.raises(UserError, match=f"config.toml.*{cause}"):
        settings_from(home, content + "\n")
    warnings = []
    home.warn = warnings.append
    save_setting(home, "bell", True)
    assert (home.config_file.read_text(), len(warnings)) == (content + "\n", 1)


@pytest.mark.parametrize("content", [CLEAN, CLEAN.upper().replace("TRUE", "true")])
def test_saving_keeps_comments_and_everything_else(home, content):
    settings_from(home, f"# mine\n{content}")
    save_setting(home, "theme", "paper")
    save_setting(home, "coach", True)
    save_preset(home, RATSLAP, house_preset(RATSLAP, "Late Night", RATSLAP.resolve("quick")))
    saved, text = load_settings(home), home.config_file.read_text()
    assert (saved.theme, saved.coach, saved.bell) == ("paper", True, True)
    assert list(saved.presets["ratslap"]) == ["friday", "late-night"]
    assert RATSLAP.resolve(changes=saved.presets["ratslap"]["late-night"].rules) == RATSLAP.resolve("quick")
    assert text.startswith("# mine\n")
    assert "sandwich = true # One rank, with one card between." in text


def test_a_new_file_explains_itself(home):
    save_preset(home, RATSLAP, house_preset(RATSLAP, "ours", RATSLAP.resolve(changes={"burn": 1})))
    save_setting(home, "bell", True)
    assert home.config_file.read_text().startswith("# Settings and house rules")
    assert load_settings(home).bell


def test_rules_pasted_with_their_code_fence_are_read(home):
    assert settings_from(home, f"```toml\n{CLEAN}\n```\n") == settings_from(home, CLEAN)


def test_saving_keeps_windows_line_ends(home):
    home.data.mkdir()
    home.config_file.write_bytes(b"# Ours\r\ncoach = true\r\n")
    save_setting(home, "bell", True)
    saved = home.config_file.read_bytes()
    assert load_settings(home).bell and saved.count(b"\n") == saved.count(b"\r\n") == 3


@pytest.mark.parametrize("name", ["a", "new"])
@pytest.mark.parametrize(
    "content",
    [
        "[presets]\nratslap.a.sandwich = true\nwar.b.about = 'B' # mine",
        "[presets]\nratslap.a.sandwich = true\nwar.b.about = 'B' # mine\nratslap.a.burn = 2\n",
        "presets.ratslap.a.sandwich = true\npresets.war.b.about = 'B' # mine\n",
        "[presets.ratslap]\na.sandwich = true\na.burn = 2\n[presets.war.b] # mine\nabout = 'B'\n",
        "[presets.ratslap]\na = {sandwich = true}\n[presets.war] # mine\nb = {about = 'B'}\n",
    ],
)
def test_a_preset_is_saved_among_dotted_keys(home, content, name):
    expected, home.warn = settings_from(home, content), pytest.fail
    preset = house_preset(RATSLAP, name, RATSLAP.resolve("classic", {"burn": 3, "marriage": True}))
    expected.house_rules(RATSLAP)[name], expected.bell = preset, True
    save_preset(home, RATSLAP, preset)
    save_setting(home, "bell", True)
    assert load_settings(home) == expected
    assert "# mine" in home.config_file.read_text()


def test_a_file_that_cannot_take_a_preset_is_left_as_it_was(home):
    content, warnings = "presets = {ratslap = {a = {sandwich = true}}}\n", []
    settings_from(home, content)
    home.warn = warnings.append
    save_preset(home, RATSLAP, house_preset(RATSLAP, "new", RATSLAP.resolve("classic", {"burn": 3})))
    assert home.config_file.read_text() == content
    assert len(warnings) == 1 and "cannot be edited safely" in warnings[0]
