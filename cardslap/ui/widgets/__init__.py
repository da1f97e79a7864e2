"""Widgets. They know nothing of the engine's tables, so each can be shown and snapshotted alone."""
