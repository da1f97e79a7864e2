"""A smoke run of the Windows code under Wine. docs/development.md says how to get a Windows Python."""

import argparse
import json
import subprocess
import tempfile
import time
from pathlib import Path

from tests.support.terminal import PATIENCE_S, Terminal, environment

GAME = ("play", "--players", "Ann,Bo", "--keys", "qf,b5", "--start", "--hands", "9S 4D/9H 2C")
ABOUT = "Стол ♠♥"
THEME = f'about = "{ABOUT}"\n[colors]\naccent = "#fff15c"\n'
BETWEEN_KEYS_S = 0.7


def piped(cardslap, changes, *arguments):
    return subprocess.run(
        [*cardslap, *map(str, arguments)],
        input=b"",
        capture_output=True,
        env=environment(**changes),
        timeout=PATIENCE_S,
        check=True,
    ).stdout.decode()


def play(cardslap, changes, record):
    """Wine garbles the screen, so this goes by the record. Each key comes after Esc, as with Alt."""

    def press_until_recorded(keys, seat, do):
        def is_recorded():
            lines = record.read_text(encoding="utf-8").split("\n")[:-1] if record.exists() else []
            if any((line.get("seat"), line.get("do")) == (seat, do) for line in map(json.loads, lines)):
                return True
            terminal.send(keys)
            time.sleep(BETWEEN_KEYS_S)
            return False

        terminal.until(is_recorded, f"seat {seat}'s {do}")

    with Terminal(*GAME, "--record", record, program=cardslap, **changes) as terminal:
        press_until_recorded("q", 0, "play")
        press_until_recorded("\x1bb", 1, "play")
        press_until_recorded("\x1b5", 1, "slap")
        press_until_recorded("\x1bf", 0, "slap")
        assert terminal.send("\x03").exit_status() == 0, terminal.text


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", type=Path, help="a python.exe that has cardslap's dependencies")
    cardslap = ("wine", str(parser.parse_args().python), "-m", "cardslap")
    with tempfile.TemporaryDirectory() as folder:
        home, record = Path(folder), Path(folder, "game.jsonl")
        changes = {"CARDSLAP_HOME": folder, "WINEDEBUG": "-all"}
        (home / "themes").mkdir()
        (home / "themes" / "own.toml").write_text(THEME, encoding="utf-8")
        assert ABOUT in piped(cardslap, changes, "themes")
        print("themes: good")
        assert json.loads(piped(cardslap, changes, "sim", "ratslap", "--games", 5, "--json"))["games"] == 5
        print("sim: good")
        play(cardslap, changes, record)
        print("play: good")
        assert json.loads(piped(cardslap, changes, "replay", record, "--json"))["captures"] == 1
        print("replay: good")
        piped(cardslap, changes, "stats")
        print("stats: good")


if __name__ == "__main__":
    main()
