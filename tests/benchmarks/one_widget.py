"""The baseline: the least that a Textual app can do to answer a key."""

from textual.app import App
from textual.widgets import Static


class OneWidget(App):
    presses = 0

    def compose(self):
        yield Static("ready")

    def on_key(self):
        self.presses += 1
        self.query_one(Static).update(f"press {self.presses} shown", layout=False)


if __name__ == "__main__":
    OneWidget().run()
