import pytest

from cardslap.engine.errors import UserError
from cardslap.store.themes import Themes, default_theme, hard_to_read, read_theme
from tests.support.desk import Desk

THEME = 'about = "Café."\n[colors]\ncard-back = "#11aaff"\naccent = "bright_blue"\nseats = ["red", "cyan"]\n'


def write(home, data, name="mine.toml"):
    home.themes.mkdir(parents=True, exist_ok=True)
    (home.themes / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return home.themes / name


@pytest.mark.parametrize(
    "data",
    [
        THEME.encode("utf-8-sig"),
        THEME.replace("\n", "\r\n\r\n").encode("utf-16"),
        THEME.encode("utf-16-be"),
        THEME.replace(" ", "\xa0"),
        THEME.replace("card-back", "Card_Back").replace("colors", "COLORS").replace("about", "About"),
        THEME.replace("#11aaff", "#1AF").replace("bright_blue", "Bright Blue"),
        THEME.replace("#11aaff", "11aaff").replace("colors", "colours"),
    ],
    ids=["bom", "utf-16", "no-bom", "no-break-spaces", "keys", "values", "no-hash"],
)
def test_a_theme_means_the_same_however_it_was_saved(home, data):
    assert read_theme(write(home, data)) == read_theme(write(home, THEME))


def test_what_a_theme_leaves_out_is_the_default_and_seat_colours_repeat(home):
    colors = read_theme(write(home, THEME)).colors
    assert colors["text"] == default_theme().colors["text"]
    assert [colors[f"seat{seat}"].name for seat in (0, 1, 8, 9)] == ["red", "cyan", "red", "cyan"]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("accent", "acent", "colors: unknown colour role 'acent'. Did you mean 'accent'?"),
        (
            "bright_blue",
            "brite_blue",
            "colors: accent: 'brite_blue' is not a colour. Did you mean 'bright_blue'?",
        ),
        ('"bright_blue"', "112233", "colors: accent: '112233' is not a colour"),
        ('"#11aaff"', "#11aaff", "line 3"),
        ("accent", "Card_back", "'Card_back' is there twice"),
        ('["red", "cyan"]', '"red"', "seats: must be a list of colours"),
        ('["red", "cyan"]', "[" * 5000, "nested"),
        ('["red", "cyan"]', "1\n" + "a." * 40_000 + "a = 1", "line 6: is nested more than 32 deep"),
        ("Café", "x" * 256_000, "larger than the limit"),
    ],
    ids=lambda text: text[:16],
)
def test_a_mistake_names_the_file_the_place_and_the_cause(home, old, new, words):
    with pytest.raises(UserError, match=r"mine\.toml: ") as raised:
        read_theme(write(home, THEME.replace(old, new)))
    assert words in str(raised.value)


def test_a_broken_theme_is_a_warning_and_is_left_as_it_is(home):
    path = write(home, "[colors\n", "My_Theme.TOML")
    desk = Desk(home=home, theme="my-theme")
    assert desk.app.look.theme == default_theme()
    assert "My_Theme.TOML: is not TOML" in desk.session.warnings[0]
    assert path.read_text() == "[colors\n"


@pytest.mark.parametrize("name", Themes().names)
def test_bundled_themes_can_be_read_from_a_metre_away(name):
    assert hard_to_read(Themes().load(name)) == []


def test_too_little_contrast_is_remarked_on(home):
    remarks = hard_to_read(read_theme(write(home, '[colors]\ntext = "#0d3b2c"')))
    assert remarks == ["text is hard to read on background: a contrast of 1.0, below 3."]
