"""Writes the tables at the end of each game's page, and the list of games, from the specs.

python -m tests.tools.game_pages
"""

from pathlib import Path

from cardslap.engine.cards import parse_cards
from cardslap.engine.options import TextOption, show
from cardslap.engine.several import Several
from cardslap.games import all_games

FOLDER = Path(__file__).parents[2] / "docs" / "games"
MARK = "<!-- generated: reference -->\n"
JOIN = "`join`", "A newcomer gets the next seat. `arg` is their name, and the line needs no `seat`."


def table(headings, rows):
    lines = [headings, ["---"] * len(headings), *rows]
    return "".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |\n" for line in lines)


def option_row(option):
    if isinstance(option, Several):
        values = "`none`, or any of " + " ".join(f"`{word}`" for word in option.words)
    elif option.choices:
        values = ", ".join(f"`{choice}`" for choice in option.choices)
    elif isinstance(option, TextOption):
        values = "[combinations](../combinations.md)"
    else:
        values = "switch" if isinstance(option.default, bool) else f"{option.low} to {option.high}"
    example = " ".join(card.pretty for card in parse_cards(option.example))
    return (
        ", ".join(f"`{name}`" for name in (option.name, *option.aliases)),
        f"`{show(option.default) or 'none'}`",
        values,
        option.about + (example and f" Example: {example}"),
    )


def preset_row(preset):
    rules = (name if value is True else f"{name}={show(value)}" for name, value in preset.rules.items())
    return f"`{preset.name}`", preset.about, " ".join(f"`{rule}`" for rule in rules)


def reference(spec):
    actions = [(f"`{do}`", about) for do, about in spec.actions.items()]
    actions += [JOIN] * spec.joinable
    sections = {
        "Options": spec.options
        and table(("option", "default", "values", "meaning"), map(option_row, spec.options)),
        "Presets": table(("preset", "in short", "changes"), map(preset_row, spec.presets)),
        "Script actions": table(("`do`", "meaning"), actions),
    }
    return "".join(f"\n## {title}\n\n{body}" for title, body in sections.items() if body)


def index():
    rows = [
        (
            f"[{spec.title}]({spec.id}.md)",
            ", ".join(f"`{name}`" for name in (spec.id, *spec.aliases)),
            spec.seating,
            spec.pitch,
        )
        for spec in all_games()
    ]
    return "\n## The games\n\n" + table(("game", "id and aliases", "players", "in short"), rows)


def pages():
    """Each page's path, with the text that it should have."""
    generated = {f"{spec.id}.md": reference(spec) for spec in all_games()} | {"README.md": index()}
    for name, tables in generated.items():
        written, mark, _ = (FOLDER / name).read_text(encoding="utf-8").partition(MARK)
        assert mark, f"{name} must end with {MARK}"
        yield FOLDER / name, written + MARK + tables


if __name__ == "__main__":
    for path, text in pages():
        path.write_text(text, encoding="utf-8")
