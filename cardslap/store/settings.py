"""config.toml: the settings, and house rules as named presets."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cardslap.engine.errors import UserError, pick, quote, spelling
from cardslap.engine.options import Preset, Rules, Value, choice, switch
from cardslap.engine.spec import Spec
from cardslap.games import find_game
from cardslap.store.home import Home
from cardslap.store.toml import naming, read_toml, respelled, toml_text

KEYBOARD = choice("keyboard", "qwerty|azerty|qwertz|dvorak", "The layout that default keys are picked for.")
ASCII = switch("ascii", "Draw with plain ASCII only.")
MOTION = switch("motion", "Cards sweep and burn across the table.", on=True)
COACH = switch("coach", "Name missed combinations, and explain refused moves.")
BELL = switch("bell", "Ring the terminal's bell for a slap, for your turn in a slow game, and at the end.")
_OPTIONS = {option.name: option for option in (KEYBOARD, ASCII, MOTION, COACH, BELL)}
LONGEST_PRESET_NAME = 24
_NEW_FILE = """\
# Settings and house rules for cardslap. Edit this file, or pass parts of it on; your comments are kept.
# House rules go under [presets.GAME.NAME], one rule a line, and are played with --preset NAME.

"""


@dataclass
class Settings:
    theme: str = ""
    """Empty for the one that suits the terminal."""
    keyboard: str = "qwerty"
    ascii: bool = False
    motion: bool = True
    coach: bool = False
    bell: bool = False
    presets: dict[str, dict[str, Preset]] = field(default_factory=dict)
    """House rules, by game and name. Their rules are changes from `classic`."""

    def house_rules(self, spec: Spec) -> dict[str, Preset]:
        return self.presets.setdefault(spec.id, {})


def load_settings(home: Home) -> Settings:
    settings = Settings()
    if not home.config_file.exists():
        return settings
    table = read_toml(home.config_file)
    with naming(home.config_file):
        for key, typed in table.items():
            name = pick("setting", key, ("theme", "presets", *_OPTIONS))
            if name == "presets":
                _read_presets(settings, typed)
            else:
                setattr(
                    settings, name, spelling(str(typed)) if name == "theme" else _OPTIONS[name].parse(typed)
                )
    return settings


def _read_presets(settings: Settings, typed: object) -> None:
    with naming("presets"):
        by_game = respelled(typed)
    for game, presets in by_game.items():
        with naming(f"[presets.{game}]"):
            by_name = respelled(presets)
            if not all(isinstance(fields, dict) for fields in by_name.values()):
                raise UserError("house rules need a game and a name, as in [presets.ratslap.friday].")
            spec = find_game(game)
        for name, fields in by_name.items():
            with naming(f"[presets.{game}.{name}]"):
                rules = respelled(fields)
                if stray := rules.keys() & {"theme", *_OPTIONS}:
                    raise UserError(f"{min(stray)} is a setting. Move it above the first [presets...] line.")
                about = "".join(filter(str.isprintable, str(rules.pop("about", "House rules."))))
                preset = house_preset(spec, name, spec.resolve("classic", rules), about)
                if settings.house_rules(spec).setdefault(preset.name, preset) is not preset:
                    raise UserError("is there twice, under two names of the game.")


def house_preset(spec: Spec, typed_name: str, rules: Rules, about: str = "House rules.") -> Preset:
    name = spelling(typed_name)
    if not name.replace("-", "").isalnum() or len(name) > LONGEST_PRESET_NAME:
        allowed = f"up to {LONGEST_PRESET_NAME} letters, digits and dashes"
        raise UserError(f"a preset's name is {allowed}, not {quote(typed_name)}.")
    if any(preset.name == name for preset in spec.presets):
        raise UserError(f"{spec.title} already has a preset called {name}. Pick another name.")
    return Preset(name, about, {o.name: rules[o.name] for o in spec.options if rules[o.name] != o.default})


def save_setting(home: Home, name: str, value: Value) -> None:
    about = _OPTIONS[name].about if name in _OPTIONS else "`cardslap themes` lists them."
    _edit(home, lambda document: _put(document, name, value, about))


def save_preset(home: Home, spec: Spec, preset: Preset) -> None:
    import tomlkit

    def change(document: Any) -> None:
        table = document
        for spellings, holds_tables in (
            (("presets",), True),
            ((spec.id, *spec.aliases), True),
            ((preset.name,), False),
        ):
            key = _key_in(table, spellings)
            if key not in table:
                table[key] = tomlkit.table(holds_tables)
            table = table[key]
        for key in [key for key in table if spelling(key) not in (*preset.rules, "about")]:
            del table[key]
        for name, value in preset.rules.items():
            _put(table, name, value, spec.option(name).about)

    _edit(home, change)


def _key_in(table: Mapping[str, Any], spellings: Iterable[str]) -> str:
    """The key as the file spells it, or else the first spelling."""
    known = list(spellings)
    return next((key for key in table if spelling(key) in known), known[0])


def _put(table: Any, name: str, value: Value, about: str) -> None:
    import tomlkit

    key = _key_in(table, (name,))
    table[key] = value if key in table else tomlkit.item(value).comment(about)


def _edit(home: Home, change: Callable[[Any], None]) -> None:
    """Changes the file as it is now, keeping the user's comments. A broken file is left as it is."""
    import tomlkit

    try:
        load_settings(home)
        text = toml_text(home.config_file) if home.config_file.exists() else _NEW_FILE
        document = tomlkit.parse(text)
        change(document)
        newline = "\r\n" if _has_crlf(home.config_file) else "\n"
    except (UserError, ValueError) as problem:
        home.warn(f"Not saved: {problem}")
    else:
        home.replace(home.config_file, tomlkit.dumps(document).replace("\n", newline))


def _has_crlf(path: Path) -> bool:
    try:
        return b"\r" in path.read_bytes()
    except OSError:
        return False
