"""Every state of the gallery, against its snapshot."""

import pytest

from cardslap.gallery.states import all_states


@pytest.mark.parametrize("state", all_states(), ids=lambda state: state.name.replace("/", "."))
def test_state(snap_compare, state):
    with state.staged() as stage:
        assert snap_compare(
            stage.app, terminal_size=state.size, run_before=lambda _: stage.perform(*state.steps)
        ), "It is new or has changed. See snapshot_report.html, and accept it with --snapshot-update."
