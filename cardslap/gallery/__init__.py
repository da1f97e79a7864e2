"""Every widget, table and screen in named states: for `cardslap gallery`, and for the snapshot tests."""
