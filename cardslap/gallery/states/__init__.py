"""Each module here lists `STATES`. A state is known as `module/name`, and has a snapshot under that name."""

from dataclasses import replace
from importlib import import_module
from pkgutil import iter_modules

from cardslap.gallery.state import State


def groups() -> list[str]:
    return [module.name.replace("_", "-") for module in iter_modules(__path__)]


def states_of(group: str) -> list[State]:
    listed: list[State] = import_module(f"{__name__}.{group.replace('-', '_')}").STATES
    return [replace(state, name=f"{group}/{state.name}") for state in listed]


def all_states() -> list[State]:
    return [state for group in groups() for state in states_of(group)]
