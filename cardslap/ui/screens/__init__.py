"""The screens, by feature. Each is made of Textual's own widgets, and styled by the TCSS beside it."""
