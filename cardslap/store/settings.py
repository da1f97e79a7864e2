"""The settings in config.toml."""

from dataclasses import dataclass

from cardslap.engine.errors import Mistake, pick, spelling
from cardslap.engine.options import Value, choice, switch
from cardslap.records.text import read_text
from cardslap.store.home import Home
from cardslap.store.toml import MOST_BYTES, naming, read_toml

KEYBOARD = choice("keyboard", "qwerty|azerty|qwertz|dvorak", "The layout that default keys are picked for.")
ASCII = switch("ascii", "Draw with plain ASCII only.")
MOTION = switch("motion", "Cards sweep and burn across the table.", on=True)
_OPTIONS = {option.name: option for option in (KEYBOARD, ASCII, MOTION)}


@dataclass
class Settings:
    theme: str = ""
    """Empty for the one that suits the terminal."""
    keyboard: str = "qwerty"
    ascii: bool = False
    motion: bool = True


def load_settings(home: Home) -> Settings:
    settings = Settings()
    if not home.config_file.exists():
        return settings
    table = read_toml(home.config_file)
    with naming(home.config_file):
        for key, typed in table.items():
            name = pick("setting", key, ("theme", *_OPTIONS))
            setattr(settings, name, spelling(str(typed)) if name == "theme" else _OPTIONS[name].parse(typed))
    return settings


def save_setting(home: Home, name: str, value: Value) -> None:
    """Changes one line, and keeps the user's comments. A broken file is left as it is."""
    import tomlkit

    try:
        load_settings(home)
        text = read_text(home.config_file, MOST_BYTES) if home.config_file.exists() else ""
    except Mistake as mistake:
        home.warn(f"Not saved: {mistake}")
        return
    document = tomlkit.parse(text)
    document[next((key for key in document if spelling(key) == name), name)] = value
    home.replace(home.config_file, tomlkit.dumps(document))
