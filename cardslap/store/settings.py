"""config.toml: the settings, and house rules as named presets."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from cardslap.engine.errors import UserError, pick, quote, spelling
from cardslap.engine.options import Preset, Rules, Value, choice, switch
from cardslap.engine.spec import Spec
from cardslap.games import find_game
from cardslap.store.home import Home
from cardslap.store.toml import naming, parse_toml, read_toml, respelled, toml_text

KEYBOARD = choice("keyboard", "qwerty|azerty|qwertz|dvorak", "The layout that default keys are picked for.")
ASCII = switch("ascii", "Draw with plain ASCII only.")
MOTION = switch("motion", "Cards sweep and burn across the table.", on=True)
COACH = switch("coach", "Name missed combinations, and explain refused moves.")
BELL = switch("bell", "Ring the terminal's bell for a slap, for your turn in a slow game, and at the end.")
_OPTIONS = {option.name: option for option in (KEYBOARD, ASCII, MOTION, COACH, BELL)}
LONGEST_PRESET_NAME = 24
_ABOUT = "House rules."
_NEW_FILE = """\
# Settings and house rules for cardslap. Edit this file, or pass parts of it on; your comments are kept.
# House rules go under [presets.GAME.NAME], one rule a line, and are played with --preset NAME.

"""


@dataclass
class Settings:
    theme: str = ""
    """If it is empty, the theme that suits the terminal is used."""
    keyboard: str = "qwerty"
    ascii: bool = False
    motion: bool = True
    coach: bool = False
    bell: bool = False
    presets: dict[str, dict[str, Preset]] = field(default_factory=dict)
    """House rules are kept by game and name. Their rules are changes from `classic`."""

    def house_rules(self, spec: Spec) -> dict[str, Preset]:
        return self.presets.setdefault(spec.id, {})


def load_settings(home: Home) -> Settings:
    path = home.config_file
    return _settings(read_toml(path), path) if path.exists() else Settings()


def _settings(table: Mapping[str, object], path: Path) -> Settings:
    settings = Settings()
    with naming(path):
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
                about = "".join(filter(str.isprintable, str(rules.pop("about", _ABOUT))))
                preset = house_preset(spec, name, spec.resolve("classic", rules), about)
                if settings.house_rules(spec).setdefault(preset.name, preset) is not preset:
                    raise UserError("is there twice, under two names of the game.")


def house_preset(spec: Spec, typed_name: str, rules: Rules, about: str = _ABOUT) -> Preset:
    name = spelling(typed_name)
    if not name.replace("-", "").isalnum() or len(name) > LONGEST_PRESET_NAME:
        allowed = f"up to {LONGEST_PRESET_NAME} letters, digits and dashes"
        raise UserError(f"a preset's name is {allowed}, not {quote(typed_name)}.")
    if name == "classic":
        raise UserError("classic is the game's defaults, which house rules start from. Pick another name.")
    return Preset(name, about, {o.name: rules[o.name] for o in spec.options if rules[o.name] != o.default})


def save_setting(home: Home, name: str, value: Value) -> None:
    def expect(settings: Settings) -> None:
        setattr(settings, name, spelling(str(value)) if name == "theme" else value)

    _edit(home, expect, partial(_with_setting, name, value))


def save_preset(home: Home, spec: Spec, preset: Preset) -> None:
    def expect(settings: Settings) -> None:
        kept = settings.house_rules(spec).get(preset.name)
        settings.house_rules(spec)[preset.name] = replace(preset, about=kept.about if kept else _ABOUT)

    # tomlkit can neither add a table among dotted keys nor always delete one of them.
    _edit(
        home,
        expect,
        partial(_with_preset, spec, preset),
        partial(_with_preset, spec, preset, deleting=False),
        lambda text: f"{text.rstrip()}\n\n{_with_preset(spec, preset, '')}",
    )


def _with_setting(name: str, value: Value, text: str) -> str:
    import tomlkit

    document = tomlkit.parse(text)
    about = _OPTIONS[name].about if name in _OPTIONS else "`cardslap themes` lists them."
    _put(document, (name,), value, about)
    return tomlkit.dumps(document)


def _with_preset(spec: Spec, preset: Preset, text: str, *, deleting: bool = True) -> str:
    """A rule that the preset no longer changes is deleted, or else is set to its default."""
    import tomlkit

    document = tomlkit.parse(text)
    table: Any = document
    for spellings, holds_tables in (
        (("presets",), True),
        ((spec.id, *spec.aliases), True),
        ((preset.name,), False),
    ):
        key = _key_in(table, spellings)
        if key not in table:
            table[key] = tomlkit.table(holds_tables)
        table = table[key]
    for key in [key for key in table if spelling(key) != "about"]:
        if spec.option(key).name in preset.rules:
            continue
        if deleting:
            del table[key]
        else:
            table[key] = spec.option(key).default
    for name, value in preset.rules.items():
        option = spec.option(name)
        _put(table, (name, *option.aliases), value, option.about)
    return tomlkit.dumps(document)


def _key_in(table: Mapping[str, Any], spellings: Iterable[str]) -> str:
    """Returns the key as the file spells it, or else the first spelling."""
    known = list(spellings)
    return next((key for key in table if spelling(key) in known), known[0])


def _put(table: Any, spellings: Iterable[str], value: Value, about: str) -> None:
    import tomlkit

    key = _key_in(table, spellings)
    table[key] = value if key in table else tomlkit.item(value).comment(about)


def _edit(home: Home, expect: Callable[[Settings], None], *rewrites: Callable[[str], str]) -> None:
    """Saves the first rewrite that loads as the file did before, but for the change that `expect` makes.

    The user's comments are kept, and a broken file is left as it is.
    """
    from tomlkit.exceptions import TOMLKitError

    path = home.config_file
    try:
        text = toml_text(path) if path.exists() else _NEW_FILE
        expected = _settings(parse_toml(text, path), path)
    except UserError as problem:
        home.warn(f"Not saved: {problem}")
        return
    expect(expected)
    for rewrite in rewrites:
        with suppress(UserError, TOMLKitError, ValueError, LookupError):
            changed = rewrite(text)
            if _settings(parse_toml(changed, path), path) == expected:
                home.replace(path, changed.replace("\n", "\r\n" if _has_crlf(path) else "\n"))
                return
    home.warn(f"Not saved: {path}: its layout cannot be edited safely. Give each preset a [presets...] line.")


def _has_crlf(path: Path) -> bool:
    try:
        return b"\r" in path.read_bytes()
    except OSError:
        return False
