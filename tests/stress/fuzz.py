"""Coverage-guided fuzzing of our parsers. Each may refuse its input with a `UserError`, and nothing else.

pip install atheris
python -m tests.stress.fuzz {cards,records,options,combinations,themes,config,terminal} [-max_total_time=60]
"""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["cardslap"]):
    from cardslap.engine.cards import format_cards, parse_cards
    from cardslap.engine.errors import UserError
    from cardslap.games import all_games, find_game
    from cardslap.kit import own
    from cardslap.kit.combinations.notation import describe
    from cardslap.records.playback import final_board, standing
    from cardslap.records.reader import parse_record
    from cardslap.records.text import is_plain
    from cardslap.store.home import Home
    from cardslap.store.settings import load_settings, save_setting
    from cardslap.store.themes import BUNDLED, hard_to_read, read_theme
    from cardslap.ui.input import Key
    from cardslap.ui.terminal.parser import Parser

    SPECS = all_games()

from cardslap.gallery.deals import script, setup_for
from tests.support.contracts import bot_loop, recorded

SCRATCH = tempfile.TemporaryDirectory()
FOLDER = Path(SCRATCH.name)
LONGEST_GAME_MS = 600_000
"""Cards that turn by themselves for a week are slow, not wrong."""


def cards(data):
    parsed = parse_cards(data.decode(errors="replace"))
    assert parse_cards(format_cards(parsed)) == parsed


def records(data):
    record = parse_record(data.decode(errors="replace"))
    if all(line.ms <= LONGEST_GAME_MS for line in record.lines):
        standing("", final_board(record))


def options(data):
    name, _, value = data[1:].decode(errors="replace").partition("=")
    spec = SPECS[data[0] % len(SPECS) if data else 0]
    rules = spec.resolve("classic", {name: value})
    assert spec.resolve("classic", rules) == rules
    assert spec.how_to_play(rules)


def combinations(data):
    """Whatever is taken reads back the same, has safe words, and is made by its own example."""
    rules = find_game("ratslap").resolve("classic", {"own": data.decode(errors="replace")})
    assert own.OWN.parse(rules[own.OWN]) == rules[own.OWN]
    for each in own.combinations(rules):
        assert each.title
        assert is_plain(each.title + describe(each.shape))
        assert each.shape.matcher()(own.example(each.shape, 1, len(data) % 2), ())


def themes(data):
    (FOLDER / "theme.toml").write_bytes(data)
    hard_to_read(read_theme(FOLDER / "theme.toml"))


def config(data):
    home = Home(FOLDER, FOLDER)
    home.config_file.write_bytes(data)
    settings = load_settings(home)
    save_setting(home, "bell", settings.bell)
    assert load_settings(home) == settings


def terminal(data):
    parser = Parser()
    for piece in data.split(b"\0"):
        for report in parser.feed(piece, 0):
            assert not isinstance(report, Key) or is_plain(report.name + report.text)
    parser.give_up()
    assert parser.feed(b"q", 0) == [Key("q", "q")]


def saved_openings():
    for spec in SPECS:
        loop = bot_loop(setup_for(spec.id))
        lines = recorded(loop)
        loop.run(4000)
        yield "".join(lines)
        moves = [(500 * place, place % 2, action, 1) for place, action in enumerate(spec.actions)]
        yield script(spec.id, *moves, 9000, players=spec.min_players, carried=[], rules={})


SAMPLES = {
    cards: lambda: ["9S, 10h JOKER T♥", "--K-J10"],
    records: saved_openings,
    options: lambda: [f"{chr(n)}{o.name}={o.default}" for n, spec in enumerate(SPECS) for o in spec.options],
    combinations: lambda: [
        "Black widow: Q♠; x x+1 either way",
        "any ... number letter = 20",
        "suit suit ? red joker 10; hearts x-2 x",
    ],
    themes: lambda: [path.read_text() for path in BUNDLED.glob("*.toml")],
    config: lambda: ['theme = "felt"\nbell = "yes"\n[presets.ratslap.ours]\nabout = "x"\nburn = 3\n'],
    terminal: lambda: ["q\x1b[119;1:2;87u\x1b[2;9R\0\x1b[<0;5;7M\x1b[200~a\x1b[201~\x1bOP\x1b[[A\x1b[3~"],
}


def main():
    target = {function.__name__: function for function in SAMPLES}[sys.argv[1]]
    corpus = FOLDER / "corpus"
    corpus.mkdir()
    for number, sample in enumerate(SAMPLES[target]()):
        (corpus / str(number)).write_bytes(sample.encode())

    def one_input(data):
        with suppress(UserError):
            target(data)

    atheris.Setup([sys.argv[0], str(corpus), "-max_total_time=60", *sys.argv[2:]], one_input)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
