"""Mistakes that the type check must catch. It fails on any `ignore` here that is no longer needed."""

from dataclasses import replace

from cardslap.engine.spec import Spec
from cardslap.engine.view import View
from cardslap.games.palace.facts import PalaceFacts, Phase
from cardslap.kit import pace
from cardslap.kit.events import Captured
from cardslap.kit.facts import PileFacts


def mistakes(spec: Spec, view: View, capture: Captured) -> object:
    view.facts()["fan"].nonsense()  # type: ignore[attr-defined]
    view.facts(PileFacts)["fan"].nonsense()  # type: ignore[attr-defined]
    replace(spec, tableau="plie")  # type: ignore[arg-type]
    replace(spec, bot="reflx")  # type: ignore[arg-type]
    Captured(0, cuont=3)  # type: ignore[call-arg]
    capture.count = 4  # type: ignore[misc]
    return (
        view.facts(PileFacts)["fna"],  # type: ignore[typeddict-item]
        view.facts(PalaceFacts)["phase"] is Phase.LAID,  # type: ignore[attr-defined]
        view.rules[pace.DWEL],  # type: ignore[attr-defined]
        view.rules[pace.DWELL].upper(),  # type: ignore[attr-defined]
        capture.words,  # type: ignore[attr-defined]
    )
