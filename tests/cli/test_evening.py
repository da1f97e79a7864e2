"""A whole evening through real terminals, with people arriving and leaving at each kind of moment."""

import json
import re

from tests.support.terminal import Terminal, run_cli

ESCAPE = "\x1b"
QUICK = ("--rule", "dwell-ms=0", "--rule", "linger-ms=0", "--no-motion")


def click(terminal, words):
    rows = terminal.expect(words).text.splitlines()
    y, x = next((y, row.index(words)) for y, row in enumerate(rows) if words in row)
    return terminal.send(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")


def seats_in(record):
    return json.loads(record.read_text(encoding="utf-8").partition("\n")[0])["seats"]


def test_an_evening_at_one_keyboard(home):
    with Terminal("play", "--players", "Ann,Bo", "--hands", "9S/9H", "--start", *QUICK) as table:
        # Cy arrives in the middle of a game, slaps in, and takes every card.
        table.expect("press Q").send("q").expect("9♠").send(ESCAPE).expect("two free keys")
        table.send("nm").expect("Slap in now").send("\r").expect("Go on").send(ESCAPE)
        table.expect("press O").send("o").expect("9♥").send("m").expect("Cy wins!")
        # Between games Dee walks up, and Bo leaves.
        table.expect("To join").send("zx").expect("Dee has")
        click(table, "Players").expect("Who is here")
        table.until(lambda: len(re.findall("Let a bot play", table.text)) == 4)
        row = next(
            y for y, text in enumerate(table.text.splitlines()) if "Bo " in text and "Let a bot" in text
        )
        x = table.text.splitlines()[row].index("Leave")
        table.send(f"\x1b[<0;{x + 1};{row + 1}M\x1b[<0;{x + 1};{row + 1}m")
        table.until(lambda: len(re.findall("Let a bot play", table.text)) == 3)
        click(click(table, "Done").until(lambda: "Who is here" not in table.text), "Rematch")
        # In the next game Ann steps away, and comes back by pressing her key.
        table.expect("press ").send(ESCAPE)
        click(click(table, "Step away"), "Let a bot play").expect("Take the seat back")
        click(click(table, "Done"), "Go on").expect("away").until(lambda: "Hands on" not in table.text)
        table.send("q").until(lambda: "away" not in table.text)
        assert table.send("\x03").exit_status() == 0
    first, second = sorted(home.records.iterdir())
    assert json.loads(run_cli("replay", first, "--json").stdout)["cards"] == [0, 0, 2]
    assert [(seat["name"], seat["keys"], seat["colour"]) for seat in seats_in(second)] == [
        ("Ann", ["q", "w"], 0),
        ("Cy", ["n", "m"], 2),
        ("Dee", ["z", "x"], 3),
    ]
    # The next evening starts with the same people, and Bo is offered with the keys that he had.
    with Terminal() as table:
        table.expect("Play").send("\r").expect("Bo O P").send("op").expect("Bo has").send("\r")
        assert all(name in table.expect("press your key").text for name in ("Ann", "Bo", "Cy", "Dee"))
    assert json.loads(run_cli("stats", "Cy", "--json").stdout)["wins"] == 1
