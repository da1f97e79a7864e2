"""A state's screen as Textual composed it."""

from pathlib import Path

from textual.strip import Strip

from cardslap.gallery.state import State


async def capture(state: State, themes: Path | None = None) -> list[Strip]:
    with state.staged(themes) as stage:
        async with stage.app.run_test(size=state.size, notifications=True):
            await stage.perform(*state.steps)
            return stage.app.composed_strips()
