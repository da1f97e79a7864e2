"""The docs say what the code does."""

import re
from pathlib import Path

import pytest

from cardslap.cli import app
from cardslap.engine.spec import Setup
from cardslap.gallery.deals import NAMES
from cardslap.records.playback import final_board
from cardslap.records.reader import parse_record
from tests.support.contracts import bot_loop
from tests.support.desk import Desk
from tests.tools.game_pages import pages

ROOT = Path(__file__).parent.parent
DOCS = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def test_generated_tables_are_current():
    stale = [path.name for path, text in pages() if path.read_text(encoding="utf-8") != text]
    assert stale == [], "run: python -m tests.tools.game_pages"


@pytest.mark.parametrize("page", DOCS, ids=lambda page: page.name)
def test_links_lead_somewhere_and_scripts_run(page):
    text = page.read_text(encoding="utf-8")
    links = re.findall(r"\]\((?!https?:)([^)#]+)", text)
    assert [link for link in links if not (page.parent / link).exists()] == []
    for script in re.findall(r'```json\n(\{"cardslap": 1,[^`]*)```', text):
        final_board(parse_record(script))


def test_the_game_on_the_page_about_adding_one_can_be_played():
    text = (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
    module = {}
    exec(re.search(r"```python\n(.*?)```", text, re.DOTALL)[1], module)
    spec = module["SPEC"]
    loop = bot_loop(Setup(spec, NAMES[:3], spec.resolve()))
    loop.run()
    assert len(loop.engine.table.result.winners) == 1
    assert "sevens" in Desk().sit(loop.engine.setup).text


def test_every_command_and_flag_is_documented():
    text = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    words = [f"cardslap {name}" for name in app.commands]
    words += [flag for command in app.commands.values() for each in command.params for flag in each.opts]
    assert [word for word in words if word.startswith(("--", "cardslap")) and word not in text] == []
