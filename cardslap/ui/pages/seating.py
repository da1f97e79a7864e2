"""The rows that say who plays, for any page that sets a table."""

from dataclasses import replace
from functools import partial

from cardslap.bots.levels import DEFAULT_LEVEL, LEVELS
from cardslap.engine.errors import Mistake
from cardslap.play.handicaps import has_races
from cardslap.play.plan import Plan
from cardslap.play.seats import BOT_NAMES, HUMAN_NAMES, check_names, free_name
from cardslap.records.text import clean_name
from cardslap.store.settings import KEYBOARD
from cardslap.ui.canvas import seat_pen
from cardslap.ui.keyboards import label
from cardslap.ui.keymap import KeyMap
from cardslap.ui.pages.handicaps import handicap_row
from cardslap.ui.pages.key_test import KeyTestPage
from cardslap.ui.pages.rebind import RebindPage
from cardslap.ui.parts.form import Row
from cardslap.ui.shell import Shell

_KINDS = (None, *LEVELS)


class Seating:
    def __init__(self, shell: Shell, plan: Plan) -> None:
        self._shell = shell
        self._plan = plan

    def player_rows(self) -> list[Row]:
        plan = self._plan
        keymap = KeyMap.for_plan(plan, self._shell.keyboard)
        people, bots = str(plan.count(bots=False)), str(plan.count(bots=True))
        return [
            Row(
                "People",
                people,
                "How many people are at this keyboard.",
                step=partial(self._resize, None),
                counts=True,
            ),
            Row(
                "Bots",
                bots,
                "How many bots join them.",
                step=partial(self._resize, DEFAULT_LEVEL),
                counts=True,
            ),
            *(self._seat_row(seat, keymap) for seat in range(len(plan.players))),
        ]

    def fairness_rows(self) -> list[Row]:
        """Handicaps and the keyboard, where the game has a use for them."""
        shell, plan = self._shell, self._plan
        keyboard = keyboard_row(shell)
        if not has_races(plan.spec):
            return [keyboard] if plan.spec.controls(plan.rules, len(plan.players)) else []
        return [
            handicap_row(shell, plan.players),
            keyboard,
            Row(
                "Test the keys",
                about="Everybody presses at once, to see which keys this keyboard drops.",
                enter=lambda: shell.push(KeyTestPage(shell, plan)),
            ),
        ]

    def seat_in_all(self, players: int) -> None:
        """People come to fill the table, and bots are the first to go."""
        plan = self._plan
        while len(plan.players) < players:
            self._resize(None, 1)
        while len(plan.players) > max(players, plan.spec.min_players):
            plan.remove(bot=bool(plan.count(bots=True)))

    def _seat_row(self, seat: int, keymap: KeyMap) -> Row:
        player, keys = self._plan.players[seat], keymap.bound(seat)
        about = "Type to change the name. Left and right make this a person or a bot."
        return Row(
            player.name,
            f"{player.level} bot" if player.level else "person",
            f"{about} Enter picks other keys." if keys else about,
            enter=(lambda: self._shell.push(RebindPage(self._shell, self._plan, seat))) if keys else None,
            step=partial(self._step_kind, seat),
            retype=partial(self._rename, seat),
            note="  ".join(f"{label(key)} {control.label}" for key, control in keys),
            pen=seat_pen(seat),
        )

    def _resize(self, level: str | None, by: int) -> None:
        """A new person takes a bot's seat if the table is full, or if that bot was all the company."""
        plan, bots = self._plan, level is not None
        full = len(plan.players) >= plan.spec.max_players
        if by < 0 and plan.count(bots=bots):
            if bots and len(plan.players) <= plan.spec.min_players:
                raise Mistake(f"{plan.spec.title} needs {plan.spec.min_players} players. Add a person first.")
            plan.remove(bot=bots)
            plan.fill_with_bots()
        elif by > 0:
            only_company = len(plan.players) == plan.spec.min_players
            if not bots and plan.count(bots=True) and (full or only_company):
                plan.remove(bot=True)
            elif full:
                raise Mistake(f"{plan.spec.title} has room for {plan.spec.max_players} players.")
            plan.add(level)

    def _step_kind(self, seat: int, by: int) -> None:
        players = self._plan.players
        player = players[seat]
        level = _KINDS[(_KINDS.index(player.level) + by) % len(_KINDS)]
        named_for_other_kind = player.name in (HUMAN_NAMES if level else BOT_NAMES)
        name = free_name(players, bot=bool(level)) if named_for_other_kind else player.name
        players[seat] = replace(player, name=name, level=level, keys=())

    def _rename(self, seat: int, typed: str) -> None:
        players = self._plan.players
        renamed = replace(players[seat], name=clean_name(typed))
        check_names([*players[:seat], *players[seat + 1 :], renamed])
        players[seat] = renamed


def keyboard_row(shell: Shell) -> Row:
    layout = shell.settings.keyboard
    return Row(
        "Keyboard",
        layout.upper(),
        KEYBOARD.about,
        step=lambda by: shell.change_setting(KEYBOARD.name, KEYBOARD.stepped(layout, by)),
    )
