"""`cardslap rivals`."""

import pytest

from tests.support.terminal import Terminal, run_cli


def test_it_opens_the_ladder_and_deals_a_rung():
    with Terminal("rivals", "--players", "Zoe") as terminal:
        terminal.expect("Zoe has beaten 0 of 8").send("\r").expect("Is it my go?")


def test_a_named_rival_is_dealt_at_once_and_esc_leads_to_the_ladder():
    with Terminal("rivals", "chip", "--keys", "as") as terminal:
        terminal.expect("press your key").send("\x1b").expect("Play Chip")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["byte"], "Ann must beat Chip first"), (["gismo"], "gizmo"), (["--players", "Ann,Bo"], "one player")],
)
def test_a_mistake_names_its_cause(arguments, cause):
    run = run_cli("rivals", *arguments)
    assert run.returncode == 2 and cause in run.stderr
