"""The rules in force, as a game's spec tells them. The help page and `cardslap rules` both show this."""

from typing import NamedTuple

from cardslap.engine.cards import Card, parse_cards
from cardslap.engine.options import Option, Rules, Value, show
from cardslap.engine.spec import Spec
from cardslap.kit import own
from cardslap.kit.combinations.notation import describe
from cardslap.kit.deal import decks
from cardslap.kit.pace import FEINTS, can_feint


class RuleEntry(NamedTuple):
    name: str
    """The rule as it is typed after `--rule`, or the name of one of the table's own combinations."""
    title: str
    about: str
    example: list[Card]


def _entry(option: Option[Value], rules: Rules) -> RuleEntry:
    value = rules[option.name]
    name = option.name if value is True else f"{option.name}={show(value)}"
    return RuleEntry(
        name,
        option.label if value is True else f"{option.label}: {show(value)}",
        option.about,
        parse_cards(option.example),
    )


def how_to_win(spec: Spec, rules: Rules) -> str:
    """The last sentence of the goal, and what a clock makes of it."""
    goal = spec.goal(rules)
    return goal.rpartition(". ")[2] + spec.aim(rules).removeprefix(goal)


def illustrated(spec: Spec, rules: Rules) -> list[RuleEntry]:
    """The rules that are on and can be shown with cards."""
    return [*built_in_entries(spec, rules), *own_entries(rules)]


def built_in_entries(spec: Spec, rules: Rules) -> list[RuleEntry]:
    return [_entry(option, rules) for option in spec.options if option.example and rules[option]]


def own_entries(rules: Rules) -> list[RuleEntry]:
    titled = [(own.title(each, rules), each.shape) for each in own.combinations(rules)]
    return [
        RuleEntry(title, title, describe(shape), list(own.example(shape, decks(rules))))
        for title, shape in titled
    ]


def other_rules(spec: Spec, rules: Rules) -> list[RuleEntry]:
    """The switches that are on, and the changed values that the game's own words do not tell of."""
    return [
        _entry(option, rules)
        for option in spec.options
        if (_is_on(rules, option) and not option.example) or _is_untold(spec, rules, option)
    ]


def _is_on(rules: Rules, option: Option[Value]) -> bool:
    return can_feint(rules) if option is FEINTS else rules[option.name] is True


def _is_untold(spec: Spec, rules: Rules, option: Option[Value]) -> bool:
    if isinstance(option.default, bool) or option is own.OWN or rules[option.name] == option.default:
        return False
    usual = Rules(rules | {option.name: option.default})
    return (spec.aim(rules), spec.how_to_play(rules)) == (spec.aim(usual), spec.how_to_play(usual))
